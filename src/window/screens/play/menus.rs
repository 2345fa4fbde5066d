//! The menu bar: Game Play, Themes and Options.

use crate::ui::text::{BODY, SMALL};
use crate::ui::theme::THEMES;
use crate::ui::{Button, GAP, Icon, Id, Key, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::screens::Context;
use crate::window::screens::context::Command;

const TITLES: [&str; 3] = ["Game Play", "Themes", "Options"];

struct Item {
    label: &'static str,
    icon: Icon,
    /// A look's name, or a shortcut.
    aside: &'static str,
    command: Command,
}

fn items(menu: usize) -> Vec<Item> {
    let item = |label, icon, aside, command| Item { label, icon, aside, command };
    match menu {
        0 => vec![
            item("Reverse move", Icon::Reverse, "Ctrl+Z", Command::Reverse),
            item("Redo", Icon::Redo, "Ctrl+Y", Command::Redo),
            item("Hint", Icon::Hint, "?", Command::Hint),
            item("Show values", Icon::Values, "", Command::ShowValues),
            item("Review", Icon::Review, "", Command::Review),
            item("Analysis board", Icon::Board, "", Command::Analyse),
        ],
        1 => THEMES
            .iter()
            .enumerate()
            .map(|(index, theme)| {
                item(theme.name, theme.card_emblem, theme.subtitle, Command::Theme(index))
            })
            .collect(),
        _ => vec![
            item("How to play", Icon::Question, "F1", Command::HowToPlay),
            item("New game", Icon::Again, "Ctrl+N", Command::NewGame),
            item("Save game", Icon::Save, "Ctrl+S", Command::SaveGame),
            item("Load game", Icon::Folder, "Ctrl+O", Command::LoadGame),
            item("Share", Icon::Share, "", Command::Share),
            item("Profiles", Icon::Person, "", Command::Profiles),
            item("Settings", Icon::Sliders, "", Command::Settings),
            item("Main menu", Icon::Home, "Esc", Command::MainMenu),
            item("Exit", Icon::Exit, "", Command::Exit),
        ],
    }
}

/// Draws the bar at the top of a screen, with a button called `back`. Returns the room that is
/// left, and whether the button was clicked.
pub fn title_bar(ui: &mut Ui, bar: Rect, back: &str) -> (Rect, bool) {
    let ground = Rect { h: bar.bottom(), ..ui.screen };
    ui.draw(Panel::new(ground, 0.0, ui.theme.surface.alpha(0.88)));
    ui.draw(Panel::new(Rect { y: bar.bottom() - 1.0, h: 1.0, ..ground }, 0.0, ui.theme.outline));
    let mut rest = bar.pad(if bar.w < 480.0 { 4.0 } else { 12.0 }, 0.0);
    let button = rest.cut_left(TOUCH, 0.0).at_most(TOUCH, TOUCH);
    (rest, ui.button(button, Button::new(back).caption("").icon(Icon::Back).quiet()))
}

/// The bar, and the menu that hangs from it.
#[derive(Default)]
pub struct MenuBar {
    /// The open menu and its title's place.
    open: Option<(usize, Rect)>,
    /// Where the focus goes back to once a command is chosen.
    resume: Option<Id>,
}

impl MenuBar {
    /// Whether a menu is open.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Draws the three titles and the game's name.
    pub fn show_bar(&mut self, ui: &mut Ui, cx: &Context, bar: Rect) -> Option<Command> {
        let theme = ui.theme;
        let style = Style::new(BODY, theme.ink).bold().centered();
        let (mut rest, went_home) = title_bar(ui, bar, "Back to the main menu");
        let spare = (rest.w - TITLES.iter().map(|title| ui.width(title, style)).sum::<f32>()) / 3.0;
        let ids = TITLES.map(|title| Node::new(Role::Menu, title, bar).id);
        if !self.is_open() && !ui.focused().is_some_and(|id| ids.contains(&id)) {
            self.resume = ui.focused();
        }
        for (index, title) in TITLES.into_iter().enumerate() {
            let slot = rest.cut_left(ui.width(title, style) + spare.min(32.0), 0.0);
            let is_open = self.open.is_some_and(|(open, _)| open == index);
            let response = ui.interact(Node::new(Role::Menu, title, slot).checked(is_open));
            ui.highlight(
                slot.pad(0.0, 4.0),
                crate::ui::Response { pressed: response.pressed || is_open, ..response },
            );
            ui.line(slot, title, style);
            ui.focus_ring(response, slot.pad(2.0, 6.0), theme.control_corner());
            if response.clicked || is_open {
                self.open = Some((index, slot)).filter(|_| response.clicked != is_open);
            }
            if response.clicked && !is_open {
                ui.set_focus(Node::new(Role::MenuItem, items(index)[0].label, slot).id);
            }
        }
        let name = Style::new(BODY, theme.soft_ink).right();
        if let Some(title) = cx
            .table
            .as_ref()
            .map(|table| table.session().game().title().to_string())
            .filter(|title| ui.width(title, name) < rest.w - 24.0)
        {
            ui.label(Role::Heading, rest.pad(12.0, 0.0), &title, name);
        }
        went_home.then_some(Command::MainMenu)
    }

    /// Draws the open menu, in as many columns as the window's height needs.
    pub fn show_open(&mut self, ui: &mut Ui, cx: &Context) -> Option<Command> {
        let (menu, title) = self.open?;
        let items = items(menu);
        let room = Rect { y: title.bottom(), h: ui.window.bottom() - title.bottom(), ..ui.window }
            .pad(GAP, 2.0);
        let cols = items.len().div_ceil((((room.h - GAP) / TOUCH) as usize).max(1));
        let rows = items.len().div_ceil(cols);
        let width = (304.0 * cols as f32).min(room.w);
        let rect =
            Rect::new(title.x.min(room.right() - width), room.y, width, rows as f32 * TOUCH + GAP);
        ui.surface(rect, 10.0);
        let slots: Vec<Rect> = rect.inset(GAP / 2.0).grid(rows, cols, 0.0).collect();
        let mut chosen = None;
        for (index, item) in items.iter().enumerate() {
            chosen = chosen.or(show_item(ui, cx, slots[index % rows * cols + index / rows], item)
                .then_some(item.command));
        }
        let escaped = ui.pressed(Key::Escape);
        if chosen.is_some() || escaped || ui.clicked_outside(rect) {
            self.open = None;
            if let Some(id) = self.resume.filter(|_| !escaped) {
                ui.set_focus(id);
            }
        }
        chosen
    }
}

fn show_item(ui: &mut Ui, cx: &Context, slot: Rect, item: &Item) -> bool {
    let (theme, enabled) = (ui.theme, cx.can(item.command));
    let checked = match item.command {
        Command::Theme(index) => Some(index == cx.data.settings.theme),
        Command::ShowValues => Some(cx.shows_values),
        _ => None,
    };
    let response = ui
        .interact(Node { checked, ..Node::new(Role::MenuItem, item.label, slot).enabled(enabled) });
    ui.highlight(slot, response);
    let ink = if enabled { theme.ink } else { theme.soft_ink.alpha(0.5) };
    let mut rest = slot.pad(12.0, 0.0);
    let (icon, color) =
        if checked == Some(true) { (Icon::Check, theme.primary) } else { (item.icon, ink) };
    ui.icon(icon, rest.cut_left(20.0, 12.0).center(), 20.0, color);
    // A phone has no keys to press.
    if checked.is_some() || ui.window.is_roomy() {
        let aside = Style::new(SMALL, theme.soft_ink).right();
        ui.line(rest.cut_right(ui.width(item.aside, aside), GAP), item.aside, aside);
    }
    ui.line(rest, item.label, Style::new(BODY, ink));
    ui.focus_ring(response, slot.inset(3.0), theme.control_corner());
    response.clicked
}
