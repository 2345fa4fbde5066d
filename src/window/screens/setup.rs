//! One game's seats and options.

use super::how_to_play::HowToPlay;
use super::profiles::ProfilesSheet;
use super::sheet::{self, ROW, Sheet, Verdict};
use super::{Context, Screen, choices};
use crate::catalog::{Choice, GameInfo};
use crate::engine::Level;
use crate::games::Player;
use crate::store::{Seating, UserData};
use crate::ui::{Button, GAP, Icon, Rect, Ui};

/// The sheet in which a game is set up. What is chosen is remembered at once.
pub struct SetupSheet {
    game: &'static GameInfo,
    sheet: Sheet,
}

impl SetupSheet {
    /// The setup of `game`.
    pub fn new(game: &'static GameInfo) -> Self {
        Self { game, sheet: Sheet::default() }
    }
}

impl Screen for SetupSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (game, data) = (self.game, &mut cx.data);
        let footer = [
            Button::new("How to play").icon(Icon::Question),
            Button::new("Start").icon(Icon::Play).primary(),
        ];
        let before = data.settings.seating(game);
        let (mut seating, mut naming) = (before, None);
        let verdict = self.sheet.show(ui, &game.title().to_string(), 480.0, &footer, |ui, rest| {
            if game.offers(Choice::Solo) {
                let mut shared = !seating.solo;
                choices::either(ui, rest, "Players", ["One", "Two"], &mut shared);
                seating.solo = !shared;
            }
            let mut places = 0..2;
            for &player in &Player::BOTH[..if seating.solo { 1 } else { 2 }] {
                if !seating.solo {
                    seat(ui, rest, game, player, &mut seating);
                }
                if let Some(place) =
                    seating.seats()[player.index()].is_none().then(|| places.next()).flatten()
                {
                    naming =
                        naming.or(profile_button(ui, rest, data, player, place).then_some(place));
                }
            }
            if game.offers(Choice::Series) && seating.opponent().is_some() {
                ui.switch(rest.cut_top(ROW, GAP), "Play a series", &mut seating.series);
                let has_score = data.scores().series != Default::default();
                if has_score
                    && ui.button(rest.cut_top(ROW, 12.0), Button::new("Reset the series score"))
                {
                    data.reset_series();
                }
            }
            game.choices
                .iter()
                .for_each(|&choice| choices::show(ui, rest, choice, &mut data.settings));
        });
        if seating != before {
            data.settings.seating.insert(game.id().to_owned(), seating);
        }
        match verdict {
            Some(Verdict::Chose(0)) => cx.open(HowToPlay::new(game)),
            Some(Verdict::Chose(_)) => cx.start(game),
            Some(Verdict::Closed) => cx.close(),
            None => naming.into_iter().for_each(|place| cx.open(ProfilesSheet::choosing(place))),
        }
    }
}

fn seat(ui: &mut Ui, rest: &mut Rect, game: &GameInfo, player: Player, seating: &mut Seating) {
    let name = &crate::text::side_name(game, player)
        .unwrap_or(crate::text::unnamed_player(player.index() + 1))
        .to_string();
    let mut row = sheet::field(ui, rest, &format!("{name}{}", [" (starts)", ""][player.index()]));
    game.board().badge(ui, row.cut_left(36.0, GAP).center(), 18.0, player);
    let usual = seating.levels[player.other().index()].unwrap_or(game.level);
    let level = &mut seating.levels[player.index()];
    if let Some(index) =
        ui.choices(row, name, &["Person", "Computer"], Some(usize::from(level.is_some())))
    {
        *level = (index == 1).then(|| level.unwrap_or(usual));
    }
    if let Some(level) = level {
        let row = rest.cut_top(ROW, GAP).shift(0.0, -4.0);
        let chosen = Level::ALL.iter().position(|other| other == level);
        if let Some(index) = ui.choices(
            row,
            &format!("{name} level"),
            &Level::ALL
                .map(|level| crate::text::level_title(level.id()).to_string())
                .each_ref()
                .map(String::as_str),
            chosen,
        ) {
            *level = Level::ALL[index];
        }
    }
}

/// The button that chooses the profile of the first or second person. Returns whether it was clicked.
fn profile_button(
    ui: &mut Ui,
    rest: &mut Rect,
    data: &UserData,
    player: Player,
    place: usize,
) -> bool {
    let name = data
        .chosen(place)
        .map_or(crate::text::unnamed_player(place + 1).to_string(), |profile| profile.name.clone());
    let (label, title) =
        (format!("Profile for seat {}: {name}", player.index() + 1), format!("Profile: {name}"));
    let row =
        sheet::Row { label: &label, title: &title, detail: "", icon: Icon::Person, chosen: None };
    row.show(ui, rest.cut_top(ROW, GAP).shift(0.0, -4.0), player)
}
