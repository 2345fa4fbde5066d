//! A side's face with its piece, the winner's crown, and the computer's brief reactions.

use super::{face, stars};
use crate::engine::Mood;
use crate::games::Player;
use crate::store::UserData;
use crate::ui::{Art, Color, Icon, Ui, Vec2, motion, vec2};
use crate::window::live_game::LiveGame;
use std::f32::consts::PI;

/// Draws the one who plays `player`'s side.
pub fn draw(
    ui: &mut Ui,
    center: Vec2,
    radius: f32,
    game: &LiveGame,
    player: Player,
    data: &UserData,
) {
    let session = game.session();
    let mut emote = None;
    if let Some(level) = session.seat(player).level() {
        let (mood, since) = game.reaction(player);
        let progress = ui.progress(since, motion::MOOD);
        let (mut offset, stretch) = pose(mood, progress);
        if session.status().to_move() == Some(player) {
            let pondered = ui.progress(game.changed_at(), motion::REPLY);
            offset.x += 0.09 * (pondered * 2.0 * PI).sin();
        }
        face::ground(ui, center, radius);
        let size = (radius * 1.4).round();
        ui.stamp(Art::Picture(level.face()), center + offset * radius, size, stretch, Color::WHITE);
        if progress < 1.0 {
            emote = sign(mood).map(|sign| (sign, (4.0 * (progress * PI).sin()).min(1.0)));
        }
    } else {
        face::seat(ui, center, radius, session.seat(player), data);
    }
    if !session.variant().is_solo() {
        session.variant().board().badge(
            ui,
            center + vec2(0.72, 0.56) * radius,
            radius * 0.46,
            player,
        );
    }
    if session.status().winner() == Some(player) {
        let grown = motion::pop(ui.progress(game.changed_at() + motion::LAND, motion::LEAVE));
        stars::gild(ui, Icon::Crown, center - vec2(0.0, radius * 0.95), radius * 0.9, grown);
    }
    if let Some((sign, grown)) = emote {
        let corner = center + vec2(0.8, -0.62) * radius;
        ui.stamp(
            Art::Picture(sign),
            corner,
            (radius * 0.8).round(),
            Vec2::splat(grown),
            Color::WHITE,
        );
    }
}

/// How far a face has moved, in radii, and how it is stretched. It ends as it began.
fn pose(mood: Mood, progress: f32) -> (Vec2, Vec2) {
    if progress >= 1.0 {
        return (Vec2::ZERO, Vec2::ONE);
    }
    let swell = (progress * PI).sin();
    match mood {
        Mood::Calm => (Vec2::ZERO, Vec2::ONE),
        Mood::Threatening => (Vec2::ZERO, Vec2::splat(1.0 + 0.22 * swell)),
        Mood::Threatened => (vec2(0.14 * motion::shake(progress), 0.0), Vec2::ONE),
        Mood::Won => (vec2(0.0, -0.24 * (progress * 3.0 * PI).sin().abs()), Vec2::ONE),
        Mood::Lost => (vec2(0.0, 0.14 * swell), vec2(1.0 + 0.06 * swell, 1.0 - 0.16 * swell)),
        Mood::Tied => (vec2(0.0, 0.08 * motion::shake(progress)), Vec2::ONE),
    }
}

/// What shows beside a face while it reacts.
fn sign(mood: Mood) -> Option<char> {
    match mood {
        Mood::Threatening => Some('⚡'),
        Mood::Threatened | Mood::Lost => Some('💧'),
        Mood::Calm | Mood::Won | Mood::Tied => None,
    }
}
