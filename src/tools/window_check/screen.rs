//! An X server of the check's own, with a Wayland compositor on it if asked.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The size at which the window opens, in pixels. weston ends a client that is larger than its output.
pub const WINDOW: (u32, u32) = (1100, 720);
/// How long anything may take on a slow machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that is ended when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Starts it. An error names the program.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let name = command.get_program().display().to_string();
        command.spawn().map(Self).map_err(|error| io::Error::other(format!("{name}: {error}")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Not killed outright, so that a server removes its socket.
            // SAFETY: this takes no pointer, and the id is still the child's.
            unsafe { libc::kill(self.0.id() as i32, libc::SIGTERM) };
            let _ = self.0.wait();
        }
    }
}

/// Tries `attempt` until it gives something. `what` names that in the error.
pub fn wait_for<T>(
    what: &str,
    mut attempt: impl FnMut() -> io::Result<Option<T>>,
) -> io::Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt()? {
            return Ok(found);
        }
        sleep(Duration::from_millis(100));
    }
    Err(io::Error::other(format!("gave up waiting for {what}")))
}

/// What `command` prints, if it succeeds.
pub fn output_of(command: &mut Command) -> io::Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(format!("{command:?} failed: {complaint}")));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Where the program's window opens.
pub struct Screen {
    /// With the folder of its socket. It comes first, so that it ends before the server.
    compositor: Option<(Running, TempDir)>,
    _server: Running,
    /// The value of `DISPLAY`.
    pub display: String,
}

impl Screen {
    /// Starts Xvfb, with no window manager.
    pub fn x11() -> io::Result<Self> {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "2560x1600x24"];
        let mut command = Command::new("Xvfb");
        let mut server =
            Running::start(command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().expect("it is piped")).read_line(&mut number)?;
        Ok(Self { compositor: None, _server: server, display: format!(":{}", number.trim()) })
    }

    /// Starts weston on Xvfb, where xdotool reaches it. The program fills weston's one output.
    pub fn wayland() -> io::Result<Self> {
        let (mut screen, folder) = (Self::x11()?, tempfile::tempdir()?);
        let weston = Running::start(
            Command::new("weston")
                .args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"])
                .args(["--socket=wayland", "--no-config", "--log=/dev/null"])
                .args([format!("--width={}", WINDOW.0), format!("--height={}", WINDOW.1)])
                .env("DISPLAY", &screen.display)
                .env("XDG_RUNTIME_DIR", folder.path()),
        )?;
        wait_for("weston", || Ok(folder.path().join("wayland").exists().then_some(())))?;
        screen.compositor = Some((weston, folder));
        Ok(screen)
    }

    /// Whether the program is a Wayland client.
    pub fn is_wayland(&self) -> bool {
        self.compositor.is_some()
    }

    /// Has `command` open its window here and nowhere else.
    pub fn host(&self, command: &mut Command) {
        match &self.compositor {
            Some((_, folder)) => command
                .env_remove("DISPLAY")
                .env("WAYLAND_DISPLAY", folder.path().join("wayland"))
                .env("XDG_RUNTIME_DIR", folder.path()),
            None => command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY"),
        };
    }

    /// Runs an X program, and returns what it prints.
    pub fn run(&self, program: &str, arguments: &[&str]) -> io::Result<String> {
        let limit = PATIENCE.as_secs().to_string();
        let mut command = Command::new("timeout");
        output_of(command.args([&limit, program]).args(arguments).env("DISPLAY", &self.display))
    }

    /// The X window that shows the program, once there is one.
    pub fn window(&self) -> io::Result<String> {
        let class = if self.is_wayland() { "weston" } else { "parlor" };
        self.run("xdotool", &["search", "--sync", "--onlyvisible", "--class", class])
    }
}
