//! The one call from wasm to JavaScript, and the browser's storage over it.

use crate::store::Storage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::any::Any;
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

/// The browser's local storage. Each write is atomic, and only the tab in use writes.
pub struct LocalStorage;

impl Storage for LocalStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        ask(&json!({"do": "names"}))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(ask::<Option<String>>(&json!({"do": "read", "name": name}))?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        ask(&json!({"do": "write", "name": name, "text": text}))
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &String::from_utf8_lossy(&self.read(name)?.unwrap_or_default()))?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        ask(&json!({"do": "remove", "name": name}))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn now(&self) -> u64 {
        ask(&json!({"do": "now"})).unwrap_or(0)
    }

    fn utc_offset(&self) -> i32 {
        ask(&json!({"do": "utcOffset"})).unwrap_or(0)
    }
}
