//! The real server and real terminals, on loopback.

#![cfg(feature = "server")]

mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod harness;
mod proxy;
mod terminals;
