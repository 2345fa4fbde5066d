//! The thread on which the data folder is read and written, so that no frame waits for the disk.

use super::folder::DataFolder;
use crate::store::{Reply, Request, Store};
use std::sync::mpsc::{self, Sender};

type Job = Box<dyn FnOnce(&mut Store<DataFolder>) + Send>;

/// Carries out requests in order.
pub struct StoreThread(Sender<Job>);

impl StoreThread {
    /// Starts the thread. It ends when this is dropped.
    pub fn new(mut store: Store<DataFolder>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || queue.into_iter().for_each(|job| job(&mut store)));
        Self(jobs)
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

/// Makes a last try at whatever could not be written. Returns whether all is saved.
pub fn try_once_more(store: &mut Store<DataFolder>) -> bool {
    if store.has_unsaved_changes() {
        store.storage().be_patient();
        store.handle_now(Request::default());
    }
    !store.has_unsaved_changes()
}
