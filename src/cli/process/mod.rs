//! Another program, which is asked one line at a time and leaves no process behind.

mod log;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use log::Excerpt;

use log::Log;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};
#[cfg(unix)]
use unix::Family;
#[cfg(windows)]
use windows::Family;

/// The most bytes that a program may have written and not had read.
pub const MOST_UNREAD: usize = 1024;

/// How often to look whether it has exited: its children may keep its output open after that.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// How long it is given to finish exiting, and its pipes to empty.
const GRACE: Duration = Duration::from_secs(1);

/// Why a program gave no line.
#[derive(Debug)]
pub enum Fault {
    /// It exited.
    Exited(ExitStatus),
    /// It closed its standard output.
    Closed,
    /// Its time ran out.
    Silent,
    /// It wrote more than [`MOST_UNREAD`] bytes ahead.
    Flooded,
}

/// A running program. Dropping it ends it and every process that it started.
pub struct Program {
    child: Child,
    family: Option<Family>,
    questions: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    log: Log,
}

impl Program {
    /// Runs `command` with no shell. Each pipe has a thread, so the program can block none but those.
    pub fn start(command: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(command);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, family) = Family::start(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three are piped")
        };
        let (questions, asked) = mpsc::channel::<String>();
        let (written, output) = mpsc::sync_channel(MOST_UNREAD);
        let (log, keep_log) = Log::new(stderr);
        let (family, questions) = (Some(family), Some(questions));
        let program = Self { child, family, questions, output, unread: Vec::new(), log };
        thread::Builder::new()
            .spawn(move || asked.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || forward(stdout, &written))?;
        thread::Builder::new().spawn(keep_log)?;
        Ok(program)
    }

    /// Writes `line` to it, and waits up to `limit` for the next line that it writes.
    pub fn ask(&mut self, line: &str, limit: Duration) -> Result<String, Fault> {
        let start = Instant::now();
        // If it has closed its input, its output shows whether that matters.
        _ = self.questions.as_ref().map(|questions| questions.send(format!("{line}\n")));
        let mut exit = None;
        loop {
            if let Some(answer) = self.take_line()? {
                return Ok(answer);
            }
            let left = limit.saturating_sub(start.elapsed());
            let wait = if exit.is_some() { GRACE } else { left.min(BETWEEN_LOOKS) };
            match (self.output.recv_timeout(wait), exit) {
                (Ok(bytes), _) => self.unread.extend(bytes),
                (Err(_), Some(status)) => return Err(Fault::Exited(status)),
                (Err(RecvTimeoutError::Disconnected), None) => {
                    return Err(self.wait_for_exit().map_or(Fault::Closed, Fault::Exited));
                }
                (Err(RecvTimeoutError::Timeout), None) => {
                    exit = self.child.try_wait().ok().flatten();
                    if exit.is_some() {
                        // What it wrote before it exited still counts, and ends once its children have.
                        self.end_family();
                    } else if left.is_zero() {
                        return Err(Fault::Silent);
                    }
                }
            }
        }
    }

    /// What it has written on standard error since the last call.
    pub fn take_log(&mut self) -> Excerpt {
        self.log.take()
    }

    /// Closes its input, and gives it a moment to exit by itself.
    pub fn ask_to_exit(&mut self) {
        self.questions = None;
        self.wait_for_exit();
    }

    /// Ends it, and gives the last of its standard error.
    pub fn stop(mut self) -> Excerpt {
        self.end_family();
        self.log.wait_for_end(GRACE);
        self.log.take()
    }

    fn take_line(&mut self) -> Result<Option<String>, Fault> {
        while self.unread.len() <= MOST_UNREAD
            && let Ok(bytes) = self.output.try_recv()
        {
            self.unread.extend(bytes);
        }
        if self.unread.len() > MOST_UNREAD {
            return Err(Fault::Flooded);
        }
        let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') else { return Ok(None) };
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(BETWEEN_LOOKS / 4),
                status => return status.ok().flatten(),
            }
        }
    }

    fn end_family(&mut self) {
        if let Some(family) = self.family.take() {
            family.end(&mut self.child);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.end_family();
    }
}

/// Sends on what comes from `pipe`, until either side closes.
fn forward(mut pipe: impl Read, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = [0; 2 * MOST_UNREAD];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {}
            _ => return,
        }
    }
}
