//! Drawing and input, knowing no game.
//!
//! A screen lays itself out through a [`Ui`] on every pass. One widget call gives the shapes, the
//! hit area and the accessible node, so the three cannot drift apart.

pub mod art;
pub mod atlas;
pub mod backdrop;
mod color;
mod decor;
mod focus;
mod geometry;
pub mod input;
pub mod logo;
pub mod mesh;
mod mirror;
pub mod motion;
mod node;
mod options;
pub mod outline;
mod pass;
mod raster;
pub mod script;
mod scroll;
mod shape;
mod state;
pub mod text;
mod text_field;
pub mod theme;
mod widgets;

pub use art::{Art, Icon};
pub use color::Color;
pub use geometry::{Rect, Vec2, Viewport, vec2};
pub use input::Key;
pub use node::{Id, Node, Role, SliderRange};
pub use options::Step;
pub use pass::{Drawing, Response, Ui};
pub use shape::{Panel, Shape};
pub use state::UiState;
pub use text::Style;
pub use text_field::TextField;
pub use theme::{Finish, Theme};
pub use widgets::Button;

/// The least side of anything that a finger must hit.
pub const TOUCH: f32 = 44.0;

/// The usual space between neighbours.
pub const GAP: f32 = 8.0;
