//! Plays the real screens with no window: finds a label, clicks its centre through the real hit
//! test, and advances the clock. The tests and the screenshot command both use it.

use super::network::{HOSTED_AT, Network};
use crate::engine::Engine;
use crate::engine::connect_four::{Resources, book};
use crate::games::Cell;
use crate::play::Session;
use crate::rng::{Rng, Stream};
use crate::store::Store;
use crate::testing::InMemoryStorage;
use crate::text::Language;
use crate::ui::input::Gesture;
use crate::ui::{Key, Node, Role, Vec2, Viewport, vec2};
use crate::window::{App, Capabilities, Effect, Frame, Input, PlatformEvent};
use std::cell::RefCell;

/// Long enough that two clicks are not a double click.
const BETWEEN_CLICKS: f64 = 0.3;

impl Default for Capabilities {
    /// Those of an installed program whose secrets are the same in every run.
    fn default() -> Self {
        thread_local! {
            static SECRETS: RefCell<Rng> = RefCell::new(Rng::new(0, Stream::Ids));
        }
        Self::new(|| SECRETS.with_borrow_mut(Rng::next_u64))
    }
}

/// An app, a clock and a pretend platform.
pub struct Driver {
    /// The app.
    pub app: App,
    /// The pretend platform's engine.
    pub engine: Engine,
    store: Store<InMemoryStorage>,
    /// The player's own files. The pretend system has no file chooser.
    pub disk: InMemoryStorage,
    /// The way to a pretend server of rooms.
    pub network: Network,
    /// The window.
    pub viewport: Viewport,
    /// The clock.
    pub now: f64,
    /// The latest frame.
    pub frame: Frame,
    /// Whether clicks are made by a finger.
    pub touch: bool,
    /// Whether the platform's answers are kept back in `answers`.
    pub is_slow: bool,
    /// Answers that have not been delivered.
    pub answers: Vec<PlatformEvent>,
    /// Every effect so far, but for requests to the store.
    pub effects: Vec<Effect>,
}

impl Driver {
    /// Opens the app, with nothing stored, in a window of this many pixels.
    pub fn new(width: f32, height: f32) -> Self {
        Self::open(&InMemoryStorage::default(), 0, width, height)
    }

    /// The same on `storage`. Each run on one storage needs a `seed` of its own.
    pub fn open(storage: &InMemoryStorage, seed: u64, width: f32, height: f32) -> Self {
        let disk = InMemoryStorage::default();
        let capabilities = Capabilities {
            disk: Some(Box::new(disk.clone())),
            can_host: true,
            ..Capabilities::default()
        };
        Self {
            disk,
            ..Self::at(capabilities, storage, seed, Viewport::new(vec2(width, height), 1.0))
        }
    }

    /// Opens the app on a platform that offers `capabilities`.
    pub fn at(
        capabilities: Capabilities,
        storage: &InMemoryStorage,
        seed: u64,
        viewport: Viewport,
    ) -> Self {
        crate::platform::system_text::install();
        let (data, store) = storage.start(seed);
        let mut driver = Self {
            app: App::new(data, capabilities, 1),
            engine: Engine::new(Resources::default(), book::EMBEDDED),
            store,
            disk: InMemoryStorage::default(),
            network: Network::default(),
            viewport,
            now: 0.0,
            frame: Frame::default(),
            touch: false,
            is_slow: false,
            answers: Vec::new(),
            effects: Vec::new(),
        };
        driver.send(Vec::new());
        driver
    }

    /// Runs one frame, and unless the platform is slow one more for each round of its answers.
    pub fn send(&mut self, events: Vec<PlatformEvent>) {
        self.run_frame(events);
        while !self.is_slow && !self.answers.is_empty() {
            let answers = std::mem::take(&mut self.answers);
            self.run_frame(answers);
        }
    }

    fn run_frame(&mut self, events: Vec<PlatformEvent>) {
        self.frame = self.app.frame(Input { viewport: self.viewport, now: self.now, events });
        for effect in std::mem::take(&mut self.frame.effects) {
            match &effect {
                Effect::Think(ticket, question) => {
                    let answer = question.answer_now(&mut self.engine);
                    self.answers.push(PlatformEvent::Answer(*ticket, answer));
                }
                Effect::Store(request) => {
                    let reply = self.store.handle_now((**request).clone());
                    self.answers.push(PlatformEvent::Stored(Box::new(reply)));
                    continue;
                }
                Effect::ChooseFile { .. } => self.answers.push(PlatformEvent::NoChooser),
                Effect::Copy(_) => self.answers.push(PlatformEvent::Copied { succeeded: true }),
                Effect::Socket(order) => self.network.obey(order),
                Effect::Host => self.answers.push(PlatformEvent::Hosting(Ok(HOSTED_AT.to_owned()))),
                _ => {}
            }
            self.effects.push(effect);
        }
        self.answers.extend(self.network.take_events().into_iter().map(PlatformEvent::Socket));
    }

    /// Runs one frame with these gestures.
    pub fn gestures(&mut self, gestures: &[Gesture]) -> &mut Self {
        self.send(gestures.iter().copied().map(PlatformEvent::Gesture).collect());
        self
    }

    /// Runs one frame as on a system that has this language.
    pub fn speak(&mut self, language: &'static Language) -> &mut Self {
        self.app.cx.capabilities.language = language;
        self.gestures(&[])
    }

