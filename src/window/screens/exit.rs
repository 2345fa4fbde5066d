//! What Exit shows first: whether all is saved, and the offer to save or load a profile.

use crate::store::{Profile, UserData};
use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, Ui};
use crate::window::files::Purpose;
use crate::window::parts::profile_row;
use crate::window::parts::sheet::{Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Action, Context, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    LoadProfile,
    Exit,
}

/// The sheet.
#[derive(Default)]
pub struct ExitSheet(Sheet);

impl Screen for ExitSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = [
            (Button::new(text::load_profile()).icon(Icon::Folder), Choice::LoadProfile),
            (Action::Exit.button().primary(), Choice::Exit),
        ];
        match self.0.show(ui, &text::exit_title(), 440.0, &footer, |ui, rest| body(ui, rest, cx))? {
            Verdict::Chose(Choice::LoadProfile) => cx.choose_file(Purpose::Open),
            Verdict::Chose(Choice::Exit) => cx.quit(),
            Verdict::Closed => return Some(Route::Back),
        }
        None
    }
}

/// Whoever is playing, and then everyone else who has a name or a result.
fn worth_saving(data: &UserData) -> Vec<&Profile> {
    let playing = data.chosen(0);
    let has_something = |profile: &&Profile| {
        !profile.is_unnamed() || data.statistics(profile.id).overall().played > 0
    };
    let others = data.profiles().filter(|profile| Some(profile.id) != data.settings.people[0]);
    playing.into_iter().chain(others.filter(has_something)).collect()
}

fn body(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
    let (words, color) = match cx.data.trouble() {
        Some(trouble) => (text::exit_unsaved(trouble), ui.theme.danger),
        None => (text::exit_saved(), ui.theme.ink),
    };
    ui.paragraph(Role::Status, rest, &words, Style::new(BODY, color), 12.0);
    let people = worth_saving(&cx.data);
    if !people.is_empty() {
        ui.paragraph(
            Role::Text,
            rest,
            &text::exit_save_offer(),
            Style::new(BODY, ui.theme.soft_ink),
            GAP,
        );
    }
    let mut clicked = None;
    for profile in people {
        let row = Row {
            label: text::exit_save_profile(profile.label()),
            ..profile_row::of(profile, &cx.data)
        };
        if profile_row::show(ui, rest.cut_top(TALL_ROW, 4.0), &row, profile) {
            clicked = Some(profile.id);
        }
    }
    rest.cut_top(4.0, 0.0);
    if let Some(id) = clicked {
        cx.save_profile(id);
    }
}
