//! One game's seats and options.

use super::how_to_play::HowToPlay;
use super::sheet::{self, ROW, Sheet, Verdict};
use super::{Context, Screen, choices};
use crate::catalog::{Choice, Entry};
use crate::engine::Level;
use crate::rules::Player;
use crate::store::Seating;
use crate::ui::{Button, GAP, Icon, Rect, Ui};

/// The sheet in which a game is set up. What is chosen is remembered at once.
pub struct SetupSheet {
    game: &'static Entry,
    sheet: Sheet,
}

impl SetupSheet {
    /// The setup of `game`.
    pub fn new(game: &'static Entry) -> Self {
        Self { game, sheet: Sheet::default() }
    }
}

impl Screen for SetupSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (game, library) = (self.game, &mut cx.library);
        let footer = [
            Button::new("How to play").icon(Icon::Question),
            Button::new("Start").icon(Icon::Play).primary(),
        ];
        let before = library.settings.seating(game);
        let mut seating = before;
        let verdict = self.sheet.show(ui, game.title, 480.0, &footer, |ui, rest| {
            if game.offers(Choice::Solo) {
                let mut shared = !seating.solo;
                choices::either(ui, rest, "Players", ["One", "Two"], &mut shared);
                seating.solo = !shared;
            }
            if !seating.solo {
                Player::BOTH
                    .into_iter()
                    .for_each(|player| seat(ui, rest, game, player, &mut seating));
            }
            if game.offers(Choice::Series) && seating.opponent().is_some() {
                ui.switch(rest.cut_top(ROW, GAP), "Play a series", &mut seating.series);
                let has_score = library.scores.series != Default::default();
                if has_score
                    && ui.button(rest.cut_top(ROW, 12.0), Button::new("Reset the series score"))
                {
                    library.scores.series = Default::default();
                }
            }
            game.choices
                .iter()
                .for_each(|&choice| choices::show(ui, rest, choice, &mut library.settings));
        });
        if seating != before {
            library.settings.seating.insert(game.id().to_owned(), seating);
        }
        match verdict {
            Some(Verdict::Chose(0)) => cx.open(HowToPlay::new(game)),
            Some(Verdict::Chose(_)) => cx.start(game),
            Some(Verdict::Closed) => cx.close(),
            None => {}
        }
    }
}

fn seat(ui: &mut Ui, rest: &mut Rect, game: &Entry, player: Player, seating: &mut Seating) {
    let name = game.sides.unwrap_or(["Player one", "Player two"])[player.index()];
    let mut row = sheet::field(ui, rest, &format!("{name}{}", [" (starts)", ""][player.index()]));
    game.board.badge(ui, row.cut_left(36.0, GAP).center(), 18.0, player);
    let usual = seating.levels[player.other().index()].unwrap_or(game.level);
    let level = &mut seating.levels[player.index()];
    if let Some(index) =
        ui.choices(row, name, &["Person", "Computer"], Some(usize::from(level.is_some())))
    {
        *level = (index == 1).then(|| level.unwrap_or(usual));
    }
    if let Some(level) = level.as_mut().filter(|_| Level::ALL.len() > 1) {
        let row = rest.cut_top(ROW, GAP).shift(0.0, -4.0);
        let chosen = Level::ALL.iter().position(|other| other == level);
        if let Some(index) =
            ui.choices(row, &format!("{name} level"), &Level::ALL.map(Level::title), chosen)
        {
            *level = Level::ALL[index];
        }
    }
}
