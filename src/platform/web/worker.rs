//! The engine's own wasm file, which `web/src/worker.js` runs in a Web Worker.
//!
//! It is this library built with `--cfg web_worker`. Each of the two files exports only its own entry
//! points, so the linker leaves the engine out of one and the screens out of the other.

use crate::engine::connect_four::{Book, Resources};
use crate::engine::{Cancel, Engine, EngineRequest};
use std::cell::RefCell;

/// A phone's tab may be killed for much more.
const TABLE_BYTES: usize = 32 << 20;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Copies the bytes that the worker is handing over to `buffer`.
    fn read_input(buffer: *mut u8);
    /// Takes an answer as JSON.
    fn post_answer(json: *const u8, length: usize);
    /// Runs a little JavaScript. WebKit stops a worker that has been ended only when it does so.
    safe fn checkpoint();
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(Resources { table_bytes: TABLE_BYTES, threads: 1 }, Book::default()));
}

fn input(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the worker writes exactly as many bytes as it has announced.
    unsafe { read_input(bytes.as_mut_ptr()) };
    bytes
}

/// Has an opening book of `length` bytes read.
#[cfg_attr(web_worker, unsafe(no_mangle))]
extern "C" fn take_book(length: usize) {
    ENGINE.with_borrow_mut(|engine| engine.solver.book = Book::new(input(length).leak()));
}

/// Has a request of `length` bytes answered. The page cancels it by ending the worker.
#[cfg_attr(web_worker, unsafe(no_mangle))]
extern "C" fn think(length: usize) {
    let request: EngineRequest =
        serde_json::from_slice(&input(length)).expect("the page passes on our own request");
    Cancel::set_checkpoint(|| checkpoint());
    let answer = ENGINE.with_borrow_mut(|engine| request.answer_now(engine));
    let json = serde_json::to_vec(&answer).expect("an answer is plain data");
    // SAFETY: the worker only reads `json`.
    unsafe { post_answer(json.as_ptr(), json.len()) };
}
