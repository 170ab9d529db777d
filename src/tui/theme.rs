//! The colours. Screens draw in these, and a frame is then brought down to what the terminal has.
//!
//! Text sits on the terminal's own background, so its colours are mid tones that read on black
//! and on white. Tiles bring their own background.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// Defines each colour with what stands in for it among 256 colours and among 16.
macro_rules! palette {
    ($($name:ident = $rgb:literal, $indexed:literal, $basic:ident;)*) => {
        $(pub const $name: Color = Color::from_u32($rgb);)*
        const STAND_INS: &[(Color, u8, Color)] = &[$(($name, $indexed, Color::$basic)),*];
    };
}

palette! {
    ACCENT = 0x2b_8f_d6, 32, Cyan;
    MUTED = 0x7b_86_94, 244, Reset;
    GOOD = 0x2c_9a_62, 29, Green;
    BAD = 0xe2_4d_52, 167, Red;
    CAUTION = 0xb8_80_14, 136, Magenta;

    SEA = 0x1c_4a_73, 24, Blue;
    RIPPLE = 0x5f_97_c4, 74, Gray;
    DEPTHS = 0x15_2a_40, 17, Black;
    FOAM = 0xf2_f7_fb, 231, White;
    SPRAY = 0x9c_c4_e4, 153, White;
    STEEL = 0xa9_b7_c6, 249, Gray;
    FIRE = 0xd9_3a_40, 160, Red;
    RUST = 0x6e_2a_35, 52, Magenta;
    EMBER = 0xf0_a8_a8, 217, White;
    GOLD = 0xff_c8_45, 220, Yellow;
    MINT = 0x6f_d6_9a, 78, Green;
    LAND = 0x5c_6e_2e, 58, Green;
    SAND = 0xf0_e0_a8, 223, White;
    INK = 0x0c_16_22, 16, Black;

    HEAT_0 = 0x1a_35_5c, 18, Blue;
    HEAT_1 = 0x1d_4b_7a, 25, Blue;
    HEAT_2 = 0x1d_64_8c, 24, Blue;
    HEAT_3 = 0x1c_7c_92, 30, Blue;
    HEAT_4 = 0x2a_a1_9a, 36, Cyan;
    HEAT_5 = 0x4f_bf_94, 42, Cyan;
    HEAT_6 = 0x8a_d9_8a, 114, Green;
    HEAT_7 = 0xc9_f0_8a, 156, LightGreen;
}

/// Ink and paper for each step of a heat map, coldest first.
pub const HEAT: [(Color, Color); 8] = [
    (SPRAY, HEAT_0),
    (SPRAY, HEAT_1),
    (FOAM, HEAT_2),
    (FOAM, HEAT_3),
    (INK, HEAT_4),
    (INK, HEAT_5),
    (INK, HEAT_6),
    (INK, HEAT_7),
];

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

impl Depth {
    /// Reads the environment through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        if !value("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if matches!(&*value("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    /// Replaces each colour of a finished frame by one that the terminal has.
    pub fn adapt(self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            (cell.fg, cell.bg) = (self.stand_in(cell.fg), self.stand_in(cell.bg));
        }
    }

    fn stand_in(self, colour: Color) -> Color {
        match (self, STAND_INS.iter().find(|(original, ..)| *original == colour)) {
            (Self::None, _) => Color::Reset,
            (Self::Basic, Some(&(.., basic))) => basic,
            (Self::Indexed, Some(&(_, index, _))) => Color::Indexed(index),
            _ => colour,
        }
    }
}
