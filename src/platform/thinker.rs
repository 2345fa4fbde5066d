//! The thread on which the computer thinks.

use crate::engine::EngineRequest;
use crate::engine::{Cancel, Engine};
use crate::window::{PlatformEvent, Ticket};
use std::sync::mpsc::{self, Sender};

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Answers questions off the frame, one at a time.
pub struct Thinker {
    jobs: Sender<Job>,
    /// Stops the latest question.
    cancel: Cancel,
}

impl Thinker {
    /// Starts the thread. It ends when this is dropped.
    pub fn new(mut engine: Engine) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || queue.into_iter().for_each(|job| job(&mut engine)));
        Self { jobs, cancel: Cancel::default() }
    }

    /// Drops the question in hand, and has `question` answered through `report`.
    pub fn ask(
        &mut self,
        ticket: Ticket,
        question: EngineRequest,
        report: impl FnOnce(PlatformEvent) + Send + 'static,
    ) {
        self.stop();
        let cancel = self.cancel.clone();
        let job = move |engine: &mut Engine| {
            if let Ok(answer) = cancel.check().and_then(|()| question.answer(engine, &cancel)) {
                report(PlatformEvent::Answer(ticket, answer));
            }
        };
        self.jobs.send(Box::new(job)).expect("the thread outlives its queue");
    }

    /// Drops the question in hand.
    pub fn stop(&mut self) {
        std::mem::take(&mut self.cancel).press();
    }
}
