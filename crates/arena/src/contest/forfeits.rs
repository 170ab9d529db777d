use std::collections::BTreeMap;

use battleship_session::contestant::{Forfeit, ForfeitKind};
use serde_json::{Value, json};

use crate::plural::counted;

/// One bot's forfeits, in bounded memory: a count and the first example of each kind.
#[derive(Clone, Debug, Default)]
pub struct Forfeits(BTreeMap<ForfeitKind, Kind>);

#[derive(Clone, Debug)]
struct Kind {
    count: u32,
    first_game: u64,
    example: Forfeit,
}

impl Forfeits {
    /// `game` is numbered from 1, as people are told.
    pub fn add(&mut self, game: u64, example: Forfeit) {
        self.0.entry(example.kind).or_insert(Kind { count: 0, first_game: game, example }).count +=
            1;
    }

    pub fn count(&self) -> u32 {
        self.0.values().map(|kind| kind.count).sum()
    }

    pub fn commonest(&self) -> Option<ForfeitKind> {
        self.0.values().max_by_key(|kind| kind.count).map(|kind| kind.example.kind)
    }

    /// One for each kind, about the bot called `name`. Anyone may see these.
    pub fn sentences(&self, name: &str) -> impl Iterator<Item = String> {
        self.0.iter().map(move |(kind, Kind { count, .. })| {
            format!("{name} forfeited {} ({}).", counted(*count as usize, "game"), kind.word())
        })
    }

    /// The same with their evidence, which quotes paths and all that the bot wrote.
    pub fn paragraphs(&self, name: &str) -> impl Iterator<Item = String> {
        self.sentences(name).zip(self.0.values()).map(|(sentence, kind)| {
            format!("{sentence} In game {}, {}", kind.first_game, kind.example)
        })
    }

    /// A clause for each kind.
    pub fn causes(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(kind, Kind { count, example, .. })| {
            format!("{} {count}: {}", kind.word(), example.summary())
        })
    }

    pub fn has(&self, kind: ForfeitKind) -> bool {
        self.0.contains_key(&kind)
    }

    pub fn to_json(&self) -> Value {
        let describe = |kind: &Kind| {
            json!({
                "kind": kind.example.kind.word(),
                "count": kind.count,
                "first_game": kind.first_game,
                "reason": kind.example.reason,
                "stderr": kind.example.stderr.join("\n"),
            })
        };
        self.0.values().map(describe).collect()
    }
}
