//! Anything that two running copies may do, in any order, against a plain model of what was shown as done.

use super::copy::*;
use super::*;
use crate::games::Player;
use crate::play::Seat;
use crate::testing::Health;
use crate::uid::Uid;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
enum Step {
    NewGame {
        against_computer: bool,
    },
    Moves {
        count: usize,
        pick: usize,
    },
    Reverse,
    Continue(usize),
    SaveFile,
    LoadFile(usize),
    /// A friend on another device answers the game in hand, and the link is opened this many times.
    FriendAnswers {
        pick: usize,
        times: usize,
    },
    NewProfile,
    Rename,
    Choose(usize),
    DeleteProfile,
    ExportAndImport,
    Reseat(usize),
    Delete {
        pick: usize,
        undo: bool,
    },
    SetHealth(Health),
    Kill,
    LoseSummary,
}

fn step() -> impl Strategy<Value = Step> {
    let pick = || 0..64usize;
    prop_oneof![
        4 => any::<bool>().prop_map(|against_computer| Step::NewGame { against_computer }),
        12 => (1..8usize, pick()).prop_map(|(count, pick)| Step::Moves { count, pick }),
        3 => Just(Step::Reverse),
        3 => pick().prop_map(Step::Continue),
        2 => Just(Step::SaveFile),
        2 => pick().prop_map(Step::LoadFile),
        3 => (pick(), 1..3usize).prop_map(|(pick, times)| Step::FriendAnswers { pick, times }),
        1 => prop_oneof![Just(Step::NewProfile), Just(Step::Rename), Just(Step::DeleteProfile)],
        1 => pick().prop_map(Step::Choose),
        2 => Just(Step::ExportAndImport),
        1 => pick().prop_map(Step::Reseat),
        1 => (pick(), any::<bool>()).prop_map(|(pick, undo)| Step::Delete { pick, undo }),
        3 => prop_oneof![2 => Just(Health::Sound), 1 => Just(Health::Full)].prop_map(Step::SetHealth),
        2 => Just(Step::Kill),
        1 => Just(Step::LoseSummary),
    ]
}

/// How a game ended, and for whom.
#[derive(Clone, Debug, PartialEq)]
struct Ending {
    moves: String,
    profiles: [Option<Uid>; 2],
}

/// Something that a copy has shown, and that must be kept once it has been written.
enum Fact {
    Saved { game: Box<Session>, is_replay: bool },
    Reseated(Uid, [Option<Uid>; 2]),
    Deleted(Uid),
}

struct Side {
    copy: RunningCopy,
    game: Option<Session>,
    /// What it has shown while it warned that nothing was being saved.
    unsaved: Vec<Fact>,
}

struct World {
    storage: InMemoryStorage,
    sides: [Side; 2],
    /// The last ending of each game, as it must be found on the disk.
    endings: BTreeMap<Uid, Ending>,
    /// The games that have been played on since they ended, or have yet to end.
    open: BTreeSet<Uid>,
    files: Vec<String>,
    counter: u64,
}

fn profiles_of(seats: &[Seat; 2]) -> [Option<Uid>; 2] {
    seats.each_ref().map(Seat::profile)
}

fn nth<T: Clone>(items: &[T], pick: usize) -> Option<T> {
    items.get(pick.checked_rem(items.len())?).cloned()
}

impl Side {
    fn start(storage: &InMemoryStorage, seed: u64) -> Self {
        Self { copy: RunningCopy::start(storage, seed), game: None, unsaved: Vec::new() }
    }

    fn play(&mut self, name: &str) {
        let game = self.game.as_mut().unwrap();
        let is_replay = self.copy.data.is_unsaved_replay(game);
        self.copy.play(game, name);
        self.unsaved.push(Fact::Saved { game: Box::new(game.clone()), is_replay });
    }

    fn open(&mut self, text: &str) {
        let Opened { session, must_save, is_replay, .. } = self.copy.open(text);
        if must_save {
            self.unsaved.push(Fact::Saved { game: Box::new(session.clone()), is_replay });
        }
        self.game = Some(session);
    }

    fn make_moves(&mut self, count: usize, pick: usize) {
        for _ in 0..count {
            let Some(game) = &self.game else { return };
            let Some(legal) = nth(&game.view().legal, pick) else { return };
            self.play(&legal.cell.to_string());
        }
    }

