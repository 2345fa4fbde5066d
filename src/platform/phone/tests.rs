//! The real screens, driven by the very reports that the activity sends.

use super::*;
use crate::platform::bridge::Bridge;
use crate::testing::InMemoryStorage;
use crate::testing::driver::Driver;
use crate::ui::vec2;

struct Device {
    driver: Driver,
    bridge: Bridge,
    phone: Phone,
    orders: Vec<Value>,
}

impl Device {
    fn start(storage: &InMemoryStorage, seed: u64) -> Self {
        let bridge = Bridge::new();
        let driver =
            Driver::at(capabilities(), storage, seed, bridge.viewport(vec2(1080.0, 2400.0)));
        let mut device = Self { driver, bridge, phone: Phone::default(), orders: Vec::new() };
        device.report(json!({"metrics": {"ratio": 2.625, "insets": [0, 136, 0, 63]}}));
        device
    }

    fn report(&mut self, report: Value) -> bool {
        let is_taken = self.bridge.receive(&report.to_string());
        let events = std::mem::take(&mut self.bridge.inbox);
        self.phone.observe(&events);
        self.driver.viewport = self.bridge.viewport(self.driver.viewport.pixels);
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

    fn last(&self, kind: &str) -> Option<&Value> {
        self.orders.iter().rfind(|order| order["do"] == kind)
    }
}

fn device() -> Device {
    Device::start(&InMemoryStorage::default(), 1)
}

#[test]
fn back_closes_a_menu_then_a_screen_then_the_app() {
    let mut device = device();
    assert!(!device.tap(&["Play Connect Four", "Options"]).back().shows("How to play"));
    assert!(device.tap(&["Options", "Settings"]).back().shows("Player one's turn"));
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
    assert_eq!(
        device.last("export"),
        Some(&json!({"do": "export", "name": "tic-tac-toe.csv", "text": "X\n,,\n,X,\n,,\n"}))
    );
    device.report(json!({"exported": {"error": "No space left"}}));
    assert!(device.driver.shows("No space left"));
    assert!(device.tap(&["OK", "Options", "Load game", "Open a file"]).last("import").is_some());
    device.report(
        json!({"imported": {"name": "a.csv", "bytes": "\u{ef}\u{bb}\u{bf}O\n7,,\n,,\n,,"}}),
    );
    assert_eq!(device.driver.cell("a1").label, "Row 1, column 1: 7");
}
