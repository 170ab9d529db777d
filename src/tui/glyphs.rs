//! Stand-ins for the glyphs that the console of Windows 10 would draw as empty boxes. It has one
//! font, and takes no glyph from another.

use ratatui::buffer::Buffer;

/// Brings a finished frame down to WGL4, the glyphs that every console font of Windows has.
pub fn simplify(frame: &mut Buffer) {
    for cell in &mut frame.content {
        if let Some(glyph) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(glyph);
        }
    }
}

fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '▁' | '▂' => '_',
        '▃' | '▅' => '▄',
        '▆' | '▇' => '█',
        '▕' => '│',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '▴' => '^',
        '▾' => 'v',
        '▸' => '>',
        '◂' => '<',
        '✓' => '√',
        // A ship's outline in Braille dots, which only adds to its name.
        '\u{2800}'..='\u{28ff}' => ' ',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Those of WGL4's symbols that we draw.
    const SAFE: &str = "←↑→↓─│┌┐└┘▀▄█■▲●√";

    #[test]
    fn no_screen_is_left_with_a_symbol_that_the_console_lacks() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/snapshots");
        for entry in fs::read_dir(folder).unwrap() {
            let screen = fs::read_to_string(entry.unwrap().path()).unwrap();
            let mut frame = Buffer::with_lines(screen.lines());
            simplify(&mut frame);
            let glyphs = frame.content.iter().flat_map(|cell| cell.symbol().chars());
            for symbol in glyphs.filter(|it| ('\u{2190}'..='\u{2bff}').contains(it)) {
                assert!(SAFE.contains(symbol), "{symbol} in\n{screen}");
            }
        }
    }
}
