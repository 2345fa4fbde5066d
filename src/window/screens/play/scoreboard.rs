//! The players, the scores, the turn indicator and the status message.

use super::layout::Layout;
use crate::games::{Player, Status};
use crate::play::Session;
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD, SMALL, TITLE};
use crate::ui::{GAP, Node, Rect, Role, Style, Ui};
use crate::window::Context;
use crate::window::boards::Scene;
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::seat_chip::SeatChip;
use crate::window::parts::{daily, figures, headline, level_offer, names};

/// Draws everything that says how the game stands. Returns whether a player was clicked.
pub fn show(ui: &mut Ui, layout: &Layout, game: &LiveGame, scene: &Scene, cx: &Context) -> bool {
    let session = game.session();
    let theme = ui.theme;
    let mut is_clicked = false;
    if let Some(rect) = layout.seats {
        for (player, slot) in Player::BOTH.into_iter().zip(rect.columns(2, GAP)) {
            let detail = seat_detail(session, player, layout, &cx.data);
            is_clicked |= seat(ui, slot, game, player, detail, &cx.data);
        }
    }
    if let Some(rect) = layout.figures {
        figures::show_game(ui, rect, session, &cx.data);
    }
    let style =
        Style::new(if layout.turn.h > 30.0 { TITLE } else { LEAD }, theme.ink).bold().centered();
    headline::draw_with_piece(ui, layout.turn, session, style);
    ui.describe(Node::new(Role::Status, &names::headline(session), layout.turn).named("turn"));

    let (words, color) = match (game.note(), cx.data.trouble()) {
        (Some(Note::Refusal(reason)), _) => (reason.clone(), theme.danger),
        (Some(Note::Notice(notice) | Note::Hint(notice)), _) => (notice.clone(), theme.primary),
        (_, Some(trouble)) => (
            ui.shorten(&trouble, Style::new(SMALL, theme.danger), layout.status.w * 1.7),
            theme.danger,
        ),
        (Some(Note::Aside(aside)), _) => (aside.clone(), theme.primary),
        (Some(Note::Remark(remark)), _) => {
            (text::two_sentences(remark, prompt(game, scene)), theme.soft_ink)
        }
        (None, None) => match level_offer::at_start(session, &cx.data) {
            Some(level) => (level_offer::question(session, level), theme.primary),
            // A small board has room only for the values' brief form.
            None if !game.values().is_empty() && !ui.window.is_roomy() => {
                (text::legend(game.values()), theme.soft_ink)
            }
            None => match daily::title(session, &cx.data) {
                Some(title) => (text::row_label(title, prompt(game, scene)), theme.soft_ink),
                None => (prompt(game, scene), theme.soft_ink),
            },
        },
    };
    let is_sum = session.variant().board().winning_sum(session.view()).as_ref() == Some(&words);
    let style =
        if is_sum { Style::new(TITLE, theme.success).bold() } else { Style::new(BODY, color) };
    ui.block(Role::Status, layout.status, &words, style.centered());
    if game.is_thinking() {
        ui.thinking_dots(layout.status.at(0.5, 1.0), game.changed_at());
    }
    is_clicked
}

fn prompt(game: &LiveGame, scene: &Scene) -> Message {
    let session = game.session();
    let board = session.variant().board();
    match session.status() {
        Status::Playing(_) if scene.mover.is_some() => board.prompt(scene),
        Status::Playing(_) if game.awaits_sending() => text::status_send_link(),
        Status::Playing(_) => text::status_thinking(),
        Status::Over(_) if !session.config().series => {
            board.winning_sum(session.view()).unwrap_or(text::status_game_over())
        }
        Status::Over(outcome) => match outcome.winner {
            Some(winner) if session.is_person(winner) => text::status_series_won(),
            Some(_) => text::status_series_lost(),
            None => text::status_series_drawn(),
        },
    }
}

/// Draws a player, lit while it is their turn or if they have won. Returns whether they were clicked.
fn seat(
    ui: &mut Ui,
    rect: Rect,
    game: &LiveGame,
    player: Player,
    detail: Option<Message>,
    data: &UserData,
) -> bool {
    let session = game.session();
    let captions = Player::BOTH.map(|player| names::caption(session, player));
    let status = session.status();
    let is_lit = status.to_move().or(status.winner()) == Some(player);
    let chip = SeatChip { side: player, captions: &captions, detail, is_lit };
    let label = text::row_label(chip.label(), text::seat_change());
    let response = ui.interact(Node::new(Role::Button, &label, rect).named(("seat", player)));
    chip.draw(ui, rect, game, data);
    ui.highlight(rect, response);
    ui.focus_ring(response, rect, ui.theme.control_corner());
    response.clicked
}

/// What stands under a player's name: the pairs found, the strength, the running score or the side.
fn seat_detail(
    session: &Session,
    player: Player,
    layout: &Layout,
    data: &UserData,
) -> Option<Message> {
    if session.game().has_hidden_cards {
        let pairs = session.view().tally?.pairs[player.index()];
        return Some(text::seat_pairs(pairs.into()));
    }
    if let Some(level) = session.seat(player).level() {
        return Some(level.strength_at(&session.variant()));
    }
    let score = figures::running_score(session, data, player);
    if names::are_two_people(session) && layout.figures.is_none() && score.played > 0 {
        return Some(text::seat_wins(score.wins as usize));
    }
    Some(text::seat_side(text::side_name(session.game(), player)?))
}
