//! Players: who sits in each seat of one game.

mod picker;

use crate::games::Player;
use crate::play::{Name, Person, Seat};
use crate::store::{UserData, changes_the_computer};
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, Ui};
use crate::uid::Uid;
use crate::window::files::Purpose;
use crate::window::parts::face;
use crate::window::parts::profile_row::seat_name;
use crate::window::parts::sheet::{Row, Sheet, Verdict};
use crate::window::parts::thumbnail::Thumbnail;
use crate::window::route::{Lineup, Occasion};
use crate::window::{Context, Route, Screen};

const SEAT_ROW: f32 = 64.0;

#[derive(Clone, Copy)]
enum Choice {
    Cancel,
    Accept,
    LoadProfile,
    NewProfile,
}

/// Shows the seats, or all who could take one of them. Nothing changes until it is accepted.
pub struct SeatsSheet {
    lineup: Lineup,
    /// The seats as they were when the sheet opened.
    before: [Seat; 2],
    /// The board that is being opened.
    board: Option<Thumbnail>,
    /// The seat whose picker is open.
    picking: Option<Player>,
    sheet: Sheet,
}

impl SeatsSheet {
    /// For these seats.
    pub fn new(lineup: Lineup) -> Self {
        let board = match &lineup.occasion {
            Occasion::Opening(loaded) => Some(Thumbnail::of(&loaded.session)),
            _ => None,
        };
        Self { before: lineup.seats.clone(), lineup, board, picking: None, sheet: Sheet::default() }
    }

    fn side_name(&self, player: Player) -> Message {
        let named = self.lineup.side_name(player);
        match player {
            _ if self.lineup.players.len() == 1 => text::players_alone(),
            Player::First => named.unwrap_or(text::players_first()),
            Player::Second => named.unwrap_or(text::players_second()),
        }
    }

    /// Puts `seat` at `player`'s side. Someone who sat opposite changes places.
    fn put(&mut self, player: Player, seat: Seat) {
        let seats = &mut self.lineup.seats;
        if seat.profile().is_some() && seats[player.other().index()].profile() == seat.profile() {
            seats.swap(0, 1);
        }
        seats[player.index()] = seat;
        self.picking = None;
    }

    fn put_profile(&mut self, player: Player, id: Uid, data: &UserData) {
        if let Some(profile) = data.profile(id) {
            self.put(player, Seat::Person(profile.person()));
        }
    }

    /// The warning that the game will count as played with help, if accepting has that effect.
    fn help_warning(&self, cx: &Context) -> Option<Message> {
        let Lineup { id, seats, occasion, .. } = &self.lineup;
        match occasion {
            Occasion::Opening(loaded) => loaded.has_head_start().then(text::players_head_start),
            Occasion::InHand { .. } => {
                cx.is_reseating_help(*id, seats).then(text::players_counts_as_help)
            }
            Occasion::Stored => {
                changes_the_computer(&self.before, seats).then(text::players_counts_as_help)
            }
        }
    }

    /// Returns the seat that was clicked.
    fn seats(&self, ui: &mut Ui, rest: &mut Rect, cx: &Context) -> Option<Player> {
        let Lineup { variant, seats, players, occasion, .. } = &self.lineup;
        let style = Style::new(BODY, ui.theme.ink);
        let mut mover = None;
        match occasion {
            Occasion::Opening(loaded) => {
                mover = loaded.session.status().to_move();
                if let Some(board) = self.board.as_ref().filter(|_| ui.window.h >= 480.0) {
                    let area = rest.cut_top((ui.window.h * 0.22).min(168.0), 16.0);
                    board.draw(ui, area, cx.data.settings.preferences);
                }
                for notice in &loaded.notices {
                    ui.paragraph(Role::Status, rest, notice, style, 12.0);
                }
            }
            Occasion::InHand { offered } => {
                if let Some(profile) = offered.and_then(|id| cx.data.profile(id)) {
                    let offer = text::players_offer(profile.label());
                    ui.paragraph(Role::Status, rest, &offer, style, 12.0);
                }
            }
            Occasion::Stored => {}
        }
        let mut clicked = None;
        for &player in *players {
            let (side, name) = (self.side_name(player), seat_name(seats, player));
            let detail = if mover == Some(player) { text::players_to_move(side) } else { side };
            let row = Row {
                label: name.clone(),
                title: name,
                detail: Some(detail),
                icon: Icon::Person,
                chosen: None,
            };
            let slot = rest.cut_top(SEAT_ROW, GAP);
            let is_clicked = row.show_with(ui, slot, player, 84.0, |ui, mut place| {
                let badge = place.cut_start(28.0, GAP).center();
                if let Some(variant) = variant {
                    variant.board().badge(ui, badge, 14.0, player);
                }
                face::seat(ui, place.center(), 24.0, &seats[player.index()], &cx.data);
            });
            ui.icon(Icon::Down, slot.pad(12.0, 0.0).at(1.0, 0.5), 16.0, ui.theme.soft_ink);
            if is_clicked {
                clicked = Some(player);
            }
        }
        if let Some(warning) = self.help_warning(cx) {
            let style = Style::new(SMALL, ui.theme.soft_ink);
            ui.paragraph(Role::Status, rest, &warning, style, GAP);
        }
        clicked
    }

