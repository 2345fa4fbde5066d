//! Uses the real window as a person would, and asks the command line what came of it.
//!
//! A windowless twin is given the same input, and says where on screen each control is.

use super::screen::{Running, Screen, WINDOW, output_of, wait_for};
use crate::testing::InMemoryStorage;
use crate::testing::driver::Driver;
use crate::ui::{Key, Vec2, Viewport, vec2};
use crate::window::Capabilities;
use serde_json::Value;
use std::io;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

/// Longer than a double click, or than a sheet takes to slide in.
const PAUSE: Duration = Duration::from_millis(450);

/// A person's machine: a screen, the program and a home folder. It outlasts a restart.
pub struct Machine<'a> {
    /// Where the window opens.
    pub screen: &'a Screen,
    binary: &'a Path,
    home: TempDir,
    twin_data: InMemoryStorage,
    twin_disk: InMemoryStorage,
}

impl<'a> Machine<'a> {
    /// With nothing stored.
    pub fn new(screen: &'a Screen, binary: &'a Path) -> io::Result<Self> {
        let (twin_data, twin_disk) = Default::default();
        Ok(Self { screen, binary, home: tempfile::tempdir()?, twin_data, twin_disk })
    }

    /// The program. With no session bus and no zenity on its path, it uses its own file chooser.
    pub fn parlor(&self) -> Command {
        let home = self.home.path();
        let mut command = Command::new(self.binary);
        command.env_clear().current_dir(home).env("HOME", home).env("PATH", home);
        command.env("PARLOR_HOME", home.join("data")).env("XDG_RUNTIME_DIR", home);
        // On Wayland the window then has a phone's OpenGL, through the same EGL code as on Android.
        command.env("MESA_GLES_VERSION_OVERRIDE", "2.0");
        self.screen.host(&mut command);
        command
    }

    /// What a subcommand prints with `--json`.
    pub fn ask(&self, arguments: &[&str]) -> io::Result<Value> {
        Ok(serde_json::from_str(&output_of(self.parlor().args(arguments).arg("--json"))?)?)
    }

    /// How many games of Connect Four the first profile has finished.
    pub fn games_played(&self) -> io::Result<u64> {
        Ok(self.ask(&["profiles"])?["profiles"][0]["totals"]["connect-four"]["played"]
            .as_u64()
            .unwrap_or(0))
    }

    /// Opens the window.
    pub fn launch(&self) -> io::Result<Player<'_>> {
        let program = Running::start(&mut self.parlor())?;
        let (screen, window) = (self.screen, self.screen.window()?);
        screen.run("xdotool", &["windowfocus", "--sync", &window])?;
        let capabilities = Capabilities {
            disk: Some(Box::new(self.twin_disk.clone())),
            can_fill_screen: screen.is_wayland(),
            can_copy_pictures: !screen.is_wayland(),
            ..Capabilities::default()
        };
        let viewport = Viewport::new(vec2(WINDOW.0 as f32, WINDOW.1 as f32), 1.0);
        let twin = Driver::at(capabilities, &self.twin_data, self.twin_data.clock.get(), viewport);
        let mut player = Player { machine: self, program, window, twin, saves: 0 };
        player.pause()?;
        Ok(player)
    }
}

/// The open window. Dropping this ends the program with no warning.
pub struct Player<'a> {
    machine: &'a Machine<'a>,
    /// The process.
    pub program: Running,
    /// The X window that shows it.
    pub window: String,
    /// The windowless app.
    pub twin: Driver,
    saves: u32,
}

impl Player<'_> {
    /// Runs xdotool on the real window alone.
    pub fn xdotool(&self, arguments: &[&str]) -> io::Result<()> {
        self.machine.screen.run("xdotool", arguments).map(drop)
    }

    /// Waits a moment, and then until the program has done all that it has been asked.
    pub fn pause(&mut self) -> io::Result<()> {
        const GLANCES: u32 = 5;
        self.twin.wait(2.0);
        sleep(PAUSE);
        let threads = format!("/proc/{}/task", self.program.0.id());
        wait_for("the program to rest", || {
            for _ in 0..GLANCES {
                if is_any_running(&threads)? {
                    return Ok(None);
                }
                sleep(Duration::from_millis(10));
            }
            Ok(Some(()))
        })
    }

    fn click_at(&mut self, at: Vec2) -> io::Result<()> {
        self.twin.click_at(at);
        let (x, y) = (at.x.round().to_string(), at.y.round().to_string());
        // On Wayland miniquad learns the pointer's place only once it moves within the window.
        self.xdotool(&["mousemove", "--window", &self.window, "1", "1"])?;
        self.xdotool(&["mousemove", "--window", &self.window, &x, &y, "click", "1"])?;
        self.pause()
    }

    /// Clicks each of these controls in turn. A row is named by its title, without its detail.
    pub fn click(&mut self, labels: &[&str]) -> io::Result<()> {
        for label in labels {
            let nodes = self.twin.nodes();
            let title = format!("{label}: ");
            let is_exact = nodes.iter().any(|node| node.label == *label);
            let control = match nodes.iter().find(|node| node.label.starts_with(&title)) {
                Some(row) if !is_exact => row,
                _ => self.twin.control(label),
            };
            self.click_at(self.twin.center(control))?;
        }
        Ok(())
    }

    /// Clicks a cell of the board.
    pub fn click_cell(&mut self, name: &str) -> io::Result<()> {
        self.click_at(self.twin.center(self.twin.cell(name)))
    }

    /// Presses the keys that xdotool knows by these `names`. To the twin they mean `keys`.
    pub fn press_as(&mut self, names: &[&str], keys: &[Key]) -> io::Result<()> {
        self.twin.keys(keys);
        self.xdotool(&[&["key"], names].concat())?;
        self.pause()
    }

    /// Presses Ctrl and a letter.
    pub fn shortcut(&mut self, letter: char) -> io::Result<()> {
        self.press_as(&[&format!("ctrl+{letter}")], &[Key::Command(letter)])
    }

    /// Types a name in the file chooser, and presses Enter.
    fn choose_file(&mut self, name: &str) -> io::Result<()> {
        self.twin.keys(&[Key::Command('a')]).type_text(name);
        self.xdotool(&["key", "ctrl+a", "type", name])?;
        self.press_as(&["Return"], &[Key::Enter])
    }

    /// Saves the game in a new file. Returns the file's name, and its board as `parlor show` reads it.
    pub fn save(&mut self) -> io::Result<(String, Value)> {
        self.saves += 1;
        let name = format!("{}-{}.json", self.program.0.id(), self.saves);
        self.shortcut('s')?;
        self.click(&["Whole game (JSON): Players and every move"])?;
        self.choose_file(&name)?;
        self.click(&["OK"])?;
        let board = self.machine.ask(&["show", &name])?["board"].take();
        Ok((name, board))
    }

    /// Loads a file that [`Player::save`] wrote.
    pub fn load(&mut self, name: &str) -> io::Result<()> {
        self.shortcut('o')?;
        self.click(&["Open a file"])?;
        self.choose_file(name)
    }
}

/// Whether a thread in this folder of `/proc` is running, or waiting for a core or a disk.
fn is_any_running(threads: &str) -> io::Result<bool> {
    for thread in std::fs::read_dir(threads)? {
        // A thread may end while it is looked at.
        let status = std::fs::read_to_string(thread?.path().join("status")).unwrap_or_default();
        if status.contains("State:\tR") || status.contains("State:\tD") {
            return Ok(true);
        }
    }
    Ok(false)
}
