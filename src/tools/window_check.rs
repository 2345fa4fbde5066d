//! Plays the real binary in a real window with xdotool.
//!
//! A windowless twin makes each click first, which says where on screen its control is. The last
//! click is on the result screen's Exit, so the program ends only if every earlier one landed.

use crate::screens::Effect;
use crate::screens::driver::Driver;
use crate::store::Library;
use crate::ui::Vec2;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

/// How long the window is watched at rest.
const REST: Duration = Duration::from_secs(10);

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
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.0.kill();
    }
}

/// Plays Connect Four to the result screen, and prints what the window costs at rest.
pub fn run(binary: &Path) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let mut program = Running(Command::new(binary).env("PARLOR_HOME", home.path()).spawn()?);
    let window = xdotool(&["search", "--sync", "--onlyvisible", "--name", "^Parlor$"])?;
    xdotool(&["windowsize", "--sync", &window, "1000", "700"])?;
    sleep(Duration::from_secs(2));
    let mut twin = Driver::open(Library::default(), 1000.0, 700.0);
    let click = |twin: &mut Driver, at: Vec2| {
        twin.wait(1.0).click_at(at);
        sleep(Duration::from_millis(700));
        xdotool(&[
            "mousemove",
            "--window",
            &window,
            &at.x.round().to_string(),
            &at.y.round().to_string(),
            "click",
            "1",
        ])
        .map(drop)
    };
    let press = |twin: &mut Driver, label: &str| click(twin, twin.center(twin.control(label)));

    for label in ["Set up Connect Four", "Player two: Person", "Start"] {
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
    sleep(Duration::from_secs(3));
    match program.0.try_wait()? {
        Some(status) if status.success() => {
            println!("The game was played to its result screen by clicks.");
            Ok(())
        }
        other => Err(io::Error::other(format!(
            "Exit on the result screen did not end the program cleanly: {other:?}"
        ))),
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
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let resident =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or_default().trim();
    println!("At rest: {percent:.1}% of a core, {resident} resident.");
    Ok(())
}
