//! The keys of a `fire` line under rules with weapons.

use std::fmt;

use anyhow::Context;
use battleship_rules::{Arsenal, Rules};

use super::words::{self, Malformed, excerpt};

/// An [`Arsenal`] with its weapons given by name. It is empty under rules that have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    left: Vec<(String, u8)>,
    wait: u8,
}

impl Stock {
    pub(super) fn new(rules: &Rules, arsenal: Arsenal) -> Self {
        let left = rules.weapons().iter().map(|it| (it.compact_name(), arsenal.left(it.id())));
        Self { left: left.collect(), wait: arsenal.wait() }
    }

    pub(super) fn parse(text: &str) -> Result<Self, Malformed> {
        let mut stock = Self::default();
        for (key, value) in words::keys(text) {
            match key {
                "left" => stock.left = words::named(value, "NAME:COUNT", |it| it.parse().ok())?,
                "wait" => stock.wait = words::number(key, value)?,
                _ => {}
            }
        }
        Ok(stock)
    }

    /// A weapon that it does not list is taken to be used up.
    pub(super) fn arsenal(&self, rules: &Rules) -> anyhow::Result<Arsenal> {
        let mut left = [0; Rules::MAX_WEAPONS];
        for (name, count) in &self.left {
            let unknown = || format!("there is no weapon called \"{}\"", excerpt(name));
            left[rules.weapon_named(name).with_context(unknown)?.id().index()] = *count;
        }
        let used = (rules.weapons().iter())
            .flat_map(|it| (left[it.id().index()]..it.count()).map(|_| Some(it.id())));
        let waited = (self.wait..rules.charge()).map(|_| None);
        Ok(used.chain(waited).fold(Arsenal::new(rules), Arsenal::after))
    }
}

/// With a space before it, unless it is empty.
impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words::write_named(f, "left", self.left.iter().map(|(name, count)| (name, count)))?;
        if self.left.is_empty() { Ok(()) } else { write!(f, " wait={}", self.wait) }
    }
}
