//! The program's icon: four discs on a board. `assets/logo.svg` is the same drawing.

use super::theme::THEMES;
use super::{Color, vec2};

/// The icon as rows of RGBA, `side` pixels square.
pub fn pixels(side: usize) -> Vec<u8> {
    let theme = &THEMES[0];
    let size = side as f32;
    let coverage = |distance: f32| (0.5 - distance * size).clamp(0.0, 1.0);
    let pixel = |index: usize| {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / size - 0.5;
        let disc = &theme.sides[usize::from((at.x < 0.0) != (at.y < 0.0))];
        let from_disc = (at.abs() - 0.18).length();
        let color: Color = theme.board[1]
            .mix(Color::WHITE, coverage(from_disc - 0.16))
            .mix(disc.body[0], coverage(from_disc - 0.135));
        color.alpha(coverage((at.abs() - 0.28).max(vec2(0.0, 0.0)).length() - 0.22)).0
    };
    (0..side * side).flat_map(pixel).collect()
}
