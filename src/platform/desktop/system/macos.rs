//! macOS. Dialogs and wake-ups go through the main queue, which runs between miniquad's frames.

use super::alarm::Alarm;
use super::{Rest, WindowSystem};
use crate::platform::desktop::tasks::Waker;
use dispatch2::DispatchQueue;
use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType};
use objc2_foundation::NSPoint;
use std::sync::Arc;

/// A window on macOS.
pub struct MacOs {
    alarm: Alarm,
    is_full_screen: bool,
}

impl MacOs {
    /// With no window yet.
    pub fn new() -> Self {
        Self { alarm: Alarm::new(Arc::new(wake)), is_full_screen: false }
    }
}

fn wake() {
    DispatchQueue::main().exec_async(|| {
        window::schedule_update();
        // miniquad looks at its requests only after an event.
        let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
            NSEventType::ApplicationDefined,
            NSPoint::ZERO,
            NSEventModifierFlags::empty(),
            0.0,
            0,
            None,
            0,
            0,
            0,
        );
        if let (Some(event), Some(main_thread)) = (event, MainThreadMarker::new()) {
            NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
        }
    });
}

impl WindowSystem for MacOs {
    fn platform(&self) -> Platform {
        Platform { blocking_event_loop: true, ..Platform::default() }
    }

    /// A trackpad reports logical pixels.
    fn wheel_step(&self) -> f32 {
        1.0
    }

    fn toggle_full_screen(&mut self) {
        self.is_full_screen = !self.is_full_screen;
        window::set_fullscreen(self.is_full_screen);
    }

    fn waker(&self) -> Waker {
        Arc::new(wake)
    }

    /// rfd panics on another thread, because miniquad never starts `NSApp`. Inside a frame, the
    /// dialog's own event loop could start a second frame.
    fn run_dialog(&self, dialog: Box<dyn FnOnce() + Send>) {
        DispatchQueue::main().exec_async(dialog);
    }

    fn rest(&mut self, rest: Rest) {
        self.alarm.ask_for_frame(rest.wait);
    }
}
