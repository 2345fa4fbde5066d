//! A plain file chooser, for systems that have none.

use crate::order;
use crate::store::{Disk, Form, Listed, StoreError};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, TOUCH, TextField, Ui, vec2};
use crate::window::files::{Export, Purpose, name_of};
use crate::window::parts::sheet::{self, ROW, Row, Verdict};
use crate::window::route::{Dialog, Offer};
use crate::window::{Context, Route, Screen};
use std::path::PathBuf;

/// A longer listing is cut, since any name can also be typed.
const MOST_ENTRIES: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Cancel,
    Accept,
}

/// A folder's listing and a name.
pub struct Chooser {
    purpose: Purpose,
    folder: PathBuf,
    listing: Result<Vec<Listed>, StoreError>,
    name: TextField,
}

impl Chooser {
    /// Starts in `folder`.
    pub fn new(purpose: Purpose, folder: PathBuf, disk: &dyn Disk) -> Self {
        let name = TextField::new(purpose.file_name().unwrap_or_default());
        let mut chooser = Self { purpose, folder: PathBuf::new(), listing: Ok(Vec::new()), name };
        chooser.enter(folder, disk);
        chooser
    }

    fn enter(&mut self, folder: PathBuf, disk: &dyn Disk) {
        self.listing = disk.list(&folder).map_err(StoreError::from).map(|mut listing| {
            listing.retain(|entry| !name_of(&entry.path).starts_with('.'));
            order::sort_by_key(&mut listing, |entry| {
                (entry.is_file, name_of(&entry.path).to_ascii_lowercase())
            });
            listing.truncate(MOST_ENTRIES);
            listing
        });
        self.folder = folder;
    }

    /// Returns the entry that was picked, or the parent folder; and whether Enter was pressed on the name.
    fn body(&mut self, ui: &mut Ui, mut area: Rect) -> (Option<Listed>, bool) {
        let mut top = area.cut_top(ROW, 4.0);
        let parent = self.folder.parent();
        let up = Button::new(text::chooser_parent()).icon_only(Icon::Up).enabled(parent.is_some());
        let mut picked = None;
        if ui.button(top.cut_start(TOUCH, GAP), up) {
            picked = parent.map(|path| Listed { is_file: false, path: path.to_owned() });
        }
        let style = Style::new(SMALL, ui.theme.soft_ink);
        let place = match &self.listing {
            Ok(_) => Message::verbatim(self.folder.display().to_string()),
            Err(error) => error.about(&name_of(&self.folder)),
        };
        ui.block(Role::Status, top, &ui.shorten(&place, style, top.w * 1.5), style);
        let field = area.cut_bottom(ROW, GAP).shift(0.0, -4.0);
        ui.scroll_area(&text::chooser_files(), area, |ui, rest| {
            for entry in self.listing.iter().flatten() {
                let name = Message::verbatim(name_of(&entry.path));
                let icon = if entry.is_file { Icon::File } else { Icon::Folder };
                let row =
                    Row { label: name.clone(), title: name, detail: None, icon, chosen: None };
                if row.show(ui, rest.cut_top(ROW, 2.0), &entry.path) {
                    picked = Some(entry.clone());
                }
            }
        });
        (picked, self.name.show(ui, field, &text::chooser_name()))
    }

    fn accept(&mut self, cx: &mut Context, path: PathBuf) -> Option<Route> {
        let disk = cx.capabilities.disk.as_deref()?;
        if disk.list(&path).is_ok_and(|listing| !listing.is_empty()) {
            self.enter(path, disk);
            self.name = TextField::new(self.purpose.file_name().unwrap_or_default());
            return None;
        }
        match self.purpose.clone() {
            Purpose::Open => {
                cx.open_path(&path);
                Some(Route::Back)
            }
            Purpose::Save(export) => Some(save(cx, path, export)),
        }
    }
}

/// Saves, after asking if that would overwrite a file.
fn save(cx: &mut Context, mut path: PathBuf, export: Export) -> Route {
    if path.extension().is_none() {
        path.as_mut_os_string().push(Form::of_name(&export.name).extension());
    }
    if cx.capabilities.disk.as_ref().is_some_and(|disk| disk.is_taken(&path)) {
        let question =
            Dialog::new(text::overwrite_title(), text::overwrite_warning(name_of(&path)));
        return question.offering(Offer::Overwrite(path, export)).into();
    }
    cx.save_to(&path, export);
    Route::Back
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let is_saving = matches!(self.purpose, Purpose::Save(_));
        let title = if is_saving { text::chooser_save_title() } else { text::open_a_file() };
        let verb = if is_saving { text::button_save() } else { text::button_open() };
        let footer = [
            (Button::new(text::button_cancel()), Choice::Cancel),
            (
                Button::new(verb).primary().enabled(!self.name.text().trim().is_empty()),
                Choice::Accept,
            ),
        ];
        let mut outcome = (None, false);
        let verdict = sheet::frame(ui, &title, vec2(560.0, 440.0), &footer, |ui, area| {
            outcome = self.body(ui, area)
        });
        let (picked, entered) = outcome;
        let typed = self.name.text().trim().to_owned();
        let is_accepted = entered || verdict == Some(Verdict::Chose(Choice::Accept));
        let route = match picked {
            Some(Listed { is_file: false, path }) => {
                self.enter(path, cx.capabilities.disk.as_deref()?);
                None
            }
            Some(Listed { path, .. }) if is_saving => {
                self.name = TextField::new(&name_of(&path));
                None
            }
            Some(Listed { path, .. }) => self.accept(cx, path),
            None if is_accepted && !typed.is_empty() => self.accept(cx, self.folder.join(typed)),
            None => return verdict.map(|_| Route::Back),
        };
        ui.lay_out_again();
        route
    }
}
