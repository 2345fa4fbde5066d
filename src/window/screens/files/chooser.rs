//! A plain file chooser, for systems that have none.

use super::{Export, Purpose, name_of};
use crate::store::{Disk, Form, Listed, StoreError};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, TOUCH, TextField, Ui};
use crate::window::screens::dialog::Dialog;
use crate::window::screens::sheet::{self, ROW, Verdict};
use crate::window::screens::{Context, Screen};
use std::path::PathBuf;

/// A longer listing is cut, since any name can also be typed.
const MOST_ENTRIES: usize = 500;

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
        let name =
            TextField::new(if let Purpose::Save(export) = &purpose { &export.name } else { "" });
        let mut chooser = Self { purpose, folder: PathBuf::new(), listing: Ok(Vec::new()), name };
        chooser.enter(folder, disk);
        chooser
    }

    fn enter(&mut self, folder: PathBuf, disk: &dyn Disk) {
        self.listing = disk.list(&folder).map_err(StoreError::from).map(|mut listing| {
            listing.retain(|entry| !name_of(&entry.path).starts_with('.'));
            listing
                .sort_by_cached_key(|entry| (entry.is_file, name_of(&entry.path).to_lowercase()));
            listing.truncate(MOST_ENTRIES);
            listing
        });
        self.folder = folder;
    }

    /// Returns the entry that was picked, or the parent folder; and whether Enter was pressed on the name.
    fn body(&mut self, ui: &mut Ui, mut area: Rect) -> (Option<Listed>, bool) {
        let mut top = area.cut_top(ROW, 4.0);
        let parent = self.folder.parent();
        let up = Button::new("Parent folder").caption("").icon(Icon::Up).enabled(parent.is_some());
        let goes_up = ui.button(top.cut_left(TOUCH, GAP), up);
        let mut picked =
            parent.filter(|_| goes_up).map(|path| Listed { is_file: false, path: path.to_owned() });
        let style = Style::new(SMALL, ui.theme.soft_ink);
        let place = self.listing.as_ref().map_or_else(
            |fault| fault.about(&name_of(&self.folder)).to_string(),
            |_| self.folder.display().to_string(),
        );
        ui.block(Role::Status, top, &ui.shorten(&place, style, top.w * 1.5), style);
        let field = area.cut_bottom(ROW, GAP).shift(0.0, -4.0);
        ui.scroll_area("Files", area, |ui, rest| {
            for entry in self.listing.iter().flatten() {
                let (name, icon) =
                    (name_of(&entry.path), if entry.is_file { Icon::File } else { Icon::Folder });
                if (sheet::Row { label: &name, title: &name, detail: "", icon, chosen: None }).show(
                    ui,
                    rest.cut_top(ROW, 2.0),
                    &entry.path,
                ) {
                    picked = Some(entry.clone());
                }
            }
        });
        (picked, self.name.show(ui, field, "File name"))
    }

    fn accept(&mut self, cx: &mut Context, path: PathBuf) {
        let Some(disk) = cx.capabilities.disk.as_deref() else { return };
        match self.purpose.clone() {
            _ if disk.list(&path).is_ok_and(|listing| !listing.is_empty()) => {
                self.enter(path, disk);
                self.name = TextField::new(if let Purpose::Save(export) = &self.purpose {
                    &export.name
                } else {
                    ""
                });
            }
            Purpose::Open => {
                cx.close();
                cx.open_path(&path);
            }
            Purpose::Save(export) => save(cx, path, export),
        }
    }
}

/// Saves, after asking if that would overwrite a file.
fn save(cx: &mut Context, mut path: PathBuf, export: Export) {
    if path.extension().is_none() {
        path.as_mut_os_string().push(Form::of_name(&export.name).extension());
    }
    let (is_taken, name) =
        (cx.capabilities.disk.as_ref().is_some_and(|disk| disk.is_taken(&path)), name_of(&path));
    let write = move |cx: &mut Context| {
        cx.close();
        cx.save_to(&path, export);
    };
    if is_taken {
        cx.open(
            Dialog::new("Overwrite the file?", format!("{name} exists already."))
                .offering("Overwrite", write)
                .destructive(),
        );
    } else {
        write(cx);
    }
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_saving = matches!(self.purpose, Purpose::Save(_));
        let (title, verb) = if is_saving { ("Save as", "Save") } else { ("Open a file", "Open") };
        let footer = [
            Button::new("Cancel"),
            Button::new(verb).primary().enabled(!self.name.text().trim().is_empty()),
        ];
        let (mut picked, mut entered) = (None, false);
        let verdict = sheet::frame(ui, title, (560.0, 440.0), &footer, |ui, area| {
            (picked, entered) = self.body(ui, area)
        });
        let typed = self.name.text().trim().to_owned();
        match (picked, cx.capabilities.disk.as_deref()) {
            (Some(Listed { is_file: false, path }), Some(disk)) => self.enter(path, disk),
            (Some(Listed { path, .. }), _) if is_saving => {
                self.name = TextField::new(&name_of(&path))
            }
            (Some(Listed { path, .. }), _) => self.accept(cx, path),
            _ if (entered || verdict == Some(Verdict::Chose(1))) && !typed.is_empty() => {
                self.accept(cx, self.folder.join(typed))
            }
            _ if verdict.is_some() => cx.close(),
            _ => return,
        }
        ui.lay_out_again();
    }
}
