//! Plays cues. With no sound library or no device there is silence, and the game goes on.

use crate::window::sound::{Cue, RATE};
use std::time::Duration;

/// Plays `cue` after `delay` seconds, on a thread of its own.
pub fn play(cue: Cue, delay: f64) {
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs_f64(delay));
        output(cue.samples())
    });
}

/// ALSA is loaded at run time, so that building needs no headers and running needs no library.
#[cfg(target_os = "linux")]
fn output(samples: Vec<f32>) -> Option<()> {
    use libloading::Library;
    use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
    use std::sync::LazyLock;

    type Device = *mut c_void;
    const PLAYBACK: c_int = 0;
    const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
    const INTERLEAVED: c_int = 3;
    const LATENCY_MICROSECONDS: c_uint = 40_000;
    // SAFETY: loading ALSA runs nothing of ours, and it is never unloaded.
    static ALSA: LazyLock<Option<Library>> =
        LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());
    extern "C" fn ignore_complaint() {}

    let alsa = ALSA.as_ref()?;
    let bytes = crate::platform::pcm::sixteen_bit(&samples);
    // SAFETY: these are the signatures in alsa/pcm.h and alsa/error.h, where a handler may ignore its
    // arguments. The device is used by this thread alone, between opening and closing.
    unsafe {
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Device, *const c_char, c_int, c_int) -> c_int>(
                b"snd_pcm_open",
            )
            .ok()?;
        let configure = alsa.get::<unsafe extern "C" fn(Device, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(b"snd_pcm_set_params").ok()?;
        let write = alsa
            .get::<unsafe extern "C" fn(Device, *const u8, c_ulong) -> c_long>(b"snd_pcm_writei")
            .ok()?;
        let drain = alsa.get::<unsafe extern "C" fn(Device) -> c_int>(b"snd_pcm_drain").ok()?;
        let close = alsa.get::<unsafe extern "C" fn(Device) -> c_int>(b"snd_pcm_close").ok()?;
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler")
            .ok()?(ignore_complaint);
        let mut device = std::ptr::null_mut();
        (open(&mut device, c"default".as_ptr(), PLAYBACK, 0) == 0).then_some(())?;
        if configure(device, SIGNED_16_LITTLE_ENDIAN, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS)
            == 0
        {
            write(device, bytes.as_ptr(), samples.len() as c_ulong);
            drain(device);
        }
        close(device);
    }
    Some(())
}

/// One thread opens the device and holds it for good, because Windows ties it to that thread.
#[cfg(not(target_os = "linux"))]
fn output(samples: Vec<f32>) -> Option<()> {
    use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, buffer::SamplesBuffer};
    use std::sync::{LazyLock, mpsc};

    static QUEUE: LazyLock<mpsc::Sender<SamplesBuffer>> = LazyLock::new(|| {
        let (queue, cues) = mpsc::channel();
        std::thread::spawn(move || {
            if let Ok(sink) = DeviceSinkBuilder::open_default_sink() {
                cues.into_iter().for_each(|cue| sink.mixer().add(cue));
            }
        });
        queue
    });
    QUEUE.send(SamplesBuffer::new(ChannelCount::MIN, SampleRate::new(RATE)?, samples)).ok()
}
