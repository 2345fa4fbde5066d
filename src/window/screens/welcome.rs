//! The welcome screen: one card for each game.

use super::context::Command;
use super::setup::SetupSheet;
use super::{Context, Screen};
use crate::catalog::{GAMES, GameInfo};
use crate::store::Seating;
use crate::text::Describe;
use crate::ui::text::{BODY, DISPLAY, HEADING, LEAD, SMALL};
use crate::ui::theme::THEMES;
use crate::ui::{Button, Finish, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::boards::Scene;

const GREETING: &str = "Welcome! What shall we play?";

/// The first screen.
pub struct Welcome;

impl Screen for Welcome {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_roomy = ui.window.side() >= 600.0;
        let is_wide = ui.window.w > ui.window.h * 1.25;
        let gap = if is_roomy { 24.0 } else { 12.0 };
        let most = if is_wide { (1200.0, 620.0) } else { (680.0, 980.0) };
        let mut rest =
            ui.window.pad(gap * if is_roomy { 1.5 } else { 1.0 }, gap).at_most(most.0, most.1);
        let header_height = if is_roomy {
            112.0
        } else if is_wide {
            TOUCH
        } else {
            TOUCH + 24.0
        };
        let is_narrow = rest.w < 620.0;
        let (header, footer) = (
            rest.cut_top(header_height, gap),
            rest.cut_bottom(if is_narrow { 52.0 } else { TOUCH }, gap),
        );

        let swatches = title(ui, header, is_roomy, cx.data.trouble());
        let cols = if is_wide { GAMES.len() } else { 2 };
        let cards: Vec<Rect> = rest.grid(GAMES.len().div_ceil(cols), cols, gap).collect();
        let titles: Vec<String> = GAMES.iter().map(|game| game.short_title().to_string()).collect();
        let titles: Vec<&str> = titles.iter().map(String::as_str).collect();
        let style =
            ui.fitting(&titles, Style::new(LEAD, ui.theme.ink).bold().centered(), cards[0].w - GAP);
        for (game, &rect) in GAMES.iter().zip(&cards) {
            card(ui, cx, rect, game, style);
        }
        let mut buttons = vec![
            ("Learn", "Learn", Icon::Hint, Command::Learn),
            ("Load game", "Load", Icon::Folder, Command::LoadGame),
            ("Profiles", "Profiles", Icon::Person, Command::Profiles),
            ("Settings", "Settings", Icon::Sliders, Command::Settings),
        ];
        buttons.extend(cx.capabilities.can_quit.then_some((
            "Exit",
            "Exit",
            Icon::Exit,
            Command::Exit,
        )));
        let footer = footer.at_most(buttons.len() as f32 * 160.0, footer.h);
        let command = if is_narrow {
            cx.toolbar(ui, footer, &buttons)
        } else {
            let slots = buttons.iter().zip(footer.columns(buttons.len(), GAP));
            slots.fold(None, |clicked, (&(label, _, icon, command), slot)| {
                clicked.or(ui.button(slot, Button::new(label).icon(icon)).then_some(command))
            })
        };
        command.into_iter().for_each(|command| cx.run(command));
        theme_swatches(ui, cx, swatches);
    }
}

/// Draws the name and the greeting, and returns the place for the theme swatches.
fn title(ui: &mut Ui, header: Rect, is_roomy: bool, trouble: Option<String>) -> Rect {
    let theme = ui.theme;
    let mut row = header;
    let below = (header.h > TOUCH).then(|| row.cut_bottom(if is_roomy { 40.0 } else { 24.0 }, 0.0));
    let swatches = row.cut_right(THEMES.len() as f32 * TOUCH, 0.0).at_most(f32::MAX, TOUCH);
    let name = Style::new(
        if is_roomy { DISPLAY } else { HEADING },
        if theme.finish == Finish::Plastic { theme.ink } else { theme.primary },
    )
    .bold();
    let logo = row.cut_left(name.size * 1.3, GAP).fit(crate::ui::vec2(1.3, 0.82));
    for (player, across) in crate::games::Player::BOTH.into_iter().zip([0.31, 0.69]).rev() {
        GAMES[0].board().badge(ui, logo.at(across, 0.5), logo.h / 2.0, player);
    }
    let name_width = ui.width("Parlor", name);
    ui.label(Role::Heading, row.cut_left(name_width, 16.0), "Parlor", name);
    let (line, style) =
        (below.unwrap_or(row), Style::new(if is_roomy { LEAD } else { BODY }, theme.soft_ink));
    match trouble {
        Some(trouble) => ui.label(
            Role::Status,
            line,
            &ui.shorten(&trouble, Style { size: SMALL, ..style }, line.w),
            Style { color: theme.danger, ..style },
        ),
        None => ui.block(Role::Text, line, GREETING, style),
    }
    swatches
}

