//! The two seats: who sits there, whether they are connected, their clocks and their reactions.

use super::sheets;
use crate::games::Player;
use crate::rooms::{Chair, Connection, State};
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::{Art, Color, GAP, Node, Panel, Rect, Role, Ui, Vec2, motion, vec2};
use crate::window::live_game::LiveGame;
use crate::window::parts::seat_chip::SeatChip;
use crate::window::visit::Visit;

/// How many seconds a reaction stays.
const REACTION_SHOWN: f64 = 3.0;

/// Draws both, in the order of their sides.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    visit: &Visit,
    state: &State,
    game: &LiveGame,
    data: &UserData,
) {
    let session = game.session();
    let captions = Player::BOTH.map(|side| visit.name(state, state.chair(side)));
    // The game on screen is one move ahead while the player's own is on its way.
    let lit = state
        .winner
        .map(|winner| state.side(winner))
        .or(state.to_move.and(session.status().to_move()));
    for (side, slot) in Player::BOTH.into_iter().zip(rect.columns(2, GAP)) {
        let chair = state.chair(side);
        let is_here = is_here(visit, chair);
        let detail = detail(ui, visit, state, game, chair, is_here);
        let chip =
            SeatChip { side, captions: &captions, detail: Some(detail), is_lit: lit == Some(side) };
        let mut label = chip.label();
        let (center, radius) = chip.draw(ui, slot, game, data);
        let dot = center + vec2(-0.72, 0.66) * radius;
        ui.draw(Panel::disc(dot, radius * 0.2 + 2.5, ui.theme.surface));
        let lamp = Panel::disc(
            dot,
            radius * 0.2 + 1.0,
            if is_here { ui.theme.success } else { ui.theme.soft_ink },
        );
        ui.draw(if is_here { lamp } else { lamp.stroke(1.5) });
        let mut role = Role::Text;
        if let Some((reaction, since)) = visit.reactions[chair.index()]
            && !ui.has_come(since + REACTION_SHOWN)
        {
            let grown = motion::pop(ui.progress(since, motion::LEAVE));
            ui.draw(Panel::disc(center, radius * 1.15 * grown, ui.theme.surface));
            let picture = Art::Picture(sheets::picture(reaction));
            ui.stamp(picture, center, (radius * 1.8).round(), Vec2::splat(grown), Color::WHITE);
            label = text::room_says(&captions[side.index()], text::reaction(reaction.id()));
            role = Role::Status;
        }
        ui.describe(Node::new(role, &label, slot).named(("seat", side)));
    }
}

fn is_here(visit: &Visit, chair: Chair) -> bool {
    *visit.client.connection() == Connection::Live && visit.client.presence().players[chair.index()]
}

/// What stands under a name: the clock, and the pairs or the games won.
fn detail(
    ui: &mut Ui,
    visit: &Visit,
    state: &State,
    game: &LiveGame,
    chair: Chair,
    is_here: bool,
) -> Message {
    let is_live = *visit.client.connection() == Connection::Live;
    let standing = match game.session().view().tally {
        _ if chair == Chair::Guest && !state.has_guest => return text::room_seat_free(),
        _ if is_live && !is_here => text::room_away(),
        Some(tally) if state.to_move.is_some() => {
            text::seat_pairs(tally.pairs[state.side(chair).index()].into())
        }
        _ => text::seat_wins(state.score[chair.index()] as usize),
    };
    let Some(seconds) = visit.client.seconds_left(chair, ui.now) else { return standing };
    if state.running_clock() == Some(chair) && seconds > 0.0 {
        ui.wake_at(ui.now + seconds - (seconds.ceil() - 1.0) + 0.01);
    }
    text::room_clock_and(text::clock(seconds), standing)
}
