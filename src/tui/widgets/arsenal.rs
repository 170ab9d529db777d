//! One player's weapons, on one line.

use battleship_rules::{Arsenal, Rules, WeaponId};
use battleship_text::msg;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::tui::canvas::{Column, extent, shortened};
use crate::tui::input::Input;
use crate::tui::theme::{CAUTION, MUTED};

#[derive(Clone, Copy, Debug)]
pub struct ArsenalLine<'a> {
    pub rules: &'a Rules,
    pub arsenal: Arsenal,
    /// Whether they are the viewer's, so that a click picks one.
    pub is_own: bool,
    pub chosen: Option<WeaponId>,
}

impl ArsenalLine<'_> {
    /// How soon they are ready, and then each that is left. Rules with no weapons take no line.
    pub fn draw(self, column: &mut Column<'_, '_>) {
        let Self { rules, arsenal, .. } = self;
        if rules.weapons().is_empty() {
            return;
        }
        let style = if arsenal.is_ready() { Style::new().fg(CAUTION) } else { MUTED.into() };
        let state = if arsenal.is_empty() {
            msg!("terminal-screen-no-weapons")
        } else {
            msg!("terminal-screen-weapons-wait", turns = arsenal.wait())
        };
        let mut spans = vec![(Span::styled(state.to_string(), style), None)];
        let left: Vec<_> = rules.weapons().iter().filter(|it| arsenal.left(it.id()) > 0).collect();
        let room = usize::from(column.rest.width).saturating_sub(spans[0].0.width());
        let label = |name: &str, count| match count {
            1 => format!(" {name}"),
            _ => format!(" {name}×{count}"),
        };
        let width = |most| -> usize {
            let labels =
                left.iter().map(|it| label(&shortened(it.name(), most), arsenal.left(it.id())));
            labels.map(|it| Span::raw(it).width()).sum()
        };
        let longest_name = (2..room).rfind(|&most| width(most) <= room).unwrap_or(2);
        for weapon in &left {
            let text = label(&shortened(weapon.name(), longest_name), arsenal.left(weapon.id()));
            let span = if self.chosen == Some(weapon.id()) {
                Span::styled(text.replacen(' ', "▸", 1), style).bold().reversed()
            } else {
                Span::styled(text, style)
            };
            spans.push((span, self.is_own.then(|| Input::Choose(weapon.id().index()))));
        }
        let mut rest = column.take(1);
        for (span, input) in spans {
            let spot = Rect { width: extent(span.width()).min(rest.width), ..rest };
            column.canvas.render(span, spot);
            if let Some(input) = input {
                column.canvas.on_click(spot, input);
            }
            (rest.x, rest.width) = (spot.right(), rest.width - spot.width);
        }
    }
}
