//! Android: miniquad draws, and `android/java` reports and obeys through the bridge.

pub mod jni;

use super::folder::{DataFolder, SystemClock};
use super::phone::{self, Order, Phone};
use super::pixels::Pixels;
use super::socket::Socket;
use super::store_thread::{self, StoreThread};
use super::thinker::Thinker;
use super::{Host, window};
use crate::engine::Engine;
use crate::engine::connect_four::{Resources, book};
use crate::store::{Settings, Store, UserData};
use crate::ui::{Vec2, Viewport};
use crate::window::{App, Effect, Frame, PlatformEvent};
use macroquad::miniquad::conf::Platform;
use serde::Deserialize;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, OnceLock};
use std::time::Duration;

/// What suits a phone's memory and battery.
const RESOURCES: Resources = Resources { table_bytes: 32 << 20, threads: 2 };
const EGL_CONTEXT_LOST: i32 = 0x300e;

#[link(name = "EGL")]
unsafe extern "C" {
    safe fn eglGetError() -> i32;
}

/// What the activity knows before the first frame.
#[derive(Deserialize)]
struct Start {
    folder: String,
    utc_offset: i32,
    dark: bool,
    reduce_motion: bool,
    /// Language tags, with commas between them.
    languages: String,
}

/// What the activity's thread, the drawing thread and the thinker share.
struct Shared {
    phone: Phone,
    has_surface: bool,
    /// Whether a frame has been asked for and has not ended. The first needs no asking.
    is_drawing: bool,
    /// Whether anything has happened since the current frame began.
    has_news: bool,
}

static START: OnceLock<Start> = OnceLock::new();
static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(|| {
    Mutex::new(Shared {
        phone: Phone::new(),
        has_surface: false,
        is_drawing: true,
        has_news: false,
    })
});
static FRAME_ENDED: Condvar = Condvar::new();

fn shared() -> MutexGuard<'static, Shared> {
    SHARED.lock().expect("a panic ends the process")
}

impl Shared {
    /// Asks for a frame. With no surface miniquad would spin until it had one, so that must wait.
    fn wake(&mut self) {
        self.has_news = true;
        if self.has_surface && !std::mem::replace(&mut self.is_drawing, true) {
            macroquad::miniquad::window::schedule_update();
        }
    }
}

/// Gives the phone some news from any thread, and asks for a frame.
fn tell<T>(news: impl FnOnce(&mut Phone) -> T) -> T {
    let mut shared = shared();
    let outcome = news(&mut shared.phone);
    shared.wake();
    outcome
}

/// Notes that the surface has come, or is about to go. Android frees it once this returns.
fn set_surface(has_surface: bool) {
    let mut shared = shared();
    shared.has_surface = has_surface;
    shared.wake();
    drop(FRAME_ENDED.wait_timeout_while(shared, Duration::from_millis(500), |shared| {
        !has_surface && shared.is_drawing
    }));
    // Out of sight, the process may be killed with no warning.
    if !has_surface {
        store_thread::flush_running();
    }
}

/// miniquad calls this from the first activity's `onCreate`, and runs the future on a thread of its own.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let conf = window::conf(Platform { blocking_event_loop: true, ..Platform::default() }, false);
    macroquad::Window::from_config(conf, async {
        let (start, seed) =
            (START.get().expect("the activity has prepared"), super::folder::fresh_seed());
        let clock = SystemClock(|| START.get().map_or(0, |start| start.utc_offset));
        let mut data = UserData::new(
            Box::new(clock),
            Settings::of_system(start.dark, start.reduce_motion),
            seed,
        );
        let mut store = Store::new(DataFolder::new(start.folder.clone().into()), seed);
        data.sync(&mut store);
        let host = Android {
            store: StoreThread::start(store),
            socket: Socket::new(|| shared().wake()),
            thinker: Thinker::new(Engine::new(RESOURCES, book::EMBEDDED)),
        };
        let mut capabilities = phone::capabilities();
        capabilities.language = crate::text::Language::preferred(start.languages.split(','));
        window::main_loop(App::new(data, capabilities, seed), host).await;
    });
}

/// Lets `android/check.sh` compare this very library's play with the desktop's.
#[unsafe(no_mangle)]
extern "C" fn print_fingerprint() {
    // The check runs on glibc, whose threads are not Android's.
    print!(
        "{}",
        crate::play::fingerprint(&mut Engine::new(
            Resources { threads: 1, ..RESOURCES },
            book::EMBEDDED
        ))
    );
}

struct Android {
    thinker: Thinker,
    socket: Socket,
    store: &'static StoreThread,
}

impl Host for Android {
    fn poll(&mut self) -> Vec<PlatformEvent> {
        // miniquad cannot rebuild a lost context, so the activity starts afresh from its bookmark.
        if eglGetError() == EGL_CONTEXT_LOST {
            jni::obey(&Order::Restart);
        }
        let mut shared = shared();
        shared.has_news = false;
        let mut events = shared.phone.take_events();
        events.extend(std::iter::from_fn(|| self.socket.poll()).map(PlatformEvent::Socket));
        events
    }

    fn viewport(&self, pixels: Vec2) -> Viewport {
        shared().phone.bridge.viewport(pixels)
    }

    fn perform(&mut self, app: &App, frame: &Frame) {
        let report = |answer| tell(|phone| phone.bridge.inbox.push(answer));
        for effect in &frame.effects {
            match effect {
                Effect::Think(ticket, question) => {
                    self.thinker.ask(*ticket, (**question).clone(), report)
                }
                Effect::Store(request) => {
                    self.store.send((**request).clone(), move |reply| {
                        report(PlatformEvent::Stored(Box::new(reply)))
                    });
                }
                Effect::Socket(order) => self.socket.obey(order.clone()),
                Effect::Quit => self.store.flush(),
                Effect::StopThinking => self.thinker.stop(),
                _ => {}
            }
        }
        let orders = shared().phone.orders(app, frame);
        orders.iter().for_each(jni::obey);
    }

    fn copy_picture(&mut self, pixels: Pixels) {
        jni::obey(&phone::save_picture(&pixels));
    }

    fn rest(&mut self, wait: Option<f64>, _: bool) {
        if let Some(seconds) = wait
            && seconds > 0.0
        {
            jni::obey(&Order::Wake { milliseconds: (seconds * 1000.0).ceil() as u64 });
        }
        let mut shared = shared();
        shared.is_drawing = false;
        if shared.has_news || wait == Some(0.0) {
            shared.wake();
        }
        FRAME_ENDED.notify_all();
    }
}
