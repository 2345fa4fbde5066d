//! The menu bar: Game Play, Themes and Options.

use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::theme::THEMES;
use crate::ui::{GAP, Icon, Id, Key, Node, Rect, Role, Style, TOUCH, Ui};
use crate::window::parts::{daily, title_bar};
use crate::window::{Action, Context};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    GamePlay,
    Themes,
    Options,
}

impl Menu {
    const ALL: [Self; 3] = [Self::GamePlay, Self::Themes, Self::Options];

    fn title(self) -> Message {
        match self {
            Self::GamePlay => text::menu_game_play(),
            Self::Themes => text::menu_themes(),
            Self::Options => text::menu_options(),
        }
    }

    fn items(self) -> Vec<Action> {
        match self {
            Self::GamePlay => vec![
                Action::Reverse,
                Action::Redo,
                Action::Hint,
                Action::ShowValues,
                Action::ShowThreats,
                Action::Review,
                Action::Analyse,
                Action::Opponents,
            ],
            Self::Themes => (0..THEMES.len()).map(Action::Theme).collect(),
            Self::Options => vec![
                Action::HowToPlay,
                Action::NewGame,
                Action::SaveGame,
                Action::LoadGame,
                Action::Share,
                Action::Players,
                Action::Profiles,
                Action::Settings,
                Action::FullScreen,
                Action::MainMenu,
                Action::Exit,
            ],
        }
    }
}

/// What stands at the end of an item: a look's name, or a shortcut.
fn aside(ui: &Ui, cx: &Context, action: Action) -> Option<Message> {
    Some(match action {
        Action::Theme(index) => THEMES[index].subtitle(),
        // A phone has no keys to press.
        _ if !ui.window.is_roomy() => return None,
        Action::Reverse => text::key_control("Z"),
        Action::Redo => text::key_control("Y"),
        Action::Hint => Message::verbatim("?"),
        Action::HowToPlay => Message::verbatim("F1"),
        Action::NewGame if cx.capabilities.has_new_shortcut => text::key_control("N"),
        Action::SaveGame => text::key_control("S"),
        Action::LoadGame => text::key_control("O"),
        Action::MainMenu => text::key_escape(),
        Action::FullScreen => Message::verbatim("F11"),
        _ => return None,
    })
}

/// The bar, and the menu that hangs from it.
#[derive(Default)]
pub struct MenuBar {
    /// The open menu and its title's place.
    open: Option<(Menu, Rect)>,
    /// Where the focus goes back to once an action is chosen.
    resume: Option<Id>,
}

impl MenuBar {
    /// Whether a menu is open.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Draws the three titles and the game's name.
    pub fn show_bar(&mut self, ui: &mut Ui, cx: &Context, bar: Rect) -> Option<Action> {
        let theme = ui.theme;
        let style = Style::new(BODY, theme.ink).bold().centered();
        let mut rest = bar;
        let went_home = title_bar::show(ui, &mut rest, text::back_to_the_main_menu());
        let titles = Menu::ALL.map(Menu::title);
        let titles_width: f32 = titles.iter().map(|title| ui.width(title, style)).sum();
        let spare = (rest.w - titles_width) / titles.len() as f32;
        let ids = titles.each_ref().map(|title| Id::of_control(Role::Menu, title));
        if !self.is_open() && !ui.focused().is_some_and(|id| ids.contains(&id)) {
            self.resume = ui.focused();
        }
        for (menu, title) in Menu::ALL.into_iter().zip(&titles) {
            let slot = rest.cut_start(ui.width(title, style) + spare.min(32.0), 0.0);
            let is_open = self.open.is_some_and(|(open, _)| open == menu);
            let response = ui.interact(Node::new(Role::Menu, title, slot).checked(is_open));
            ui.highlight(
                slot.pad(0.0, 4.0),
                crate::ui::Response { pressed: response.pressed || is_open, ..response },
            );
            ui.line(slot, title, style);
            ui.focus_ring(response, slot.pad(2.0, 6.0), theme.control_corner());
            if response.clicked && is_open {
                self.open = None;
            } else if response.clicked {
                self.open = Some((menu, slot));
                ui.set_focus(Id::of_control(Role::MenuItem, &menu.items()[0].label()));
            } else if is_open {
                self.open = Some((menu, slot));
            }
        }
        let fills_screen = cx.can(Action::FullScreen) && rest.w >= TOUCH && {
            let button = Action::FullScreen.button().icon_only(Icon::Expand).quiet();
            ui.button(rest.cut_end(TOUCH, 0.0).at_most(TOUCH, TOUCH), button)
        };
        let name = Style::new(BODY, theme.soft_ink).end();
        let session = cx.session()?;
        let title = daily::title(session, &cx.data).unwrap_or(session.variant().title());
        if ui.width(&title, name) < rest.w - 24.0 {
            ui.label(Role::Heading, rest.pad(12.0, 0.0), &title, name);
        }
        went_home.then_some(Action::MainMenu).or(fills_screen.then_some(Action::FullScreen))
    }

