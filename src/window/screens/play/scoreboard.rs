//! The players, the scores, the turn indicator and the status message.

use super::layout::Layout;
use crate::games::{Player, Status};
use crate::play::Session;
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, LEAD, SMALL, TITLE};
use crate::ui::{GAP, Node, Panel, Rect, Role, Style, Ui};
use crate::window::Context;
use crate::window::boards::Scene;
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::{figures, headline, level_offer};

/// Draws everything that says how the game stands.
pub fn show(ui: &mut Ui, layout: &Layout, game: &LiveGame, scene: &Scene, cx: &Context) {
    let session = game.session();
    let theme = ui.theme;
    if let Some(rect) = layout.seats {
        for (player, slot) in Player::BOTH.into_iter().zip(rect.columns(2, GAP)) {
            seat(ui, slot, session, player);
        }
    }
    if let Some(rect) = layout.figures {
        figures::show(ui, rect, &figures::of_game(session, &cx.data));
    }
    let style =
        Style::new(if layout.turn.h > 30.0 { TITLE } else { LEAD }, theme.ink).bold().centered();
    headline::draw(ui, layout.turn, session, style);
    ui.describe(Node::new(Role::Status, &text::headline(session), layout.turn).named("turn"));

    let (words, color) = match (game.note(), cx.data.trouble()) {
        (Some(Note::Refusal(reason)), _) => (reason.clone(), theme.danger),
        (Some(Note::Notice(notice) | Note::Hint(notice)), _) => (notice.clone(), theme.primary),
        (_, Some(trouble)) => (
            ui.shorten(&trouble, Style::new(SMALL, theme.danger), layout.status.w * 1.7),
            theme.danger,
        ),
        (Some(Note::Remark(remark)), _) => {
            (text::two_sentences(remark, prompt(session, scene)), theme.soft_ink)
        }
        (None, None) => match level_offer::at_start(session, &cx.data) {
            Some(level) => (level_offer::question(session, level), theme.primary),
            // A small board has room only for the values' brief form.
            None if !game.values().is_empty() && !ui.window.is_roomy() => {
                (text::brief_legend(), theme.soft_ink)
            }
            None => (prompt(session, scene), theme.soft_ink),
        },
    };
    ui.block(Role::Status, layout.status, &words, Style::new(BODY, color).centered());
    if game.is_thinking() {
        ui.thinking_dots(layout.status.at(0.5, 1.0), game.changed_at());
    }
}

fn prompt(session: &Session, scene: &Scene) -> Message {
    match session.status() {
        Status::Playing(_) if scene.mover.is_some() => session.game().board().prompt(scene),
        Status::Playing(_) => text::status_thinking(),
        Status::Over(_) if !session.config().series => text::status_game_over(),
        Status::Over(outcome) => match outcome.winner {
            Some(winner) if session.is_person(winner) => text::status_series_won(),
            Some(_) => text::status_series_lost(),
            None => text::status_series_drawn(),
        },
    }
}

fn seat(ui: &mut Ui, rect: Rect, session: &Session, player: Player) {
    let theme = ui.theme;
    let view = session.view();
    let is_on = view.status.to_move().or(view.status.winner()) == Some(player);
    let chip = Panel::new(
        rect,
        theme.control_corner(),
        if is_on { theme.surface.mix(theme.primary, 0.1) } else { theme.raised },
    );
    ui.draw(chip);
    ui.draw(if is_on {
        chip.colors([theme.primary; 2]).stroke(2.5)
    } else {
        chip.colors([theme.outline.alpha(0.6); 2]).stroke(1.0)
    });
    let is_narrow = rect.w < 140.0;
    let mut rest = rect.pad(if is_narrow { 5.0 } else { GAP }, 0.0);
    let radius = if is_narrow { 11.0 } else { 15.0 };
    session.game().board().badge(
        ui,
        rest.cut_start(radius * 2.0, radius / 2.0 - 1.0).center(),
        radius,
        player,
    );

    let detail = seat_detail(session, player);
    let mut words = rest.at_most(rest.w, 36.0);
    if let Some(detail) = &detail {
        ui.line(words.cut_bottom(17.0, 0.0), detail, Style::new(SMALL, theme.soft_ink));
    }
    let names = Player::BOTH.map(|player| session.name(player));
    let name = &names[player.index()];
    let style = ui.fitting(&names, Style::new(BODY, theme.ink).bold(), words.w);
    ui.line(words, &ui.shorten(name, style, words.w), style);
    let label = match detail {
        Some(detail) => text::list(name, detail),
        None => name.clone(),
    };
    ui.describe(Node::new(Role::Text, &label, rect).named(("seat", player)));
}

/// What stands under a player's name: the pairs found, the level or the side.
fn seat_detail(session: &Session, player: Player) -> Option<Message> {
    if session.game().has_hidden_cards {
        let pairs = session.view().tally?.pairs[player.index()];
        return Some(text::seat_pairs(pairs.into()));
    }
    match session.seat(player).level() {
        Some(level) => Some(level.describe()),
        None => Some(text::seat_side(text::side_name(session.game(), player)?)),
    }
}
