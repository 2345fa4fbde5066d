//! The real screens, driven by the very reports that the activity sends.

use super::*;
use crate::testing::InMemoryStorage;
use crate::testing::driver::Driver;
use crate::ui::{Key, vec2};
use crate::window::sound::Cue;
use serde_json::{Value, json};

struct Device {
    driver: Driver,
    phone: Phone,
    orders: Vec<Order>,
}

impl Device {
    fn start(storage: &InMemoryStorage, seed: u64) -> Self {
        let phone = Phone::new();
        let viewport = phone.bridge.viewport(vec2(1080.0, 2400.0));
        let driver = Driver::at(capabilities(), storage, seed, viewport);
        let mut device = Self { driver, phone, orders: Vec::new() };
        device.report(json!({"metrics": {"ratio": 2.625, "insets": [0, 136, 0, 63]}}));
        device
    }

    fn report(&mut self, report: Value) -> bool {
        let is_taken = self.phone.receive(&report.to_string());
        let events = self.phone.take_events();
        self.driver.viewport = self.phone.bridge.viewport(self.driver.viewport.pixels);
        self.driver.send(events);
        self.driver.frame.effects = std::mem::take(&mut self.driver.effects);
        self.orders.extend(self.phone.orders(&self.driver.app, &self.driver.frame));
        is_taken
    }

    fn touch(&mut self, phase: &str, id: u8, label: &str) {
        let at = self.driver.center(self.driver.control(label));
        self.report(
            json!({"pointer": {"phase": phase, "id": id, "x": at.x, "y": at.y, "touch": true}}),
        );
    }

    fn tap(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.driver.wait(1.0);
            ["down", "up"].into_iter().for_each(|phase| self.touch(phase, 0, label));
        }
        self
    }

    fn back(&mut self) -> &Driver {
        self.report(json!("back"));
        &self.driver
    }

    /// The latest order of this kind, as the activity reads it.
    fn last(&self, kind: &str) -> Option<Value> {
        self.orders.iter().map(|order| json!(order)).rfind(|order| order["do"] == kind)
    }

    /// The orders that follow from `effect` alone.
    fn perform(&mut self, effect: Effect) -> Vec<Order> {
        self.driver.frame.effects = vec![effect];
        self.phone.orders(&self.driver.app, &self.driver.frame)
    }

    /// What the screen reader has been shown under this text.
    fn control(&self, text: &str) -> Value {
        let controls = self.last("controls").unwrap()["controls"].take();
        let found = controls.as_array().unwrap().iter().rfind(|control| control["text"] == text);
        found.unwrap_or_else(|| panic!("no {text} in {controls}")).clone()
    }
}

fn device() -> Device {
    Device::start(&InMemoryStorage::default(), 1)
}

#[test]
fn back_closes_a_menu_then_a_screen_then_the_app() {
    let mut device = device();
    assert!(!device.tap(&["Play Connect Four", "Options"]).back().shows("How to play"));
    assert!(device.tap(&["Options", "Settings"]).back().shows("Your turn"));
    assert!(device.back().shows("Welcome") && device.last("quit").is_none());
    device.back();
    assert!(device.last("quit").is_some());
}

#[test]
fn the_volume_keys_are_left_to_the_system() {
    let mut device = device();
    let mut press = |name: &str| {
        device
            .report(json!({"key": {"name": name, "shift": false, "command": false, "held": false}}))
    };
    assert_eq!(
        ["KEYCODE_VOLUME_UP", "KEYCODE_VOLUME_DOWN", "KEYCODE_BACK", "KEYCODE_DPAD_LEFT", "4"]
            .map(&mut press),
        [false, false, false, true, true]
    );
}

#[test]
fn controls_keep_clear_of_the_bars_and_the_game_survives_rotation() {
    let mut device = device();
    device.tap(&["Play Connect Four", "Row 1, column 4: empty"]).driver.wait(2.0);
    for (pixels, insets) in [
        (vec2(2400.0, 1080.0), [136.0, 63.0, 126.0, 0.0]),
        (vec2(1080.0, 2400.0), [0.0, 136.0, 0.0, 63.0]),
    ] {
        device.driver.viewport.pixels = pixels;
        device.report(json!({"metrics": {"ratio": 2.625, "insets": insets}}));
        let (driver, scale) = (&device.driver, device.driver.frame.scale);
        for rect in driver.nodes().iter().map(|node| node.visible()).filter(|rect| rect.h > 0.0) {
            let margins = [
                rect.x * scale,
                rect.y * scale,
                pixels.x - rect.right() * scale,
                pixels.y - rect.bottom() * scale,
            ];
            assert!(
                margins.iter().zip(insets).all(|(margin, inset)| *margin > inset - 0.5),
                "{rect:?}"
            );
        }
        assert_eq!((scale, driver.session().moves_made()), (2.625, 2));
    }
}

#[test]
fn a_resting_palm_does_not_block_a_tap() {
    let mut device = device();
    device.touch("down", 0, "Settings");
    device.touch("down", 1, "Play Memory");
    device.touch("up", 0, "Settings");
    device.touch("up", 1, "Play Memory");
    assert!(device.driver.shows("Turn a card."));
}

