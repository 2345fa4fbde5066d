//! The welcome screen: one card for each game.

use crate::catalog::{GAMES, GameInfo};
use crate::store::Seating;
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, DISPLAY, HEADING, LEAD, SMALL};
use crate::ui::theme::THEMES;
use crate::ui::{Button, Finish, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::boards::Scene;
use crate::window::{Action, Context, Route, Screen};

/// The first screen.
pub struct Welcome;

impl Screen for Welcome {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let is_roomy = ui.window.side() >= 600.0;
        let is_wide = ui.window.w > ui.window.h * 1.25;
        let gap = if is_roomy { 24.0 } else { 12.0 };
        let (width, height) = if is_wide { (1200.0, 620.0) } else { (680.0, 980.0) };
        let mut rest =
            ui.window.pad(gap * if is_roomy { 1.5 } else { 1.0 }, gap).at_most(width, height);
        let header_height = if is_roomy {
            112.0
        } else if is_wide {
            TOUCH
        } else {
            TOUCH + 24.0
        };
        let is_narrow = rest.w < 620.0;
        let header = rest.cut_top(header_height, gap);
        let footer = rest.cut_bottom(if is_narrow { 52.0 } else { TOUCH }, gap);

        let swatches = title(ui, header, is_roomy, cx.data.trouble());
        let cols = if is_wide { GAMES.len() } else { 2 };
        let cards: Vec<Rect> = rest.grid(GAMES.len().div_ceil(cols), cols, gap).collect();
        let titles: Vec<Message> = GAMES.iter().map(GameInfo::short_title).collect();
        let style =
            ui.fitting(&titles, Style::new(LEAD, ui.theme.ink).bold().centered(), cards[0].w - GAP);
        let mut route = None;
        for (game, &rect) in GAMES.iter().zip(&cards) {
            route = route.or(card(ui, cx, rect, game, style));
        }
        let mut actions = vec![Action::Learn, Action::LoadGame, Action::Profiles, Action::Settings];
        if cx.capabilities.can_quit {
            actions.push(Action::Exit);
        }
        let footer = footer.at_most(actions.len() as f32 * 160.0, footer.h);
        if !is_narrow {
            for (&action, slot) in actions.iter().zip(footer.columns(actions.len(), GAP)) {
                if ui.button(slot, action.button()) {
                    cx.run(action);
                }
            }
        } else if let Some(action) = cx.toolbar(ui, footer, &actions) {
            cx.run(action);
        }
        theme_swatches(ui, cx, swatches);
        route
    }
}

