//! Each platform's own fonts and shaper, for the text that our typefaces lack.

#[cfg(any(target_arch = "wasm32", target_os = "android"))]
mod bridged;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod faces;
#[cfg(test)]
mod tests;

use crate::ui::script::system;

/// Has this thread's interface use the system's fonts. None is read until it is needed.
pub fn install() {
    #[cfg(target_arch = "wasm32")]
    system::install(&bridged::Bridged(|question| super::web::page::call(question)));
    #[cfg(target_os = "android")]
    system::install(&bridged::Bridged(|question| super::android::jni::ask_about_text(question)));
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    system::install(&desktop::InstalledFonts);
}
