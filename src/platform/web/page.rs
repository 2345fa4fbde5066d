//! The one call from wasm to JavaScript.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;

#[link(wasm_import_module = "parlor")]
unsafe extern "C" {
    /// Hands over an order as JSON, and returns the length of the reply.
    fn order(json: *const u8, length: usize) -> usize;
    /// Copies that reply to `buffer`.
    fn reply(buffer: *mut u8);
}

/// Gives an order, and returns the reply's bytes.
pub fn call(request: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(request).expect("an order is plain data");
    // SAFETY: the page reads only `json`, and writes exactly as many bytes as it has announced.
    unsafe {
        let mut bytes = vec![0; order(json.as_ptr(), json.len())];
        reply(bytes.as_mut_ptr());
        bytes
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Value(T),
    Error(String),
}

/// Gives an order, and returns its value or what it threw.
pub fn ask<T: DeserializeOwned>(request: &impl Serialize) -> io::Result<T> {
    match serde_json::from_slice(&call(request))? {
        Reply::Value(value) => Ok(value),
        Reply::Error(cause) => Err(io::Error::other(cause)),
    }
}
