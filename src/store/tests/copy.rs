//! A running copy of Parlor with no screen, for tests of what is kept.

use super::*;
use crate::engine::Level;
use crate::games::Player;
use crate::play::Seat;
use crate::uid::Uid;

pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const O_WINS: &str = "a1 a2 b1 b2 c3 c2";
pub const EASY: [Option<Level>; 2] = [None, Some(Level::Easy)];
pub const PEOPLE: [Option<Level>; 2] = [None, None];

pub struct RunningCopy {
    pub data: UserData,
    pub store: Store<InMemoryStorage>,
}

impl RunningCopy {
    pub fn start(storage: &InMemoryStorage, seed: u64) -> Self {
        let (data, store) = storage.start(seed);
        Self { data, store }
    }

    /// One on a device of its own.
    pub fn fresh(seed: u64) -> Self {
        Self::start(&InMemoryStorage::default(), seed)
    }

    pub fn sync(&mut self) -> &mut UserData {
        self.data.refresh();
        self.data.sync(&mut self.store);
        &mut self.data
    }

    /// Begins a game of Tic-Tac-Toe, which against the computer is one of a series.
    pub fn begin(&mut self, levels: [Option<Level>; 2]) -> Session {
        self.data.begin(GameConfig { series: levels != PEOPLE, ..new_round("tic-tac-toe") }, levels)
    }

    pub fn play(&mut self, session: &mut Session, moves: &str) {
        for name in moves.split_whitespace() {
            if name == "undo" {
                assert!(session.reverse());
            } else {
                session.replay([name]).unwrap();
            }
            self.data.save(session);
            self.data.sync(&mut self.store);
        }
    }

    pub fn play_new(&mut self, levels: [Option<Level>; 2], moves: &str) -> Session {
        let mut session = self.begin(levels);
        self.play(&mut session, moves);
        session
    }

    pub fn open(&mut self, text: &str) -> Opened {
        let Ok(Contents::Game(loaded)) = read(text.as_bytes(), None, self.data.new_id().0) else {
            panic!("{text} is no game")
        };
        let ticket = self.data.open(*loaded, None);
        let opened = self.sync().take_opened(ticket).unwrap().unwrap();
        self.sync();
        opened
    }

    /// Every game, newest first.
    pub fn records(&mut self) -> Vec<Record> {
        let query = Query::Games { filter: Filter::default(), skip: 0, limit: usize::MAX };
        match self.data.ask_now(query, &mut self.store) {
            Ok(Answer::Games(page)) => page.records,
            other => panic!("{other:?}"),
        }
    }

    pub fn id(&mut self, place: usize) -> Uid {
        self.data.person(place).profile.unwrap()
    }

    /// The wins, losses and ties of the first or the second person.
    pub fn tally(&mut self, place: usize) -> [u32; 3] {
        let id = self.id(place);
        let counts = self.sync().statistics(id).overall();
        [counts.wins, counts.losses, counts.ties]
    }

    pub fn series(&mut self, level: Level) -> Series {
        Series::new(
            self.id(0),
            &catalog::find("tic-tac-toe").unwrap().standard,
            &Seat::Computer(level),
        )
        .unwrap()
    }

    pub fn export(&mut self, id: Uid) -> String {
        match self.data.ask_now(Query::Export(id), &mut self.store) {
            Ok(Answer::File(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    /// Returns how many results were new.
    pub fn import(&mut self, text: &str) -> u32 {
        let file = match read(text.as_bytes(), None, 0) {
            Ok(Contents::Profile(file)) => file,
            Ok(_) => panic!("it is a game"),
            Err(error) => panic!("{error}: {text}"),
        };
        let ticket = self.data.import_profile(file);
        match self.sync().take_answer(ticket) {
            Some(Ok(Answer::Imported(added))) => added,
            other => panic!("{other:?}"),
        }
    }
}

/// The side that is played here, in a game by links.
pub fn own_side(session: &Session) -> Player {
    Player::BOTH.into_iter().find(|&player| *session.seat(player.other()) == Seat::Friend).unwrap()
}
