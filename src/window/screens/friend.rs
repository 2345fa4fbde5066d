//! Play a friend: the games that are waiting, and the choices for a new room.

use crate::catalog::{Choice, GAMES, GameInfo};
use crate::games::VariantFlags;
use crate::rooms::{Chair, NewRoom, TimeControl};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Node, Rect, Role, Style, Ui};
use crate::window::parts::board_picker::{self, TILE, Tile};
use crate::window::parts::choices;
use crate::window::parts::sheet::{self, Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Context, Route, Screen};

/// The minutes on the clocks that are offered. Each turn adds a second for each, up to five.
const MINUTES: [u32; 3] = [1, 3, 10];

#[derive(Clone, Copy)]
enum Footer {
    Join,
    Open,
    ByLinks,
}

/// The sheet.
#[derive(Default)]
pub struct FriendSheet {
    choices: Choices,
    sheet: Sheet,
}

#[derive(Default)]
struct Choices {
    game: usize,
    friend_starts: bool,
    /// 0 is none, and the rest are those of [`MINUTES`].
    clock: usize,
}

impl Screen for FriendSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let has_rooms = cx.server().is_some() || cx.capabilities.can_host;
        let start = match cx.server() {
            Some(_) => (Button::new(text::friend_open()), Footer::Open),
            None if has_rooms => (Button::new(text::friend_host()), Footer::Open),
            None => {
                let is_possible = !GAMES[self.choices.game].has_hidden_cards;
                (Button::new(text::friend_by_links()).enabled(is_possible), Footer::ByLinks)
            }
        };
        let footer =
            [(Button::new(text::friend_join()), Footer::Join), (start.0.primary(), start.1)];
        let mut route = None;
        let verdict = self.sheet.show(ui, &text::friend_title(), 480.0, &footer, |ui, rest| {
            waiting_games(ui, rest, cx);
            let chosen = self.choices.show(ui, rest, cx, has_rooms);
            route = server(ui, rest, cx).or(chosen);
        });
        match verdict {
            Some(Verdict::Closed) => return Some(Route::Back),
            Some(Verdict::Chose(Footer::Join)) => return Some(Route::JoinRoom),
            Some(Verdict::Chose(Footer::Open)) => cx.open_room(self.choices.wanted(cx)),
            Some(Verdict::Chose(Footer::ByLinks)) => cx.play_by_links(&self.choices.wanted(cx)),
            None => {}
        }
        route
    }
}

impl Choices {
    fn show(
        &mut self,
        ui: &mut Ui,
        rest: &mut Rect,
        cx: &mut Context,
        has_rooms: bool,
    ) -> Option<Route> {
        let mut route = None;
        let slots = rest.cut_top(TILE, 12.0).columns(GAMES.len(), 4.0);
        let style = Style::new(SMALL, ui.theme.ink).bold();
        for ((index, game), slot) in GAMES.iter().enumerate().zip(slots) {
            // A phone has room for the pictures alone.
            let fits = |game: &GameInfo| ui.width(&game.short_title(), style) <= slot.w - 4.0;
            let tile = Tile {
                board: &cx.data.settings.board(game),
                caption: GAMES.iter().all(fits).then(|| game.short_title()),
                share: 1.0,
                is_chosen: index == self.game,
            };
            let node = Node::new(Role::Radio, &game.title(), slot).in_group(&text::friend_game());
            if tile.show(ui, node) {
                self.game = index;
            }
        }
        board_picker::show(ui, rest, &GAMES[self.game], &mut cx.data.settings);
        for choice in [Choice::Digits, Choice::Cards, Choice::Faces] {
            if GAMES[self.game].offers(choice) {
                route = choices::show(ui, rest, choice, &mut cx.data.settings, false).or(route);
            }
        }
        let starters = [text::figure_you(), text::friend()];
        choices::either(ui, rest, &text::friend_who_starts(), starters, &mut self.friend_starts);
        if has_rooms {
            let row = sheet::field(ui, rest, &text::friend_clock());
            let clocks = Vec::from_iter(
                [text::friend_no_clock()].into_iter().chain(MINUTES.map(text::friend_minutes)),
            );
            self.clock = ui
                .choices(row, &text::friend_clock(), &clocks, Some(self.clock))
                .unwrap_or(self.clock);
        }
        route
    }

    fn wanted(&self, cx: &Context) -> NewRoom {
        let chosen = cx.data.settings.variant(&GAMES[self.game]);
        let variant =
            chosen.with_flags(VariantFlags { solo: false, ..chosen.flags() }).unwrap_or(chosen);
        let minutes = self.clock.checked_sub(1).map(|index| MINUTES[index]);
        let clock =
            minutes.map(|minutes| TimeControl { seconds: 60 * minutes, increment: minutes.min(5) });
        NewRoom::new(variant, if self.friend_starts { Chair::Guest } else { Chair::Host }, clock)
    }
}

fn waiting_games(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
    let mut chosen = None;
    let mut has_any = false;
    for (link, held, game) in cx.data.waiting_rooms() {
        has_any = true;
        let title = text::continue_game(game.title());
        let friend = held.friend.as_ref().map_or_else(text::friend, Message::verbatim);
        let detail = Some(text::list(friend, text::room_title(link.code.spaced())));
        let row = Row { label: title.clone(), title, detail, icon: Icon::Play, chosen: None };
        if row.show(ui, rest.cut_top(TALL_ROW, 4.0), link.to_string()) {
            chosen = Some(link.to_string());
        }
    }
    if has_any {
        rest.cut_top(GAP, 0.0);
        sheet::section(ui, rest, &text::friend_new_game());
    }
    if let Some(link) = chosen {
        cx.follow_room_link(&link);
    }
}

/// Says where the room will be, which a tap changes.
fn server(ui: &mut Ui, rest: &mut Rect, cx: &Context) -> Option<Route> {
    let route = choices::server(ui, rest, cx.server());
    if cx.server().is_none() {
        let words = if cx.capabilities.can_host {
            text::friend_host_advice()
        } else {
            text::friend_links_advice()
        };
        ui.paragraph(Role::Text, rest, &words, Style::new(SMALL, ui.theme.soft_ink), GAP);
    }
    route
}