fn theme_swatches(ui: &mut Ui, cx: &mut Context, rect: Rect) {
    for ((index, theme), slot) in THEMES.iter().enumerate().zip(rect.columns(THEMES.len(), 0.0)) {
        let is_chosen = index == cx.data.settings.theme;
        let response = ui.interact(Node::new(Role::Radio, theme.name, slot).checked(is_chosen));
        let (center, radius) = (slot.center(), 14.0 + response.glow);
        ui.draw(Panel::disc(center, radius, theme.backdrop[0]));
        ui.draw(Panel::disc(center, radius, ui.theme.soft_ink.alpha(0.5)).stroke(1.0));
        ui.icon(theme.card_emblem, center, 16.0, theme.primary);
        if is_chosen {
            ui.draw(Panel::disc(center, 19.0, ui.theme.primary).stroke(2.5));
        }
        ui.focus_ring(response, slot.inset(3.0), TOUCH);
        if response.clicked {
            cx.run(Command::Theme(index));
        }
    }
}

fn card(ui: &mut Ui, cx: &mut Context, rect: Rect, game: &'static GameInfo, title: Style) {
    let theme = ui.theme;
    let mut face = rect;
    let footer = face.cut_bottom(TOUCH, 0.0);
    let response = ui.interact(Node::new(Role::Button, format!("Play {}", game.title()), face));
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
                &crate::text::game_tagline(game.id()).to_string(),
                tagline,
            )
        });
    }
    let full_fits =
        GAMES.iter().all(|game| ui.width(&game.title().to_string(), title) <= rest.w - GAP);
    ui.line(
        rest.cut_bottom(title.line_height(), margin * 0.6),
        &if full_fits { game.title() } else { game.short_title() }.to_string(),
        title,
    );
    let picture = rest.pad(margin, 2.0);
    let view = game.board().cover().view(game);
    game.board().show(
        ui,
        picture.at_most(picture.w, picture.w * 0.92),
        &Scene::still(&view, Default::default()),
    );

    card_footer(ui, cx, footer, game);
    if response.clicked {
        cx.start(game);
    }
}

/// Continue, if the game has an unfinished round, and the way to its setup.
fn card_footer(ui: &mut Ui, cx: &mut Context, mut footer: Rect, game: &'static GameInfo) {
    let unfinished = cx
        .data
        .unfinished()
        .find(|round| round.game.id() == game.id())
        .map(|round| round.slot.clone());
    let mut summary = summary(cx.data.settings.seating(game));
    ui.draw(Panel::new(Rect { h: 1.0, ..footer.pad(GAP, 0.0) }, 0.0, ui.theme.outline));
    if let Some(slot) = unfinished {
        summary.clear();
        let label = format!("Continue {}", game.title());
        let room = footer.w - TOUCH - GAP;
        let has_room = ui.width("Continue", Style::new(SMALL, ui.theme.ink).bold()) <= room;
        let button = Button::new(&label)
            .caption(if has_room { "Continue" } else { "" })
            .icon(Icon::Play)
            .accented();
        if ui.button(footer.cut_left(footer.w - TOUCH, 0.0), button) {
            cx.resume(&slot);
        }
    }
    let label = format!("Set up {}", game.title());
    if ui.button(footer, Button::new(&label).caption(&summary).icon(Icon::Sliders).quiet().small())
    {
        cx.open(SetupSheet::new(game));
    }
}

/// Who will play, in a few words.
fn summary(seating: Seating) -> String {
    match (seating.opponent(), seating.seats()) {
        _ if seating.solo => "One player".to_owned(),
        (Some(level), _) => format!("vs {}", level.describe()),
        (None, [None, None]) => "Two people".to_owned(),
        _ => "Computers".to_owned(),
    }
}