    /// Lets time pass, with a frame only when the app has asked for one.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.now + seconds;
        while let Some(next) = self
            .frame
            .drawing
            .wake
            .map(|wake| wake.max(self.now + 0.05))
            .filter(|&next| next <= end)
        {
            self.now = next;
            self.send(Vec::new());
        }
        self.now = end;
        self
    }

    /// The game in hand.
    pub fn session(&self) -> &Session {
        self.app.cx.session().expect("a game is in hand")
    }

    /// What is on screen.
    pub fn nodes(&self) -> &[Node] {
        &self.frame.drawing.nodes
    }

    /// The control with this label.
    pub fn control(&self, label: &str) -> &Node {
        let found =
            self.nodes().iter().rfind(|node| node.label == label && node.role.takes_focus());
        found.unwrap_or_else(|| {
            panic!(
                "no {label:?} among {:#?}",
                self.nodes().iter().map(|node| &node.label).collect::<Vec<_>>()
            )
        })
    }

    /// The cell with this name, such as `b2`.
    pub fn cell(&self, name: &str) -> &Node {
        let Cell { row, col } = Cell::parse(name).expect("a cell's name");
        self.nodes()
            .iter()
            .find(|node| node.role == Role::Cell(row, col))
            .unwrap_or_else(|| panic!("no cell {name} is on screen"))
    }

    /// The middle of a node, in device pixels.
    pub fn center(&self, node: &Node) -> Vec2 {
        node.rect.center() * self.frame.scale
    }

    /// A click of no length, within one frame.
    pub fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.gestures(&[Gesture::Press { at, touch: self.touch }, Gesture::Release(at)])
    }

    /// Clicks a control, after dragging it into sight if need be.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.wait(BETWEEN_CLICKS);
        let node = self.control(label);
        if let Some((_, region)) =
            node.region.filter(|(_, region)| !region.contains(node.rect.center()))
        {
            let from = region.center() * self.frame.scale;
            let to = from + vec2(0.0, from.y - self.center(node).y);
            self.gestures(&[
                Gesture::Press { at: from, touch: self.touch },
                Gesture::Move(to),
                Gesture::Release(to),
            ]);
        }
        self.click_at(self.center(self.control(label)))
    }

    /// Clicks the first control whose label begins with `start`.
    pub fn click_starting(&mut self, start: &str) -> &mut Self {
        let is_it = |node: &&Node| node.role.takes_focus() && node.label.starts_with(start);
        let label = self.nodes().iter().find(is_it).map_or(start, |node| &node.label).to_owned();
        self.click(&label)
    }

    /// Clicks each of these controls in turn.
    pub fn clicks(&mut self, labels: &[&str]) -> &mut Self {
        labels.iter().fold(self, |driver, label| driver.click(label))
    }

    /// Clicks each cell named in `moves`, again if it waits to be confirmed, and the digit after an `=`.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for name in moves.split_whitespace() {
            let (cell, digit) =
                name.split_once('=').map_or((name, None), |(cell, digit)| (cell, Some(digit)));
            self.wait(BETWEEN_CLICKS);
            self.click_at(self.center(self.cell(cell)));
            let Cell { row, col } = Cell::parse(cell).expect("a cell's name");
            let awaits_tap =
                |node: &Node| node.role == Role::Cell(row, col) && node.checked.is_some();
            if self.nodes().iter().any(awaits_tap) {
                self.click_at(self.center(self.cell(cell)));
            }
            if let Some(digit) = digit {
                self.click(&format!("Digit {digit}"));
            }
        }
        self
    }

    /// Presses keys, one a frame.
    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |driver, &key| driver.gestures(&[Gesture::Key { key, held: false }]))
    }

    /// Types `text`.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.keys(&text.chars().map(Key::Char).collect::<Vec<_>>())
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, name: &str, contents: &str) -> &mut Self {
        self.disk.files.borrow_mut().insert(format!("/home/{name}"), contents.into());
        self.send(vec![PlatformEvent::Dropped(format!("/home/{name}").into())]);
        self
    }

    /// Starts a game between two people from the welcome screen.
    pub fn two_people(&mut self, title: &str) -> &mut Self {
        self.click(&format!("Set up {title}"));
        if self.nodes().iter().any(|node| node.label == "Players: Two") {
            self.click("Players: Two");
        }
        let second = self
            .nodes()
            .iter()
            .rfind(|node| node.label.ends_with(": Person"))
            .expect("a seat")
            .label
            .clone();
        self.clicks(&[&second, "Start"])
    }

    /// Picks the computer's animal in a game's setup.
    pub fn pick_opponent(&mut self, animal: &str) -> &mut Self {
        for part in [" level: ".to_owned(), format!("{animal}, ")] {
            let found = self.nodes().iter().find(|node| node.label.contains(&part));
            let label = found.unwrap_or_else(|| panic!("no {part:?} is on screen")).label.clone();
            self.click(&label);
        }
        self
    }

    /// The names of the two cards of each pair, from the secret deal.
    pub fn pairs(&self) -> Vec<[String; 2]> {
        let mut cards: Vec<_> = self
            .session()
            .config()
            .setup
            .board
            .iter()
            .filter_map(|(cell, token)| Some((token?, cell)))
            .collect();
        cards.sort();
        cards.chunks(2).map(|pair| [0, 1].map(|card| pair[card].1.to_string())).collect()
    }
}

#[cfg(test)]
impl Driver {
    /// Whether any node's label contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.nodes().iter().any(|node| node.label.contains(text))
    }

    /// How many times a screen reader has been told something that contains `text`.
    pub fn times_announced(&self, text: &str) -> usize {
        let tells =
            |effect: &&Effect| matches!(effect, Effect::Announce(words, _) if words.contains(text));
        self.effects.iter().filter(tells).count()
    }

    /// The focused control.
    pub fn focused(&self) -> &Node {
        self.nodes()
            .iter()
            .find(|node| Some(node.id) == self.frame.focus)
            .expect("something has the focus")
    }
}
