//! Live play. `docs/protocol.md` describes the messages.
//!
//! Nothing here touches a socket, a disk or a clock: a [`Client`] and a [`Hub`] take messages and the
//! time, and give messages. `platform` carries them.

mod allowance;
mod client;
mod hub;
pub mod limits;
mod link;
mod protocol;
mod refusal;
mod room;
mod state;
mod table;
#[cfg(test)]
mod tests;

pub use allowance::Allowance;
pub use client::{Client, Connection, Event, SocketEvent, SocketOrder};
pub use hub::{Delivery, Hub, RoomStore, Visitor};
pub use link::{Code, RoomLink};
pub use protocol::{Action, Hello, NewRoom, Reaction, Request, SeatToken, Update};
pub use refusal::Reason;
pub use room::ClientId;
pub use state::{Chair, Offer, OfferKind, State, Stop, TimeControl};
