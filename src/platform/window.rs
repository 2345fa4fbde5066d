//! The macroquad main loop.

use super::Host;
use super::painter::{self, Painter};
use crate::ui::{Vec2, logo, vec2};
use crate::window::{App, Effect, Input};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::prelude::{get_time, next_frame};

/// The logical size at which a desktop's window opens.
pub const SIZE: Vec2 = vec2(1100.0, 720.0);

/// The window's settings. `reads_input` says that input comes through miniquad rather than a shell.
pub fn conf(platform: Platform, reads_input: bool) -> Conf {
    let on_any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    };
    // Every field is named, because the defaults would add miniquad's logo to the download.
    let window = macroquad::miniquad::conf::Conf {
        window_title: "Parlor".to_owned(),
        window_width: 800,
        window_height: 600,
        high_dpi: true,
        fullscreen: cfg!(target_os = "android"),
        // The shader smooths edges itself. EGL takes the default, 1, as a demand for multisampling.
        sample_count: 0,
        window_resizable: !cfg!(target_os = "android"),
        icon: reads_input.then(icon),
        platform,
    };
    Conf { update_on: reads_input.then_some(on_any_input), ..painter::conf(window) }
}

/// The settings of a desktop's window of this size.
pub fn desktop_conf(platform: Platform, size: Vec2) -> Conf {
    let mut conf = conf(platform, true);
    conf.miniquad_conf.window_width = size.x as i32;
    conf.miniquad_conf.window_height = size.y as i32;
    conf
}

fn icon() -> Icon {
    Icon {
        small: logo::pixels(16).try_into().unwrap_or([0; _]),
        medium: logo::pixels(32).try_into().unwrap_or([0; _]),
        big: logo::pixels(64).try_into().unwrap_or([0; _]),
    }
}

/// Runs `app` until the window closes.
pub async fn main_loop(mut app: App, mut host: impl Host) {
    super::system_text::install();
    let (mut painter, mut on_screen) = (Painter::new(), Vec::new());
    loop {
        let events = host.poll();
        let viewport = host.viewport(macroquad::miniquad::window::screen_size().into());
        let frame = app.frame(Input { viewport, now: get_time(), events });
        for effect in &frame.effects {
            if let Effect::CopyPicture(picture) = effect {
                host.copy_picture(painter.render(picture));
            }
        }
        painter.paint(&frame.drawing.shapes, frame.scale, viewport.pixels, None);
        host.perform(&app, &frame);
        let is_repeat = on_screen == frame.drawing.shapes;
        on_screen = frame.drawing.shapes;
        host.rest(frame.drawing.wake.map(|wake| (wake - get_time()).max(0.0)), is_repeat);
        next_frame().await;
    }
}
