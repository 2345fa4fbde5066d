//! The orders that only the page takes. `web/src/main.js` has a handler for each.

use super::mirror::Mirror;
use crate::window::Ticket;
use serde::Serialize;

/// An order to the page. An address is in this program's memory, and is read before the call returns.
#[derive(Serialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageOrder<'a> {
    /// Describe the page.
    Start,
    /// Hand over the next part of what is being reported.
    Take,
    /// Have the worker answer a request, which is in JSON.
    Think { ticket: Ticket, question: String, needs_book: bool },
    /// Drop the request in hand.
    StopThinking,
    /// Play `length` samples after `delay` seconds.
    Sound { address: usize, length: usize, rate: u32, delay: f64 },
    /// Put RGBA pixels on the clipboard, or else download them.
    CopyPicture { address: usize, width: u32, height: u32 },
    /// Have a screen reader say this.
    Announce { text: String },
    /// Connect to a room, in place of any other.
    OpenSocket { address: &'a str },
    /// Send this to the room.
    Send { text: &'a str },
    /// Hang up.
    CloseSocket,
    /// Give two random numbers of 32 bits.
    Secret,
    /// Call the tab this.
    Title { text: &'a str },
    /// Fetch the language that is wanted, and put the page in the one that is shown.
    Language { wanted: &'a str, shown: &'a str },
    /// Bring the page's own elements up to date.
    Mirror { frame: &'a Mirror },
    /// Draw the next frame after this long, or only when something happens.
    Rest { seconds: Option<f64> },
}
