//! One game's card. Its picture starts a game, or continues the one that it shows.

use crate::catalog::{GAMES, GameInfo};
use crate::store::Seating;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, Vec2, vec2};
use crate::uid::Uid;
use crate::window::boards::Scene;
use crate::window::parts::thumbnail::Thumbnail;
use crate::window::{Context, Route};

/// What a card keeps between frames.
#[derive(Default)]
pub struct Card {
    /// The id and the revision of its unfinished game.
    saved: Option<(Uid, u64)>,
    board: Option<Thumbnail>,
}

impl Card {
    /// Draws the card of `game`, with its name in the style `title`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        game: &'static GameInfo,
        title: Style,
    ) -> Option<Route> {
        let theme = ui.theme;
        let mut record = cx.data.unfinished(game).first();
        // Of a game here and one in a room, the card continues the later.
        let rooms = cx.data.waiting_rooms().filter(|&(_, held, kind)| {
            kind == game && record.is_none_or(|record| record.time <= held.time)
        });
        let room = rooms.max_by_key(|(_, held, _)| held.time).map(|(link, ..)| link.to_string());
        if room.is_some() {
            record = None;
        }
        let saved = record.map(|record| (record.id, record.revision));
        if saved != self.saved {
            self.saved = saved;
            self.board = record.and_then(Thumbnail::of_record);
        }
        let waiting = record.zip(self.board.as_ref());
        let is_friends_turn =
            waiting.is_some_and(|(record, board)| board.is_friends_turn(&record.seats));
        let resumed = waiting.map(|(record, _)| record.id);

        let chosen = cx.data.settings.board(game);
        let shown = self.board.as_ref().map_or(&chosen, Thumbnail::variant);

        let mut face = rect;
        let footer = face.cut_bottom(TOUCH, 0.0);
        let label = match resumed {
            Some(_) => text::continue_game(shown.title()),
            None if room.is_some() => {
                text::row_label(text::continue_game(game.title()), text::friend_title())
            }
            None => text::welcome_play(chosen.title()),
        };
        let label =
            if is_friends_turn { text::row_label(label, text::friends_turn()) } else { label };
        let response = ui.interact(Node::new(Role::Button, &label, face));
        ui.surface(rect, 4.0 + 5.0 * response.glow);
        ui.draw(Panel::new(rect, theme.corner, theme.primary.alpha(response.glow)).stroke(2.0));
        ui.focus_ring(response, face.inset(3.0), theme.corner);

        let margin = (face.side() * 0.08).clamp(6.0, 24.0);
        let mut rest = face.pad(4.0, margin * 0.75).shift(0.0, -2.0 * response.glow);
        if face.h > 200.0 {
            let style =
                Style::new(if face.w > 250.0 { BODY } else { SMALL }, theme.soft_ink).centered();
            let height = if face.w > 210.0 { 22.0 } else { 36.0 };
            let line = rest.cut_bottom(height, 0.0).pad(4.0, 0.0);
            ui.covered(true, |ui| {
                ui.block(Role::Text, line, &text::game_tagline(game.id()), style)
            });
        }
        let full_fits = GAMES.iter().all(|game| ui.width(&game.title(), title) <= rest.w - GAP);
        let name = if full_fits { game.title() } else { game.short_title() };
        ui.line(rest.cut_bottom(title.line_height(), margin * 0.6), &name, title);
        let picture = rest.pad(margin, 2.0);
        let picture = picture.at_most(picture.w, picture.w * 0.92);
        let radius = (picture.h * 0.13).clamp(14.0, 22.0).round();
        if let Some(board) = &self.board {
            board.draw(ui, picture, cx.data.settings.preferences);
            let (icon, words) = if is_friends_turn {
                (Icon::Share, text::friends_turn())
            } else {
                (Icon::Play, text::caption_continue())
            };
            // At the top, which is the last part of a board to fill.
            let center = picture.at(0.5, 0.0) + vec2(0.0, radius * 0.7);
            cue(ui, center, radius, icon, Some((&words, face.w)));
        } else {
            chosen.board().show(ui, picture, &Scene::still(&chosen.cover(), Default::default()));
            if room.is_some() {
                let center = picture.at(0.5, 0.0) + vec2(0.0, radius * 0.7);
                cue(ui, center, radius, Icon::People, Some((&text::caption_continue(), face.w)));
            } else {
                let corner = picture.fit(vec2(1.1, 1.0)).at(1.0, 1.0);
                cue(ui, corner - Vec2::splat(radius * 0.6), radius, Icon::Play, None);
            }
        }
        if shown.is_other_board() && room.is_none() {
            board_tag(ui, picture, &shown.board_title());
        }
        match (resumed, &room) {
            _ if !response.clicked => {}
            (Some(id), _) => cx.resume(id),
            (None, Some(link)) => cx.follow_room_link(link),
            (None, None) => cx.start(game),
        }
        card_footer(ui, cx, footer, game, resumed.is_some() || room.is_some())
    }
}