/// Draws the name and the greeting, and returns the place for the theme swatches.
fn title(ui: &mut Ui, header: Rect, is_roomy: bool, trouble: Option<Message>) -> Rect {
    let theme = ui.theme;
    let mut row = header;
    let below = (header.h > TOUCH).then(|| row.cut_bottom(if is_roomy { 40.0 } else { 24.0 }, 0.0));
    let swatches = row.cut_end(THEMES.len() as f32 * TOUCH, 0.0).at_most(f32::MAX, TOUCH);
    let name = Style::new(
        if is_roomy { DISPLAY } else { HEADING },
        if theme.finish == Finish::Plastic { theme.ink } else { theme.primary },
    )
    .bold();
    let logo = row.cut_start(name.size * 1.3, GAP).fit(crate::ui::vec2(1.3, 0.82));
    for (player, across) in crate::games::Player::BOTH.into_iter().zip([0.31, 0.69]).rev() {
        GAMES[0].board().badge(ui, logo.at(across, 0.5), logo.h / 2.0, player);
    }
    let name_width = ui.width(&text::program_name(), name);
    ui.label(Role::Heading, row.cut_start(name_width, 16.0), &text::program_name(), name);
    let line = below.unwrap_or(row);
    let style = Style::new(if is_roomy { LEAD } else { BODY }, theme.soft_ink);
    match trouble {
        Some(trouble) => ui.label(
            Role::Status,
            line,
            &ui.shorten(&trouble, Style { size: SMALL, ..style }, line.w),
            Style { color: theme.danger, ..style },
        ),
        None => ui.block(Role::Text, line, &text::welcome_greeting(), style),
    }
    swatches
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

fn card(
    ui: &mut Ui,
    cx: &mut Context,
    rect: Rect,
    game: &'static GameInfo,
    title: Style,
) -> Option<Route> {
    let theme = ui.theme;
    let mut face = rect;
    let footer = face.cut_bottom(TOUCH, 0.0);
    let response = ui.interact(Node::new(Role::Button, &text::welcome_play(game.title()), face));
    ui.surface(rect, 4.0 + 5.0 * response.glow);
    ui.draw(Panel::new(rect, theme.corner, theme.primary.alpha(response.glow)).stroke(2.0));
    ui.focus_ring(response, face.inset(3.0), theme.corner);

    let margin = (face.side() * 0.08).clamp(6.0, 24.0);
    let mut rest = face.pad(4.0, margin * 0.75).shift(0.0, -2.0 * response.glow);
    if face.h > 200.0 {
        let tagline =
            Style::new(if face.w > 250.0 { BODY } else { SMALL }, theme.soft_ink).centered();
        let height = if face.w > 210.0 { 22.0 } else { 36.0 };
        ui.covered(true, |ui| {
            ui.block(
                Role::Text,
                rest.cut_bottom(height, 0.0).pad(4.0, 0.0),
                &text::game_tagline(game.id()),
                tagline,
            )
        });
    }
    let full_fits = GAMES.iter().all(|game| ui.width(&game.title(), title) <= rest.w - GAP);
    ui.line(
        rest.cut_bottom(title.line_height(), margin * 0.6),
        &if full_fits { game.title() } else { game.short_title() },
        title,
    );
    let picture = rest.pad(margin, 2.0);
    let view = game.board().cover().view(game);
    game.board().show(
        ui,
        picture.at_most(picture.w, picture.w * 0.92),
        &Scene::still(&view, Default::default()),
    );

    if response.clicked {
        cx.start(game);
    }
    card_footer(ui, cx, footer, game)
}

/// Continue, if a game of this kind is unfinished, and the way to its setup.
fn card_footer(
    ui: &mut Ui,
    cx: &mut Context,
    mut footer: Rect,
    game: &'static GameInfo,
) -> Option<Route> {
    let unfinished = cx.data.unfinished(game).first().map(|record| record.id);
    ui.draw(Panel::new(Rect { h: 1.0, ..footer.pad(GAP, 0.0) }, 0.0, ui.theme.outline));
    let mut setup = Button::new(text::welcome_set_up(game.title()))
        .caption(summary(cx.data.settings.seating(game)))
        .icon(Icon::Sliders);
    if let Some(id) = unfinished {
        setup = setup.icon_only(Icon::Sliders);
        let caption = text::caption_continue();
        let has_room =
            ui.width(&caption, Style::new(SMALL, ui.theme.ink).bold()) <= footer.w - TOUCH - GAP;
        let button = Button::new(text::continue_game(game.title())).accented();
        let button = if has_room {
            button.caption(caption).icon(Icon::Play)
        } else {
            button.icon_only(Icon::Play)
        };
        if ui.button(footer.cut_start(footer.w - TOUCH, 0.0), button) {
            cx.resume(id);
        }
    }
    ui.button(footer, setup.quiet().small()).then_some(Route::Setup(game))
}

/// Who will play, in a few words.
fn summary(seating: Seating) -> Message {
    match (seating.opponent(), seating.seats()) {
        _ if seating.solo => text::seating_solo(),
        (Some(level), _) => text::seating_against(level.describe()),
        (None, [None, None]) => text::seating_people(),
        _ => text::seating_computers(),
    }
}
