//! The rules of Battleship and its variants, as one engine driven by data.
//!
//! [`Rules`] say what game is played, a [`Fleet`] says where the ships lie, and a [`Game`]
//! referees two players. Players see only a [`View`], whose [`Chart`] holds what they were told.
//! Nothing here touches a file, a clock or the system's randomness. Fleet files are read by the
//! crate `battleship-formats`.
//!
//! ```
//! use battleship_rules::{Fleet, Game, Player, Preset, Seed, Side};
//!
//! let rules = Preset::named("classic").unwrap().rules();
//! let mut dice = Seed::from(7).dice();
//! let fleets = [Fleet::random(rules, &mut dice), Fleet::random(rules, &mut dice)];
//! let mut game = Game::new([Player::new("Ada"), Player::new("Bo")], &fleets)?;
//!
//! while let Some(side) = game.to_move() {
//!     let cell = game.view(side).target().open().choose(&mut dice).unwrap();
//!     game.fire(side, &[cell])?;
//! }
//! assert!(game.view(Side::First).verdict().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arsenal;
mod board;
mod cell;
mod cell_set;
mod chart;
mod deal;
mod fleet;
mod game;
mod grid;
mod illegal_move;
mod moves;
mod notation;
mod orientation;
mod placement;
mod player;
mod preset;
mod rebuilt_view;
mod rules;
mod seed;
mod shape;
mod ship;
mod shot;
mod side;
mod target;
mod text;
mod verdict;
mod view;
mod weapon;
mod wrecks;

pub use arsenal::Arsenal;
pub use board::{Board, Square};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use chart::{Chart, ChartError, Mark};
pub use fleet::{Fleet, FleetDraft, FleetError};
pub use game::{Game, SetupError, Turn};
pub use grid::Grid;
pub use illegal_move::IllegalMove;
pub use moves::{Move, StrikeDraft};
pub use notation::{CellError, Notation};
pub use orientation::Orientation;
pub use placement::Placement;
pub use player::Player;
pub use preset::Preset;
pub use rebuilt_view::{Announcement, RebuiltView};
pub use rules::{
    Announce, Boards, RepeatShot, Rules, RulesDraft, RulesError, RulesProblem, ShipDraft,
    WeaponDraft,
};
pub use seed::{Dice, Seed, SeedError};
pub use shape::{Shape, ShapeError};
pub use ship::{ClassId, Ship, ShipClass, ShipPosition};
pub use shot::{Clue, Outcome, Shot};
pub use side::Side;
pub use target::Target;
pub use text::{excerpt, printable};
pub use verdict::Verdict;
pub use view::View;
pub use weapon::{Strike, Weapon, WeaponId};
