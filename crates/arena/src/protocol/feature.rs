//! The rules that a bot must say that it understands, before it is given them.

use std::fmt;

use battleship_rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Shapes,
    Islands,
    Points,
    Weapons,
}

/// Why a program is not to play some rules. It is no fault of the program's.
#[derive(Clone, Debug, thiserror::Error)]
pub struct NotUnderstood {
    /// All that the rules have, and those of them that it did not name.
    needed: Vec<Feature>,
    lacking: Vec<Feature>,
}

impl Feature {
    pub const ALL: [Self; 4] = [Self::Shapes, Self::Islands, Self::Points, Self::Weapons];

    pub fn all_in(rules: &Rules) -> Vec<Self> {
        let is_used = |feature: &Self| match feature {
            Self::Shapes => rules.has_shapes(),
            Self::Islands => !rules.islands().is_empty(),
            Self::Points => rules.has_points(),
            Self::Weapons => !rules.weapons().is_empty(),
        };
        Self::ALL.into_iter().filter(is_used).collect()
    }

    /// Checks that `rules` have none but those that are `understood`.
    pub fn check(rules: &Rules, understood: &[Self]) -> Result<(), NotUnderstood> {
        let needed = Self::all_in(rules);
        let lacking: Vec<_> =
            needed.iter().copied().filter(|it| !understood.contains(it)).collect();
        if lacking.is_empty() { Ok(()) } else { Err(NotUnderstood { needed, lacking }) }
    }

    /// Any other word may be that of a later release.
    pub(super) fn parse_list(text: &str) -> Vec<Self> {
        let is_named = |it: &Self| text.split(',').any(|word| word.eq_ignore_ascii_case(it.word()));
        Self::ALL.into_iter().filter(is_named).collect()
    }

    pub(super) fn list(features: &[Self], between: &str) -> String {
        features.iter().map(|feature| feature.word()).collect::<Vec<_>>().join(between)
    }

    const fn word(self) -> &'static str {
        match self {
            Self::Shapes => "shapes",
            Self::Islands => "islands",
            Self::Points => "points",
            Self::Weapons => "weapons",
        }
    }
}

impl NotUnderstood {
    /// `shapes or islands`.
    pub fn lacking(&self) -> String {
        Feature::list(&self.lacking, " or ")
    }
}

impl fmt::Display for NotUnderstood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "it has not said that it understands {}, which these rules have; one that does answers \
             `hello 1 NAME understands={}`",
            self.lacking(),
            Feature::list(&self.needed, ",")
        )
    }
}
