use crate::verdict::State;
use crate::{
    Arsenal, Board, Cell, Chart, IllegalMove, Player, Rules, Shot, Side, Strike, Target, Verdict,
};

/// All that one side of a [`Game`](crate::Game) may know.
///
/// The only ships in it are the side's own: the board that it fires at is a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) side: Side,
    pub(crate) own: Option<&'a Target>,
    pub(crate) target: &'a Chart,
    pub(crate) players: &'a [Player; 2],
    pub(crate) log: &'a [Shot],
    pub(crate) state: State,
}

impl<'a> View<'a> {
    /// The rules being played.
    #[must_use]
    pub const fn rules(&self) -> &'a Rules {
        self.target.rules()
    }

    /// Whose view this is.
    #[must_use]
    pub const fn side(&self) -> Side {
        self.side
    }

    /// What this side has been told about the board that it fires at.
    #[must_use]
    pub const fn target(&self) -> &'a Chart {
        self.target
    }

    /// This side's own board. A shared game has none, nor has solitaire.
    #[must_use]
    pub fn own_board(&self) -> Option<&'a Board> {
        self.own.map(Target::board)
    }

    /// What the opponent has been told about this side's own board.
    #[must_use]
    pub fn own_chart(&self) -> Option<&'a Chart> {
        self.own.map(Target::chart)
    }

    /// The name and score of either side.
    #[must_use]
    pub const fn player(&self, side: Side) -> &'a Player {
        &self.players[side.index()]
    }

    /// Every shot of both sides, oldest first.
    #[must_use]
    pub const fn log(&self) -> &'a [Shot] {
        self.log
    }

    /// The log, a turn at a time.
    #[must_use]
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &'a [Shot]> + use<'a> {
        self.log.chunk_by(|a, b| a.turn == b.turn)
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

    /// How many shots this side would fire if it were to move.
    #[inline]
    #[must_use]
    pub fn shots_due(&self) -> usize {
        let shots = match self.own_board() {
            Some(board) if self.rules().salvo() => board.afloat(),
            _ if !self.rules().has_volleys() => return 1,
            _ => self.rules().full_volley(),
        };
        shots.min(self.target.open().len())
    }

    /// Checks that `cells` could be this side's next volley, or the start of it.
    ///
    /// # Errors
    /// If they are too many, or one is off the board or is a repeat that the rules refuse.
    pub fn check_aim(&self, cells: &[Cell]) -> Result<(), IllegalMove> {
        let (due, given) = (self.shots_due(), cells.len());
        if given > due {
            return Err(IllegalMove::WrongCount { due, given });
        }
        self.target.check_aim(cells)
    }

    /// This side's weapons. The opponent's are in its [`Player`].
    #[inline]
    #[must_use]
    pub const fn arsenal(&self) -> Arsenal {
        self.player(self.side).arsenal()
    }

    /// Checks that `strike` could be this side's next move, and gives its [reach](Chart::reach).
    ///
    /// # Errors
    /// If the weapon is not ready, or is badly aimed.
    pub fn check_strike(&self, strike: Strike) -> Result<Vec<Cell>, IllegalMove> {
        self.arsenal().check(strike.weapon, self.rules())?;
        self.target.reach(strike)
    }
}
