//! Profiles: the list, choosing one for a seat, and the offer to save one on the way out.

mod naming;
mod statistics;

use super::files::{Export, Purpose};
use super::sheet::{self, Sheet, TALL_ROW, Verdict};
use super::{Context, Screen};
use crate::store::{Profile, StoreError};
use crate::text::counted;
use crate::ui::text::BODY;
use crate::ui::{Button, Icon, Rect, Role, Style, Ui};
use crate::uid::Uid;
use naming::NameSheet;
use statistics::StatisticsSheet;

/// The list of profiles.
#[derive(Default)]
pub struct ProfilesSheet {
    /// Which person at the table a click chooses a profile for. With none, it shows the statistics.
    place: Option<usize>,
    sheet: Sheet,
}

impl ProfilesSheet {
    /// The list from which the first or the second person picks a profile.
    pub fn choosing(place: usize) -> Self {
        Self { place: Some(place), ..Self::default() }
    }
}

impl Screen for ProfilesSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let footer = [
            Button::new("Load profile").icon(Icon::Folder),
            Button::new("New profile").icon(Icon::Plus).primary(),
        ];
        let mut clicked = None;
        let verdict = self.sheet.show(ui, if self.place.is_some() { "Who is playing?" } else { "Profiles" }, 480.0, &footer, |ui, rest| {
            if cx.data.profiles().is_empty() {
                let words = "A profile keeps your wins and records under your name. Make one, or just play.";
                ui.paragraph(Role::Text, rest, words, Style::new(BODY, ui.theme.soft_ink), 12.0);
            }
            for profile in cx.data.profiles() {
                let chosen = self.place.map(|place| cx.data.settings.people[place] == Some(profile.id));
                clicked = clicked.or(row(ui, rest, profile, &profile.name, Icon::Person, chosen));
            }
        });
        match (verdict, clicked, self.place) {
            (Some(Verdict::Chose(0)), ..) => cx.choose_file(Purpose::Open),
            (Some(Verdict::Chose(_)), ..) => cx.open(NameSheet::creating(self.place)),
            (Some(Verdict::Closed), ..) => cx.close(),
            (_, Some(id), Some(place)) => {
                cx.data.choose(place, id);
                cx.close();
            }
            (_, Some(id), None) => cx.open(StatisticsSheet::new(id)),
            _ => {}
        }
    }
}

/// Draws a profile's row, and returns its id if it was clicked.
fn row(
    ui: &mut Ui,
    rest: &mut Rect,
    profile: &Profile,
    label: &str,
    icon: Icon,
    chosen: Option<bool>,
) -> Option<Uid> {
    let detail = format!("{} played", counted(profile.results().len(), "game"));
    let row = sheet::Row { label, title: &profile.name, detail: &detail, icon, chosen };
    row.show(ui, rest.cut_top(TALL_ROW, 4.0), profile.id).then_some(profile.id)
}

fn save_to_file(cx: &mut Context, id: Uid) {
    if let Some(profile) = cx.data.profile(id) {
        let forms = [
            profile.write(),
            Err(StoreError::new("a profile has no CSV form; end the name in .json")),
        ];
        cx.choose_file(Purpose::Save(Export { name: profile.file_name(), forms }));
    }
}

/// What Exit shows first: whether all is saved, and the offer to save or load a profile.
#[derive(Default)]
pub struct ExitSheet(Sheet);

impl Screen for ExitSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let footer = [
            Button::new("Load profile").icon(Icon::Folder),
            Button::new("Exit").icon(Icon::Exit).primary(),
        ];
        let mut clicked = None;
        let verdict = self.0.show(ui, "See you soon", 440.0, &footer, |ui, rest| {
            let (words, color) = match cx.data.trouble() {
                Some(trouble) => (
                    format!("{trouble} To keep a game or a profile, save it to a file elsewhere."),
                    ui.theme.danger,
                ),
                None => (
                    "Your games and results will be here when you come back.".to_owned(),
                    ui.theme.ink,
                ),
            };
            ui.paragraph(Role::Status, rest, &words, Style::new(BODY, color), 12.0);
            let people: Vec<&Profile> = (0..2).filter_map(|place| cx.data.chosen(place)).collect();
            if !people.is_empty() {
                ui.paragraph(
                    Role::Text,
                    rest,
                    "Save a profile to a file:",
                    Style::new(BODY, ui.theme.soft_ink),
                    8.0,
                );
            }
            for profile in people {
                clicked = clicked.or(row(
                    ui,
                    rest,
                    profile,
                    &format!("Save profile {}", profile.name),
                    Icon::Save,
                    None,
                ));
            }
            rest.cut_top(4.0, 0.0);
        });
        match verdict {
            Some(Verdict::Chose(0)) => cx.choose_file(Purpose::Open),
            Some(Verdict::Chose(_)) => cx.quit(),
            Some(Verdict::Closed) => cx.close(),
            None => clicked.into_iter().for_each(|id| save_to_file(cx, id)),
        }
    }
}
