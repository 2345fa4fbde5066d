//! The round pictures of the people and the animals who play.

use crate::engine::Level;
use crate::play::Seat;
use crate::store::{Profile, UserData};
use crate::ui::{Art, Color, Icon, Panel, Ui, Vec2};

pub use crate::store::{PICTURES, Picture};

/// Draws whoever sits in `seat`.
pub fn seat(ui: &mut Ui, center: Vec2, radius: f32, seat: &Seat, data: &UserData) {
    if let Seat::Computer(computer) = seat {
        level(ui, center, radius, *computer);
    } else if let Some(person) = seat.profile().and_then(|id| data.profile(id)) {
        profile(ui, center, radius, person);
    } else {
        ground(ui, center, radius);
        let icon = if *seat == Seat::Friend { Icon::People } else { Icon::Person };
        ui.icon(icon, center, (radius * 1.2).round(), ui.theme.primary);
    }
}

/// Draws the animal of `level`.
pub fn level(ui: &mut Ui, center: Vec2, radius: f32, level: Level) {
    emoji(ui, center, radius, level.face());
}

/// Draws the picture of `profile`.
pub fn profile(ui: &mut Ui, center: Vec2, radius: f32, profile: &Profile) {
    emoji(ui, center, radius, Picture::of(profile).emoji);
}

/// Draws `emoji` as a face.
pub fn emoji(ui: &mut Ui, center: Vec2, radius: f32, emoji: char) {
    ground(ui, center, radius);
    ui.stamp(Art::Picture(emoji), center, (radius * 1.4).round(), Vec2::ONE, Color::WHITE);
}

/// Draws the disc behind a face.
pub fn ground(ui: &mut Ui, center: Vec2, radius: f32) {
    ui.draw(Panel::disc(center, radius, ui.theme.surface.mix(ui.theme.primary, 0.28)));
}
