//! The title and its picture, drawn two pixels to a character.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::tui::canvas::{Canvas, centred, extent};
use crate::tui::theme::{ACCENT, BAD, CAUTION, MUTED, SEA};

const PIXELS: [&str; 20] = [
    "~~~~~   ~~~~  ~~~~~~ ~~~~~~ ~~     ~~~~~~  ~~~~~ ~~  ~~ ~~~~ ~~~~~ ",
    "~~  ~~ ~~  ~~   ~~     ~~   ~~     ~~     ~~     ~~  ~~  ~~  ~~  ~~",
    "~~  ~~ ~~  ~~   ~~     ~~   ~~     ~~     ~~     ~~  ~~  ~~  ~~  ~~",
    "~~~~~  ~~~~~~   ~~     ~~   ~~     ~~~~~   ~~~~  ~~~~~~  ~~  ~~~~~ ",
    "~~  ~~ ~~  ~~   ~~     ~~   ~~     ~~         ~~ ~~  ~~  ~~  ~~    ",
    "~~  ~~ ~~  ~~   ~~     ~~   ~~     ~~         ~~ ~~  ~~  ~~  ~~    ",
    "~~~~~  ~~  ~~   ~~     ~~   ~~~~~~ ~~~~~~ ~~~~~  ~~  ~~ ~~~~ ~~    ",
    "                                                                   ",
    "                                #rrr                               ",
    "                                #                                  ",
    "                              #####                   y            ",
    "                       ###     ###                  yyry    y    y ",
    "                       ###   #######       ########yrrrry          ",
    "              #####    ###   # # # #     #####      yyry           ",
    "         ########### ################### #####        y            ",
    "             ####### ################### #######     ########      ",
    "      ######################################################       ",
    "       ###################################################         ",
    "~~   ~~~################################################~~~~    ~~ ",
    "==~~~===~~~===~~~===~~~===~~~===~~~===~~~===~~~===~~~===~~~===~~~==",
];

pub const HEIGHT: u16 = 10;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let area = centred(area, extent(PIXELS[0].len()), HEIGHT);
    for (&[upper, lower], y) in PIXELS.as_chunks().0.iter().zip(area.y..) {
        for ((upper, lower), x) in upper.chars().zip(lower.chars()).zip(area.x..) {
            match (colour(upper), colour(lower)) {
                (None, None) => {}
                (Some(upper), None) => canvas.put(x, y, "▀", upper),
                (None, Some(lower)) => canvas.put(x, y, "▄", lower),
                (Some(upper), Some(lower)) if canvas.has_colour => {
                    canvas.put(x, y, "▀", (upper, lower));
                }
                (Some(both), Some(_)) => canvas.put(x, y, "█", both),
            }
        }
    }
}

fn colour(pixel: char) -> Option<Color> {
    match pixel {
        '~' => Some(ACCENT),
        '=' => Some(SEA),
        '#' => Some(MUTED),
        'r' => Some(BAD),
        'y' => Some(CAUTION),
        _ => None,
    }
}
