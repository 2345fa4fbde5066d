//! What lies behind every screen, and the confetti that falls in front of a win.

use super::{Color, Finish, Icon, Panel, Rect, Ui, motion, vec2};
use crate::rng::{Rng, Stream};

/// Fills the window with the theme's backdrop.
pub fn draw(ui: &mut Ui) {
    ui.draw(Panel::shaded(ui.screen, 0.0, ui.theme.backdrop));
    match ui.theme.finish {
        Finish::Plastic => scattered_toys(ui),
        Finish::Wood => baize(ui),
        Finish::Neon => horizon(ui),
    }
}

fn scattered_toys(ui: &mut Ui) {
    const PITCH: f32 = 132.0;
    let window = ui.screen;
    let theme = ui.theme;
    let colors = [theme.sides[0].body[0], theme.sides[1].body[1], theme.board[0], theme.highlight];
    for row in 0..(window.h / PITCH) as u64 + 1 {
        for col in 0..(window.w / PITCH) as u64 + 1 {
            // Seeded by place, so that nothing jumps while the window is resized.
            let mut rng = Rng::new(row << 16 | col, Stream::Decoration);
            let center =
                vec2(col as f32 + 0.15 + 0.7 * rng.unit(), row as f32 + 0.15 + 0.7 * rng.unit())
                    * PITCH;
            let color = colors[rng.below(colors.len())].alpha(0.11);
            match rng.below(4) {
                0 => ui.draw(Panel::disc(center, 8.0, color)),
                1 => ui.draw(Panel::disc(center, 13.0, color).stroke(5.0)),
                2 => ui.icon(Icon::Star, center, 26.0, color),
                _ => ui.draw(Panel {
                    angle: rng.unit() * 3.0,
                    ..Panel::new(Rect::around(center, vec2(28.0, 8.0)), 4.0, color)
                }),
            }
        }
    }
}

fn baize(ui: &mut Ui) {
    const PITCH: f32 = 56.0;
    let window = ui.screen;
    let lamp = Rect::around(window.at(0.5, 0.42), window.size() * 0.6);
    ui.draw(
        Panel::new(lamp, lamp.side() / 2.0, ui.theme.success.alpha(0.07))
            .blur(window.side() * 0.36),
    );
    let thread = ui.theme.primary.alpha(0.06);
    for row in 0..(window.h / PITCH) as usize + 2 {
        for col in 0..(window.w / PITCH / 2.0) as usize + 2 {
            ui.icon(
                Icon::Diamond,
                vec2((col * 2 + row % 2) as f32, row as f32) * PITCH,
                16.0,
                thread,
            );
        }
    }
}

fn horizon(ui: &mut Ui) {
    let window = ui.screen;
    let theme = ui.theme;
    let mut rng = Rng::new(0, Stream::Decoration);
    for _ in 0..70 {
        let center = window.at(rng.unit(), rng.unit() * 0.62);
        ui.draw(Panel::disc(
            center,
            0.6 + rng.unit() * 0.8,
            Color::WHITE.alpha(0.1 + 0.35 * rng.unit()),
        ));
    }
    let level = window.h * 0.68;
    let pink = theme.sides[0].rim;
    ui.draw(Panel::shaded(
        Rect::new(0.0, level * 0.7, window.w, level * 0.3),
        0.0,
        [pink.alpha(0.0), pink.alpha(0.1)],
    ));
    let depth = window.h - level;
    for step in 0..8 {
        let y = level + depth * (step as f32 / 7.5).powi(2);
        ui.draw(Panel::new(Rect::new(0.0, y, window.w, 1.0), 0.0, pink.alpha(0.17)));
    }
    let count = (window.w / 112.0) as i32 + 1;
    for step in -count..=count {
        let middle = window.w / 2.0;
        let spread = step as f32 * 56.0;
        ui.draw(Panel::bar(
            vec2(middle + spread, level),
            vec2(middle + spread * 3.4, window.h),
            1.0,
            pink.alpha(0.15),
        ));
    }
}

/// Throws confetti over the window from time `start`, unless motion is reduced.
pub fn confetti(ui: &mut Ui, start: f64, seed: u64) {
    let progress = ui.progress(start, motion::CONFETTI);
    if progress >= 1.0 {
        return;
    }
    let theme = ui.theme;
    let colors = [theme.sides[0].rim, theme.sides[1].body[1], theme.primary, theme.highlight];
    let mut rng = Rng::new(seed, Stream::Decoration);
    for piece in 0..90 {
        let (across, head_start, speed, spin) =
            (rng.unit(), rng.unit(), 1.5 + rng.unit(), rng.unit() * 24.0 - 12.0);
        let sway = vec2((progress * spin + across * 40.0).sin() * 24.0, 0.0);
        let center = ui.screen.at(across, progress * speed - 0.45 * head_start - 0.02) + sway;
        let size = vec2(11.0, 2.0 + 5.0 * (progress * spin * 2.0).cos().abs());
        ui.draw(Panel {
            angle: progress * spin + 0.1,
            ..Panel::new(Rect::around(center, size), 1.5, colors[piece % colors.len()])
        });
    }
}
