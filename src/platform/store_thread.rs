//! The thread on which the data folder is read and written, so that no frame waits for the disk.

use super::folder::DataFolder;
use crate::store::{Reply, Request, Store};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};

type Job = Box<dyn FnOnce(&mut Store<DataFolder>) + Send>;

/// The program's one store thread, which lasts until the process ends.
static RUNNING: OnceLock<StoreThread> = OnceLock::new();

// Android's C library does not export this. The activity flushes when it loses its surface.
#[cfg(not(target_os = "android"))]
unsafe extern "C" {
    safe fn atexit(hook: extern "C" fn()) -> std::ffi::c_int;
}

/// Carries out requests in order.
pub struct StoreThread(Sender<Job>);

impl StoreThread {
    /// Starts the thread, once in a process. Its work is finished before the process exits: miniquad
    /// closes a window with no last frame on Wayland and Windows, and macOS quits with no destructors.
    pub fn start(mut store: Store<DataFolder>) -> &'static Self {
        RUNNING.get_or_init(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            std::thread::spawn(move || queue.into_iter().for_each(|job| job(&mut store)));
            #[cfg(not(target_os = "android"))]
            atexit(flush_running);
            Self(jobs)
        })
    }

    /// Has `request` carried out, and its reply given to `report`.
    pub fn send(&self, request: Request, report: impl FnOnce(Reply) + Send + 'static) {
        self.run(Box::new(move |store| report(store.handle_now(request))));
    }

    /// Waits until all that was sent has been written, or has been tried a last time.
    pub fn flush(&self) {
        let (done, waiting) = mpsc::channel();
        self.run(Box::new(move |store| _ = done.send(try_once_more(store))));
        let _ = waiting.recv();
    }

    fn run(&self, job: Job) {
        self.0.send(job).expect("the thread outlives its queue");
    }
}

/// Flushes the store thread, if it has started.
pub extern "C" fn flush_running() {
    if let Some(thread) = RUNNING.get() {
        thread.flush();
    }
}

/// Makes a last try at whatever could not be written. Returns whether all is saved.
pub fn try_once_more(store: &mut Store<DataFolder>) -> bool {
    if store.has_unsaved_changes() {
        store.storage().be_patient();
        store.handle_now(Request::default());
    }
    !store.has_unsaved_changes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::PathBuf;
    use std::process::Command;
    use std::time::Duration;

    /// The test runs itself again with this naming a folder, as the process that exits.
    const FOLDER: &str = "PARLOR_TEST_EXIT_FOLDER";

    #[test]
    fn work_that_was_sent_is_done_before_the_process_exits() {
        if let Some(folder) = std::env::var_os(FOLDER).map(PathBuf::from) {
            let thread = StoreThread::start(Store::new(DataFolder::new(folder.join("data")), 1));
            thread.run(Box::new(move |_| {
                std::thread::sleep(Duration::from_millis(200));
                std::fs::write(folder.join("done"), "").unwrap();
            }));
            std::process::exit(0);
        }
        let folder = tempfile::tempdir().unwrap();
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.arg("work_that_was_sent_is_done_before_the_process_exits").env(FOLDER, folder.path());
        assert!(again.output().unwrap().status.success());
        assert!(folder.path().join("done").exists());
    }
}
