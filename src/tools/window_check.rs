//! Plays the real binary in a real window with xdotool.
//!
//! A windowless twin makes each click first, which says where on screen its control is. The last
//! click is on the result screen's Exit, so the program ends only if every earlier one landed.

use crate::store::UserData;
use crate::testing::driver::Driver;
use crate::ui::Vec2;
use crate::window::screens::Effect;
use std::error::Error;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

/// How long the window is watched at rest.
const REST: Duration = Duration::from_secs(10);

const TWO_PEOPLE: [&str; 3] = ["Set up Connect Four", "Player two: Person", "Start"];

fn xdotool(arguments: &[&str]) -> io::Result<String> {
    let output = Command::new("timeout").args(["30", "xdotool"]).args(arguments).output()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    if output.status.success() {
        Ok(text)
    } else {
        Err(io::Error::other(format!("xdotool {arguments:?} failed")))
    }
}

/// Ends the program if the check fails before it does.
struct Running(Child, tempfile::TempDir);

impl Drop for Running {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.0.kill();
    }
}

/// Starts the program with a new data folder, and returns it with its window's id.
fn launch(binary: &Path) -> io::Result<(Running, String)> {
    let home = tempfile::tempdir()?;
    let program = Running(Command::new(binary).env("PARLOR_HOME", home.path()).spawn()?, home);
    let window = xdotool(&["search", "--sync", "--onlyvisible", "--name", "^Parlor$"])?;
    xdotool(&["windowsize", "--sync", &window, "1000", "700"])?;
    sleep(Duration::from_secs(2));
    Ok((program, window))
}

/// Plays 1,000 games by keyboard with a resize after every fifth, and prints the memory on the way.
pub fn soak(binary: &Path) -> io::Result<()> {
    let ((program, window), mut twin) =
        (launch(binary)?, Driver::open(UserData::default(), 1000.0, 700.0));
    for label in TWO_PEOPLE {
        let at = twin.center(twin.control(label));
        twin.click(label);
        click_at(&window, at)?;
    }
    // With no window manager the keys go to whatever is under the pointer.
    xdotool(&["mousemove", "--window", &window, "2", "100"])?;
    for resize in 0..200u32 {
        let (width, height) = (320 + resize * 137 % 900, 400 + resize * 89 % 380);
        xdotool(&["windowsize", &window, &width.to_string(), &height.to_string()])?;
        xdotool(
            &[vec!["key", "--delay", "6"], ["1", "2", "1", "2", "1", "2", "1", "ctrl+n"].repeat(5)]
                .concat(),
        )?;
        if resize % 40 == 39 {
            sleep(Duration::from_secs(2));
            let profiles = Command::new(binary)
                .arg("profiles")
                .env("PARLOR_HOME", program.1.path())
                .output()?
                .stdout;
            let played = String::from_utf8_lossy(&profiles)
                .lines()
                .nth(1)
                .unwrap_or_default()
                .trim()
                .to_owned();
            println!("{} resizes, {played}: {} resident", resize + 1, resident(program.0.id())?);
            if !played.starts_with(&format!("{} played", 5 * (resize + 1))) {
                return Err(io::Error::other("some key presses were lost"));
            }
        }
    }
    Ok(())
}

fn click_at(window: &str, at: Vec2) -> io::Result<()> {
    sleep(Duration::from_millis(700));
    xdotool(&[
        "mousemove",
        "--window",
        window,
        &at.x.round().to_string(),
        &at.y.round().to_string(),
        "click",
        "1",
    ])
    .map(drop)
}

/// Plays Connect Four to the result screen, and prints what the window costs at rest.
pub fn run(binary: &Path) -> io::Result<()> {
    let (mut program, window) = launch(binary)?;
    let mut twin = Driver::open(UserData::default(), 1000.0, 700.0);
    let click = |twin: &mut Driver, at: Vec2| {
        twin.wait(1.0).click_at(at);
        click_at(&window, at)
    };
    let press = |twin: &mut Driver, label: &str| click(twin, twin.center(twin.control(label)));

    for label in TWO_PEOPLE {
        press(&mut twin, label)?;
    }
    for cell in ["a1", "b1", "a1", "b1", "a1", "b1", "a1"] {
        let at = twin.center(twin.cell(cell));
        click(&mut twin, at)?;
    }
    twin.wait(8.0).control("Play again");
    sleep(Duration::from_secs(8));
    print_cost_at_rest(program.0.id())?;
    while !twin.effects.contains(&Effect::Quit) {
        press(&mut twin, "Exit")?;
    }
    ends_cleanly(&mut program, "Exit on the result screen")?;
    println!("The game was played to its result screen by clicks.");

    let (mut program, window) = launch(binary)?;
    press_close(&window).map_err(|error| io::Error::other(error.to_string()))?;
    ends_cleanly(&mut program, "The close button")
}

/// Sends what a window manager sends for its close button.
fn press_close(window: &str) -> Result<(), Box<dyn Error>> {
    let ((x, _), window) = (x11rb::connect(None)?, window.parse()?);
    let protocols = x.intern_atom(false, b"WM_PROTOCOLS")?.reply()?.atom;
    let delete = x.intern_atom(false, b"WM_DELETE_WINDOW")?.reply()?.atom;
    let message = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
    Ok(x.send_event(false, window, EventMask::NO_EVENT, message)?.check()?)
}

fn ends_cleanly(program: &mut Running, cause: &str) -> io::Result<()> {
    sleep(Duration::from_secs(3));
    match program.0.try_wait()? {
        Some(status) if status.success() => Ok(()),
        other => {
            Err(io::Error::other(format!("{cause} did not end the program cleanly: {other:?}")))
        }
    }
}

fn print_cost_at_rest(process: u32) -> io::Result<()> {
    // User and system time, in hundredths of a second.
    let ticks = || -> io::Result<u64> {
        let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
        Ok(stat
            .split_whitespace()
            .skip(13)
            .take(2)
            .filter_map(|field| field.parse::<u64>().ok())
            .sum())
    };
    let before = ticks()?;
    sleep(REST);
    let percent = (ticks()? - before) as f64 / REST.as_secs_f64();
    println!("At rest: {percent:.1}% of a core, {} resident.", resident(process)?);
    Ok(())
}

fn resident(process: u32) -> io::Result<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    Ok(status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or_default()
        .trim()
        .to_owned())
}
