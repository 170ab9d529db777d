use std::cmp::Ordering;

use crate::verdict::State;
use crate::{
    Board, Boards, Cell, Fleet, IllegalMove, Move, Player, Rules, Shot, Side, Strike, Target,
    Verdict, View,
};

/// The referee of one game between two players. It knows the hidden fleets, so give players
/// only a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Each side's own fleet, or the one that is shared or hunted alone.
    targets: Vec<Target>,
    players: [Player; 2],
    log: Vec<Shot>,
    state: State,
    is_solitaire: bool,
}

/// What came of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// Its shots, in the order given.
    pub shots: &'a [Shot],
    /// The verdict, if this turn ended the game.
    pub verdict: Option<Verdict>,
}

/// Why some fleets do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too many fleets or too few.
    #[error("a game takes one fleet on a shared board, and otherwise two")]
    FleetCount,
    /// The fleets were placed under different rules.
    #[error("the fleets follow different rules")]
    MixedRules,
}

impl Game {
    /// A game under the fleets' rules: each side's own fleet in order, or the one shared fleet.
    ///
    /// # Errors
    /// If the fleets disagree on the rules, or are not as many as the rules need.
    pub fn new(players: [Player; 2], fleets: &[Fleet]) -> Result<Self, SetupError> {
        let rules = fleets.first().ok_or(SetupError::FleetCount)?.rules();
        match (rules.boards(), fleets) {
            (Boards::Shared, [_]) => {}
            (Boards::Own, [_, second]) if second.rules() == rules => {}
            (Boards::Own, [_, _]) => return Err(SetupError::MixedRules),
            _ => return Err(SetupError::FleetCount),
        }
        Ok(Self::begin(players, fleets))
    }

    /// A game in which the first side hunts `fleet` alone. Nobody fires back, so neither side has a
    /// board of its own, and under salvo rules every volley is full.
    ///
    /// ```
    /// use battleship_rules::{Cell, Fleet, Game, Player, Preset, Seed, Side};
    ///
    /// let fleet = Fleet::random(Preset::named("classic").unwrap().rules(), &mut Seed::from(1).dice());
    /// let mut game = Game::solitaire(Player::new("Ada"), &fleet);
    /// game.fire(Side::First, &[Cell::new(0, 0)])?;
    /// assert_eq!(game.to_move(), Some(Side::First));
    ///
    /// let fleet = Fleet::random(Preset::named("salvo").unwrap().rules(), &mut Seed::from(1).dice());
    /// assert_eq!(Game::solitaire(Player::new("Ada"), &fleet).view(Side::First).shots_due(), 5);
    /// # Ok::<(), battleship_rules::IllegalMove>(())
    /// ```
    #[must_use]
    pub fn solitaire(player: Player, fleet: &Fleet) -> Self {
        let players = [player, Player::new("Nobody")];
        Self { is_solitaire: true, ..Self::begin(players, std::slice::from_ref(fleet)) }
    }

    fn begin(players: [Player; 2], fleets: &[Fleet]) -> Self {
        Self {
            targets: fleets.iter().map(Target::new).collect(),
            players: players.map(|player| player.seated(fleets[0].rules())),
            log: Vec::with_capacity(fleets.len() * fleets[0].rules().grid().area()),
            state: State::ToMove(Side::First),
            is_solitaire: false,
        }
    }

