//! The one play screen of all games.

mod layout;
mod log;
mod menus;
mod scoreboard;

pub use log::LogSheet;
pub use menus::title_bar;
pub use scoreboard::{figures, offer_words, show_figures};

use super::context::Command;
use super::result::ResultScreen;
use super::table::Message;
use super::{Context, Screen};
use crate::text::Describe;
use crate::ui::{Icon, Key, Panel, Rect, Ui, motion};
use crate::window::boards::{PartialMove, Request};
use layout::Layout;

/// The board with its menus, turn indicator and move log.
#[derive(Default)]
pub struct Play {
    menus: menus::MenuBar,
    log: log::Log,
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let wants_values = cx.shows_values;
        cx.with_table(|table, _, outbox| table.tick(ui, outbox, wants_values));
        let Some(table) = &cx.table else { return };
        let layout = Layout::new(ui.window, table.session());
        let (is_over, ended_at) = (table.session().status().is_over(), table.changed_at());
        let menu_was_open = self.menus.is_open();
        let mut command = self.menus.show_bar(ui, cx, layout.bar);
        let mut request = None;
        let mut moves_on = false;
        ui.covered(self.menus.is_open(), |ui| {
            let scene = table.scene(cx.data.settings.preferences);
            if let Some(panel) = layout.panel {
                ui.surface(panel, 4.0);
            } else if let Some(log) = layout.log {
                ui.surface(log.pad(-12.0, -2.0), 2.0);
            }
            scoreboard::show(ui, &layout, table, &scene, &cx.data);
            request = ui.without_action(is_over, |ui| {
                table.session().game().board().show(ui, layout.board, &scene)
            });
            command = command.or(actions(ui, cx, &layout)).or(ui.take_key(shortcut));
            if let Some(rect) = layout.log {
                if layout.panel.is_some() {
                    ui.draw(Panel::new(Rect { h: 1.0, ..rect }, 0.0, ui.theme.outline));
                }
                self.log.show(ui, rect, table);
            }
            if scene.hand != PartialMove::default() && ui.pressed(Key::Escape) {
                request = Some(Request::Hold(PartialMove::default()));
            }
            command = command.or(ui.pressed(Key::Escape).then_some(Command::MainMenu));
            moves_on = is_over
                && !ui.is_covered()
                && (ui.take_anything() || ui.has_come(ended_at + motion::END_PAUSE));
        });
        command = command.or(self.menus.show_open(ui, cx));
        if self.menus.is_open() != menu_was_open {
            ui.lay_out_again();
        }

        match (command, request) {
            (Some(command), _) => cx.run(command),
            (_, Some(request)) => {
                cx.with_table(|table, now, outbox| table.handle(request, now, outbox))
            }
            _ if moves_on && table.session().config().series => cx.run(Command::NewGame),
            _ if moves_on => cx.show(ResultScreen::new(table.session(), cx.now)),
            _ => {}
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
        Key::Char('?') => Some(Command::Hint),
        Key::Help => Some(Command::HowToPlay),
        _ => None,
    }
}

fn actions(ui: &mut Ui, cx: &Context, layout: &Layout) -> Option<Command> {
    let table = cx.table.as_ref()?;
    let session = table.session();
    let offer = scoreboard::offer(session, &cx.data)
        .map(|level| (format!("Try {}", level.describe()), level.describe().to_string(), level));
    let (review, is_over) =
        (("Review", "Review", Icon::Review, Command::Review), session.status().is_over());
    let is_just_loaded = matches!(table.message(), Some(Message::Notice(_))) && !session.can_redo();
    let mut buttons = match &offer {
        Some((label, caption, level)) => {
            vec![(label.as_str(), caption.as_str(), Icon::Star, Command::Level(*level))]
        }
        None if is_just_loaded && !is_over => {
            vec![("Reverse move", "Reverse", Icon::Reverse, Command::Reverse), review]
        }
        None => vec![
            ("Reverse move", "Reverse", Icon::Reverse, Command::Reverse),
            ("Redo", "Redo", Icon::Redo, Command::Redo),
        ],
    };
    buttons.push(if is_over { review } else { ("Hint", "Hint", Icon::Hint, Command::Hint) });
    buttons.extend(layout.log.is_none().then_some((
        "Move log",
        "Log",
        Icon::Log,
        Command::MoveLog,
    )));
    buttons.push(("New game", "New", Icon::Again, Command::NewGame));
    cx.toolbar(ui, layout.actions, &buttons)
}