    fn open_answer(&mut self, pick: usize, times: usize) {
        let Some(mut theirs) =
            self.game.clone().filter(|game| link::Purpose::of(game) == link::Purpose::Answer)
        else {
            return;
        };
        let Some(legal) = nth(&theirs.view().legal, pick) else { return };
        theirs.replay([legal.cell.to_string().as_str()]).unwrap();
        for _ in 0..times {
            self.open(&link::write(&theirs));
        }
    }
}

impl World {
    fn new() -> Self {
        let storage = InMemoryStorage::default();
        let sides = [1, 2].map(|seed| Side::start(&storage, seed));
        Self {
            storage,
            sides,
            endings: BTreeMap::new(),
            open: BTreeSet::new(),
            files: Vec::new(),
            counter: 2,
        }
    }

    fn take(&mut self, which: usize, step: Step) {
        self.counter += 1;
        let is_sound = self.storage.health.get() == Health::Sound;
        let all_is_saved =
            is_sound && self.sides.iter().all(|side| !side.copy.store.has_unsaved_changes());
        let side = &mut self.sides[which];
        let copy = &mut side.copy;
        match step {
            Step::NewGame { against_computer } => {
                side.game = Some(copy.begin(if against_computer { EASY } else { PEOPLE }))
            }
            Step::Moves { count, pick } => side.make_moves(count, pick),
            Step::Reverse => {
                if side.game.as_ref().is_some_and(Session::can_reverse) {
                    side.play("undo");
                }
            }
            Step::Continue(pick) => {
                side.game = nth(&copy.records(), pick).map(|record| record.session().unwrap())
            }
            Step::SaveFile => self.files.extend(
                side.game
                    .as_ref()
                    .filter(|game| !game.status().is_over())
                    .map(|game| Form::Json.write(game).unwrap()),
            ),
            Step::LoadFile(pick) => {
                if let Some(file) = nth(&self.files, pick) {
                    side.open(&file);
                }
            }
            Step::FriendAnswers { pick, times } => side.open_answer(pick, times),
            Step::NewProfile => {
                _ = copy.data.create_profile(&format!("Name {}", self.counter)).unwrap()
            }
            Step::Rename => {
                let id = copy.id(0);
                copy.data.rename_profile(id, &format!("Name {}", self.counter)).unwrap();
            }
            Step::Choose(pick) => {
                if let Some(id) =
                    nth(&copy.data.profiles().map(|profile| profile.id).collect::<Vec<_>>(), pick)
                {
                    copy.data.choose(pick % 2, id);
                }
            }
            Step::DeleteProfile if all_is_saved => {
                copy.sync();
                let id = copy.id(0);
                copy.data.delete_profile(id);
                let living: Vec<Uid> = copy.sync().profiles().map(|profile| profile.id).collect();
                self.endings.retain(|_, ending| {
                    !ending.profiles.contains(&Some(id))
                        || ending.profiles.iter().flatten().any(|other| living.contains(other))
                });
            }
            Step::ExportAndImport if all_is_saved => {
                copy.sync();
                let id = copy.id(0);
                let file = copy.export(id);
                assert_eq!(copy.import(&file), 0);
                assert_eq!(
                    RunningCopy::fresh(0).import(&file),
                    copy.data.statistics(id).overall().played
                );
            }
            Step::Reseat(pick) => {
                if let Some(record) = nth(&copy.records(), pick) {
                    let seats = copy.data.seats(PEOPLE, false);
                    side.unsaved.push(Fact::Reseated(record.id, profiles_of(&seats)));
                    copy.data.reseat_game(record.id, seats);
                }
            }
            Step::Delete { pick, undo } if all_is_saved => {
                if let Some(record) = nth(&copy.records(), pick) {
                    copy.data.delete_game(record.id);
                    if undo {
                        copy.sync().restore_game(record);
                    } else {
                        side.unsaved.push(Fact::Deleted(record.id));
                    }
                }
            }
            Step::SetHealth(health) => self.storage.health.set(health),
            Step::Kill => *side = Side::start(&self.storage, self.counter),
            Step::LoseSummary => _ = self.storage.files.borrow_mut().remove("summary.json"),
            Step::DeleteProfile | Step::ExportAndImport | Step::Delete { .. } => {}
        }
        self.settle(which);
    }