    /// The rules being played.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        self.targets[0].chart().rules()
    }

    /// Whose turn it is, until the game ends.
    #[must_use]
    pub const fn to_move(&self) -> Option<Side> {
        self.state.to_move()
    }

    /// How the game ended, once it has.
    #[must_use]
    pub const fn verdict(&self) -> Option<Verdict> {
        self.state.verdict()
    }

    /// All that `side` may know.
    #[inline]
    #[must_use]
    pub fn view(&self, side: Side) -> View<'_> {
        let own = (self.targets.len() == 2).then(|| &self.targets[side.index()]);
        View {
            side,
            own,
            target: self.targets[self.target_of(side)].chart(),
            players: &self.players,
            log: &self.log,
            state: self.state,
        }
    }

    /// The board that `side` fired at, ships and all, once the game has ended.
    #[must_use]
    pub fn revealed_to(&self, side: Side) -> Option<&Board> {
        self.verdict().map(|_| self.targets[self.target_of(side)].board())
    }

    /// Plays the turn of `side`: as many cells as [`View::shots_due`].
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged, and the turn is kept.
    pub fn fire(&mut self, side: Side, volley: &[Cell]) -> Result<Turn<'_>, IllegalMove> {
        self.fire_and_waste(side, volley, 0)
    }

    /// The same, where so many of the turn's shots are `wasted`: they count, but fall nowhere and
    /// are not in the log.
    ///
    /// # Errors
    /// As [`Game::fire`].
    pub fn fire_and_waste(
        &mut self,
        side: Side,
        volley: &[Cell],
        wasted: usize,
    ) -> Result<Turn<'_>, IllegalMove> {
        self.check_turn(side)?;
        let (due, given) = (self.view(side).shots_due(), volley.len().saturating_add(wasted));
        if given != due {
            return Err(IllegalMove::WrongCount { due, given });
        }
        let (first_shot, target) = (self.log.len(), self.target_of(side));
        self.targets[target].fire_and_show(volley, Shot::logger(&mut self.log, side, None))?;
        self.players[side.index()].shots += wasted;
        Ok(self.end_turn(side, first_shot))
    }

    /// Plays the turn of `side` with a weapon.
    ///
    /// # Errors
    /// As [`Game::fire`].
    pub fn strike(&mut self, side: Side, strike: Strike) -> Result<Turn<'_>, IllegalMove> {
        self.check_turn(side)?;
        self.players[side.index()].arsenal().check(strike.weapon, self.rules())?;
        let (first_shot, target) = (self.log.len(), self.target_of(side));
        self.targets[target].strike(strike, Shot::logger(&mut self.log, side, Some(strike)))?;
        Ok(self.end_turn(side, first_shot))
    }

    /// Either of the two.
    ///
    /// # Errors
    /// As [`Game::fire`].
    pub fn play(&mut self, side: Side, chosen: &Move) -> Result<Turn<'_>, IllegalMove> {
        match chosen {
            Move::Volley(volley) => self.fire(side, volley),
            &Move::Strike(strike) => self.strike(side, strike),
        }
    }

    fn check_turn(&self, side: Side) -> Result<(), IllegalMove> {
        let is_theirs = self.to_move().ok_or(IllegalMove::GameOver)? == side;
        if is_theirs { Ok(()) } else { Err(IllegalMove::OutOfTurn) }
    }

    #[inline]
    fn end_turn(&mut self, side: Side, first_shot: usize) -> Turn<'_> {
        let (shots, target) = (&self.log[first_shot..], self.target_of(side));
        self.players[side.index()].count_turn(shots, self.targets[target].chart().rules());
        self.state = if self.targets[target].chart().is_cleared() {
            State::Over(self.verdict_after_last_sinking(side))
        } else if self.is_solitaire
            || self.rules().again_on_hit() && shots.iter().any(|shot| shot.outcome.is_hit())
        {
            State::ToMove(side)
        } else {
            State::ToMove(side.other())
        };
        Turn { shots, verdict: self.verdict() }
    }

    /// Ends the game as a loss for `side`, whoever's turn it is.
    ///
    /// # Errors
    /// If the game has ended already.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.to_move().ok_or(IllegalMove::GameOver)?;
        self.state = State::Over(Verdict::Resigned(side));
        Ok(())
    }

    fn target_of(&self, side: Side) -> usize {
        side.other().index().min(self.targets.len() - 1)
    }

    fn verdict_after_last_sinking(&self, by: Side) -> Verdict {
        let [first, second] = &self.players;
        match (self.rules().boards(), first.score().cmp(&second.score())) {
            (Boards::Own, _) => Verdict::Won(by),
            (Boards::Shared, Ordering::Greater) => Verdict::Won(Side::First),
            (Boards::Shared, Ordering::Less) => Verdict::Won(Side::Second),
            (Boards::Shared, Ordering::Equal) => Verdict::Draw,
        }
    }
}
