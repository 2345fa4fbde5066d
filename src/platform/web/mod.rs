//! The browser. `web/src` is the other side of it.

mod mirror;
mod order;
pub mod page;
mod storage;

use super::bridge::{Bookmarker, Bridge, Order, announcement};
use super::pixels::Pixels;
use super::{Host, window};
use crate::coach::material;
use crate::rooms::SocketOrder;
use crate::store::{Settings, UserData};
use crate::text::{self, Language};
use crate::ui::{Vec2, Viewport, outline};
use crate::window::sound::RATE;
use crate::window::{App, Capabilities, Effect, Frame, PlatformEvent};
use macroquad::miniquad::conf::Platform;
use mirror::Mirror;
use order::PageOrder;
use serde::Deserialize;
use std::cell::RefCell;

thread_local! {
    static BRIDGE: RefCell<Bridge> = const { RefCell::new(Bridge::new()) };
}

/// What the page knows before the first frame.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Start {
    site: String,
    language: String,
    dark: bool,
    reduce_motion: bool,
    can_vibrate: bool,
    can_fill_screen: bool,
    can_copy_pictures: bool,
}

/// Starts the app in the page's canvas.
pub fn run() {
    let start: Start = page::ask(&PageOrder::Start).expect("the page describes itself");
    let seed = secret();
    let defaults = Settings::of_system(start.dark, start.reduce_motion);
    let mut data = UserData::new(Box::new(storage::PageClock), defaults, seed);
    storage::start(seed, |reply| {
        BRIDGE.with_borrow_mut(|bridge| bridge.inbox.push(PlatformEvent::Stored(Box::new(reply))));
    });
    data.take_requests().into_iter().for_each(storage::send);
    let capabilities = Capabilities {
        can_quit: false,
        can_vibrate: start.can_vibrate,
        can_fill_screen: start.can_fill_screen,
        can_copy_pictures: start.can_copy_pictures,
        has_new_shortcut: false,
        keeps_data: false,
        site: start.site,
        language: Language::preferred([start.language]),
        ..Capabilities::new(secret)
    };
    let app = App::new(data, capabilities, seed);
    let conf = window::conf(Platform { blocking_event_loop: true, ..Platform::default() }, false);
    macroquad::Window::from_config(conf, window::main_loop(app, Browser::default()));
}

/// Has the page's pending report read. Returns whether it means anything.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive() -> bool {
    let report = pending_text();
    BRIDGE.with_borrow_mut(|bridge| bridge.receive(&report))
}

/// Has a picked or dropped file read: its name, then its bytes. It may be too large to pass as JSON.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive_file() {
    let name = pending_text();
    let bytes = page::call(&PageOrder::Take);
    BRIDGE.with_borrow_mut(|bridge| bridge.inbox.push(PlatformEvent::Imported(name, Ok(bytes))));
}

/// Has the late pack of drawings read.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive_art() {
    outline::add_late_pack(page::call(&PageOrder::Take).leak());
}

/// Has the puzzles and the lessons read.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive_material() {
    material::receive(page::call(&PageOrder::Take).leak());
}

/// Has a language's code read, and then one of its packs.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive_words(is_late: bool) {
    let (code, pack) = (pending_text(), page::call(&PageOrder::Take));
    if let Some(language) = Language::find(&code) {
        language.receive(pack, is_late);
    }
}

/// Has the outcome of the storage's step read. Returns whether the app has something to hear.
#[cfg_attr(not(web_worker), unsafe(no_mangle))]
extern "C" fn receive_stored() -> bool {
    storage::finish_step(page::call(&PageOrder::Take));
    BRIDGE.with_borrow(|bridge| !bridge.inbox.is_empty())
}

fn secret() -> u64 {
    let [high, low]: [u32; 2] = page::ask(&PageOrder::Secret).expect("the page has random numbers");
    u64::from(high) << 32 | u64::from(low)
}

fn pending_text() -> String {
    page::ask(&PageOrder::Take).unwrap_or_default()
}

#[derive(Default)]
struct Browser {
    bookmarker: Bookmarker,
    /// What the page last mirrored.
    mirrored: Option<Mirror>,
    title: String,
    /// The codes of the language that is wanted and of the one on show.
    languages: [&'static str; 2],
}

impl Host for Browser {
    fn poll(&mut self) -> Vec<PlatformEvent> {
        BRIDGE.with_borrow_mut(|bridge| std::mem::take(&mut bridge.inbox))
    }

    fn viewport(&self, pixels: Vec2) -> Viewport {
        BRIDGE.with_borrow(|bridge| bridge.viewport(pixels))
    }

    fn perform(&mut self, app: &App, frame: &Frame) {
        for effect in &frame.effects {
            perform(effect, frame);
        }
        // The loading screen stays until there is something to show.
        if !app.cx.data.is_loaded() {
            return;
        }
        if let Some(order) = self.bookmarker.update(app) {
            page::call(&order);
        }
        let languages @ [wanted, shown] = [app.cx.language(), text::language()].map(Language::code);
        if std::mem::replace(&mut self.languages, languages) != languages {
            page::call(&PageOrder::Language { wanted, shown });
        }
        let title = app.title().to_string();
        if self.title != title {
            page::call(&PageOrder::Title { text: &title });
            self.title = title;
        }
        let mirror = Mirror::of(frame, app.theme());
        if self.mirrored.as_ref() != Some(&mirror) {
            page::call(&PageOrder::Mirror { frame: &mirror });
            self.mirrored = Some(mirror);
        }
    }

    fn copy_picture(&mut self, Pixels { width, height, rgba }: Pixels) {
        page::call(&PageOrder::CopyPicture { address: rgba.as_ptr() as usize, width, height });
    }

    fn rest(&mut self, wait: Option<f64>, _: bool) {
        page::call(&PageOrder::Rest { seconds: wait });
    }
}

fn perform(effect: &Effect, frame: &Frame) {
    match effect {
        Effect::Think(ticket, request) => {
            let question = serde_json::to_string(request).expect("a request is plain data");
            page::call(&PageOrder::Think {
                ticket: *ticket,
                question,
                needs_book: request.needs_book(),
            });
        }
        Effect::Store(request) => storage::send((**request).clone()),
        Effect::Socket(order) => {
            page::call(&match order {
                SocketOrder::Open(address) => PageOrder::OpenSocket { address },
                SocketOrder::Send(text) => PageOrder::Send { text },
                SocketOrder::Close => PageOrder::CloseSocket,
            });
        }
        Effect::StopThinking => {
            page::call(&PageOrder::StopThinking);
        }
        Effect::Sound(cue, delay) => {
            let samples = cue.samples();
            let address = samples.as_ptr() as usize;
            page::call(&PageOrder::Sound {
                address,
                length: samples.len(),
                rate: RATE,
                delay: *delay,
            });
        }
        Effect::Announce(words, card) => {
            page::call(&PageOrder::Announce { text: announcement(words, *card, frame) });
        }
        other => {
            if let Some(order) = Order::of(other) {
                page::call(&order);
            }
        }
    }
}
