//! The windowed program, but for the window itself: its boards, screens and sounds.

pub mod boards;
pub mod screens;
pub mod sound;

pub use screens::{App, Capabilities, Effect, Frame, Input, Picture, PlatformEvent, Ticket};
