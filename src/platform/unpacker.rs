//! The small wasm file with which `web/src/unpack.js` unpacks the page's program.
//!
//! It is this library built with no features, so that it exports only this module.

use lzma_rust2::{Action, LzmaStream, Status};
use std::cell::RefCell;

/// How much is unpacked at a time.
const CHUNK_BYTES: usize = 1 << 16;
/// The most memory that a file may ask for. Another page in its place could ask for gigabytes.
const MOST_KB: u32 = 16 << 10;

#[link(wasm_import_module = "unpacker")]
unsafe extern "C" {
    /// Copies the packed bytes to `buffer`.
    fn read_packed(buffer: *mut u8);
    /// Takes the next unpacked bytes.
    fn write_unpacked(bytes: *const u8, length: usize);
}

thread_local! {
    static STREAM: RefCell<LzmaStream> = RefCell::new(LzmaStream::new_mem_limit(MOST_KB, None));
}

/// Starts again, on another `.lzma` file.
#[cfg_attr(not(any(feature = "window", web_worker)), unsafe(no_mangle))]
extern "C" fn restart() {
    STREAM.set(LzmaStream::new_mem_limit(MOST_KB, None));
}

/// Has the file's next `length` bytes unpacked; 0 says that there are no more. Returns whether it
/// has ended, and was whole.
#[cfg_attr(not(any(feature = "window", web_worker)), unsafe(no_mangle))]
extern "C" fn unpack(length: usize) -> bool {
    let mut packed = vec![0; length];
    // SAFETY: the page writes exactly as many bytes as it has announced.
    unsafe { read_packed(packed.as_mut_ptr()) };
    let action = if length == 0 { Action::Finish } else { Action::Run };
    let mut rest = packed.as_slice();
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        let Ok(step) = STREAM.with_borrow_mut(|stream| stream.process(rest, &mut chunk, action))
        else {
            return false;
        };
        // SAFETY: the page only reads these bytes.
        unsafe { write_unpacked(chunk.as_ptr(), step.bytes_produced) };
        rest = &rest[step.bytes_consumed..];
        if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
            return step.status == Status::StreamEnd;
        }
    }
}
