//! From starting a program to its first picture, on an X display with nothing else on it.

use super::Timings;
use std::collections::HashSet;
use std::error::Error;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const RUNS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(20);

/// Times each program in turn, several times over. A picture is a row of the screen with three or more colours.
pub fn run(programs: &[String]) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(None)?;
    let (screen, home) = (&x.setup().roots[screen], tempfile::tempdir()?);
    let has_picture = || {
        let row = x
            .get_image(ImageFormat::Z_PIXMAP, screen.root, 0, 300, screen.width_in_pixels, 1, !0)
            .ok()
            .and_then(|image| image.reply().ok());
        row.is_some_and(|row| row.data.chunks(4).collect::<HashSet<_>>().len() > 2)
    };
    let wait_for = |wanted: bool| {
        let start = Instant::now();
        while has_picture() != wanted {
            if start.elapsed() > PATIENCE {
                return Err(std::io::Error::other("the picture did not come or go"));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    };
    let mut timings: Vec<Timings> = programs.iter().map(|_| Timings::default()).collect();
    for _ in 0..RUNS {
        for (program, timings) in programs.iter().zip(&mut timings) {
            let mut command = Command::new(program);
            command.env("PARLOR_HOME", home.path()).stderr(Stdio::null());
            let (mut child, shown) =
                timings.add(|| command.spawn().map(|child| (child, wait_for(true))))?;
            child.kill().and(child.wait())?;
            shown.and(wait_for(false))?;
        }
    }
    programs.iter().zip(&mut timings).for_each(|(program, timings)| timings.print(program));
    Ok(())
}
