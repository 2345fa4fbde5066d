//! Who was winning after each move: one bar a move, up for the first player and down for the second.

use crate::coach::{Judgement, Mark};
use crate::engine::Outlook;
use crate::games::Player;
use crate::text;
use crate::ui::{Key, Node, Panel, Rect, Role, SliderRange, Ui, vec2};
use crate::window::boards::{Board, outlook_color};

/// Draws the graph, which is also a slider over the moves, and returns the move that is then chosen.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    board: &dyn Board,
    judgements: &[Option<Judgement>],
    chosen: usize,
) -> usize {
    let theme = ui.theme;
    let last = judgements.len() - 1;
    let mut plot = rect;
    let legend = plot.cut_start(16.0, 6.0);
    for (player, down) in Player::BOTH.into_iter().zip([0.25, 0.75]) {
        board.badge(ui, legend.at(0.5, down), 8.0, player);
    }
    let pointed =
        ui.pointer_in(plot).map(|at| ((at.x - plot.x) / plot.w * judgements.len() as f32) as usize);
    let node = Node {
        value: Some(text::graph_value(chosen + 1, last + 1).to_string()),
        range: Some(SliderRange { min: 1, max: last + 1, now: chosen + 1 }),
        ..Node::new(Role::Slider, &text::graph_label(), plot)
    };
    ui.prefer_focus(node.id);
    let step = |key: Key| match key {
        Key::Left => Some(chosen.saturating_sub(1)),
        Key::Right => Some(chosen + 1),
        Key::Home => Some(0),
        Key::End => Some(last),
        _ => None,
    };
    let stepped = if ui.focused() == Some(node.id) { ui.take_key(step) } else { None };
    let response = ui.interact(node);

    ui.draw(Panel::new(plot, 6.0, theme.raised));
    ui.draw(Panel::new(plot.at_most(plot.w, 1.0), 0.0, theme.soft_ink.alpha(0.4)));
    for (index, (judgement, slot)) in
        judgements.iter().zip(plot.columns(judgements.len(), 0.0)).enumerate()
    {
        if index == chosen {
            ui.draw(Panel::new(slot, 3.0, theme.primary.alpha(0.18)));
            ui.draw(Panel::new(slot, 3.0, theme.primary).stroke(1.5));
        }
        if let Some(judgement) = judgement {
            bar(ui, slot, judgement);
        }
    }
    ui.focus_ring(response, plot, 6.0);
    stepped.or(pointed).unwrap_or(chosen).min(last)
}

fn bar(ui: &mut Ui, slot: Rect, judgement: &Judgement) {
    let theme = ui.theme;
    let value = judgement.after;
    let width = (slot.w * 0.62).clamp(2.0, 18.0);
    // The nearer the win, the longer the bar.
    let length = (slot.h / 2.0 - 4.0) * (1.0 - 0.6 * (value.plies() as f32 / 30.0).min(1.0));
    let leader =
        if value.outlook() == Outlook::Win { judgement.player } else { judgement.player.other() };
    let (shift, length, color) = match value.outlook() {
        Outlook::Draw => (0.0, 3.0, theme.soft_ink),
        _ => (leader.choose(-0.5, 0.5) * length, length, theme.primary),
    };
    ui.draw(Panel::new(
        Rect::around(slot.center() + vec2(0.0, shift), vec2(width, length)),
        2.0,
        color,
    ));
    if judgement.mark() == Mark::Mistake {
        let center = slot.at(0.5, judgement.player.choose(0.14, 0.86));
        ui.draw(Panel::disc(center, 5.0, theme.surface));
        ui.draw(Panel::disc(center, 3.5, outlook_color(theme, Outlook::Loss)));
    }
}
