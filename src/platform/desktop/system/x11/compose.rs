//! Dead keys and the Compose key, by the system's own table.

use std::ffi::{CStr, CString};
use xkbcommon_dl::{
    XkbCommonCompose, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state,
    xkb_compose_state_flags, xkb_compose_status, xkb_context_flags, xkb_log_level,
    xkbcommon_compose_option, xkbcommon_option,
};

/// Its table has every sequence for the Latin, Greek and Cyrillic alphabets.
const FALLBACK_LOCALE: &CStr = c"en_US.UTF-8";

/// What a key did.
pub enum Step {
    /// It is no part of a sequence.
    Outside,
    /// It began, continued or ended a sequence, and typed this.
    Inside(String),
}

/// The sequence being typed. There is one, and it is never freed.
pub struct Composer {
    library: &'static XkbCommonCompose,
    state: *mut xkb_compose_state,
}

/// What a key symbol types.
pub fn character(symbol: u32) -> Option<char> {
    // SAFETY: any number may be looked up.
    match unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) } {
        0 => None,
        code => char::from_u32(code),
    }
}

fn locale() -> Option<CString> {
    let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
    CString::new(values.find(|value| !value.is_empty())?).ok()
}

impl Composer {
    /// Loads the locale's table, if the system has any.
    pub fn new() -> Option<Self> {
        let (common, library) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        // SAFETY: each pointer is checked before it is used, and each name ends in zero.
        unsafe {
            let context = (common.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS);
            if context.is_null() {
                return None;
            }
            (common.xkb_context_set_log_level)(context, xkb_log_level::XKB_LOG_LEVEL_CRITICAL);
            let load = |locale: &CStr| {
                let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
                (library.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags)
            };
            let locale = locale();
            let locales = locale.as_deref().into_iter().chain([FALLBACK_LOCALE]);
            let table = locales.map(load).find(|table| !table.is_null())?;
            let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            let state = (library.xkb_compose_state_new)(table, flags);
            if state.is_null() { None } else { Some(Self { library, state }) }
        }
    }

    /// Takes the next key's symbol.
    pub fn feed(&self, symbol: u32) -> Step {
        let mut bytes = [0u8; 64];
        // SAFETY: the state is alive, and the pointer and the length describe `bytes`.
        unsafe {
            let fed = (self.library.xkb_compose_state_feed)(self.state, symbol);
            let status = (self.library.xkb_compose_state_get_status)(self.state);
            if fed == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
                || status == xkb_compose_status::XKB_COMPOSE_NOTHING
            {
                return Step::Outside;
            }
            let buffer = bytes.as_mut_ptr().cast();
            (self.library.xkb_compose_state_get_utf8)(self.state, buffer, bytes.len());
        }
        let text = CStr::from_bytes_until_nul(&bytes).unwrap_or_default();
        Step::Inside(text.to_string_lossy().into_owned())
    }
}
