//! The three filters over the list, and the sheet in which one is chosen.

use crate::catalog::GAMES;
use crate::store::{Filter, UserData, Verdict};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Id, Rect, Role, Style, Ui};
use crate::window::parts::face;
use crate::window::parts::sheet::{Chosen, NO_BUTTONS, ROW, Row, Sheet};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Game,
    Person,
    Result,
}

impl Kind {
    fn title(self) -> Message {
        match self {
            Self::Game => text::filter_game(),
            Self::Person => text::filter_person(),
            Self::Result => text::filter_result(),
        }
    }

    /// The place and the name of the choice that `now` has.
    fn chosen(self, now: &Filter, data: &UserData) -> (usize, Message) {
        let mut options = self.options(now, data);
        let place = options.iter().position(|(_, filter)| filter == now).unwrap_or(0);
        (place, options.swap_remove(place).0)
    }

    /// Each choice, with what `now` becomes by it. The first lets everything through.
    fn options(self, now: &Filter, data: &UserData) -> Vec<(Message, Filter)> {
        let mut options = Vec::new();
        let mut add = |name: Message, filter: Filter| options.push((name, filter));
        match self {
            Self::Game => {
                add(text::filter_all_games(), Filter { game: None, board: None, ..now.clone() });
                for game in GAMES {
                    let of_game = Filter { game: Some(game.id()), board: None, ..now.clone() };
                    add(game.short_title(), of_game.clone());
                    for board in data.boards_played(game, None) {
                        let name = text::list(game.short_title(), board.board_title());
                        add(name, Filter { board: Some(board.results_key()), ..of_game.clone() });
                    }
                }
            }
            Self::Person => {
                let everyone = Filter { profiles: Vec::new(), verdict: None, ..now.clone() };
                add(text::filter_everyone(), everyone);
                for profile in data.profiles() {
                    add(profile.label(), Filter { profiles: vec![profile.id], ..now.clone() });
                }
            }
            Self::Result => {
                let state = |finished| Filter { finished, verdict: None, ..now.clone() };
                add(text::filter_any_result(), state(None));
                add(text::filter_unfinished(), state(Some(false)));
                add(text::filter_finished(), state(Some(true)));
                // A game is won or lost by someone: the person in the filter, or else who is playing.
                let person = now.profiles.first().copied();
                if let Some(id) = person.or(data.chosen(0).map(|profile| profile.id)) {
                    let ended = |verdict| Filter {
                        profiles: vec![id],
                        verdict: Some(verdict),
                        ..state(Some(true))
                    };
                    add(text::filter_won(), ended(Verdict::Win));
                    add(text::filter_lost(), ended(Verdict::Loss));
                    add(text::filter_tied(), ended(Verdict::Tie));
                }
            }
        }
        options
    }
}

/// What the list is filtered by.
#[derive(Default)]
pub struct Filters {
    /// The filter in effect.
    pub filter: Filter,
    open: Option<(Kind, Sheet)>,
}

impl Filters {
    /// Whether a filter is being chosen.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Draws a button for each filter.
    pub fn show_bar(&mut self, ui: &mut Ui, rect: Rect, data: &UserData) {
        let kinds = [Kind::Game, Kind::Person, Kind::Result];
        for (kind, slot) in kinds.into_iter().zip(rect.columns(kinds.len(), GAP)) {
            let (chosen, name) = kind.chosen(&self.filter, data);
            let caption = ui.shorten(&name, Style::new(SMALL, ui.theme.ink).bold(), slot.w - GAP);
            let button =
                Button::new(text::radio_label(kind.title(), name)).caption(caption).small();
            let button = if chosen > 0 { button.primary() } else { button.icon(Icon::Down) };
            if ui.button(slot, button) {
                self.open = Some((kind, Sheet::default()));
            }
        }
    }

    /// Draws the choices of the filter that is open.
    pub fn show_open(&mut self, ui: &mut Ui, data: &UserData) {
        let Some((kind, sheet)) = &mut self.open else { return };
        let group = kind.title();
        let mut picked = None;
        let verdict = sheet.show(ui, &group, 360.0, NO_BUTTONS, |ui, rest| {
            for (index, (name, filter)) in kind.options(&self.filter, data).into_iter().enumerate()
            {
                let is_chosen = filter == self.filter;
                let chosen = Some(Chosen { group: group.clone(), is_chosen });
                let row =
                    Row { label: name.clone(), title: name, detail: None, icon: Icon::Log, chosen };
                let person = filter.profiles.first().and_then(|&id| data.profile(id));
                let person = person.filter(|_| *kind == Kind::Person);
                let width = if person.is_some() { 32.0 } else { 0.0 };
                let is_clicked =
                    row.show_with(ui, rest.cut_top(ROW, 4.0), index, width, |ui, place| {
                        if let Some(profile) = person {
                            face::profile(ui, place.center(), 16.0, profile);
                        }
                    });
                if is_clicked {
                    picked = Some(filter);
                }
            }
        });
        if let Some(filter) = picked {
            // The button's id follows its label, which now names the new choice.
            let label = text::radio_label(group, kind.chosen(&filter, data).1);
            ui.set_focus(Id::of_control(Role::Button, &label));
            self.filter = filter;
            self.open = None;
        } else if verdict.is_some() {
            self.open = None;
        }
    }
}
