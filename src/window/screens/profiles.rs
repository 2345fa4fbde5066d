//! The list of profiles, and choosing one for a seat.

use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Role, Style, Ui};
use crate::window::files::Purpose;
use crate::window::parts::profile_row;
use crate::window::parts::sheet::{Chosen, Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Load,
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
}

impl Screen for ProfilesSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::load_profile()).icon(Icon::Folder), Choice::Load),
            (Button::new(text::new_profile()).icon(Icon::Plus).primary(), Choice::New),
        ];
        let title =
            if self.place.is_some() { text::who_is_playing() } else { text::action_profiles() };
        let mut clicked = None;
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
                let row = Row { chosen, ..profile_row::of(profile, &cx.data) };
                if row.show(ui, rest.cut_top(TALL_ROW, 4.0), profile.id) {
                    clicked = Some(profile.id);
                }
            }
        });
        if let Some(id) = clicked {
            let Some(place) = self.place else { return Some(Route::Statistics(id)) };
            cx.data.choose(place, id);
            return Some(Route::Back);
        }
        match verdict? {
            Verdict::Chose(Choice::Load) => {
                cx.choose_file(Purpose::Open);
                None
            }
            Verdict::Chose(Choice::New) => Some(Route::NewProfile { place: self.place }),
            Verdict::Closed => Some(Route::Back),
        }
    }
}
