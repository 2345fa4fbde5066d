//! What the tests and the maintainers' commands share. None of it is in the product.

pub mod audit;
pub mod driver;
pub mod fuzz;
pub mod monkey;
mod storage;
pub mod tour;

pub use storage::InMemoryStorage;
