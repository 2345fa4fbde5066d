//! One game's seats and options.

use crate::catalog::{Choice, GameInfo};
use crate::engine::Level;
use crate::games::{Player, Variant};
use crate::play::Seat;
use crate::store::{Seating, Series, UserData};
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, Ui};
use crate::window::parts::sheet::{self, ROW, Row, Sheet, Verdict};
use crate::window::parts::{board_picker, choices, face, stars};
use crate::window::{Action, Context, Route, Screen};

#[derive(Clone, Copy)]
enum Footer {
    HowToPlay,
    Start,
}

/// The sheet in which a game is set up. What is chosen is remembered at once.
pub struct SetupSheet {
    game: &'static GameInfo,
    /// The series whose score has just been reset, and can be brought back.
    reset: Option<Series>,
    sheet: Sheet,
}

impl SetupSheet {
    /// The setup of `game`.
    pub fn new(game: &'static GameInfo) -> Self {
        Self { game, reset: None, sheet: Sheet::default() }
    }
}

impl Screen for SetupSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let game = self.game;
        let data = &mut cx.data;
        let footer = [
            (Action::HowToPlay.button(), Footer::HowToPlay),
            (Button::new(text::button_start()).icon(Icon::Play).primary(), Footer::Start),
        ];
        let board = &data.settings.board(game);
        let before = data.settings.seating(game);
        let mut seating = before;
        let mut route = None;
        let verdict = self.sheet.show(ui, &game.title(), 480.0, &footer, |ui, rest| {
            board_picker::show(ui, rest, game, &mut data.settings);
            if game.offers(Choice::Solo) {
                let mut shared = !seating.solo;
                choices::either(
                    ui,
                    rest,
                    &text::option_players(),
                    [text::option_one_player(), text::option_two_players()],
                    &mut shared,
                );
                seating.solo = !shared;
            }
            let mut place = 0;
            for &player in &Player::BOTH[..if seating.solo { 1 } else { 2 }] {
                if !seating.solo {
                    seat(ui, rest, game, player, &mut seating);
                }
                if let Some(level) = seating.seats()[player.index()]
                    && opponent_button(ui, rest, data, board, player, level)
                {
                    route = Some(Route::SeatOpponent(board.clone(), player));
                }
                if seating.seats()[player.index()].is_none() {
                    if profile_button(ui, rest, data, player, place) {
                        route = Some(Route::Profiles { place: Some(place) });
                    }
                    place += 1;
                }
            }
            if board.offers(Choice::Series) && seating.opponent().is_some() {
                ui.switch(rest.cut_top(ROW, GAP), &text::option_series(), &mut seating.series);
                series_reset(ui, rest, data, board, seating, &mut self.reset);
            }
            for &choice in game.choices {
                route = choices::show(ui, rest, choice, &mut data.settings, false).or(route.take());
            }
        });
        if seating != before {
            data.settings.choose_seating(board, seating);
        }
        match verdict {
            Some(Verdict::Chose(Footer::HowToPlay)) => Some(Route::HowToPlay(board.clone())),
            Some(Verdict::Chose(Footer::Start)) => {
                cx.start(game);
                None
            }
            Some(Verdict::Closed) => Some(Route::Back),
            None => route,
        }
    }
}

/// The button that resets the score of the series that is set up, or takes that back.
fn series_reset(
    ui: &mut Ui,
    rest: &mut Rect,
    data: &mut UserData,
    board: &Variant,
    seating: Seating,
    reset: &mut Option<Series>,
) {
    let (Some(profile), Some(level)) = (data.chosen(0), seating.opponent()) else { return };
    let Some(series) = Series::new(profile.id, board, &Seat::Computer(level)) else { return };
    if reset.as_ref() == Some(&series) {
        if ui.button(
            rest.cut_top(ROW, 12.0),
            Button::new(text::button_undo_series_reset()).icon(Icon::Reverse),
        ) {
            data.undo_series_reset(&series);
            *reset = None;
        }
    } else if data.series_score(&series).played > 0
        && ui.button(rest.cut_top(ROW, 12.0), Button::new(text::button_reset_series()))
    {
        data.reset_series(&series);
        *reset = Some(series);
    }
}

fn seat(ui: &mut Ui, rest: &mut Rect, game: &GameInfo, player: Player, seating: &mut Seating) {
    let name = side(game, player);
    let caption = match player {
        Player::First => text::seat_starts(&name),
        Player::Second => name.clone(),
    };
    let mut row = sheet::field(ui, rest, &caption);
    game.standard.board().badge(ui, row.cut_start(36.0, GAP).center(), 18.0, player);
    let usual = seating.levels[player.other().index()].unwrap_or(game.level);
    let level = &mut seating.levels[player.index()];
    if let Some(index) = ui.choices(
        row,
        &name,
        &[text::seat_person(), text::computer()],
        Some(usize::from(level.is_some())),
    ) {
        *level = (index == 1).then(|| level.unwrap_or(usual));
    }
}

fn side(game: &GameInfo, player: Player) -> Message {
    text::side_name(game, player).unwrap_or(text::unnamed_player(player.index() + 1))
}

/// The computer's animal, which opens the ladder. Returns whether it was clicked.
fn opponent_button(
    ui: &mut Ui,
    rest: &mut Rect,
    data: &UserData,
    board: &Variant,
    player: Player,
    level: Level,
) -> bool {
    let game = board.game();
    let theme = ui.theme;
    let rect = rest.cut_top(64.0, GAP).shift(0.0, -4.0);
    let label = text::radio_label(text::seat_level(side(game, player)), level.name());
    let response = ui.interact(Node::new(Role::Button, &label, rect).named(("level", player)));
    ui.draw(Panel::new(rect, theme.control_corner(), theme.raised.alpha(0.7)));
    ui.highlight(rect, response);
    let mut row = rect.inset(GAP);
    face::level(ui, row.cut_start(48.0, 12.0).center(), 24.0, level);
    ui.icon(Icon::Forward, row.cut_end(20.0, 4.0).center(), 20.0, theme.primary);
    let wins = stars::wins(data, data.chosen(0).map(|profile| profile.id), board, level);
    stars::draw(ui, row.cut_end(60.0, 4.0), stars::earned(wins), None);
    ui.line(row.cut_top(26.0, 0.0), &level.name(), Style::new(BODY, theme.ink).bold());
    ui.line(row.cut_top(18.0, 0.0), &level.strength_at(board), Style::new(SMALL, theme.soft_ink));
    ui.focus_ring(response, rect.inset(2.0), theme.control_corner());
    response.clicked
}

/// The button that chooses the profile of the first or second person. Returns whether it was clicked.
fn profile_button(
    ui: &mut Ui,
    rest: &mut Rect,
    data: &UserData,
    player: Player,
    place: usize,
) -> bool {
    let name = match data.chosen(place) {
        Some(profile) => profile.label(),
        None => text::unnamed_player(place + 1),
    };
    let row = Row {
        label: text::seat_profile_label(player.index() + 1, &name),
        title: text::seat_profile(name),
        detail: None,
        icon: Icon::Person,
        chosen: None,
    };
    row.show(ui, rest.cut_top(ROW, GAP).shift(0.0, -4.0), player)
}
