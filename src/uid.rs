//! Ids of games and profiles.

use serde::{Deserialize, Serialize};
use std::fmt;

/// 64 random bits, written as hexadecimal text because JavaScript and spreadsheets round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Uid(pub u64);

impl Uid {
    /// An id that follows from this one and `text`, and is the same on every device.
    pub fn derive(self, text: &str) -> Self {
        Self(text.bytes().fold(self.0, |id, byte| crate::rng::mix(id, byte.into())))
    }

    /// Reads 16 hexadecimal digits.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() != 16 {
            return None;
        }
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Uid> for String {
    fn from(uid: Uid) -> Self {
        uid.to_string()
    }
}

impl TryFrom<String> for Uid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("an id is 16 hexadecimal digits")
    }
}
