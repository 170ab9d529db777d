use battleship_rules::{Arsenal, Chart, View};

/// All that a [`Bot`](crate::Bot) is given for one turn. Make it from a [`View`], or from a [`Chart`] that
/// was kept by hand.
///
/// ```
/// use battleship_engine::{Bot, Habits, Level, Situation};
/// use battleship_rules::{Chart, Preset, Seed};
///
/// let rules = Preset::named("salvo").unwrap().rules();
/// let mut bot = Bot::new(Level::Expert, rules, Seed::from(1), &Habits::default());
/// assert_eq!(bot.aim(Situation::new(&Chart::new(rules), 5)).len(), 5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    chart: &'a Chart,
    shots: usize,
    arsenal: Arsenal,
}

impl<'a> Situation<'a> {
    /// A turn of `shots` shots at `chart`, by a player with no weapons.
    #[must_use]
    pub const fn new(chart: &'a Chart, shots: usize) -> Self {
        Self { chart, shots, arsenal: Arsenal::NONE }
    }

    /// The same turn, by a player with these weapons.
    #[inline]
    #[must_use]
    pub const fn with_arsenal(self, arsenal: Arsenal) -> Self {
        Self { arsenal, ..self }
    }

    /// The player's weapons.
    #[inline]
    #[must_use]
    pub const fn arsenal(self) -> Arsenal {
        self.arsenal
    }

    /// What has been told about the board that is fired at.
    #[must_use]
    pub const fn chart(self) -> &'a Chart {
        self.chart
    }

    /// How many shots an ordinary turn takes.
    #[must_use]
    pub const fn shots(self) -> usize {
        self.shots
    }
}

impl<'a> From<View<'a>> for Situation<'a> {
    #[inline]
    fn from(view: View<'a>) -> Self {
        Self::new(view.target(), view.shots_due()).with_arsenal(view.arsenal())
    }
}