    /// Draws the open menu, in as many columns as the window's height needs.
    pub fn show_open(&mut self, ui: &mut Ui, cx: &Context) -> Option<Action> {
        let (menu, title) = self.open?;
        let mut items = menu.items();
        items.retain(|&action| action != Action::FullScreen || cx.can(action));
        let room = Rect { y: title.bottom(), h: ui.window.bottom() - title.bottom(), ..ui.window }
            .pad(GAP, 2.0);
        let cols = items.len().div_ceil((((room.h - GAP) / TOUCH) as usize).max(1));
        let rows = items.len().div_ceil(cols);
        let width = (304.0 * cols as f32).min(room.w);
        let rect =
            Rect::new(title.x.min(room.end() - width), room.y, width, rows as f32 * TOUCH + GAP);
        ui.surface(rect, 10.0);
        let slots: Vec<Rect> = rect.inset(GAP / 2.0).grid(rows, cols, 0.0).collect();
        let mut chosen = None;
        for (index, &action) in items.iter().enumerate() {
            if show_item(ui, cx, slots[index % rows * cols + index / rows], action) {
                chosen = Some(action);
            }
        }
        let escaped = ui.pressed(Key::Escape);
        if chosen.is_some() || escaped || ui.clicked_outside(rect) {
            self.open = None;
            if let Some(id) = self.resume
                && !escaped
            {
                ui.set_focus(id);
            }
        }
        chosen
    }
}

fn show_item(ui: &mut Ui, cx: &Context, slot: Rect, action: Action) -> bool {
    let theme = ui.theme;
    let enabled = cx.can(action);
    let label = action.label();
    let checked = match action {
        Action::Theme(index) => Some(index == cx.data.settings.theme),
        Action::ShowValues => Some(cx.shows_values),
        Action::ShowThreats => Some(cx.shows_threats && enabled),
        _ => None,
    };
    let response =
        ui.interact(Node { checked, ..Node::new(Role::MenuItem, &label, slot).enabled(enabled) });
    ui.highlight(slot, response);
    let ink = if enabled { theme.ink } else { theme.soft_ink.alpha(0.5) };
    let mut rest = slot.pad(12.0, 0.0);
    let (icon, color) =
        if checked == Some(true) { (Icon::Check, theme.primary) } else { (action.icon(), ink) };
    ui.icon(icon, rest.cut_start(20.0, 12.0).center(), 20.0, color);
    if let Some(aside) = aside(ui, cx, action) {
        let style = Style::new(SMALL, theme.soft_ink).end();
        ui.line(rest.cut_end(ui.width(&aside, style), GAP), &aside, style);
    }
    ui.line(rest, &label, Style::new(BODY, ink));
    ui.focus_ring(response, slot.inset(3.0), theme.control_corner());
    response.clicked
}