    fn accept(&mut self, cx: &mut Context) {
        let seats = self.lineup.seats.clone();
        if let Occasion::Opening(loaded) = &self.lineup.occasion {
            let mut loaded = (**loaded).clone();
            loaded.session.reseat(seats);
            loaded.notices.clear();
            cx.open_game(loaded, None);
        } else {
            cx.reseat(self.lineup.id, seats);
        }
    }

    fn show_picker(&mut self, ui: &mut Ui, cx: &mut Context, player: Player) -> Option<Route> {
        let footer = [
            (Button::new(text::load_profile()).icon(Icon::Folder), Choice::LoadProfile),
            (Button::new(text::new_profile()).icon(Icon::Plus), Choice::NewProfile),
        ];
        let title = match self.lineup.players {
            [_] => text::who_is_playing(),
            _ => match (self.lineup.side_name(player), player) {
                (Some(side), _) => text::players_pick(side),
                (None, Player::First) => text::players_pick_first(),
                (None, Player::Second) => text::players_pick_second(),
            },
        };
        let mut picked = None;
        let verdict = self.sheet.show(ui, &title, 540.0, &footer, |ui, rest| {
            picked = picker::show(ui, rest, &self.lineup, player, &cx.data);
        });
        match picked {
            // Someone who has not played yet gets a profile now.
            Some(Seat::Person(Person { name: Some(Name::Unnamed(number)), profile: None })) => {
                self.put(player, Seat::Person(cx.data.person(usize::from(number - 1))));
            }
            Some(seat) => self.put(player, seat),
            None => {}
        }
        match verdict? {
            Verdict::Chose(Choice::LoadProfile) => cx.choose_file(Purpose::Open),
            Verdict::Chose(_) => return Some(Route::NewProfile),
            Verdict::Closed => self.picking = None,
        }
        None
    }
}

impl Screen for SeatsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        if let Some(player) = self.picking
            && let Some(newcomer) = cx.newcomer.take()
        {
            self.put_profile(player, newcomer.id, &cx.data);
        }
        if let Some(player) = self.picking {
            return self.show_picker(ui, cx, player);
        }
        let (title, verb) = match self.lineup.occasion {
            Occasion::Opening(_) => (text::who_is_playing(), text::button_start()),
            Occasion::InHand { .. } => (text::action_players(), text::button_done()),
            Occasion::Stored => (text::players_who_played(), text::button_done()),
        };
        let footer = [
            (Button::new(text::button_cancel()), Choice::Cancel),
            (Button::new(verb).primary(), Choice::Accept),
        ];
        let mut sheet = std::mem::take(&mut self.sheet);
        let mut clicked = None;
        let verdict = sheet.show(ui, &title, 440.0, &footer, |ui, rest| {
            clicked = self.seats(ui, rest, cx);
        });
        self.sheet = sheet;
        if let Some(player) = clicked
            && let Occasion::InHand { offered: Some(id) } = self.lineup.occasion
        {
            self.put_profile(player, id, &cx.data);
            self.accept(cx);
            return Some(Route::Back);
        }
        self.picking = clicked;
        if matches!(verdict?, Verdict::Chose(Choice::Accept)) {
            self.accept(cx);
        }
        Some(Route::Back)
    }
}