#[test]
fn a_killed_app_comes_back_to_the_game_with_its_history() {
    let storage = InMemoryStorage::default();
    let mut device = Device::start(&storage, 1);
    device.tap(&["Play Connect Four", "Row 1, column 4: empty"]).driver.wait(2.0);
    device.report(json!("wake"));
    let (view, bookmark) =
        (device.driver.session().view().clone(), device.last("bookmark").unwrap()["text"].clone());

    let mut restored = Device::start(&storage, 2);
    restored.report(json!({"resume": bookmark}));
    assert_eq!(restored.driver.session().view(), &view);
    assert_eq!(restored.tap(&["Reverse move"]).driver.session().moves_made(), 0);
    assert_eq!(restored.driver.app.cx.data.unfinished(restored.driver.session().game()).len(), 1);
    // With no saved state, as after a crash, the autosave is still there.
    assert!(Device::start(&storage, 3).tap(&["Continue Connect Four"]).driver.session().can_redo());
}

#[test]
fn the_soft_keyboard_comes_for_a_name_and_goes_after_it() {
    let mut device = device();
    assert_eq!(device.tap(&["Profiles", "New profile"]).last("keyboard").unwrap()["show"], true);
    ["小", "小明 Zoë"].into_iter().for_each(|text| _ = device.report(json!({"edited": text})));
    assert_eq!(device.tap(&["Create"]).last("keyboard").unwrap()["show"], false);
    assert!(device.driver.shows("小明 Zoë"));
}

#[test]
fn save_and_load_go_through_the_document_picker() {
    let mut device = device();
    device.tap(&[
        "Set up Tic-Tac-Toe",
        "O: Person",
        "Start",
        "Row 2, column 2: empty",
        "Options",
        "Save game",
        "Board only (CSV): For other programs",
    ]);
    let save =
        Order::Save { name: "tic-tac-toe.csv".to_owned(), bytes: b"X\n,,\n,X,\n,,\n".to_vec() };
    assert!(device.orders.contains(&save), "{:?}", device.last("save"));
    device.report(json!({"exported": {"error": "No space left"}}));
    assert!(device.driver.shows("No space left"));
    assert!(device.tap(&["OK", "Options", "Load game", "Open a file"]).last("open").is_some());
    let bytes = documents::read("\u{feff}O\n7,,\n,,\n,,".as_bytes());
    device.phone.receive_document(Some("a.csv".to_owned()), bytes);
    device.report(json!("wake"));
    assert_eq!(device.tap(&["Start"]).driver.cell("a1").label, "Row 1, column 1: 7");
}

#[test]
fn a_document_that_cannot_be_had_is_refused_with_its_cause() {
    for (report, words) in [
        (json!({"no_picker": {"is_saving": true}}), "no document picker"),
        (
            json!({"no_picker": {"is_saving": false}}),
            "The file: this device has no document picker",
        ),
        (json!({"unreadable": {"name": "a.csv", "cause": "Offline"}}), "a.csv: Offline"),
    ] {
        let mut device = device();
        device.report(report);
        assert!(device.driver.shows(words), "{words}");
    }
}

#[test]
fn an_activity_that_replaces_another_is_told_everything_again() {
    let mut device = device();
    device.report(json!({"screen_reader": true}));
    device.tap(&["Profiles", "New profile"]);
    let told = |device: &Device| {
        ["bookmark", "keyboard", "bars", "controls"].map(|kind| device.last(kind).unwrap())
    };
    let before = told(&device);
    device.orders.clear();
    device.report(json!("created"));
    assert_eq!(told(&device), before);
}

#[test]
fn a_screen_reader_is_shown_the_controls_and_plays_by_them() {
    let mut device = device();
    assert_eq!(device.last("controls"), None, "nothing is sent while no service is on");
    device.report(json!({"screen_reader": true}));
    let play = device.control("Play Tic-Tac-Toe");
    assert_eq!((&play["widget"], &play["clickable"]), (&json!("Button"), &json!(true)));
    device.report(json!({"activate": play["id"]}));

    let cell = device.control("Row 2, column 2: empty");
    let [left, top, right, bottom]: [f32; 4] =
        serde_json::from_value(cell["bounds"].clone()).unwrap();
    let middle = device.driver.center(device.driver.cell("b2"));
    assert!(middle.distance(vec2(left + right, top + bottom) / 2.0) < 2.0, "{cell}");
    device.report(json!({"activate": cell["id"]}));
    assert_eq!(device.control("Row 2, column 2: X")["number"], cell["number"]);
    assert!(device.last("announce").is_some());
}

#[test]
fn sound_vibration_and_full_screen_become_orders() {
    let mut device = device();
    let sound = device.perform(Effect::Sound(Cue::Place, 0.25));
    assert_eq!(json!(sound), json!([{"do": "sound", "rate": 44_100, "delay": 250}]));
    assert_eq!(sound[0].bytes().len(), 2 * Cue::Place.samples().len());
    assert_eq!(
        json!(device.perform(Effect::Vibrate(10))),
        json!([{"do": "vibrate", "milliseconds": 10}])
    );
    for hidden in [true, false] {
        assert_eq!(json!(device.perform(Effect::ToggleFullScreen))[0]["hidden"], hidden);
    }
    let f11 =
        json!({"key": {"name": "KEYCODE_F11", "shift": false, "command": false, "held": false}});
    device.phone.receive(&f11.to_string());
    let events = device.phone.take_events();
    assert!(
        matches!(events[..], [PlatformEvent::Gesture(Gesture::Key { key: Key::FullScreen, .. })]),
        "{events:?}"
    );
}

#[test]
fn a_picture_is_saved_as_a_png_file() {
    let order = save_picture(&Pixels { width: 1, height: 1, rgba: vec![0; 4] });
    assert_eq!(json!(order), json!({"do": "save", "name": "parlor.png"}));
    assert_eq!(&order.bytes()[..4], b"\x89PNG");
}
