//! Ending a program with all its descendants, on Unix.
//!
//! Each program leads a process group, which one signal ends. A terminal's Ctrl-C does not reach such
//! a group, so this process ends the groups itself before it obeys a signal.

use libc::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, c_int, pid_t};
use signal_hook::iterator::Signals;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, mem, ptr, thread};

static CHILDREN: Mutex<Children> =
    Mutex::new(Children { is_watching: false, leaders: Vec::new(), inherited: Vec::new() });

/// The child processes that are accounted for.
struct Children {
    is_watching: bool,
    /// The programs that are running.
    leaders: Vec<pid_t>,
    /// Those that a shell had started before it became this program.
    inherited: Vec<pid_t>,
}

/// A program's process group.
pub struct Family(pid_t);

impl Family {
    /// Starts `command` in a group of its own.
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut children = children();
        if !children.is_watching {
            watch_signals()?;
            adopt_orphans();
            (children.is_watching, children.inherited) = (true, list_children());
        }
        // SAFETY: between fork and exec it only makes system calls.
        unsafe { command.process_group(0).pre_exec(prepare_child) };
        let child = command.spawn()?;
        let leader = child.id().cast_signed();
        children.leaders.push(leader);
        Ok((child, Self(leader)))
    }

    /// Ends the group, and those that have left it.
    pub fn end(self, leader: &mut Child) {
        let mut children = children();
        kill(-self.0);
        // It may have moved to another group. Both calls fail only if it has gone already.
        _ = leader.kill();
        _ = leader.wait();
        children.leaders.retain(|&other| other != self.0);
        children.end_orphans();
    }
}

impl Children {
    /// Ends what the programs that have gone left behind. Each death may leave more orphans.
    fn end_orphans(&self) {
        let is_orphan = |id: &pid_t| !self.leaders.contains(id) && !self.inherited.contains(id);
        loop {
            let mut orphans = list_children();
            orphans.retain(|orphan| is_orphan(orphan) && kill(*orphan));
            if orphans.is_empty() {
                return;
            }
            orphans.into_iter().for_each(reap);
        }
    }
}

fn children() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every program on a signal that ends this process, and then obeys it.
fn watch_signals() -> io::Result<()> {
    let ending = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    let mut signals = Signals::new(ending.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // The lock is kept, so no program is started again and none is blamed.
        let mut children = children();
        for leader in mem::take(&mut children.leaders) {
            kill(-leader);
            if kill(leader) {
                reap(leader);
            }
        }
        children.end_orphans();
        _ = signal_hook::low_level::emulate_default_handler(signal);
    })?;
    Ok(())
}

/// Whether whoever started this process, such as `nohup`, wants `signal` to do nothing.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and a null new action only reads the present one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Kills a process, or a group if `id` is negative. Returns whether that was allowed.
fn kill(id: pid_t) -> bool {
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(id, SIGKILL) == 0 }
}

/// Waits for a child that has been killed.
fn reap(child: pid_t) {
    // SAFETY: a null pointer asks for no status.
    unsafe { libc::waitpid(child, ptr::null_mut(), 0) };
}

/// On Linux, makes this process the parent of any descendant that loses its own.
fn adopt_orphans() {
    // SAFETY: it takes no pointer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// A program holds its own orphans while it lives, so those that come to this process are a dead one's.
fn prepare_child() -> io::Result<()> {
    adopt_orphans();
    // SAFETY: it takes no pointer. It covers a signal that this process cannot catch.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, SIGKILL as libc::c_ulong);
    }
    Ok(())
}

/// This process's children, where the system has Linux's `/proc`.
fn list_children() -> Vec<pid_t> {
    let own = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The name, in brackets, may hold anything. The state and the parent follow it.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own).then_some(id)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
