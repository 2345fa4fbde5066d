//! The screen of a room: the board, who is there, and what the players can ask of each other.

mod doorstep;
mod players;
mod sheets;
mod status;

use super::layout::Layout;
use crate::games::Player;
use crate::rooms::{Action, Chair, Connection, State};
use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, GAP, Icon, Key, Rect, Role, Style, TOUCH, Ui};
use crate::window::boards::{PartialMove, Request, Scene};
use crate::window::parts::move_log::Log;
use crate::window::parts::{figures, title_bar};
use crate::window::visit::Visit;
use crate::window::{Context, Route, Screen};
use sheets::{Overlay, Topic};

/// What a button of the screen does.
#[derive(Clone, Copy)]
enum Choice {
    Leave,
    Open(Topic),
    Takeback,
    Rematch,
    Accept,
    Decline,
    Review,
}

/// The screen.
#[derive(Default)]
pub struct RoomScreen {
    log: Log,
    overlay: Option<Overlay>,
    /// Whether the second seat was taken at the last pass, once there has been one.
    had_guest: Option<bool>,
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let visit = cx.visit.as_ref()?;
        let is_shut_out = matches!(visit.client.connection(), Connection::Refused(_));
        let Some(state) = visit.client.state().filter(|_| !is_shut_out) else {
            doorstep::show(ui, cx);
            return None;
        };
        self.greet(ui, visit, state);
        let (choice, request) = ui.covered(self.overlay.is_some(), |ui| self.show_table(ui, cx))?;
        if let Some(overlay) = &mut self.overlay
            && overlay.show(ui, cx)
        {
            self.overlay = None;
            ui.lay_out_again();
        }
        let visit = cx.visit.as_mut()?;
        if let Some(request) = request {
            visit.request(request, cx.now, &mut cx.outbox);
        }
        match choice? {
            Choice::Leave => cx.leave_game(),
            Choice::Open(topic) => self.overlay = Some(Overlay::new(topic, visit)),
            Choice::Takeback => visit.act(Action::Takeback, cx.now),
            Choice::Rematch => visit.act(Action::Rematch, cx.now),
            Choice::Accept => visit.act(Action::Accept, cx.now),
            Choice::Decline => visit.act(Action::Decline, cx.now),
            Choice::Review => {
                let session =
                    cx.data.with_own_profile(&visit.client, visit.client.session()?.clone());
                return Some(Route::Review(Box::new(session)));
            }
        }
        None
    }
}

impl RoomScreen {
    /// Shows a lone host the invitation, until the friend comes.
    fn greet(&mut self, ui: &mut Ui, visit: &Visit, state: &State) {
        let is_alone = !state.has_guest && state.to_move.is_some();
        match self.had_guest.replace(state.has_guest) {
            None if is_alone && visit.client.chair() == Some(Chair::Host) => {
                self.overlay = Some(Overlay::new(Topic::Invite, visit));
            }
            None => ui.forget_focus(),
            Some(false) if state.has_guest => {
                self.overlay = None;
                ui.forget_focus();
            }
            Some(_) => {}
        }
    }

    fn show_table(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
    ) -> Option<(Option<Choice>, Option<Request>)> {
        let visit = cx.visit.as_ref()?;
        let (state, game) = (visit.client.state()?, visit.game.as_ref()?);
        let session = game.session();
        let layout = Layout::new(ui.window, session, session.game().has_hidden_cards);
        let mut choice = bar(ui, layout.bar, visit);
        layout.draw_card(ui);
        let preferences = cx.data.settings.preferences;
        let can_play = state.to_move.is_some() && visit.client.chair().is_some();
        let scene = game.scene(preferences);
        let scene =
            Scene { mover: scene.mover.filter(|_| can_play), player_one: Player::First, ..scene };
        players::show(ui, layout.seats?, visit, state, game, &cx.data);
        if let Some(rect) = layout.figures {
            figures::show_game(ui, rect, session, &cx.data);
        }
        status::show(ui, &layout, visit, game, &scene, cx.data.trouble());
        let mut request = ui.without_action(!can_play, |ui| {
            session.variant().board().show(ui, layout.board, &scene)
        });
        choice = choice.or(buttons(ui, layout.actions, visit, state));
        layout.show_log(ui, &mut self.log, game, preferences);
        if scene.partial != PartialMove::default() && ui.pressed(Key::Escape) {
            request = Some(Request::Hold(PartialMove::default()));
        } else if ui.pressed(Key::Escape) {
            choice = Some(Choice::Leave);
        }
        Some((choice, request))
    }
}

/// Draws the way out, the room's code, how many are watching, and the way to the link.
fn bar(ui: &mut Ui, mut bar: Rect, visit: &Visit) -> Option<Choice> {
    let has_left = title_bar::show(ui, &mut bar, text::back_to_the_main_menu());
    let invite = Button::new(text::room_invite()).icon_only(Icon::Share).quiet();
    let invites = ui.button(bar.cut_end(TOUCH, 0.0).at_most(TOUCH, TOUCH), invite);
    let watchers = visit.client.presence().watchers;
    if watchers > 0 {
        let style = Style::new(BODY, ui.theme.soft_ink).end();
        ui.label(Role::Text, bar.cut_end(bar.w * 0.42, 4.0), &text::room_watchers(watchers), style);
    }
    let title = text::room_title(visit.client.link().code.spaced());
    ui.label(Role::Heading, bar, &title, Style::new(BODY, ui.theme.ink).bold());
    has_left.then_some(Choice::Leave).or(invites.then_some(Choice::Open(Topic::Invite)))
}

/// Draws the row of buttons, with the main one at its end, and returns the one clicked.
fn buttons(ui: &mut Ui, mut row: Rect, visit: &Visit, state: &State) -> Option<Choice> {
    let button = |label, icon, choice| (Button::new(label).icon(icon), choice);
    let review = button(text::action_review(), Icon::Review, Choice::Review);
    let react = (Button::new(text::room_react()).picture('👋'), Choice::Open(Topic::React));
    let leave = button(text::room_leave(), Icon::Exit, Choice::Leave);
    let decline = |label| button(label, Icon::Close, Choice::Decline);
    let is_over = state.to_move.is_none();
    let (mut tools, main) = match (visit.client.chair(), state.offer) {
        (None, _) => (vec![leave], None),
        (own, Some(offer)) if own != Some(offer.by) => {
            let accept = button(text::room_accept(), Icon::Check, Choice::Accept);
            (vec![decline(text::room_decline())], Some(accept))
        }
        (_, Some(_)) => (vec![decline(text::room_withdraw()), react], None),
        _ if is_over => {
            (vec![react], Some(button(text::room_rematch(), Icon::Again, Choice::Rematch)))
        }
        (Some(own), None) => {
            let mut moves = visit.client.session()?.moves();
            let has_moved = moves.any(|(side, _)| side == state.side(own));
            let takeback = Button::new(text::room_takeback()).icon(Icon::Reverse);
            let end = button(text::room_end(), Icon::Flag, Choice::Open(Topic::End));
            (
                vec![
                    (takeback.enabled(has_moved && state.has_guest), Choice::Takeback),
                    react,
                    end,
                ],
                None,
            )
        }
    };
    if is_over {
        tools.insert(0, review);
    }
    let main = main.map(|main| (row.cut_end(row.w * 0.46, GAP), main));
    let clicked = ui.toolbar(row, &tools);
    let Some((rect, (button, choice))) = main else { return clicked };
    ui.button(rect, button.primary()).then_some(choice).or(clicked)
}
