/// Why a side lost a game that was not played out. A view shows each as a resignation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concession {
    Resigned,
    /// A bot's fault, which is safe to print.
    Forfeit(String),
    OutOfTime,
    /// The other side claimed the game.
    Abandoned,
}

impl Concession {
    /// What follows `wins`.
    pub const fn manner(&self) -> &'static str {
        match self {
            Self::Resigned => "by resignation",
            Self::Forfeit(_) => "by forfeit",
            Self::OutOfTime => "on time",
            Self::Abandoned => "by abandonment",
        }
    }
}
