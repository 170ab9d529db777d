use crate::{
    Announce, Board, Cell, Chart, Clue, Fleet, IllegalMove, Move, Outcome, Placement, Strike,
};

/// A hidden fleet under fire: the referee's [`Board`], and the [`Chart`] of what it has told.
///
/// A [`Game`](crate::Game) adds turns and players. On its own a target is solitaire:
///
/// ```
/// use battleship_rules::{Fleet, Preset, Seed, Target};
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let mut target = Target::new(&Fleet::random(rules, &mut Seed::from(1).dice()));
/// while !target.chart().is_cleared() {
///     let next = target.chart().open().iter().next().unwrap();
///     target.fire(&[next], |_, _| {})?;
/// }
/// assert_eq!(target.board().afloat(), 0);
/// # Ok::<(), battleship_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    board: Board,
    chart: Chart,
}

impl Target {
    /// `fleet`, before the first shot.
    #[must_use]
    pub fn new(fleet: &Fleet) -> Self {
        Self { board: Board::from(fleet), chart: Chart::new(fleet.rules()) }
    }

    /// The truth, which is not for the player who fires.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What has been told.
    #[must_use]
    pub const fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Resolves a volley in the order given, passing each outcome to `tell`.
    ///
    /// # Errors
    /// If a cell is off the board or an island, or is a repeat that the rules refuse. Nothing is fired then.
    pub fn fire(
        &mut self,
        volley: &[Cell],
        mut tell: impl FnMut(Cell, Outcome),
    ) -> Result<(), IllegalMove> {
        self.fire_and_show(volley, |cell, outcome, _| tell(cell, outcome))
    }

    /// The same, with the wreck of each sinking if the rules show wrecks.
    ///
    /// # Errors
    /// As [`Target::fire`].
    pub fn fire_and_show(
        &mut self,
        volley: &[Cell],
        mut tell: impl FnMut(Cell, Outcome, Option<Placement>),
    ) -> Result<(), IllegalMove> {
        self.chart.check_aim(volley)?;
        // Water marked by one shot of a volley was still open when the others were aimed.
        let mut open_when_aimed = *self.chart.open();
        for &cell in volley {
            let is_fresh = open_when_aimed.contains(cell);
            open_when_aimed.remove(cell);
            let outcome = if is_fresh { self.land(cell) } else { Outcome::Repeat };
            tell(cell, outcome, self.show_wreck(cell, outcome));
        }
        Ok(())
    }

    /// Fires a weapon, and tells as [`Target::fire_and_show`] does. Whether the player has one ready
    /// is for their [`Arsenal`](crate::Arsenal) to say.
    ///
    /// # Errors
    /// As [`Chart::reach`]. Nothing is fired then.
    pub fn strike(
        &mut self,
        strike: Strike,
        mut tell: impl FnMut(Cell, Outcome, Option<Placement>),
    ) -> Result<(), IllegalMove> {
        for cell in self.chart.reach(strike)? {
            let outcome = self.land(cell);
            tell(cell, outcome, self.show_wreck(cell, outcome));
            if outcome.is_hit() && self.chart.rules().weapon(strike.weapon).blast().is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Either of the two.
    ///
    /// # Errors
    /// As they do.
    pub fn play(
        &mut self,
        chosen: &Move,
        tell: impl FnMut(Cell, Outcome, Option<Placement>),
    ) -> Result<(), IllegalMove> {
        match chosen {
            Move::Volley(volley) => self.fire_and_show(volley, tell),
            &Move::Strike(strike) => self.strike(strike, tell),
        }
    }

    fn land(&mut self, cell: Cell) -> Outcome {
        let outcome = match (self.board.strike(cell), self.chart.rules().announce()) {
            (None, _) => Outcome::Miss,
            (Some(_), Announce::None) => Outcome::Hit(None),
            (Some(ship), _) if ship.is_sunk() => Outcome::Sunk(Some(ship.class())),
            (Some(ship), Announce::Hit) => Outcome::Hit(Some(ship.class())),
            (Some(_), Announce::Sunk) => Outcome::Hit(None),
        };
        self.chart.record_unchecked(cell, outcome);
        outcome
    }

    fn show_wreck(&mut self, cell: Cell, outcome: Outcome) -> Option<Placement> {
        let is_shown = matches!(outcome, Outcome::Sunk(_)) && self.chart.rules().show_wrecks();
        let wreck = is_shown.then(|| self.board.square(cell).ship())??.placement();
        self.chart.add_clue_unchecked(cell, Clue::Wreck(wreck));
        Some(wreck)
    }
}
