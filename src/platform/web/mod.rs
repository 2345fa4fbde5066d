//! The browser. `web/src` is the other side of it.

mod page;
mod worker;

use super::bridge::{self, Bookmarker, Bridge};
use super::{Host, window};
use crate::store::UserData;
use crate::ui::{Color, Id, Node, Role, Theme, Vec2, Viewport};
use crate::window::sound::RATE;
use crate::window::{App, Capabilities, Effect, Frame, PlatformEvent};
use macroquad::miniquad::conf::Platform;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;

thread_local! {
    static BRIDGE: RefCell<Bridge> = const { RefCell::new(Bridge::new()) };
}

/// What the page knows before the first frame.
#[derive(Deserialize)]
struct Start {
    seed: [u32; 2],
    site: String,
    dark: bool,
    reduce_motion: bool,
}

/// Starts the app in the page's canvas.
pub fn run() {
    let Start { seed: [high, low], site, dark, reduce_motion } =
        page::ask(&json!({"do": "start"})).expect("the page describes itself");
    let seed = u64::from(high) << 32 | u64::from(low);
    let mut data = UserData::open(Box::new(page::LocalStorage), seed);
    data.follow_system(dark.into(), reduce_motion);
    let app = App::new(
        data,
        Capabilities { can_quit: false, has_new_shortcut: false, site, ..Capabilities::default() },
        seed,
    );
    let conf = window::conf(Platform { blocking_event_loop: true, ..Platform::default() }, false);
    macroquad::Window::from_config(conf, window::main_loop(app, Browser::default()));
}

/// Has the page's pending report read. Returns whether it means anything.
#[unsafe(no_mangle)]
extern "C" fn receive() -> bool {
    let report: String = page::ask(&json!({"do": "report"})).unwrap_or_default();
    BRIDGE.with_borrow_mut(|bridge| bridge.receive(&report))
}

#[derive(Default)]
struct Browser {
    bookmarker: Bookmarker,
    /// What the page last mirrored.
    mirrored: Option<(Vec<Node>, Option<Id>, f32, &'static str)>,
}

impl Host for Browser {
    fn poll(&mut self) -> Vec<PlatformEvent> {
        BRIDGE.with_borrow_mut(|bridge| std::mem::take(&mut bridge.inbox))
    }

    fn viewport(&self, pixels: Vec2) -> Viewport {
        BRIDGE.with_borrow(|bridge| bridge.viewport(pixels))
    }

    fn perform(&mut self, app: &App, frame: &Frame) {
        let nodes = &frame.drawing.nodes;
        for effect in &frame.effects {
            let order = match effect {
                Effect::Think(ticket, question) => {
                    json!({"do": "think", "ticket": ticket, "question": serde_json::to_string(question).ok(), "needsBook": question.needs_book()})
                }
                Effect::StopThinking => json!({"do": "stopThinking"}),
                Effect::Sound(cue, delay) => {
                    let samples = cue.samples();
                    page::call(
                        &json!({"do": "sound", "address": samples.as_ptr() as usize, "length": samples.len(), "rate": RATE, "delay": delay}),
                    );
                    continue;
                }
                Effect::Announce(words, card) => {
                    let face = nodes.iter().find(|node| {
                        card.is_some_and(|card| node.role == Role::Cell(card.row, card.col))
                    });
                    json!({"do": "announce", "text": face.map_or(words.clone(), |face| format!("{words} {}.", face.label))})
                }
                other => bridge::order(other).unwrap_or_default(),
            };
            page::call(&order);
        }
        self.bookmarker.order(app).iter().for_each(|order| drop(page::call(order)));
        let state = Some((nodes.clone(), frame.focus, frame.scale, app.theme().id));
        if self.mirrored != state {
            page::call(&mirror(frame, app.theme()));
            self.mirrored = state;
        }
    }

    fn rest(&mut self, wait: Option<f64>, _: bool) {
        page::call(&json!({"do": "rest", "seconds": wait}));
    }
}

/// The frame's accessible nodes, with their places in device pixels.
fn mirror(frame: &Frame, theme: &Theme) -> Value {
    let describe = |node: &Node| {
        let (role, place) = match node.role {
            Role::Cell(row, col) => ("Cell".to_owned(), Some([row, col])),
            role => (format!("{role:?}"), None),
        };
        let rect = node.visible();
        json!({
            "id": node.id.0.to_string(), "role": role, "place": place, "label": node.label, "value": node.value,
            "enabled": node.enabled, "checked": node.checked, "box": ([rect.x, rect.y, rect.w, rect.h].map(|length| length * frame.scale)),
        })
    };
    let css = |Color([r, g, b, _]): Color| format!("rgb({r} {g} {b})");
    json!({
        "do": "mirror",
        "nodes": frame.drawing.nodes.iter().map(describe).collect::<Vec<_>>(),
        "focus": frame.focus.map(|id| id.0.to_string()),
        "dialog": frame.drawing.dialog,
        "isHome": frame.is_home,
        "colors": {"ground": css(theme.backdrop[0]), "field": css(theme.raised), "ink": css(theme.ink)},
    })
}
