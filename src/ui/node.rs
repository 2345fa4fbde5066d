//! The accessible description of a frame. Focus, tests and screen readers all work from it.

use super::Rect;
use crate::text::Message;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Names a control from one pass to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

impl Id {
    /// The id for anything that names a control uniquely on its screen.
    pub fn of(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }

    /// The id that [`Node::new`] gives.
    pub fn of_control(role: Role, label: &Message) -> Self {
        Self::of((role, label))
    }
}

/// What kind of thing a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A title.
    Heading,
    /// Words to read.
    Text,
    /// Words that change as the game goes, and should be announced.
    Status,
    /// A picture.
    Image,
    /// A button.
    Button,
    /// A button that opens a menu.
    Menu,
    /// An entry of a menu.
    MenuItem,
    /// One of several choices.
    Radio,
    /// An on-off setting.
    Switch,
    /// A cell of the board, with its row and column from 0.
    Cell(u8, u8),
    /// A line to type in.
    TextField,
    /// A place in a sequence, moved by the arrows.
    Slider,
    /// Something that scrolls.
    Region,
}

impl Role {
    /// Whether the keyboard can reach it.
    pub fn takes_focus(self) -> bool {
        !matches!(self, Self::Heading | Self::Text | Self::Status | Self::Image)
    }
}

/// Where a slider stands, and between which numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliderRange {
    /// The least.
    pub min: usize,
    /// The greatest.
    pub max: usize,
    /// The current one.
    pub now: usize,
}

/// One thing on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Its identity.
    pub id: Id,
    /// Its kind.
    pub role: Role,
    /// What it says, or what it is called.
    pub label: String,
    /// Where it is, even if scrolled out of sight.
    pub rect: Rect,
    /// Whether it responds.
    pub enabled: bool,
    /// Whether it is on, chosen or open, if it can be.
    pub checked: Option<bool>,
    /// What a text field holds, or where a slider stands.
    pub value: Option<String>,
    /// The name of the set of radio buttons that it is one of.
    pub group: Option<String>,
    /// A slider's numbers.
    pub range: Option<SliderRange>,
    /// The scrolling region that holds it, and that region's place.
    pub region: Option<(Id, Rect)>,
}

impl Node {
    /// A node whose id comes from its role and its label's key and arguments, whatever the wording.
    pub fn new(role: Role, label: &Message, rect: Rect) -> Self {
        Self {
            id: Id::of_control(role, label),
            role,
            label: label.to_string(),
            rect,
            enabled: true,
            group: None,
            range: None,
            checked: None,
            value: None,
            region: None,
        }
    }

    /// Named by `name` instead, because its label changes or is not unique.
    pub fn named(self, name: impl Hash) -> Self {
        Self { id: Id::of(name), ..self }
    }

    /// As one of the radio buttons called `group`.
    pub fn in_group(self, group: &Message) -> Self {
        Self { group: Some(group.to_string()), ..self }
    }

    /// On or off.
    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    /// Responding or not.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The part that is in sight.
    pub fn visible(&self) -> Rect {
        self.region.map_or(self.rect, |(_, region)| self.rect.intersect(region))
    }
}