    /// Moves into the model what this side has written.
    fn settle(&mut self, which: usize) {
        let side = &mut self.sides[which];
        let warns = side.copy.sync().trouble().is_some();
        assert!(
            !warns || self.storage.health.get() == Health::Full,
            "a warning outlived its cause"
        );
        // With no warning on show, all that was shown must be on the disk.
        if warns {
            return;
        }
        for fact in std::mem::take(&mut side.unsaved) {
            match fact {
                Fact::Saved { game, is_replay } => self.save(&game, is_replay),
                Fact::Reseated(id, profiles) => {
                    _ = self.endings.entry(id).and_modify(|ending| ending.profiles = profiles)
                }
                Fact::Deleted(id) => _ = self.endings.remove(&id),
            }
        }
    }

    fn save(&mut self, game: &Session, is_replay: bool) {
        let id = game.id();
        let moves = game.move_names().join(" ");
        let with_reversed = [game.move_names(), game.reversed_names()].concat().join(" ");
        // An ending that this copy has never seen is not its to replace.
        if let Some(unseen) = self.endings.get(&id).cloned()
            && !is_replay
            && !self.open.contains(&id)
            && !with_reversed.starts_with(&unseen.moves)
        {
            if unseen.moves.starts_with(&moves) {
                return;
            }
            self.endings.remove(&id);
            self.endings.entry(id.derive(&unseen.moves)).or_insert(unseen);
        }
        if game.status().is_over() {
            self.open.remove(&id);
            self.endings.insert(id, Ending { moves, profiles: profiles_of(&game.config().seats) });
        } else {
            self.open.insert(id);
        }
    }

    fn check(&mut self) {
        // A third copy that cannot write sees only what is on the disk.
        let disk = InMemoryStorage::default();
        disk.files.replace(self.storage.files.borrow().clone());
        let mut witness = RunningCopy::start(&disk, 0);
        let ending = |record: &Record| {
            let ended = record.ended()?;
            Some((
                record.id,
                Ending { moves: ended.history.clone()?.moves, profiles: profiles_of(&ended.seats) },
            ))
        };
        let found: Vec<_> = witness.records().iter().filter_map(ending).collect();
        assert_eq!(found.len(), self.endings.len(), "{found:#?} against {:#?}", self.endings);
        assert_eq!(found.into_iter().collect::<BTreeMap<_, _>>(), self.endings);
        assert_statistics_are_a_recount(&mut witness);
        for side in self.sides.iter_mut().filter(|side| !side.copy.store.has_unsaved_changes()) {
            assert_statistics_are_a_recount(&mut side.copy);
        }
    }
}

/// Replays every record through the rules, and counts by hand.
fn assert_statistics_are_a_recount(copy: &mut RunningCopy) {
    let records = copy.records();
    for profile in copy.data.profiles() {
        let mut counts = Counts::default();
        let (mut streak, mut best_streak) = (0, 0);
        for record in
            records.iter().rev().filter_map(Record::ended).filter(|record| !record.practice)
        {
            let Some(side) = Player::BOTH
                .into_iter()
                .find(|side| record.seats[side.index()].profile() == Some(profile.id))
            else {
                continue;
            };
            let winner = record.session().unwrap().status().outcome().unwrap().winner;
            counts.played += 1;
            counts.wins += u32::from(winner == Some(side));
            counts.losses += u32::from(winner == Some(side.other()));
            counts.ties += u32::from(winner.is_none());
            streak = if winner != Some(side) { 0 } else { streak + u32::from(!record.assisted) };
            best_streak = best_streak.max(streak);
        }
        let statistics = copy.data.statistics(profile.id);
        assert_eq!(
            (statistics.overall(), statistics.streak, statistics.best_streak),
            (counts, streak, best_streak)
        );
    }
    let unfinished: Vec<&Record> = records.iter().filter(|record| record.is_unfinished()).collect();
    assert_eq!(
        copy.data.unfinished(catalog::find("tic-tac-toe").unwrap()).first(),
        unfinished.first().copied()
    );
    let ids: std::collections::BTreeSet<Uid> = records.iter().map(|record| record.id).collect();
    assert_eq!(ids.len(), records.len(), "a game is kept twice");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, max_shrink_iters: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_shown_as_done_is_missing_or_doubled(steps in prop::collection::vec((0..2usize, step()), 20..80)) {
        let mut world = World::new();
        for (which, step) in steps {
            world.take(which, step);
            world.check();
        }
    }
}
