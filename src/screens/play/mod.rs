//! The one play screen of all games.

mod layout;
mod log;
mod menus;
mod scoreboard;

pub use log::LogSheet;
pub use scoreboard::{figures, show_figures};

use super::context::Command;
use super::result::ResultScreen;
use super::table::Due;
use super::{Context, Screen};
use crate::boards::{Hand, Request};
use crate::ui::{Button, Icon, Key, Rect, Ui, motion};
use layout::Layout;

/// The board with its menus, turn indicator and move log.
#[derive(Default)]
pub struct Play {
    menus: menus::MenuBar,
    log: log::Log,
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        follow_the_clock(ui, cx);
        let Some(table) = &cx.table else { return };
        let layout = Layout::new(ui.window, table.session());
        let (is_over, ended_at) = (table.session().status().is_over(), table.changed_at());
        let menu_was_open = self.menus.is_open();
        let mut command = self.menus.show_bar(ui, cx, layout.bar);
        let mut request = None;
        let mut moves_on = false;
        ui.covered(self.menus.is_open(), |ui| {
            let scene = table.scene(cx.library.settings.preferences);
            if let Some(panel) = layout.panel {
                ui.surface(panel, 4.0);
            }
            scoreboard::show(ui, &layout, table, &scene, &cx.library);
            request = ui.without_action(is_over, |ui| {
                table.session().game().board.show(ui, layout.board, &scene)
            });
            command = command.or(actions(ui, cx, &layout)).or(ui.take_key(shortcut));
            if let Some(rect) = layout.log {
                self.log.show(ui, rect, table);
            }
            if scene.hand != Hand::default() && ui.pressed(Key::Escape) {
                request = Some(Request::Hold(Hand::default()));
            }
            moves_on = is_over
                && !ui.is_covered()
                && (ui.take_anything() || ui.has_come(ended_at + motion::END_PAUSE));
            command = command.or(ui.pressed(Key::Escape).then_some(Command::MainMenu));
        });
        command = command.or(self.menus.show_open(ui, cx));
        if self.menus.is_open() != menu_was_open {
            ui.lay_out_again();
        }

        let (is_series, player) =
            (table.session().round().series, table.session().person_at_the_controls());
        match (command, request, player) {
            (Some(command), ..) => cx.run(command),
            (_, Some(Request::Try(attempt)), Some(player)) => {
                cx.with_session(|session| session.submit(player, attempt))
            }
            (_, Some(Request::Hold(hand)), Some(_)) => {
                cx.table.iter_mut().for_each(|table| table.hold(hand))
            }
            _ if moves_on && is_series => cx.run(Command::NewGame),
            _ if moves_on => cx.show(ResultScreen::new(cx.now)),
            _ => {}
        }
    }
}

/// Turns back cards and makes the computer's move when their time has come.
fn follow_the_clock(ui: &mut Ui, cx: &mut Context) {
    while let Some(due) = cx.table.as_mut().and_then(|table| table.tick(ui, &mut cx.outbox)) {
        match due {
            Due::Settle => cx.with_session(|session| session.settle()),
            Due::Move(player, chosen) => cx.with_session(|session| {
                session.submit(player, chosen.into()).expect("the computer's move is legal")
            }),
        }
    }
}

/// The keys that work wherever a game is in hand.
pub fn shortcut(key: Key) -> Option<Command> {
    match key {
        Key::Command('z') => Some(Command::Reverse),
        Key::Command('y') => Some(Command::Redo),
        Key::Command('n') => Some(Command::NewGame),
        Key::Command('s') => Some(Command::SaveGame),
        Key::Command('o') => Some(Command::LoadGame),
        Key::Help => Some(Command::HowToPlay),
        _ => None,
    }
}

fn actions(ui: &mut Ui, cx: &Context, layout: &Layout) -> Option<Command> {
    let mut buttons = vec![
        ("Reverse move", Icon::Reverse, Command::Reverse),
        ("Redo", Icon::Redo, Command::Redo),
    ];
    buttons.extend(layout.log.is_none().then_some(("Move log", Icon::Log, Command::MoveLog)));
    buttons.push(("New game", Icon::Again, Command::NewGame));
    let slots: Vec<Rect> = layout.actions.columns(buttons.len(), 4.0).collect();
    let mut clicked = None;
    for ((label, icon, command), slot) in buttons.into_iter().zip(slots) {
        let caption = if command == Command::MoveLog {
            "Log"
        } else {
            label.split(' ').next().unwrap_or(label)
        };
        let button =
            Button::new(label).caption(caption).icon(icon).stacked().enabled(cx.can(command));
        clicked = clicked.or(ui.button(slot, button).then_some(command));
    }
    clicked
}
