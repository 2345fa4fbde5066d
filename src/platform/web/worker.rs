//! The same wasm file in a Web Worker, where `main` is never called and the computer thinks.

use super::page;
use crate::engine::Engine;
use crate::engine::EngineRequest;
use crate::engine::connect_four::{Book, Resources};
use serde_json::json;
use std::cell::RefCell;

/// A phone's tab may be killed for much more.
const TABLE_BYTES: usize = 32 << 20;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(Resources { table_bytes: TABLE_BYTES, threads: 1 }, Book::default()));
}

/// Has the worker's opening book read.
#[unsafe(no_mangle)]
extern "C" fn take_book() {
    ENGINE.with_borrow_mut(|engine| {
        engine.solver.book = Book::new(page::call(&json!({"do": "book"})).leak())
    });
}

/// Has the worker's question answered. The page cancels it by ending the worker.
#[unsafe(no_mangle)]
extern "C" fn think() {
    let question: EngineRequest = serde_json::from_slice(&page::call(&json!({"do": "question"})))
        .expect("the page passes on our own question");
    let answer = ENGINE.with_borrow_mut(|engine| question.answer_now(engine));
    page::call(&json!({"do": "answer", "json": serde_json::to_string(&answer).ok()}));
}
