//! The thread that has the rooms. It takes requests in groups, so that one write to the disk serves many.

use super::database::{self, Database};
use super::log;
use crate::platform::socket::secret;
use crate::rooms::{ClientId, Delivery, Hub, Request, RoomStore, Visitor};
use crate::text;
use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use tokio::sync::mpsc;

/// The least time from the start of one group to that of the next.
const GROUP: Duration = Duration::from_millis(20);

/// Past this many waiting notes, the connections wait too.
const QUEUE: usize = 8192;

/// While a game's clock runs the server's time is stored this often, in milliseconds. A crash gives back no more.
const TIME_KEEPING: u64 = 1000;

/// How often the log gets its figures, if they have changed, in milliseconds.
const REPORTING: u64 = 60_000;

/// What a connection tells the keeper.
pub enum Note {
    /// It has opened. Its updates go here, and it is dropped if it lets them pile up.
    Opened(ClientId, mpsc::Sender<Delivery>),
    /// This has come.
    Request(Visitor, Box<Request>),
    /// It has ended.
    Closed(Visitor),
    /// The server is stopping.
    Stop,
}

/// The way to the keeper's thread.
#[derive(Clone)]
pub struct Keeper {
    notes: mpsc::Sender<Note>,
    can_save: Arc<AtomicBool>,
}

impl Keeper {
    /// Starts the thread, which ends after [`Keeper::stop`].
    pub fn start(database: Database) -> io::Result<(Self, JoinHandle<()>)> {
        let (notes, queue) = mpsc::channel(QUEUE);
        let can_save = Arc::new(AtomicBool::new(true));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        log(&text::serve_started(database.count()));
        let rooms = Rooms {
            started: (Instant::now(), database.resumes_at),
            chores_at: 0,
            time_kept_at: 0,
            hub: Hub::new(database, Box::new(secret)),
            outlets: HashMap::new(),
            can_save: can_save.clone(),
            swept_on: 0,
            reported: (0, 0),
        };
        let thread = std::thread::spawn(move || runtime.block_on(rooms.run(queue)));
        Ok((Self { notes, can_save }, thread))
    }

    /// Passes `note` on.
    pub async fn tell(&self, note: Note) {
        _ = self.notes.send(note).await;
    }

    /// Has it store what it holds, and end every connection.
    pub async fn stop(&self) {
        self.tell(Note::Stop).await;
    }

    /// Whether the last write succeeded.
    pub fn can_save(&self) -> bool {
        self.can_save.load(Ordering::Relaxed)
    }
}

struct Rooms {
    hub: Hub<Database>,
    outlets: HashMap<ClientId, mpsc::Sender<Delivery>>,
    can_save: Arc<AtomicBool>,
    /// When this run began, and the server's time then.
    started: (Instant, u64),
    time_kept_at: u64,
    chores_at: u64,
    /// The day on which old rooms were last deleted.
    swept_on: i64,
    /// The connections and the open rooms, as last logged.
    reported: (usize, usize),
}

impl Rooms {
    async fn run(mut self, mut queue: mpsc::Receiver<Note>) {
        let mut notes = Vec::new();
        let mut is_stopping = false;
        while !is_stopping {
            let wait = Duration::from_millis(self.next_duty().saturating_sub(self.now()));
            let taken = tokio::time::timeout(wait, queue.recv_many(&mut notes, QUEUE)).await;
            is_stopping = taken == Ok(0);
            let began = Instant::now();
            let now = self.now();
            for note in notes.drain(..) {
                match note {
                    Note::Opened(client, outlet) => _ = self.outlets.insert(client, outlet),
                    Note::Request(visitor, request) => self.hub.receive(visitor, &request, now),
                    Note::Closed(visitor) => {
                        self.outlets.remove(&visitor.client);
                        self.hub.leave(visitor, now);
                    }
                    Note::Stop => is_stopping = true,
                }
            }
            self.commit(now);
            self.do_chores(now);
            std::thread::sleep(GROUP.saturating_sub(began.elapsed()));
        }
        _ = self.hub.store.save(&[], self.now());
    }

    fn now(&self) -> u64 {
        self.started.1 + self.started.0.elapsed().as_millis() as u64
    }

    fn next_duty(&self) -> u64 {
        let keeping = self.time_kept_at + TIME_KEEPING;
        match self.hub.next_deadline() {
            // A flag that has fallen cannot be stored either, so it waits with the rest.
            _ if !self.can_save.load(Ordering::Relaxed) => keeping,
            Some(deadline) => deadline.min(keeping),
            None => self.chores_at,
        }
    }

    fn commit(&mut self, now: u64) {
        let (deliveries, outcome) = self.hub.commit(now);
        if outcome.is_err() {
            self.note_health(outcome);
        }
        for (client, delivery) in deliveries {
            if self.outlets.get(&client).is_some_and(|outlet| outlet.try_send(delivery).is_err()) {
                self.outlets.remove(&client);
            }
        }
    }

    fn note_health(&mut self, outcome: io::Result<()>) {
        match (self.can_save.swap(outcome.is_ok(), Ordering::Relaxed), outcome) {
            (true, Err(error)) => log(&text::serve_cannot_save(error.to_string())),
            (false, Ok(())) => log(&text::serve_can_save()),
            _ => {}
        }
    }

    fn do_chores(&mut self, now: u64) {
        let is_failing = !self.can_save.load(Ordering::Relaxed);
        if (is_failing || self.hub.next_deadline().is_some())
            && now >= self.time_kept_at + TIME_KEEPING
        {
            self.time_kept_at = now;
            let outcome = self.hub.store.save(&[], now);
            self.note_health(outcome);
        }
        if now < self.chores_at {
            return;
        }
        self.chores_at = now + REPORTING;
        self.hub.forget_the_past(now);
        let today = database::today();
        if today != self.swept_on
            && let Ok(deleted) = self.hub.store.delete_old(today)
        {
            self.swept_on = today;
            if deleted > 0 {
                log(&text::serve_deleted(deleted));
            }
        }
        let figures = (self.outlets.len(), self.hub.open_rooms());
        if std::mem::replace(&mut self.reported, figures) != figures {
            log(&text::serve_figures(figures.0, figures.1, self.hub.store.count()));
        }
    }
}
