//! The orders that the activity takes. `MainActivity.carryOut` has a case for each.

use super::controls::Control;
use crate::platform::bridge;
use serde::Serialize;

/// An order to the activity. In JSON its name is the value of `do`.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
#[cfg_attr(test, allow(dead_code, reason = "some are given only on a device"))]
pub enum Order {
    /// Report `wake` after this long, in place of any earlier wait.
    Wake { milliseconds: u64 },
    /// Show the keyboard with this text to edit, or hide it.
    Keyboard { show: bool, text: String },
    /// Set the system's bars: whether they are over a light theme, and whether they are hidden.
    Bars { light: bool, hidden: bool },
    /// Have the player pick a document, and hand it over to be read.
    Open,
    /// Have the player name a document, and write `bytes` to it.
    Save {
        name: String,
        #[serde(skip)]
        bytes: Vec<u8>,
    },
    /// Play `bytes`, which are mono 16-bit samples, after `delay` milliseconds.
    Sound {
        rate: u32,
        delay: u64,
        #[serde(skip)]
        bytes: Vec<u8>,
    },
    /// Have the screen reader say this.
    Announce { text: String },
    /// Show the screen reader these controls.
    Controls { controls: Vec<Control> },
    /// Start the process afresh, from its bookmark.
    Restart,
    /// One that the web page takes too.
    #[serde(untagged)]
    Shared(bridge::Order),
}

impl Order {
    /// What goes beside the JSON.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Save { bytes, .. } | Self::Sound { bytes, .. } => bytes,
            _ => &[],
        }
    }
}
