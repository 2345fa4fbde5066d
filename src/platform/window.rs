//! The macroquad main loop.

use super::Host;
use super::gestures::Gestures;
use super::painter::{self, Painter};
use crate::screens::{App, Happening, Input};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Platform;
use macroquad::prelude::{get_time, next_frame};

/// The window's settings.
pub fn conf(platform: Platform) -> Conf {
    let on_any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    };
    Conf {
        miniquad_conf: macroquad::miniquad::conf::Conf {
            window_title: "Parlor".to_owned(),
            window_width: 1100,
            window_height: 720,
            high_dpi: true,
            platform,
            ..Default::default()
        },
        update_on: Some(on_any_input),
        ..painter::conf()
    }
}

/// Runs `app` until the window closes.
pub async fn main_loop(mut app: App, mut host: impl Host) {
    let (mut painter, mut gestures) = (Painter::new(), Gestures::new());
    let mut on_screen = Vec::new();
    loop {
        let mut happenings: Vec<_> = gestures.drain().map(Happening::Gesture).collect();
        happenings.extend(host.poll());
        let viewport = host.viewport();
        let frame = app.frame(Input { viewport, now: get_time(), happenings });
        painter.paint(&frame.drawing.shapes, frame.scale, viewport.pixels, None);
        frame.effects.into_iter().for_each(|effect| host.perform(effect));
        let is_repeat = on_screen == frame.drawing.shapes;
        on_screen = frame.drawing.shapes;
        host.rest(frame.drawing.wake.map(|wake| (wake - get_time()).max(0.0)), is_repeat);
        next_frame().await;
    }
}
