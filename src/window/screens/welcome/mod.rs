//! The welcome screen: who is playing, one card for each game, and what today holds.

mod card;
mod today;

use crate::catalog::{GAMES, GameInfo};
use crate::games::Player;
use crate::play::Seat;
use crate::text::{self, Message};
use crate::ui::text::{BODY, DISPLAY, HEADING, LEAD, SMALL};
use crate::ui::theme::THEMES;
use crate::ui::{Button, Finish, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, vec2};
use crate::window::parts::face;
use crate::window::{Action, Context, Route, Screen};
use card::Card;

/// The height of a row of icons over their captions.
const STACKED_ROW: f32 = 52.0;

/// The width of the way to a room, where it stands beside the title.
const FRIEND_WIDTH: f32 = 184.0;

/// The first screen.
#[derive(Default)]
pub struct Welcome {
    cards: Vec<Card>,
}

impl Screen for Welcome {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let is_roomy = ui.window.side() >= 600.0 && (ui.window.is_wide() || ui.window.h >= 720.0);
        let is_wide = ui.window.w > ui.window.h * 1.25;
        let gap = if is_roomy { 20.0 } else { GAP };
        let (width, height) = if is_wide { (1200.0, 700.0) } else { (720.0, 1040.0) };
        let mut rest = ui.window.pad(gap * 1.5, gap).at_most(width, height);
        let header_height = match (is_roomy, is_wide) {
            (true, _) => 104.0,
            (false, true) => TOUCH,
            (false, false) => 2.0 * TOUCH,
        };
        let header = rest.cut_top(header_height, gap);
        let mut footer = rest.cut_bottom(if rest.w < 840.0 { STACKED_ROW } else { TOUCH }, gap);
        let mut strip = if ui.window.h < 480.0 {
            footer = Rect { y: footer.bottom() - STACKED_ROW, h: STACKED_ROW, ..footer };
            rest.h = footer.y - gap - rest.y;
            footer.cut_start(footer.w * 0.44, GAP)
        } else {
            rest.cut_bottom(if is_roomy { 64.0 } else { 56.0 }, gap)
        };

        let Header { swatches, chip, language } = title(ui, header, is_roomy, cx);
        let mut friend = Button::new(text::friend_title()).icon(Icon::People);
        let friend_slot = if is_roomy && header.w >= 3.5 * FRIEND_WIDTH {
            Rect { x: swatches.x - FRIEND_WIDTH - gap, w: FRIEND_WIDTH, ..swatches }
        } else {
            friend = friend.caption(text::friend()).stacked();
            strip.cut_end((strip.w * 0.2).min(96.0), 4.0)
        };
        let cols = if is_wide { GAMES.len() } else { 2 };
        let slots: Vec<Rect> = rest.grid(GAMES.len().div_ceil(cols), cols, gap).collect();
        let titles: Vec<Message> = GAMES.iter().map(GameInfo::short_title).collect();
        let size = if slots[0].h < 180.0 { BODY } else { LEAD };
        let style = Style::new(size, ui.theme.ink).bold().centered();
        let style = ui.fitting(&titles, style, slots[0].w - GAP);
        self.cards.resize_with(GAMES.len(), Card::default);
        let mut route = None;
        for ((game, card), slot) in GAMES.iter().zip(&mut self.cards).zip(slots) {
            route = route.or(card.show(ui, cx, slot, game, style));
        }
        if ui.button(friend_slot, friend) {
            route = Some(Route::Friend);
        }
        route = route.or(today::show(ui, strip, cx));
        actions(ui, cx, footer);
        if person_chip(ui, chip, cx) {
            route = Some(Route::Profiles { place: Some(0) });
        }
        if ui.button(language, Button::new(text::language_title()).icon_only(Icon::Globe).quiet()) {
            route = Some(Route::Language);
        }
        theme_swatches(ui, cx, swatches);
        route
    }
}

fn actions(ui: &mut Ui, cx: &mut Context, footer: Rect) {
    let mut actions =
        vec![Action::Learn, Action::History, Action::LoadGame, Action::Profiles, Action::Settings];
    if cx.capabilities.can_quit {
        actions.push(Action::Exit);
    }
    let footer = footer.at_most(actions.len() as f32 * 160.0, footer.h);
    let is_stacked = footer.h > TOUCH;
    // Longer words get wider buttons. Either every button has its caption, or none has.
    let style = Style::new(SMALL, ui.theme.ink).bold();
    let widths: Vec<f32> = actions
        .iter()
        .map(|action| (ui.width(&action.caption(), style) + 4.5).max(TOUCH))
        .collect();
    let spare = (footer.w - widths.iter().sum::<f32>()) / actions.len() as f32;
    let has_captions = spare >= 0.0;
    let evenly = footer.columns(actions.len(), if is_stacked { 0.0 } else { GAP });
    let mut rest = footer;
    for ((&action, width), even) in actions.iter().zip(widths).zip(evenly) {
        let slot =
            if is_stacked && has_captions { rest.cut_start(width + spare, 0.0) } else { even };
        let button = match (is_stacked, has_captions) {
            (false, _) => action.button(),
            (true, true) => action.tool().stacked().quiet(),
            (true, false) => action.button().icon_only(action.icon()).quiet(),
        };
        if ui.button(slot, button) {
            cx.run(action);
        }
    }
}

