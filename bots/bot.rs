//! A Battleship bot to start from. Improve `aim`, and rate it:
//!
//! ```sh
//! rustc -O bot.rs && battleship arena cmd:./bot easy normal
//! ```

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::io;

type Cell = (i32, i32);
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The cell, and the eight that share a side or a corner with it.
fn around((x, y): Cell) -> impl Iterator<Item = Cell> {
    (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1))
}

#[derive(Default)]
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as i32 % bound
    }
}

#[derive(Default)]
struct Game {
    width: i32,
    height: i32,
    shared: bool,
    touching: bool,
    ships: Vec<(String, i32)>,
    islands: Vec<String>,
    dice: Dice,
    open: BTreeSet<Cell>,
    hits: BTreeSet<Cell>,
}

impl Game {
    fn new(words: &[&str]) -> Result<Self> {
        let keys: HashMap<_, _> = words.iter().filter_map(|word| word.split_once('=')).collect();
        let mut game = Self {
            width: keys["width"].parse()?,
            height: keys["height"].parse()?,
            shared: keys["boards"] == "shared",
            touching: keys["touching"] == "yes",
            islands: keys.get("islands").unwrap_or(&"").split(';').map(String::from).collect(),
            dice: Dice(keys["seed"].parse()?),
            ..Self::default()
        };
        for (name, size) in keys["ships"].split(',').filter_map(|ship| ship.split_once(':')) {
            game.ships.push((name.to_owned(), size.parse()?));
        }
        game.open = game.board();
        Ok(game)
    }

    fn board(&self) -> BTreeSet<Cell> {
        let cells = (0..self.width * self.height).map(|i| (i % self.width, i / self.width));
        cells.filter(|(x, y)| !self.islands.contains(&format!("{x},{y}"))).collect()
    }

    /// Fires next to a hit if it can, and otherwise anywhere.
    fn aim(&mut self, count: usize) -> Vec<String> {
        let mut cells: Vec<Cell> = self.open.iter().copied().collect();
        cells.sort_by_cached_key(|&(x, y)| {
            let sides = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            (!sides.iter().any(|side| self.hits.contains(side)), self.dice.below(i32::MAX))
        });
        cells.iter().take(count).map(|(x, y)| format!("{x},{y}")).collect()
    }

    fn note(&mut self, cell: &str, outcome: &str) -> Result<()> {
        let (x, y) = cell.split_once(',').ok_or("a cell is x,y")?;
        let cell = (x.parse()?, y.parse()?);
        self.open.remove(&cell);
        if outcome == "hit" || outcome == "sunk" {
            self.hits.insert(cell);
        }
        if outcome == "sunk" && !self.touching {
            self.rule_out_around(cell);
        }
        Ok(())
    }

    /// The hits on a sunk ship need no following up.
    fn note_wreck(&mut self, wreck: &str) -> Result<()> {
        let [name, x, y, way] = wreck.split([':', ',']).collect::<Vec<_>>()[..] else {
            return Err("a wreck is NAME:x,y,H or NAME:x,y,V".into());
        };
        let (x, y): Cell = (x.parse()?, y.parse()?);
        let (_, size) = self.ships.iter().find(|ship| ship.0 == name).ok_or("no such ship")?;
        for i in 0..*size {
            self.hits.remove(&if way == "H" { (x + i, y) } else { (x, y + i) });
        }
        Ok(())
    }

    /// Where ships may not touch, a shot beside a wreck is a repeat.
    fn rule_out_around(&mut self, wreck: Cell) {
        for cell in around(wreck) {
            self.open.remove(&cell);
            if self.hits.remove(&cell) {
                self.rule_out_around(cell);
            }
        }
    }

    /// Drops ships at random, and starts again if the rest will not fit.
    fn place(&mut self) -> Vec<String> {
        loop {
            let mut free = self.board();
            let mut fleet = Vec::new();
            for _ in 0..50 * self.ships.len() {
                let (name, size) = &self.ships[fleet.len()];
                let (x, y) = (self.dice.below(self.width), self.dice.below(self.height));
                let (way, dx, dy) = if self.dice.below(2) == 0 { ('H', 1, 0) } else { ('V', 0, 1) };
                let cells: BTreeSet<Cell> = (0..*size).map(|i| (x + i * dx, y + i * dy)).collect();
                if cells.is_subset(&free) {
                    let halo = cells.iter().flat_map(|&cell| around(cell)).collect();
                    free = &free - if self.touching { &cells } else { &halo };
                    fleet.push(format!("{name}:{x},{y},{way}"));
                }
                if fleet.len() == self.ships.len() {
                    return fleet;
                }
            }
        }
    }
}

// Standard output is for answers alone, and is flushed at each line. Debug with `eprintln!`.
fn main() -> Result<()> {
    let mut game = Game::default();
    for line in io::stdin().lines() {
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            // It is legal to ignore points, and never to fire a weapon.
            ["hello", ..] => println!("hello 1 rust-starter understands=islands,points,weapons"),
            ["game", ref words @ ..] => game = Game::new(words)?,
            ["place", ..] => println!("fleet {}", game.place().join(" ")),
            ["fire", count, ..] => println!("shots {}", game.aim(count.parse()?).join(" ")),
            ["result", cell, outcome, ..] => game.note(cell, outcome)?,
            ["incoming", cell, outcome, ..] if game.shared => game.note(cell, outcome)?,
            ["wreck", wreck, ..] => game.note_wreck(wreck)?,
            ["quit", ..] => break,
            _ => {}
        }
    }
    Ok(())
}
