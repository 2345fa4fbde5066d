//! Windows. Some of the window's messages are taken before miniquad sees them.

use super::alarm::Alarm;
use super::{NOTCH, Rest, WindowSystem, fit_on_screen};
use crate::platform::desktop::tasks::{Reporter, Waker};
use crate::ui::{Vec2, vec2};
use crate::window::PlatformEvent;
use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, GetWindowRect, PostMessageW, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware,
    USER_DEFAULT_SCREEN_DPI, WHEEL_DELTA, WM_APP, WM_CHAR, WM_DROPFILES, WM_IME_COMPOSITION,
    WM_PAINT,
};

/// The message by which another thread asks for a frame.
const WM_WAKE: u32 = WM_APP;

/// Null until the window has opened.
static WINDOW: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

/// A window on Windows.
pub struct Windows {
    alarm: Alarm,
    /// While it fills the screen, the corner and the size to go back to, which miniquad forgets.
    windowed: Option<(Vec2, Vec2)>,
}

impl Windows {
    /// Closes the console, if a double click opened one for Parlor alone.
    ///
    /// Parlor stays a console program, because a shell does not wait for any other kind.
    pub fn new() -> Self {
        let mut processes = [0; 2];
        // SAFETY: the pointer and the count describe `processes`.
        unsafe {
            if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
        Self { alarm: Alarm::new(Arc::new(wake)), windowed: None }
    }
}

fn wake() {
    // SAFETY: any thread may post, and a window that is gone only makes it fail.
    unsafe { PostMessageW(WINDOW.load(Ordering::Relaxed), WM_WAKE, 0, 0) };
}

/// # Safety
/// `reporter` is the address of a [`Reporter`], and the rest is a message from Windows.
unsafe extern "system" fn handle_message(
    handle: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    reporter: usize,
) -> LRESULT {
    match message {
        // miniquad reports no drop, and panics on one that it cannot read, such as a folder.
        WM_DROPFILES => {
            // SAFETY: this message's first parameter is a drop, and the reporter is never freed.
            let (path, reporter) =
                unsafe { (take_first_path(first as HDROP), &*(reporter as *const Reporter)) };
            if let Some(path) = path {
                reporter.report(PlatformEvent::Dropped(path));
            }
            return 0;
        }
        WM_WAKE | WM_PAINT | WM_CHAR | WM_IME_COMPOSITION => window::schedule_update(),
        _ => {}
    }
    // SAFETY: the message goes on unchanged.
    unsafe { DefSubclassProc(handle, message, first, second) }
}

/// # Safety
/// `files` is a drop, which is freed here.
unsafe fn take_first_path(files: HDROP) -> Option<PathBuf> {
    // SAFETY: with no buffer it gives the length. The buffer then has room for that and a zero.
    let units = unsafe {
        let mut units = vec![0; DragQueryFileW(files, 0, ptr::null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(files, 0, units.as_mut_ptr(), units.len() as u32);
        DragFinish(files);
        units.truncate(length as usize);
        units
    };
    if units.is_empty() { None } else { Some(OsString::from_wide(&units).into()) }
}

impl WindowSystem for Windows {
    fn platform(&self) -> Platform {
        Platform { blocking_event_loop: true, ..Platform::default() }
    }

    fn opening_size(&self, logical: Vec2) -> Vec2 {
        // SAFETY: these take no pointer. Until the first is called, the others report scaled values.
        let (dpi, width, height) = unsafe {
            SetProcessDPIAware();
            (GetDpiForSystem(), GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN))
        };
        let density = dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32;
        fit_on_screen(logical, density, vec2(width as f32, height as f32))
    }

    fn wheel_step(&self) -> f32 {
        NOTCH / WHEEL_DELTA as f32
    }

    fn toggle_full_screen(&mut self) {
        if let Some((corner, size)) = self.windowed.take() {
            window::set_fullscreen(false);
            window::set_window_size(size.x as u32, size.y as u32);
            window::set_window_position(corner.x as u32, corner.y as u32);
        } else {
            let mut place = RECT::default();
            // SAFETY: the pointer is to `place`.
            unsafe { GetWindowRect(WINDOW.load(Ordering::Relaxed), &mut place) };
            let corner = vec2(place.left as f32, place.top as f32);
            self.windowed = Some((corner, window::screen_size().into()));
            window::set_fullscreen(true);
        }
    }

    fn waker(&self) -> Waker {
        Arc::new(wake)
    }

    fn attach(&mut self, reporter: Reporter) {
        let reporter = Box::into_raw(Box::new(reporter)) as usize;
        // SAFETY: this thread made the window, and its context is current. The reporter is never freed.
        unsafe {
            let handle = WindowFromDC(wglGetCurrentDC());
            WINDOW.store(handle, Ordering::Relaxed);
            SetWindowSubclass(handle, Some(handle_message), 0, reporter);
        }
    }

    fn rest(&mut self, rest: Rest) {
        self.alarm.ask_for_frame(rest.wait);
    }
}
