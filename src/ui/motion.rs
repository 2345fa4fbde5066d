//! How long things take, in seconds, and how they ease.

/// A control lighting up under the pointer.
pub const HOVER: f64 = 0.1;
/// A disc falling one row; more rows take the root of their number times this.
pub const FALL: f64 = 0.13;
/// A disc's one bounce.
pub const BOUNCE: f64 = 0.16;
/// An X, an O or a digit appearing.
pub const MARK: f64 = 0.2;
/// A card turning over.
pub const FLIP: f64 = 0.24;
/// Two cards that differ staying up, once turned.
pub const MISMATCH: f64 = 0.9;
/// A matched pair staying up, once turned.
pub const MATCH: f64 = 0.45;
/// A matched pair leaving.
pub const LEAVE: f64 = 0.3;
/// A refused cell shaking.
pub const SHAKE: f64 = 0.32;
/// The least time before the computer replies.
pub const REPLY: f64 = 0.45;
/// From one move to the next of a line that plays itself.
pub const STEP: f64 = 0.7;
/// The least time before the computer moves in a game that has just been loaded.
pub const NOTICE: f64 = 2.0;
/// The last piece coming to rest before a winning line lights.
pub const LAND: f64 = 0.35;
/// From one winning piece lighting to the next.
pub const LIGHT: f64 = 0.08;
/// From the end of a game to the result screen or the next game of a series.
pub const END_PAUSE: f64 = 3.2;
/// One dot of the cue that the computer is thinking.
pub const BEAT: f64 = 0.25;
/// The computer's face reacting to a move.
pub const MOOD: f64 = 1.2;
/// The hand of a first game tapping, before it rests.
pub const POINT: f64 = 2.4;
/// The least time that the computer's winning line is on show before a series goes on.
pub const LINE_SEEN: f64 = 1.5;
/// A star or a trophy arriving.
pub const REACTION: f64 = 0.7;
/// Confetti falling.
pub const CONFETTI: f64 = 3.0;
/// Two clicks on one spot within this time are a double click.
pub const DOUBLE_CLICK: f64 = 0.25;
/// A slower double click must not skip the pause at the end of a game either.
pub const SLOW_DOUBLE_CLICK: f64 = 0.5;

/// Starts fast and slows to a stop.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Overshoots a little before it stops.
pub fn pop(t: f32) -> f32 {
    let rest = t - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Swings between -1 and 1, less each time, and ends at 0.
pub fn shake(t: f32) -> f32 {
    (t * 3.0 * std::f32::consts::TAU).sin() * (1.0 - t)
}
