//! The list of profiles, and choosing one for a seat.

use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Role, Style, TOUCH, Ui};
use crate::uid::Uid;
use crate::window::files::Purpose;
use crate::window::parts::profile_row;
use crate::window::parts::sheet::{Chosen, Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Load,
    Save(Uid),
    New,
}

/// The list of profiles.
pub struct ProfilesSheet {
    place: Option<usize>,
    sheet: Sheet,
}

impl ProfilesSheet {
    /// A click chooses a profile for the person at `place`. With none, it shows the statistics.
    pub fn new(place: Option<usize>) -> Self {
        Self { place, sheet: Sheet::default() }
    }

    fn footer(&self, cx: &Context) -> Vec<(Button, Choice)> {
        let load = Button::new(text::load_profile()).icon(Icon::Folder);
        let new = Button::new(text::new_profile()).icon(Icon::Plus).primary();
        let Some(chosen) = self.place.and_then(|place| cx.data.chosen(place)) else {
            return vec![(load, Choice::Load), (new, Choice::New)];
        };
        let save = Button::new(text::save_profile()).icon(Icon::Save);
        vec![
            (load.caption(text::caption_load_game()), Choice::Load),
            (save.caption(text::button_save()), Choice::Save(chosen.id)),
            (new.caption(text::caption_new()), Choice::New),
        ]
    }
}

impl Screen for ProfilesSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        if let Some(place) = self.place
            && let Some(newcomer) = cx.newcomer.take()
        {
            cx.data.choose(place, newcomer.id);
        }
        let footer = self.footer(cx);
        let title =
            if self.place.is_some() { text::who_is_playing() } else { text::action_profiles() };
        let mut clicked = None;
        let mut route = None;
        let verdict = self.sheet.show(ui, &title, 480.0, &footer, |ui, rest| {
            if cx.data.profiles().next().is_none() {
                let words = text::profiles_none_yet();
                ui.paragraph(Role::Text, rest, &words, Style::new(BODY, ui.theme.soft_ink), 12.0);
            }
            for profile in cx.data.profiles() {
                let chosen = self.place.map(|place| Chosen {
                    group: title.clone(),
                    is_chosen: cx.data.settings.people[place] == Some(profile.id),
                });
                let mut slot = rest.cut_top(TALL_ROW, 4.0);
                let aside = chosen.is_some().then(|| slot.cut_end(TOUCH, 4.0));
                let row = Row { chosen, ..profile_row::of(profile, &cx.data) };
                if profile_row::show(ui, slot, &row, profile) {
                    clicked = Some(profile.id);
                }
                let statistics = Button::new(text::statistics_of(profile.label()));
                if let Some(aside) = aside
                    && ui.button(aside, statistics.icon_only(Icon::Review).quiet())
                {
                    route = Some(Route::Statistics(profile.id));
                }
            }
            rest.cut_top(4.0, 0.0);
            profile_row::storage_note(ui, rest, cx);
        });
        if let Some(id) = clicked {
            let Some(place) = self.place else { return Some(Route::Statistics(id)) };
            cx.data.choose(place, id);
            return Some(Route::Back);
        }
        match verdict {
            Some(Verdict::Chose(Choice::Load)) => cx.choose_file(Purpose::Open),
            Some(Verdict::Chose(Choice::Save(id))) => cx.save_profile(id),
            Some(Verdict::Chose(Choice::New)) => return Some(Route::NewProfile),
            Some(Verdict::Closed) => return Some(Route::Back),
            None => {}
        }
        route
    }
}
