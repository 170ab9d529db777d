use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::narration::counted;
use crate::protocol::Forfeit;

/// One bot's forfeits, in bounded memory: a count and the earliest example of each kind.
#[derive(Clone, Debug, Default)]
pub struct Forfeits(BTreeMap<&'static str, Kind>);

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
        self.0.iter().try_for_each(|(word, Kind { count, first_game, example })| {
            let games = counted(*count as usize, "game");
            writeln!(out, "\n{name} forfeited {games} ({word}). In game {first_game}, {example}")
        })
    }

    pub fn to_json(&self) -> Value {
        let describe = |(word, kind): (&&str, &Kind)| {
            json!({
                "kind": word,
                "count": kind.count,
                "first_game": kind.first_game,
                "reason": kind.example.fault.to_string(),
                "stderr": kind.example.stderr.join("\n"),
            })
        };
        self.0.iter().map(describe).collect()
    }

    fn add_kind(&mut self, mut kind: Kind) {
        let word = kind.example.fault.kind();
        if let Some(known) = self.0.remove(word) {
            let count = kind.count + known.count;
            kind = Kind { count, ..std::cmp::min_by_key(kind, known, |kind| kind.first_game) };
        }
        self.0.insert(word, kind);
    }
}
