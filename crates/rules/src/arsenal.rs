use crate::{IllegalMove, Rules, WeaponId};

/// The weapons that one player has left, and how soon one may be used.
///
/// ```
/// use battleship_rules::{Arsenal, Preset};
///
/// let rules = Preset::named("arsenal").unwrap().rules();
/// let mut arsenal = Arsenal::new(rules);
/// for _ in 0..rules.charge() {
///     assert!(!arsenal.is_ready());
///     arsenal = arsenal.after(None);
/// }
/// assert_eq!(arsenal.ready().count(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arsenal {
    left: [u8; Rules::MAX_WEAPONS],
    charge: u8,
    wait: u8,
}

impl Arsenal {
    /// No weapons at all.
    pub const NONE: Self = Self { left: [0; Rules::MAX_WEAPONS], charge: 0, wait: 0 };

    /// Before a player's first turn.
    #[must_use]
    pub fn new(rules: &Rules) -> Self {
        let left = std::array::from_fn(|index| rules.weapons().get(index).map_or(0, |it| it.count));
        Self { left, charge: rules.charge(), wait: rules.charge() }
    }

    /// How many of `weapon` are left.
    #[must_use]
    pub const fn left(self, weapon: WeaponId) -> u8 {
        self.left[weapon.index()]
    }

    /// Whether none of any weapon is.
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.left == [0; Rules::MAX_WEAPONS]
    }

    /// The ordinary turns that must still come before the next weapon.
    #[must_use]
    pub const fn wait(self) -> u8 {
        self.wait
    }

    /// Whether some weapon may be used now.
    #[must_use]
    pub fn is_ready(self) -> bool {
        self.wait == 0 && !self.is_empty()
    }

    /// The weapons that may be, in the rules' order.
    pub fn ready(self) -> impl Iterator<Item = WeaponId> + Clone {
        let weapons = (0..).map(WeaponId).take(Rules::MAX_WEAPONS);
        weapons.filter(move |&weapon| self.wait == 0 && self.left(weapon) > 0)
    }

    /// After a turn that used `weapon`, or an ordinary one. Waiting longer saves nothing up.
    #[must_use]
    pub const fn after(mut self, weapon: Option<WeaponId>) -> Self {
        match weapon {
            Some(it) => {
                self.left[it.index()] = self.left(it).saturating_sub(1);
                self.wait = self.charge;
            }
            None => self.wait = self.wait.saturating_sub(1),
        }
        self
    }

    /// Checks that `weapon` may be used now.
    ///
    /// # Errors
    /// If the rules lack it, none is left, or it is too soon.
    pub fn check(self, weapon: WeaponId, rules: &Rules) -> Result<(), IllegalMove> {
        let name = rules.find_weapon(weapon)?.name();
        match (self.left(weapon), self.wait) {
            (0, _) => Err(IllegalMove::UsedUp { weapon: name.into() }),
            (_, 0) => Ok(()),
            (_, turns) => Err(IllegalMove::Charging { weapon: name.into(), turns }),
        }
    }
}