fn person_name(cx: &Context) -> Message {
    cx.data.chosen(0).map_or(text::unnamed_player(1u8), |profile| profile.label())
}

/// The places of the controls beside the program's name.
struct Header {
    swatches: Rect,
    chip: Rect,
    language: Rect,
}

/// Draws the name and the greeting.
fn title(ui: &mut Ui, header: Rect, is_roomy: bool, cx: &Context) -> Header {
    let theme = ui.theme;
    let mut row = header;
    let mut below = (header.h > TOUCH).then(|| row.cut_bottom(TOUCH, 0.0));
    let swatches = row.cut_end(THEMES.len() as f32 * TOUCH, 0.0).at_most(f32::MAX, TOUCH);
    let name = Style::new(
        if is_roomy { DISPLAY } else { HEADING },
        if theme.finish == Finish::Plastic { theme.ink } else { theme.primary },
    )
    .bold();
    let logo = row.cut_start(name.size * 1.3, GAP).fit(vec2(1.3, 0.82));
    for (player, across) in Player::BOTH.into_iter().zip([0.31, 0.69]).rev() {
        GAMES[0].standard.board().badge(ui, logo.at(across, 0.5), logo.h / 2.0, player);
    }
    let name_width = ui.width(&text::program_name(), name).min(row.w);
    ui.label(Role::Heading, row.cut_start(name_width, GAP), &text::program_name(), name);

    let line = below.as_mut().unwrap_or(&mut row);
    let language = line.cut_end(TOUCH, 0.0);
    let wanted = ui.width(&person_name(cx), Style::new(BODY, theme.ink).bold()) + 76.0;
    let chip = line.cut_end(wanted.min((line.w * 0.62).min(240.0)), GAP);
    let style = Style::new(if is_roomy { LEAD } else { BODY }, theme.soft_ink);
    if let Some(trouble) = cx.data.trouble() {
        let style = Style::new(SMALL, theme.danger);
        let shown = ui.shorten(&trouble, style, line.w * 1.4);
        ui.covered(true, |ui| ui.block(Role::Status, *line, &shown, style));
        ui.describe(Node::new(Role::Status, &trouble, *line));
    } else {
        let small = Style { size: SMALL, ..style };
        let (greeting, brief) = (text::welcome_greeting(), text::welcome_greeting_brief());
        if ui.height(&greeting, small, line.w) <= line.h {
            ui.block(Role::Text, *line, &greeting, style);
        } else if ui.width(&brief, small) <= line.w {
            ui.label(Role::Text, *line, &brief, style);
        }
    }
    Header { swatches, chip, language }
}

/// Draws the picture and the name of who is playing. Returns whether it was clicked.
fn person_chip(ui: &mut Ui, rect: Rect, cx: &Context) -> bool {
    let theme = ui.theme;
    let name = person_name(cx);
    let response =
        ui.interact(Node::new(Role::Button, &text::playing_as(&name), rect).named("chip"));
    let mut rest = rect.pad(0.0, 2.0);
    ui.draw(Panel::new(rest, 20.0, theme.surface.mix(theme.ink, 0.07 * response.glow)));
    ui.draw(Panel::new(rest, 20.0, theme.outline.mix(theme.primary, response.glow)).stroke(1.0));
    ui.focus_ring(response, rest, 20.0);
    let center = rest.cut_start(40.0, 4.0).center();
    match cx.data.chosen(0) {
        Some(profile) => face::profile(ui, center, 16.0, profile),
        None => face::seat(ui, center, 16.0, &Seat::GUEST, &cx.data),
    }
    ui.icon(Icon::Down, rest.cut_end(30.0, 0.0).at(0.4, 0.5), 16.0, theme.soft_ink);
    let style = ui.fitting(std::slice::from_ref(&name), Style::new(BODY, theme.ink).bold(), rest.w);
    ui.line(rest, &ui.shorten(&name, style, rest.w), style);
    response.clicked
}

fn theme_swatches(ui: &mut Ui, cx: &mut Context, rect: Rect) {
    for ((index, theme), slot) in THEMES.iter().enumerate().zip(rect.columns(THEMES.len(), 0.0)) {
        let is_chosen = index == cx.data.settings.theme;
        let response = ui.interact(
            Node::new(Role::Radio, &theme.name(), slot)
                .in_group(&text::option_theme())
                .checked(is_chosen),
        );
        let center = slot.center();
        let radius = 14.0 + response.glow;
        ui.draw(Panel::disc(center, radius, theme.backdrop[0]));
        ui.draw(Panel::disc(center, radius, ui.theme.soft_ink.alpha(0.5)).stroke(1.0));
        ui.icon(theme.card_emblem, center, 16.0, theme.primary);
        if is_chosen {
            ui.draw(Panel::disc(center, 19.0, ui.theme.primary).stroke(2.5));
        }
        ui.focus_ring(response, slot.inset(3.0), TOUCH);
        if response.clicked {
            cx.run(Action::Theme(index));
        }
    }
}
