//! Plays the real binary in a real window with xdotool, on X11 and on Wayland.

mod player;
mod screen;
pub mod usage;
mod x11;

use crate::ui::Key;
use player::Machine;
use screen::{Screen, wait_for};
use serde_json::Value;
use std::fmt::Debug;
use std::io;
use std::path::Path;
use std::time::Duration;

/// How long the window is watched at rest.
const REST: Duration = Duration::from_secs(5);

const TWO_PEOPLE: [&str; 3] = ["Set up Connect Four", "Player two: Person", "Start"];

/// Runs every check, on Wayland or else on X11.
pub fn run(binary: &Path, on_wayland: bool) -> io::Result<()> {
    let binary = &binary.canonicalize()?;
    let screen = if on_wayland { Screen::wayland()? } else { Screen::x11()? };
    play_against_the_computer(&Machine::new(&screen, binary)?)?;
    if on_wayland { Ok(()) } else { x11::run(&screen, binary) }
}

/// Plays Connect Four to its end, with a restart, a save and a load on the way.
fn play_against_the_computer(machine: &Machine) -> io::Result<()> {
    let mut player = machine.launch()?;
    player.click(&["Play Connect Four"])?;
    player.click_cell("d1")?;
    let (file, board) = wait_for("the computer's reply", || {
        let (file, board) = player.save()?;
        Ok(if discs(&board) == 2 { Some((file, board)) } else { None })
    })?;
    drop(player);

    let mut player = machine.launch()?;
    player.click(&["Continue Connect Four"])?;
    expect("the board after a restart", &player.save()?.1, &board)?;
    player.shortcut('n')?;
    expect("the discs in a new game", discs(&player.save()?.1), 0)?;
    player.load(&file)?;
    expect("the board after a load", &player.save()?.1, &board)?;

    // A full column refuses its disc, so going round them all ends any game.
    let mut columns = "1234567".chars().cycle().take(7 * 21);
    while machine.games_played()? == 0 {
        let column = columns.next().ok_or(io::Error::other("the game never ended"))?;
        player.press_as(&[&column.to_string()], &[Key::Char(column)])?;
    }
    expect("the games played", machine.games_played()?, 1)?;

    let process = player.program.0.id();
    let percent = wait_for("the window to come to rest", || {
        let percent = usage::percent_of_a_core(process, REST)?;
        Ok(if percent < 2.0 { Some(percent) } else { None })
    })?;
    println!("At rest: {percent:.1}% of a core, {} resident.", usage::resident(process)?);
    Ok(())
}

/// Plays 1,000 games by keyboard with a resize after every fifth, and prints the memory on the way.
pub fn soak(binary: &Path) -> io::Result<()> {
    const GAME: [&str; 8] = ["1", "2", "1", "2", "1", "2", "1", "ctrl+n"];
    let (screen, binary) = (Screen::x11()?, binary.canonicalize()?);
    let machine = Machine::new(&screen, &binary)?;
    let mut player = machine.launch()?;
    player.click(&TWO_PEOPLE)?;
    for resizes in 1..=200u64 {
        let (width, height) = (320 + resizes * 137 % 900, 400 + resizes * 89 % 380);
        player.xdotool(&["windowsize", &player.window, &width.to_string(), &height.to_string()])?;
        player.xdotool(&[vec!["key", "--delay", "6"], GAME.repeat(5)].concat())?;
        if resizes % 40 == 0 {
            let games = 5 * resizes;
            wait_for("every game to count", || {
                Ok((machine.games_played()? == games).then_some(()))
            })?;
            let memory = usage::resident(player.program.0.id())?;
            println!("{resizes} resizes, {games} games: {memory} resident");
        }
    }
    Ok(())
}

/// The filled cells of a board that `parlor show --json` printed.
fn discs(board: &Value) -> usize {
    let rows = board.as_array().into_iter().flatten();
    rows.filter_map(Value::as_array).flatten().filter(|cell| *cell != "").count()
}

fn expect<T: Debug + PartialEq>(what: &str, found: T, expected: T) -> io::Result<()> {
    if found != expected {
        return Err(io::Error::other(format!("{what}: {found:?}, not {expected:?}")));
    }
    println!("Checked {what}.");
    Ok(())
}
