//! What a person does, in the order that it happened.

use super::Vec2;

/// A key that means something besides a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
    /// An arrow.
    Left,
    /// An arrow.
    Right,
    /// An arrow.
    Up,
    /// An arrow.
    Down,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Home.
    Home,
    /// End.
    End,
    /// Enter.
    Enter,
    /// The space bar.
    Space,
    /// Escape, or a phone's Back.
    Escape,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// F1.
    Help,
    /// F11.
    FullScreen,
    /// Ctrl or Command with this lower-case letter.
    Command(char),
    /// A typed character.
    Char(char),
}

/// One thing done with a mouse, a finger or the keyboard. Places are in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The main button or a finger went down.
    Press { at: Vec2, touch: bool },
    /// The pointer moved.
    Move(Vec2),
    /// The button or finger came up.
    Release(Vec2),
    /// The system took the pointer away.
    Cancel,
    /// The wheel turned, by this many logical pixels towards the end of the page.
    Wheel(f32),
    /// The page or a screen reader moved the focus here.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    Focus(super::Id),
    /// A screen reader pressed this control.
    Activate(super::Id),
    /// A key went down, or repeats because it is held.
    Key { key: Key, held: bool },
}

/// A press and a release, in logical pixels.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    /// Where it went down, which decides what was clicked.
    pub press: Vec2,
    /// Where it came up.
    pub release: Vec2,
    /// Seconds since the click before, if that was on the same spot.
    pub since_same_spot: Option<f64>,
}

/// What one pass over a screen has to act on.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A click or tap.
    Click(Click),
    /// Enter or Space on the focused control.
    Activate(super::Id),
    /// Any other key.
    Key(Key),
}
