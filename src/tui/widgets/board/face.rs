use battleship_rules::{Boards, Mark};
use battleship_session::review::Sign;
use battleship_session::text::squares;
use battleship_text::figures::bare_percent_to;
use ratatui::style::Color;

use crate::tui::canvas::{extent, portion};
use crate::tui::theme::{
    DEPTHS, EMBER, FIRE, FOAM, GOLD, HEAT, INK, LAND, MINT, RIPPLE, RUST, SAND, SEA, SPRAY, STEEL,
};

/// What one cell shows. Colour is never needed: all that it adds is which hits are wrecks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Mark(Mark),
    /// Part of a wreck, under rules that show wrecks.
    ShownWreck,
    /// Part of a ship, unharmed.
    Ship(char),
    /// Part of a ship being placed, where it fits.
    Fits,
    /// Part of a ship being placed, where it does not.
    Clashes,
    /// Part of a placed ship or an island, with the ship being placed across it.
    Crossed(char),
    /// Part of a volley or of a weapon's reach, not yet fired.
    Aimed,
    /// Part of a drawing, with its glyph.
    Sign(Sign, char),
    /// A chance, the points that it is rounded to, and how it ranks on its board, from 0 to 1.
    Odds {
        chance: f64,
        step: u8,
        heat: f64,
    },
}

impl Face {
    /// Its three columns, the same as in the console.
    pub fn text(self, boards: Boards) -> String {
        // A tile starts one column into a shared cell, so that the glyph is in its middle.
        let centred = |cell: String| match boards {
            Boards::Own => cell,
            Boards::Shared => format!("{:^3}", cell.trim_start()),
        };
        match self {
            Self::Mark(Mark::Island) => squares::square(Boards::Own, Mark::Island, None),
            Self::Mark(mark) => centred(squares::square(boards, mark, None)),
            Self::ShownWreck => centred(squares::wreck(boards)),
            Self::Ship(symbol) => centred(squares::square(boards, Mark::Open, Some(symbol))),
            Self::Sign(sign, glyph) => sign.square(glyph, Boards::Own),
            Self::Crossed(symbol) => format!("!{symbol}!"),
            Self::Fits => "[■]".into(),
            Self::Clashes => "[!]".into(),
            Self::Aimed => "[+]".into(),
            // Three digits would run into the number before them.
            Self::Odds { chance, step, .. } => match bare_percent_to(chance, step).as_str() {
                "0" => "  ·".into(),
                "100" => "  ●".into(),
                figure => format!("{figure:>3}"),
            },
        }
    }

    /// Its ink and its paper.
    pub fn colours(self) -> (Color, Color) {
        match self {
            Self::Mark(Mark::Open) => (RIPPLE, SEA),
            Self::Mark(Mark::Miss) => (SPRAY, DEPTHS),
            Self::Mark(Mark::Water) => (RIPPLE, DEPTHS),
            Self::Mark(Mark::Island) => (SAND, LAND),
            Self::Mark(Mark::Hit) | Self::Clashes => (FOAM, FIRE),
            Self::Crossed(_) | Self::Sign(Sign::Shot, _) => (INK, EMBER),
            Self::Sign(Sign::There, _) => HEAT[3],
            Self::Sign(Sign::Marked, '.') => HEAT[4],
            Self::Sign(Sign::Marked, _) => (GOLD, FIRE),
            Self::Sign(Sign::Odds, _) => HEAT[1],
            Self::Mark(Mark::Wreck)
            | Self::ShownWreck
            | Self::Sign(Sign::Here | Sign::Wreck, _) => (EMBER, RUST),
            Self::Ship(_) => (INK, STEEL),
            Self::Fits | Self::Sign(Sign::Better, _) => (INK, MINT),
            Self::Aimed | Self::Sign(Sign::Aimed, _) => (INK, GOLD),
            Self::Odds { heat, .. } => HEAT[usize::from(portion(heat, extent(HEAT.len() - 1)))],
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(
            self,
            Self::Mark(Mark::Hit) | Self::Ship(_) | Self::Clashes | Self::Aimed | Self::Sign(..)
        )
    }
}
