//! The engine's own wasm file, which `web/src/worker.js` runs in a Web Worker.
//!
//! It is this library built with no features and `--cfg web_worker`. Each wasm file exports only its
//! own entry points, so the linker leaves the engine out of the page's.

use crate::engine::connect_four::{Book, Resources};
use crate::engine::{Cancel, Engine, EngineRequest};
use std::cell::RefCell;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Copies the bytes that the worker is handing over to `buffer`.
    fn read_input(buffer: *mut u8);
    /// Takes an answer as JSON.
    fn post_answer(json: *const u8, length: usize);
    /// Whether it is time for the worker to read its messages. Asking also runs JavaScript, and
    /// WebKit stops a worker that has been ended only when it does so.
    safe fn is_slice_over() -> bool;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(Resources::BROWSER, Book::default()));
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

/// Works on a request of `length` bytes for one slice of time, and returns whether it is answered.
/// If not, the next call finds the work so far in the solver's table.
#[cfg_attr(web_worker, unsafe(no_mangle))]
extern "C" fn think(length: usize) -> bool {
    let request: EngineRequest =
        serde_json::from_slice(&input(length)).expect("the page passes on our own request");
    Cancel::set_checkpoint(|| is_slice_over());
    let Ok(answer) = ENGINE.with_borrow_mut(|engine| request.answer(engine, &Cancel::default()))
    else {
        return false;
    };
    let json = serde_json::to_vec(&answer).expect("an answer is plain data");
    // SAFETY: the worker only reads `json`.
    unsafe { post_answer(json.as_ptr(), json.len()) };
    true
}
