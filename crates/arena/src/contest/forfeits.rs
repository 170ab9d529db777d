use std::collections::BTreeMap;
use std::io::{self, Write};

use battleship_session::contestant::{Forfeit, ForfeitKind};
use battleship_session::text::counted;
use serde_json::{Value, json};

/// One bot's forfeits, in bounded memory: a count and the earliest example of each kind.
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
    pub fn add(&mut self, game: u64, forfeit: Forfeit) {
        self.add_kind(Kind { count: 1, first_game: game, example: forfeit });
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_values().for_each(|kind| self.add_kind(kind));
    }

    pub fn count(&self) -> u32 {
        self.0.values().map(|kind| kind.count).sum()
    }

    /// A paragraph for each kind, about the bot called `name`.
    pub fn write(&self, out: &mut impl Write, name: &str) -> io::Result<()> {
        self.0.iter().try_for_each(|(kind, Kind { count, first_game, example })| {
            let word = kind.word();
            let games = counted(*count as usize, "game");
            writeln!(out, "\n{name} forfeited {games} ({word}). In game {first_game}, {example}")
        })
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

    fn add_kind(&mut self, mut kind: Kind) {
        if let Some(known) = self.0.remove(&kind.example.kind) {
            let count = kind.count + known.count;
            kind = Kind { count, ..std::cmp::min_by_key(kind, known, |kind| kind.first_game) };
        }
        self.0.insert(kind.example.kind, kind);
    }
}
