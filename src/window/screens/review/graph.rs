//! Each move's expected score as a bar in the leader's colour, up for the first player and down for the second.

use crate::coach::{Judgement, Severity};
use crate::engine::Outlook;
use crate::games::Player;
use crate::text;
use crate::ui::{Id, Key, Node, Panel, Rect, Role, SliderRange, Ui, vec2};
use crate::window::boards::Board;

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

/// Has the focus start on the graph, so that the arrows step through the moves.
pub fn prefer_focus(ui: &mut Ui) {
    ui.prefer_focus(Id::of_control(Role::Slider, &text::graph_label()));
}

fn bar(ui: &mut Ui, slot: Rect, judgement: &Judgement) {
    let theme = ui.theme;
    let width = (slot.w * 0.62).clamp(2.0, 18.0);
    let lead = judgement.expectation.score(judgement.after) as f32 - 0.5;
    let leader = if lead > 0.0 { judgement.player } else { judgement.player.other() };
    let length = (lead.abs() * (slot.h - 6.0)).max(4.0);
    if lead == 0.0 && judgement.after.outlook() == Outlook::Draw {
        ui.draw(Panel::new(slot.at_most(width, 3.0), 1.5, theme.soft_ink));
    } else {
        let side = &theme.sides[leader.index()];
        let center = slot.center() + vec2(0.0, leader.choose(-0.5, 0.5) * length);
        let bar = Panel::shaded(Rect::around(center, vec2(width, length)), 2.0, side.body);
        // An estimate's bar is hollow.
        if !judgement.after.is_estimate() {
            ui.draw(bar);
        }
        ui.draw(bar.colors([side.rim; 2]).stroke(1.0));
    }
    let center = slot.at(0.5, judgement.player.choose(0.14, 0.86));
    let radius = match judgement.severity() {
        Severity::None => return,
        Severity::Inaccuracy => {
            return ui.draw(Panel::disc(center, 2.5, theme.soft_ink).stroke(1.2));
        }
        Severity::Mistake => 3.0,
        Severity::Blunder => 4.5,
    };
    ui.draw(Panel::disc(center, radius + 1.5, theme.surface));
    ui.draw(Panel::disc(center, radius, theme.danger));
}
