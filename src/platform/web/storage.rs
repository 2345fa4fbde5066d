//! The store in a browser. Each of its steps is an order to `web/src/database.js`, which calls back when it is done.

use super::page;
use crate::store::{Clock, Reply, Request, Storage, Store, Writes};
use crate::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

thread_local! {
    static QUEUE: RefCell<VecDeque<Request>> = const { RefCell::new(VecDeque::new()) };
    /// The outcome of the step in hand, as JSON, once the page has it.
    static OUTCOME: Cell<Option<Vec<u8>>> = const { Cell::new(None) };
    static TASK: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>> = const { RefCell::new(None) };
}

#[derive(Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
enum StorageOrder<'a> {
    Begin,
    List { folder: &'a str },
    Read { name: &'a str },
    Commit { writes: Vec<(&'a str, Option<Cow<'a, str>>)> },
    Now,
    UtcOffset,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Refusal {
    Conflict,
    Full,
    Blocked,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Value(T),
    Error(Refusal),
}

/// Starts the store. `deliver` gets each reply.
pub fn start(seed: u64, deliver: fn(Reply)) {
    let mut store = Store::new(Database, seed);
    TASK.set(Some(Box::pin(async move {
        loop {
            let next = poll_fn(|_| {
                QUEUE.with_borrow_mut(VecDeque::pop_front).map_or(Poll::Pending, Poll::Ready)
            });
            deliver(store.handle(next.await).await);
        }
    })));
}

/// Has `request` carried out after all earlier ones.
pub fn send(request: Request) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(request));
    go_on();
}

/// Takes the outcome of the step in hand.
pub fn finish_step(outcome: Vec<u8>) {
    OUTCOME.set(Some(outcome));
    go_on();
}

/// Runs the store until it has to wait. Whatever it waits for calls this again, so it needs no waker.
fn go_on() {
    TASK.with_borrow_mut(|task| {
        if let Some(task) = task {
            let _ = task.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        }
    });
}

async fn step<T: DeserializeOwned>(order: StorageOrder<'_>) -> io::Result<T> {
    page::call(&order);
    let outcome = poll_fn(|_| OUTCOME.take().map_or(Poll::Pending, Poll::Ready)).await;
    match serde_json::from_slice(&outcome)? {
        Outcome::Value(value) => Ok(value),
        Outcome::Error(Refusal::Conflict) => Err(io::Error::new(
            io::ErrorKind::Interrupted,
            text::browser_storage_busy().to_string(),
        )),
        Outcome::Error(Refusal::Full) => {
            Err(io::Error::other(text::browser_storage_full().to_string()))
        }
        Outcome::Error(Refusal::Blocked) => {
            Err(io::Error::other(text::browser_storage_blocked().to_string()))
        }
    }
}

/// The browser's IndexedDB. All that Parlor writes is text.
struct Database;

impl Storage for Database {
    async fn begin(&mut self) -> io::Result<()> {
        step(StorageOrder::Begin).await
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        step(StorageOrder::List { folder }).await
    }

    async fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(step::<Option<String>>(StorageOrder::Read { name }).await?.map(String::into_bytes))
    }

    async fn commit(&mut self, writes: &Writes) -> io::Result<()> {
        let texts = writes
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_deref().map(String::from_utf8_lossy)));
        step(StorageOrder::Commit { writes: texts.collect() }).await
    }

    fn end(&mut self) {}
}

/// The browser's date and time.
pub struct PageClock;

impl Clock for PageClock {
    fn now(&self) -> u64 {
        page::ask(&StorageOrder::Now).unwrap_or(0)
    }

    fn utc_offset(&self) -> i32 {
        page::ask(&StorageOrder::UtcOffset).unwrap_or(0)
    }
}
