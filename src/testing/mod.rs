//! What the tests and the maintainers' commands share. None of it is in the product.

#[cfg(feature = "window")]
pub mod audit;
#[cfg(feature = "window")]
pub mod boards;
#[cfg(feature = "window")]
pub mod decks;
#[cfg(feature = "window")]
pub mod driver;
#[cfg(feature = "window")]
pub mod friends;
pub mod fuzz;
#[cfg(feature = "window")]
pub mod monkey;
#[cfg(feature = "window")]
mod network;
pub mod rooms;
mod storage;
#[cfg(feature = "window")]
pub mod tour;
pub mod variants;

#[cfg(test)]
pub use storage::Health;
pub use storage::InMemoryStorage;
