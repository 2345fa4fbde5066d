//! What a desktop gives the window and the terminal alike: its processors, its data folder and its files.

pub use super::file_address::path_of_address;
pub use super::files::read_limited;
pub use super::folder::{DataFolder, fresh_seed};
pub use super::store_thread::try_once_more;
pub use super::user_files::{FileSystem, expand_home};

use super::folder::SystemClock;
use crate::engine::Engine;
use crate::engine::connect_four::{Resources, book};
use crate::store::{Settings, Store, UserData};
use crate::text::Language;
use std::path::PathBuf;

/// The most megabytes that the solver's table may be given.
pub const LARGEST_TABLE: u16 = 32_768;

/// How the solver uses this machine. `PARLOR_TABLE_MB` sets its table's size.
pub fn resources() -> Resources {
    let megabytes = std::env::var("PARLOR_TABLE_MB").ok().and_then(|text| text.parse::<u16>().ok());
    Resources {
        table_bytes: megabytes.map_or(Resources::default().table_bytes, |megabytes| {
            usize::from(megabytes.min(LARGEST_TABLE)) << 20
        }),
        threads: std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
    }
}

/// The first of the system's languages that Parlor speaks.
pub fn language() -> &'static Language {
    // `LC_ALL=C` overrides the variables after it.
    Language::preferred(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
}

/// An engine for this machine.
pub fn engine() -> Engine {
    Engine::new(resources(), book::EMBEDDED)
}

/// `PARLOR_HOME`, or else the platform's data folder.
pub fn data_folder() -> PathBuf {
    let chosen =
        std::env::var_os("PARLOR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("parlor"))).unwrap_or_else(|| ".parlor".into())
}

/// Reads what is kept in the data folder.
pub fn open_user_data() -> (UserData, Store<DataFolder>) {
    let clock = SystemClock(|| chrono::Local::now().offset().local_minus_utc());
    let mut data = UserData::new(Box::new(clock), Settings::default(), fresh_seed());
    let mut store = Store::new(DataFolder::new(data_folder()), fresh_seed());
    data.sync(&mut store);
    (data, store)
}
