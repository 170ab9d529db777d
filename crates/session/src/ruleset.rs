//! Rules under a name that can be sent, stored or put in a link.

use battleship_engine::Level;
use battleship_rules::{Announce, Arsenal, Boards, Preset, RepeatShot, Rules, RulesDraft};
use battleship_text::{Message, msg};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Refusal;
use crate::text::{rules_name, weapons};

/// A preset goes by its name. House rules are their own name: the keys of a rules file, as JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(into = "String")]
pub struct Ruleset(Rules);

/// Whether a deal is quick. A crowded preset takes many redraws, and house rules may take a search.
pub fn is_quick_to_deal(preset: Option<&Preset>) -> bool {
    preset.map(Preset::rules).is_some_and(|rules| {
        let cells: usize = rules.ships().map(|class| usize::from(class.size())).sum();
        rules.touching() || 10 * cells < 3 * rules.grid().area()
    })
}

impl Ruleset {
    /// Takes a name, or the text of a rules file. It is never taken for a path.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if let Some(preset) = Preset::named(text) {
            return Ok(preset.into());
        }
        let rules = if text.starts_with('{') {
            let draft: RulesDraft = serde_json::from_str(text).map_err(|cause| {
                Refusal::Impossible(msg!("rules-json-unreadable", cause = cause.to_string()))
            })?;
            Rules::try_from(draft)
        } else if text.contains('=') {
            Rules::from_toml(text)
        } else {
            return Err(Refusal::Malformed(msg!("request-no-such-rules")));
        };
        rules.map(Self).map_err(|error| {
            let cause = Message::from(&error);
            Refusal::Impossible(match error.line() {
                Some(line) => msg!("at-line", line, cause),
                None => cause,
            })
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.0
    }

    /// The same for equal rules, however they were written.
    pub fn name(&self) -> String {
        if let Some(preset) = Preset::all().iter().find(|preset| *preset.rules() == self.0) {
            return preset.name().into();
        }
        let keys = |draft: RulesDraft| serde_json::to_value(draft).unwrap_or_default();
        let (mut own, usual) = (keys(self.0.clone().into()), keys(RulesDraft::default()));
        if let Value::Object(own) = &mut own {
            own.retain(|key, value| *value != usual[key]);
        }
        own.to_string()
    }

    pub fn title(&self) -> Message {
        msg!("preset-title", name = rules_name(&self.0))
    }

    /// A line or two, with all that a player must know before the first shot.
    pub fn summary(&self) -> Message {
        let rules = &self.0;
        if let Some(preset) = Preset::matching(rules) {
            return msg!("preset-summary", name = preset.name());
        }
        let (width, height) = (rules.grid().columns(), rules.grid().rows());
        let (ships, touching) = (rules.ships().count(), rules.touching());
        let sea = match rules.boards() {
            Boards::Own => msg!("rules-own-boards", width, height, ships, touching),
            Boards::Shared => msg!("rules-shared-board", width, height, ships, touching),
        };
        let again = rules.again_on_hit();
        let weapons = weapons::listed(Arsenal::new(rules), rules);
        let others = [
            (rules.has_shapes(), msg!("rules-shapes")),
            (!rules.islands().is_empty(), msg!("rules-islands")),
            (rules.has_points(), msg!("rules-points")),
            (rules.salvo(), msg!("rules-salvo", again)),
            (!rules.salvo(), msg!("rules-volley", again, shots = rules.full_volley())),
            (!rules.weapons().is_empty(), msg!("rules-weapons", weapons, turns = rules.charge())),
            (rules.announce() == Announce::Hit, msg!("rules-hits-named")),
            (rules.announce() == Announce::None, msg!("rules-sinkings-untold")),
            (rules.show_wrecks(), msg!("rules-wrecks-shown")),
            (rules.repeat_shot() == RepeatShot::LoseTurn, msg!("rules-repeat-lost")),
        ];
        let others = others.into_iter().filter(|(holds, _)| *holds);
        others.fold(sea, |first, (_, then)| msg!("rules-and-then", first, then))
    }
}

/// The levels that a menu offers.
pub fn opponents() -> impl Iterator<Item = Level> {
    Level::OPPONENTS.iter().copied().chain([Level::Matched])
}

pub fn level_title(level: Level) -> Message {
    msg!("level-title", name = level.name())
}

pub fn level_summary(level: Level) -> Message {
    msg!("level-summary", name = level.name())
}

impl From<&Preset> for Ruleset {
    fn from(preset: &Preset) -> Self {
        Self(preset.rules().clone())
    }
}

impl From<Rules> for Ruleset {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

impl From<Ruleset> for String {
    fn from(ruleset: Ruleset) -> Self {
        ruleset.name()
    }
}

/// By hand, since serde would word a refusal, and the WebAssembly cannot.
impl<'de> Deserialize<'de> for Ruleset {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Self::read(&name).map_err(|_| Error::custom(format_args!("unknown rules `{name}`")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_crowded_presets_and_house_rules_are_slow_to_deal() {
        let slow = Preset::all().iter().filter(|&preset| !is_quick_to_deal(Some(preset)));
        assert_eq!(slow.map(Preset::name).collect::<Vec<_>>(), ["german", "sea-battle-9"]);
        assert!(!is_quick_to_deal(None));
    }
}
