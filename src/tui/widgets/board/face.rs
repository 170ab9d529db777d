use battleship_rules::Mark;
use battleship_session::text::percent;
use ratatui::style::Color;

use crate::tui::canvas::{extent, portion};
use crate::tui::theme::{
    DEPTHS, EMBER, FIRE, FOAM, GOLD, HEAT, INK, MINT, RIPPLE, RUST, SEA, SPRAY, STEEL,
};

/// What one cell shows. No two states share a glyph, so colour is never needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Mark(Mark),
    /// Part of a ship, unharmed.
    Ship(char),
    /// Part of a ship being placed, where it fits.
    Fits,
    /// Part of a ship being placed, where it does not.
    Clashes,
    /// Part of a placed ship, with the one being placed across it.
    Crossed(char),
    /// Part of a volley that is not yet fired.
    Aimed,
    /// A chance, and how it ranks on its board, from 0 to 1.
    Odds {
        chance: f64,
        heat: f64,
    },
}

impl Face {
    /// One character or, where there is a number to show and the `scale` has room, three.
    pub fn text(self, scale: u16) -> String {
        let glyph = match self {
            Self::Mark(Mark::Open) => '·',
            Self::Mark(Mark::Miss) => 'o',
            Self::Mark(Mark::Hit) => 'X',
            Self::Mark(Mark::Wreck) => '#',
            Self::Mark(Mark::Water) => '~',
            Self::Ship(symbol) | Self::Crossed(symbol) => symbol,
            Self::Fits => '■',
            Self::Clashes => '!',
            Self::Aimed => '+',
            Self::Odds { chance, .. } if chance <= 0.0 => '-',
            Self::Odds { chance, .. } if scale > 1 => {
                let figure = percent(chance);
                let has_sign = scale > 2 && figure.len() <= 3;
                return if has_sign {
                    format!("{figure:>3}")
                } else {
                    format!("{:^3}", figure.replace('%', ""))
                };
            }
            Self::Odds { heat, .. } => return (1 + portion(heat, 8)).to_string(),
        };
        glyph.into()
    }

    /// Its ink and its paper.
    pub fn colours(self) -> (Color, Color) {
        match self {
            Self::Mark(Mark::Open) => (RIPPLE, SEA),
            Self::Mark(Mark::Miss) => (SPRAY, DEPTHS),
            Self::Mark(Mark::Water) => (RIPPLE, DEPTHS),
            Self::Mark(Mark::Hit) | Self::Clashes => (FOAM, FIRE),
            Self::Crossed(_) => (INK, EMBER),
            Self::Mark(Mark::Wreck) => (EMBER, RUST),
            Self::Ship(_) => (INK, STEEL),
            Self::Fits => (INK, MINT),
            Self::Aimed => (INK, GOLD),
            Self::Odds { heat, .. } => HEAT[usize::from(portion(heat, extent(HEAT.len() - 1)))],
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Mark(Mark::Hit) | Self::Ship(_) | Self::Clashes | Self::Aimed)
    }
}
