//! The small wasm file with which `web/src/unpack.js` unpacks the page's program.
//!
//! It is this library built with no features, so that `unpack` is all that it exports.

use lzma_rust2::{LzmaReader, Read};

/// How much is unpacked at a time.
const CHUNK_BYTES: usize = 1 << 16;

#[link(wasm_import_module = "unpacker")]
unsafe extern "C" {
    /// Copies the packed bytes to `buffer`.
    fn read_packed(buffer: *mut u8);
    /// Takes the next unpacked bytes.
    fn write_unpacked(bytes: *const u8, length: usize);
}

/// Has a `.lzma` file of `length` bytes unpacked. Returns whether it was whole.
#[cfg_attr(not(feature = "window"), unsafe(no_mangle))]
extern "C" fn unpack(length: usize) -> bool {
    let mut packed = vec![0; length];
    // SAFETY: the page writes exactly as many bytes as it has announced.
    unsafe { read_packed(packed.as_mut_ptr()) };
    let Ok(mut reader) = LzmaReader::new_mem_limit(packed.as_slice(), u32::MAX, None) else {
        return false;
    };
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        match reader.read(&mut chunk) {
            Ok(0) => return true,
            // SAFETY: the page only reads these bytes.
            Ok(length) => unsafe { write_unpacked(chunk.as_ptr(), length) },
            Err(_) => return false,
        }
    }
}
