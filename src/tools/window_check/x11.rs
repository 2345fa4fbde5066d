//! The checks that only X11 has: keyboard layouts, the clipboard, density and closing.

use super::player::{Machine, Player};
use super::screen::{Running, Screen, wait_for};
use super::{TWO_PEOPLE, discs, expect};
use crate::ui::Key;
use crate::window::{Effect, PlatformEvent};
use std::error::Error;
use std::io;
use std::path::Path;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

/// Runs them all.
pub fn run(screen: &Screen, binary: &Path) -> io::Result<()> {
    let machine = Machine::new(screen, binary)?;
    let mut player = machine.launch()?;
    type_a_name_with_a_dead_key(&machine, &mut player)?;
    drop(player);

    let machine = Machine::new(screen, binary)?;
    let mut player = machine.launch()?;
    player.click(&TWO_PEOPLE)?;
    undo_on_other_layouts(screen, &mut player)?;
    paste_a_link_elsewhere(&machine, &mut player)?;
    while !player.twin.effects.contains(&Effect::Quit) {
        let is_offered = player.twin.nodes().iter().any(|node| node.label == "Exit");
        player.click(&[if is_offered { "Exit" } else { "Options" }])?;
    }
    expect_a_clean_end(&mut player.program, "Exit")?;
    open_on_a_dense_screen_and_close(&machine)
}

fn type_a_name_with_a_dead_key(machine: &Machine, player: &mut Player) -> io::Result<()> {
    // By key code. On AZERTY these are Z, o, the diaeresis and e.
    const KEYS: [&str; 4] = ["shift+25", "32", "shift+34", "26"];
    player.click(&["Profiles", "New profile"])?;
    machine.screen.run("setxkbmap", &["fr"])?;
    player.press_as(&KEYS, &['Z', 'o', 'ë'].map(Key::Char))?;
    machine.screen.run("setxkbmap", &["us"])?;
    player.click(&["Create"])?;
    let name = wait_for("the profile", || {
        Ok(machine.ask(&["profiles"])?["profiles"][0]["name"].as_str().map(str::to_owned))
    })?;
    expect("the name typed on AZERTY", name.as_str(), "Zoë")
}

fn undo_on_other_layouts(screen: &Screen, player: &mut Player) -> io::Result<()> {
    for cell in ["a1", "b1", "c1", "d1"] {
        player.click_cell(cell)?;
    }
    // The key codes of я, of ζ, and of the German Z, which is a US keyboard's Y.
    for (layout, keys) in [("ru", "ctrl+52"), ("gr", "ctrl+52"), ("de", "ctrl+29")] {
        screen.run("setxkbmap", &[layout])?;
        player.press_as(&[keys], &[Key::Command('z')])?;
    }
    screen.run("setxkbmap", &["us"])?;
    expect("the discs left of four after Ctrl+Z on three layouts", discs(&player.save()?.1), 1)
}

/// Qt programs and XWayland ask what the clipboard holds before they paste.
fn paste_a_link_elsewhere(machine: &Machine, player: &mut Player) -> io::Result<()> {
    let paste = |kind| machine.screen.run("xclip", &["-o", "-selection", "clipboard", "-t", kind]);
    player.click(&["Options", "Share", "Show this game: A link to look at"])?;
    player.twin.send(vec![PlatformEvent::Copied { succeeded: true }]);
    expect("the clipboard offers text", paste("TARGETS")?.contains("UTF8_STRING"), true)?;
    let shown = machine.ask(&["show", &paste("UTF8_STRING")?])?;
    expect("the discs in the pasted link", discs(&shown["board"]), 1)
}

fn open_on_a_dense_screen_and_close(machine: &Machine) -> io::Result<()> {
    let (screen, resources) = (machine.screen, tempfile::NamedTempFile::new()?);
    std::fs::write(&resources, "Xft.dpi: 192\n")?;
    screen.run("xrdb", &["-nocpp", &resources.path().to_string_lossy()])?;
    let mut program = Running::start(&mut machine.parlor())?;
    let window = screen.window()?;
    let geometry = screen.run("xdotool", &["getwindowgeometry", &window])?;
    expect("the size at 192 dpi", geometry.split_whitespace().last(), Some("2200x1440"))?;
    press_close(screen, &window).map_err(|error| io::Error::other(error.to_string()))?;
    expect_a_clean_end(&mut program, "the close button")
}

/// Sends what a window manager sends for its close button.
fn press_close(screen: &Screen, window: &str) -> Result<(), Box<dyn Error>> {
    let ((x, _), window) = (x11rb::connect(Some(&screen.display))?, window.parse()?);
    let protocols = x.intern_atom(false, b"WM_PROTOCOLS")?.reply()?.atom;
    let delete = x.intern_atom(false, b"WM_DELETE_WINDOW")?.reply()?.atom;
    let message = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
    Ok(x.send_event(false, window, EventMask::NO_EVENT, message)?.check()?)
}

fn expect_a_clean_end(program: &mut Running, cause: &str) -> io::Result<()> {
    let status = wait_for(&format!("{cause} to end the program"), || program.0.try_wait())?;
    expect(&format!("the exit status after {cause}"), status.code(), Some(0))
}
