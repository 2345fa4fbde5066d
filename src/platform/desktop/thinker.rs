//! The thread on which the computer thinks.

use super::waiting::Errand;
use crate::engine::{self, Question};
use crate::screens::{Happening, Ticket};
use std::sync::mpsc::{self, Sender};

/// Answers questions off the frame.
pub struct Thinker {
    questions: Sender<(Ticket, Question, Errand)>,
}

impl Thinker {
    /// Starts the thread. It ends when this is dropped.
    pub fn new() -> Self {
        let (questions, queue) = mpsc::channel::<(Ticket, Question, Errand)>();
        std::thread::spawn(move || {
            for (ticket, question, errand) in queue {
                errand.report(Happening::Answer(ticket, engine::choose(&question)));
            }
        });
        Self { questions }
    }

    /// Has `question` answered through `errand`.
    pub fn ask(&mut self, ticket: Ticket, question: Question, errand: Errand) {
        self.questions.send((ticket, question, errand)).expect("the thread outlives its queue");
    }
}
