//! The one play screen of all games, and that of a room, which has its layout.

mod first_game;
mod layout;
mod menus;
mod room;
mod scoreboard;

pub use room::RoomScreen;

use crate::ui::{Key, Ui, motion};
use crate::window::boards::{PartialMove, Request, Scene, ThreatMark};
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::move_log::Log;
use crate::window::parts::{figures, level_offer};
use crate::window::{Action, Context, Route, Screen};
use layout::Layout;

/// The board with its menus, turn indicator and move log.
#[derive(Default)]
pub struct Play {
    menus: menus::MenuBar,
    log: Log,
    /// Whether the game was over at the last pass, once there has been one.
    was_over: Option<bool>,
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let game = cx.game.as_ref()?;
        let layout = Layout::new(ui.window, game.session(), figures::has_any(game.session()));
        let is_over = game.session().status().is_over();
        // A button that was clicked long ago must not take the next Enter.
        match self.was_over.replace(is_over) {
            None => ui.forget_focus(),
            Some(false) if is_over && !ui.uses_keyboard() => ui.forget_focus(),
            Some(_) => {}
        }
        let menu_was_open = self.menus.is_open();
        let mut action = self.menus.show_bar(ui, cx, layout.bar);
        let mut request = None;
        let mut moves_on = false;
        ui.covered(self.menus.is_open(), |ui| {
            let preferences = cx.data.settings.preferences;
            let shows_threats = cx.shows_threats && cx.can(Action::ShowThreats);
            let threats = ThreatMark::all(game.session().position(), shows_threats);
            let mut scene =
                Scene { pointer: first_game::pointer(game, &cx.data), ..game.scene(preferences) };
            scene.marks.threats = &threats;
            scene.counts_rows_upwards = shows_threats;
            layout.draw_card(ui);
            if scoreboard::show(ui, &layout, game, &scene, cx) {
                action = Some(Action::Players);
            }
            request = ui.without_action(is_over, |ui| {
                game.session().variant().board().show(ui, layout.board, &scene)
            });
            let clicked = buttons(ui, cx, game, &layout);
            action = action.or(clicked).or(ui.take_key(Action::of_key));
            layout.show_log(ui, &mut self.log, game, preferences);
            if scene.partial != PartialMove::default() && ui.pressed(Key::Escape) {
                request = Some(Request::Hold(PartialMove::default()));
            }
            if ui.pressed(Key::Escape) {
                action = Some(Action::MainMenu);
            }
            moves_on = is_over
                && !ui.is_covered()
                && ((ui.take_anything() && is_end_seen(game, ui.now))
                    || game.is_end_pause_over(ui));
        });
        action = action.or(self.menus.show_open(ui, cx));
        if self.menus.is_open() != menu_was_open {
            ui.lay_out_again();
        }

        if let Some(action) = action {
            cx.run(action);
        } else if let Some(request) = request {
            cx.handle(request.into());
        } else if moves_on && game.session().config().series {
            cx.next_game();
        } else if moves_on {
            return Some(Route::Result);
        }
        None
    }
}

/// Whether a tap may move on. In a series, one that was meant for the next move must not clear the computer's last.
fn is_end_seen(game: &LiveGame, now: f64) -> bool {
    let session = game.session();
    let is_own_move =
        session.standing_moves().last().is_some_and(|made| session.is_person(made.player));
    !session.config().series || is_own_move || now >= game.changed_at() + motion::LINE_SEEN
}

/// Draws the row of buttons, and returns the one clicked.
fn buttons(ui: &mut Ui, cx: &Context, game: &LiveGame, layout: &Layout) -> Option<Action> {
    let mut row = layout.actions;
    if !game.awaits_sending() {
        return cx.toolbar(ui, row, &toolbar(cx, game, layout));
    }
    let send = row.cut_end(row.w * 0.56, 4.0);
    let others =
        [Action::Reverse, if layout.log.is_none() { Action::MoveLog } else { Action::MainMenu }];
    let clicked = cx.toolbar(ui, row, &others);
    ui.button(send, Action::SendLink.button().primary()).then_some(Action::SendLink).or(clicked)
}

/// The actions in the row of buttons.
fn toolbar(cx: &Context, game: &LiveGame, layout: &Layout) -> Vec<Action> {
    let session = game.session();
    let is_over = session.status().is_over();
    let is_just_loaded = matches!(game.note(), Some(Note::Notice(_))) && !session.can_redo();
    let mut actions = match level_offer::at_start(session, &cx.data) {
        Some(level) => vec![Action::Level(level)],
        None if is_over && session.config().series => vec![Action::Reverse, Action::MainMenu],
        None if is_just_loaded && !is_over => vec![Action::Reverse, Action::Review],
        None => vec![Action::Reverse, Action::Redo],
    };
    actions.push(if is_over { Action::Review } else { Action::Hint });
    if layout.log.is_none() {
        actions.push(Action::MoveLog);
    }
    actions.push(Action::NewGame);
    actions
}
