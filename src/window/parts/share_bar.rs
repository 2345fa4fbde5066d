//! Wins, ties and losses as one bar.

use crate::store::{Counts, Verdict};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Color, GAP, Node, Panel, Rect, Role, Style, Theme, Ui};

/// The colour that stands for `outcome`.
pub fn color(theme: &Theme, outcome: Verdict) -> Color {
    match outcome {
        Verdict::Win => theme.success,
        Verdict::Loss => theme.danger,
        Verdict::Tie => theme.soft_ink,
    }
}

/// Cuts from `rest` the row called `title` in `group`: its counts, over their bar.
pub fn show(ui: &mut Ui, rest: &mut Rect, group: &Message, title: &Message, counts: Counts) {
    let theme = ui.theme;
    let whole = rest.cut_top(32.0, 10.0);
    let mut bar = whole;
    let mut words = bar.cut_top(20.0, 4.0);
    let name = Style::new(SMALL, theme.ink).bold();
    ui.line(words.cut_start(ui.width(title, name), GAP), title, name);
    let style = Style::new(SMALL, theme.soft_ink).end();
    let Counts { played, wins, losses, ties } = counts;
    let long = text::statistics_counts(played, wins, losses, ties);
    let short = text::statistics_counts_brief(wins, losses, ties);
    ui.line(words, if ui.width(&long, style) <= words.w { &long } else { &short }, style);
    for (outcome, count) in
        [(Verdict::Win, counts.wins), (Verdict::Tie, counts.ties), (Verdict::Loss, counts.losses)]
    {
        if count > 0 {
            let part = bar.cut_start(whole.w * count as f32 / counts.played as f32, 0.0);
            ui.draw(Panel::new(
                Rect { w: (part.w - 2.0).max(2.0), ..part },
                4.0,
                color(theme, outcome),
            ));
        }
    }
    ui.describe(Node::new(Role::Text, &text::statistics_row_label(group, title, long), whole));
}
