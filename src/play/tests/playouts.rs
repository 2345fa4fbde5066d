//! The one random-playout suite that every game in the catalog must pass.

use super::*;
use crate::catalog::{self, GAMES, GameInfo};
use crate::engine::{Engine, Level};
use crate::games::{Attempt, Cell, CellChange, Face, Player, Refusal, View};
use crate::rng::{Rng, Stream};

fn random_session(game: &'static GameInfo, seed: u64) -> Session {
    let variant = crate::testing::variants::random(game, &mut Rng::new(seed, Stream::Games));
    Session::start(GameConfig::new(variant, seed)).unwrap()
}

fn random_attempt(view: &View, rng: &mut Rng) -> Attempt {
    let size = view.board.size();
    let cell = Cell::new(
        rng.below(usize::from(size.rows) + 1) as u8,
        rng.below(usize::from(size.cols) + 1) as u8,
    );
    let symbols: Vec<char> = "0123456789xO?".chars().collect();
    Attempt {
        cell,
        drop: rng.below(2) == 0,
        symbol: rng.pick(&symbols).filter(|_| rng.below(2) == 0),
    }
}

/// Plays many random games of each kind, calling `at_each_turn` before every move.
fn playouts(mut at_each_turn: impl FnMut(&mut Session, Player, &mut Rng)) {
    for game in GAMES {
        for seed in 0..60 {
            let (mut session, mut rng) =
                (random_session(game, seed), Rng::new(seed, Stream::Opponent));
            while let Some(mover) = session.status().to_move() {
                at_each_turn(&mut session, mover, &mut rng);
                let legal = rng.pick(&session.view().legal).expect("a game that is on has a move");
                assert_eq!(session.submit(mover, legal.into()), Ok(legal));
            }
            assert!(session.view().legal.is_empty());
            assert_eq!(
                session.journal().last(),
                Some(&JournalEntry::Ended(session.status().outcome().unwrap()))
            );
            assert_eq!(
                session.submit(Player::First, Attempt::at(Cell::new(0, 0))),
                Err(Refusal::GameOver)
            );
        }
    }
}

#[test]
fn every_legal_move_is_accepted_and_reads_back_from_its_name() {
    playouts(|session, mover, _| {
        let rules = session.variant();
        for &legal in &session.view().legal {
            assert_eq!(
                session.check(mover, rules.parse_attempt(&rules.move_name(legal)).unwrap()),
                Ok(legal)
            );
            assert_eq!(session.check(mover.other(), legal.into()), Err(Refusal::NotYourTurn));
        }
    });
}

#[test]
fn only_legal_moves_are_accepted_and_a_refusal_changes_nothing() {
    playouts(|session, mover, rng| {
        for _ in 0..8 {
            let (before, attempt) =
                (format!("{:?}", session.position()), random_attempt(session.view(), rng));
            match session.check(mover, attempt) {
                Ok(accepted) => assert!(session.position().view().legal.contains(&accepted)),
                Err(refusal) => {
                    assert_eq!(session.submit(mover, attempt), Err(refusal));
                    assert_eq!(
                        session.journal().last(),
                        Some(&JournalEntry::Refused(mover, attempt, refusal))
                    );
                    assert_eq!(format!("{:?}", session.position()), before);
                }
            }
        }
    });
}

#[test]
fn reverse_then_redo_restores_the_state() {
    playouts(|session, _, rng| {
        session.settle();
        let (before, moves) = (session.view().clone(), session.moves_made());
        let steps = rng.below(moves.min(12) + 1);
        assert!((0..steps).all(|_| session.reverse()));
        assert_eq!(session.moves_made(), moves - steps);
        assert!((0..steps).all(|_| session.redo()));
        assert_eq!(session.view(), &before);
        assert!(!session.redo());
    });
}

#[test]
fn the_events_alone_give_the_view_so_it_leaks_no_hidden_card() {
    playouts(|session, _, rng| {
        if rng.below(3) == 0 {
            session.settle();
        }
        let mut board = session.position_after(0).view().board;
        assert!(board.values().iter().all(|face| matches!(face, Face::Empty | Face::Hidden)));
        for event in session.journal().iter().flat_map(JournalEntry::changes) {
            match *event {
                CellChange::Shown(cell, token) => board[cell] = Face::Shown(token),
                CellChange::Hidden(cell, _) => board[cell] = Face::Hidden,
                CellChange::Matched(cell, token, player) => {
                    board[cell] = Face::Matched(token, player)
                }
            }
        }
        assert_eq!(board, session.view().board);
        let up = board.values().iter().filter_map(|face| face.shown()).count();
        assert!(session.view().tally.is_none() || up <= 2);
    });
}

#[test]
fn two_deals_look_the_same_until_a_card_is_turned() {
    let [a, b] = [1, 2].map(|seed| {
        Session::start(GameConfig::new(catalog::find("memory").unwrap().standard.clone(), seed))
            .unwrap()
    });
    assert_ne!(a.config().setup, b.config().setup);
    assert_eq!(a.view(), b.view());
}

#[test]
fn against_the_computer_reverse_goes_back_to_the_persons_decision() {
    let config = GameConfig::new(catalog::find("connect-four").unwrap().standard.clone(), 0);
    let mut session = Session::start(GameConfig {
        seats: [Seat::Computer(Level::Random), Seat::GUEST],
        ..config
    })
    .unwrap();
    session.replay(["1", "2", "3", "4", "5"]).unwrap();
    assert!(session.reverse() && session.moves_made() == 3);
    assert!(session.reverse() && session.moves_made() == 1);
    assert!(!session.reverse());
    assert!(session.redo() && session.moves_made() == 3);
}

#[test]
fn random_picks_uniformly_among_the_free_cells() {
    let (mut counts, mut engine) = ([0; 9], Engine::new(Default::default(), Default::default()));
    for seed in 0..8000 {
        let config = GameConfig::new(catalog::find("tic-tac-toe").unwrap().standard.clone(), seed);
        let mut session = Session::start(GameConfig {
            seats: [Seat::GUEST, Seat::Computer(Level::Random)],
            ..config
        })
        .unwrap();
        session.replay(["a1"]).unwrap();
        session.let_computer_move(&mut engine);
        counts[session.view().board.size().index(session.last_move().unwrap().cell)] += 1;
    }
    assert_eq!(counts[0], 0);
    assert!(counts[1..].iter().all(|count| (890..1110).contains(count)), "{counts:?}");
}
