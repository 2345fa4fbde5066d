//! Whose turn it is, and the one sentence under that.

use super::Layout;
use crate::games::Status;
use crate::rooms::{Chair, Connection, State, Stop};
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD, TITLE};
use crate::ui::{Color, Node, Role, Style, Theme, Ui};
use crate::window::boards::Scene;
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::headline;
use crate::window::visit::Visit;

/// The share of a line that a name may take.
const NAME_SHARE: f32 = 0.45;

/// Draws both. `trouble` is why this device cannot save.
pub fn show(
    ui: &mut Ui,
    layout: &Layout,
    visit: &Visit,
    game: &LiveGame,
    scene: &Scene,
    trouble: Option<Message>,
) {
    let Some(state) = visit.client.state() else { return };
    let room = layout.turn.w * NAME_SHARE;
    let names = Chair::BOTH.map(|chair| {
        ui.shorten(&visit.name(state, chair), Style::new(BODY, ui.theme.ink).bold(), room)
    });
    let name = |chair: Chair| names[chair.index()].clone();
    let chair = |side| state.chair(side);
    let (mover, winner) = match game.session().status() {
        _ if state.stopped.is_some() => (None, state.winner),
        Status::Playing(mover) => (Some(chair(mover)), None),
        Status::Over(outcome) => (None, outcome.winner.map(chair)),
    };
    let own = visit.client.chair();
    let words = match (mover, winner) {
        (Some(_), _) if mover == own => text::your_turn(),
        (Some(mover), _) => text::whose_turn(name(mover)),
        (_, Some(_)) if winner == own => text::you_win(),
        (_, Some(winner)) => text::wins(name(winner)),
        _ if state.stopped.is_some() => text::room_no_result(),
        _ => text::tie(),
    };
    let style =
        Style::new(if layout.turn.h > 30.0 { TITLE } else { LEAD }, ui.theme.ink).bold().centered();
    let side = mover.or(winner).map(|chair| state.side(chair));
    headline::draw_beside_piece(ui, layout.turn, game.session(), side, |_, _| words.clone(), style);
    ui.describe(Node::new(Role::Status, &words, layout.turn).named("turn"));

    let (words, color) = match trouble {
        Some(trouble) => (ui.shorten(&trouble, style, layout.status.w * 2.0), ui.theme.danger),
        None => news(ui.theme, visit, state, game, &name)
            .unwrap_or_else(|| (prompt(visit, state, game, scene, &name), ui.theme.soft_ink)),
    };
    ui.block(Role::Status, layout.status, &words, Style::new(BODY, color).centered());
}

/// What matters more than the prompt, if anything does.
fn news(
    theme: &Theme,
    visit: &Visit,
    state: &State,
    game: &LiveGame,
    name: &dyn Fn(Chair) -> Message,
) -> Option<(Message, Color)> {
    if *visit.client.connection() != Connection::Live {
        return Some((text::room_reconnecting(), theme.danger));
    }
    Some(match (state.offer, game.note()) {
        (Some(offer), _) if Some(offer.by) == visit.client.chair() => {
            (text::room_asked(name(offer.by.other())), theme.soft_ink)
        }
        (Some(offer), _) => (offer.question(name(offer.by)), theme.primary),
        _ if state.to_move.is_none() => return None,
        (_, Some(Note::Refusal(reason))) => (reason.clone(), theme.danger),
        (_, Some(Note::Aside(aside))) => (aside.clone(), theme.primary),
        _ => return None,
    })
}

fn prompt(
    visit: &Visit,
    state: &State,
    game: &LiveGame,
    scene: &Scene,
    name: &dyn Fn(Chair) -> Message,
) -> Message {
    let board = game.session().variant().board();
    let own = visit.client.chair();
    let loser = state.winner.map(Chair::other);
    match (state.stopped, loser) {
        (Some(Stop::Resigned), Some(_)) if loser == own => text::room_you_resigned(),
        (Some(Stop::Resigned), Some(loser)) => text::forfeit_resigned(name(loser)),
        (Some(Stop::Time), Some(_)) if loser == own => text::room_your_time(),
        (Some(Stop::Time), Some(loser)) => text::forfeit_time(name(loser)),
        (Some(_), _) => text::room_abandoned(),
        _ if own.is_none() => text::room_watching(),
        _ if state.to_move.is_none() => {
            board.winning_sum(scene.view).unwrap_or(text::room_in_history())
        }
        _ if scene.mover.is_some() => board.prompt(scene),
        _ if !state.has_guest => text::room_awaiting_guest(),
        _ if visit.client.presence().players != [true; 2] => text::room_friend_away(),
        _ => text::room_awaiting_move(),
    }
}