/// Names a board that is not the usual one, at the foot of its `picture`.
fn board_tag(ui: &mut Ui, picture: Rect, name: &Message) {
    let theme = ui.theme;
    let style = Style::new(SMALL, theme.surface).bold().centered();
    let size = vec2(ui.width(name, style) + 14.0, 20.0);
    let corner = picture.fit(vec2(1.1, 1.0)).at(0.0, 1.0);
    let pill = Rect::around(corner + vec2(size.x / 2.0 - GAP, -6.0), size);
    ui.draw(Panel::new(pill.inset(-2.0), 12.0, theme.surface));
    ui.draw(Panel::new(pill, 10.0, theme.ink));
    ui.line(pill, name, style);
}

/// Draws what a tap on the picture does: an icon, with words that have a width to fit in.
fn cue(ui: &mut Ui, center: Vec2, radius: f32, icon: Icon, words: Option<(&Message, f32)>) {
    let theme = ui.theme;
    let style = Style::new(if radius >= 18.0 { BODY } else { SMALL }, theme.on_primary).bold();
    let size = 2.0 * radius;
    let words = words.map(|(words, room)| (words, ui.width(words, style) + 12.0, room - GAP));
    let words = words.filter(|&(_, width, room)| width + size <= room);
    let mut rect = Rect::around(center, vec2(size + words.map_or(0.0, |words| words.1), size));
    ui.draw(Panel::new(rect.inset(-2.5), radius + 2.5, theme.surface));
    ui.draw(Panel::new(rect, radius, theme.primary));
    ui.icon(icon, rect.cut_start(size, 0.0).center(), (radius * 1.2).round(), theme.on_primary);
    if let Some((words, ..)) = words {
        ui.line(rect.shift(-2.0, 0.0), words, style);
    }
}

/// New, if the picture continues a game, and the way to the setup.
fn card_footer(
    ui: &mut Ui,
    cx: &mut Context,
    mut footer: Rect,
    game: &'static GameInfo,
    has_saved_game: bool,
) -> Option<Route> {
    ui.draw(Panel::new(Rect { h: 1.0, ..footer.pad(GAP, 0.0) }, 0.0, ui.theme.outline));
    let mut setup = Button::new(text::welcome_set_up(game.title()))
        .caption(summary(cx.data.settings.seating(game)))
        .icon(Icon::Sliders);
    if has_saved_game {
        setup = setup.icon_only(Icon::Sliders);
        let board = cx.data.settings.board(game);
        let new = Button::new(text::welcome_play(board.title()));
        let new = if board.is_other_board() {
            new.caption(board.board_title()).small()
        } else {
            new.caption(text::caption_new_game())
        };
        if ui.button(footer.cut_start(footer.w - TOUCH, 0.0), new.icon(Icon::Plus).accented()) {
            cx.start(game);
        }
    }
    ui.button(footer, setup.quiet().small()).then_some(Route::Setup(game))
}

/// Who will play, in a few words.
fn summary(seating: Seating) -> Message {
    match (seating.opponent(), seating.seats()) {
        _ if seating.solo => text::seating_solo(),
        (Some(level), _) => text::seating_against(level.name()),
        (None, [None, None]) => text::seating_people(),
        _ => text::seating_computers(),
    }
}
