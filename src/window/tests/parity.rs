//! The same commands through the screens and through the terminal, at different paces, leave the same records.

use super::*;
use crate::catalog::GAMES;
use crate::cli::Terminal;
use crate::cli::play::TerminalGame;
use crate::coach::Slip;
use crate::engine::connect_four::{Resources, book};
use crate::engine::{Engine, Level};
use crate::games::{Move, Variant, VariantFlags, memory};
use crate::play::{GameConfig, Session};
use crate::rng::{Rng, Stream};
use crate::store::{Answer, Filter, Query, Record, Statistics};
use crate::testing::InMemoryStorage;
use crate::ui::Key;

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(Move),
    Reverse,
    Redo,
    Hint,
}

/// A game's rules, seats and seed.
struct Case {
    variant: Variant,
    levels: [Option<Level>; 2],
    seed: u64,
}

/// All that must not depend on the front end.
#[derive(Debug, PartialEq)]
struct Kept {
    records: Vec<Record>,
    statistics: Vec<Statistics>,
    slips: Vec<Slip>,
}

fn kept(storage: &InMemoryStorage, played: &Session) -> Kept {
    let (mut data, mut store) = storage.start(9);
    let query = Query::Games { filter: Filter::default(), skip: 0, limit: usize::MAX };
    let Ok(Answer::Games(page)) = data.ask_now(query, &mut store) else { panic!("no games") };
    let slips_of = |session: &Session| {
        if session.game().has_hidden_cards { session.slips() } else { Vec::new() }
    };
    assert_eq!(
        slips_of(&page.records[0].session().unwrap()),
        slips_of(played),
        "replayed against played"
    );
    let timeless =
        |record: Record| Record { revision: 0, started: 0, time: 0, reopened: None, ..record };
    Kept {
        records: page.records.into_iter().map(timeless).collect(),
        statistics: data.profiles().map(|profile| data.statistics(profile.id).clone()).collect(),
        slips: slips_of(played),
    }
}

/// Plays at random to the end, sometimes twice over, and returns the steps.
fn in_the_terminal(case: &Case) -> (Vec<Step>, Kept) {
    let storage = InMemoryStorage::default();
    let (mut data, mut store) = storage.start(0);
    let session = data.begin(GameConfig::new(case.variant.clone(), case.seed), case.levels);
    let (mut out, mut notices) = (Vec::new(), Vec::new());
    let mut terminal = Terminal {
        language: crate::text::Language::english(),
        out: &mut out,
        notices: &mut notices,
        color: false,
        interactive: false,
    };
    let engine = Engine::new(Resources::default(), book::EMBEDDED);
    let mut game = TerminalGame::new(session, data, &mut store, engine, &mut terminal);
    game.greet().unwrap();
    let mut rng = Rng::new(case.seed, Stream::Games);
    let takes_help = !case.seed.is_multiple_of(3);
    let mut reopens = case.seed % 3 == 1;
    let mut steps = Vec::new();
    loop {
        let step = match (rng.pick(&game.session().view().legal), rng.below(16)) {
            (None, _) if std::mem::take(&mut reopens) => Step::Reverse,
            (None, _) => break,
            (_, 0) if takes_help => Step::Reverse,
            (_, 1) if takes_help => Step::Redo,
            (_, 2) if takes_help && game.session().moves_made() > 0 => Step::Hint,
            (Some(legal), _) => Step::Move(legal),
        };
        let line = match step {
            Step::Move(played) => case.variant.move_name(played),
            Step::Reverse => "undo".to_owned(),
            Step::Redo => "redo".to_owned(),
            Step::Hint => "hint".to_owned(),
        };
        game.handle(&line).unwrap();
        steps.push(step);
    }
    (steps, kept(&storage, game.session()))
}

/// Takes the steps with `pause` seconds after each turn of the computer.
fn in_the_window(case: &Case, steps: &[Step], pause: f64) -> Kept {
    let storage = InMemoryStorage::default();
    let mut driver = Driver::open(&storage, 0, 1280.0, 800.0);
    let cx = &mut driver.app.cx;
    let session = cx.data.begin(GameConfig::new(case.variant.clone(), case.seed), case.levels);
    cx.make_current(session);
    driver.send(Vec::new());
    let wait_for_a_person = |driver: &mut Driver| {
        while driver
            .session()
            .status()
            .to_move()
            .is_some_and(|mover| !driver.session().is_person(mover))
        {
            driver.wait(0.1);
        }
        driver.wait(pause);
    };
    for step in steps {
        wait_for_a_person(&mut driver);
        match *step {
            Step::Move(Move { cell, digit: Some(digit) }) => {
                driver.play(&format!("{cell}={digit}"))
            }
            Step::Move(Move { cell, .. }) => driver.play(&cell.to_string()),
            Step::Reverse => driver.keys(&[Key::Command('z')]),
            Step::Redo => driver.keys(&[Key::Command('y')]),
            Step::Hint => driver.keys(&[Key::Char('?')]),
        };
    }
    wait_for_a_person(&mut driver);
    kept(&storage, driver.session())
}

#[test]
fn the_window_and_the_terminal_keep_the_same_games_at_any_pace() {
    let mut slips = 0;
    for game in GAMES {
        for seed in 0..6 {
            let flags = VariantFlags {
                classic: seed > 3,
                solo: seed == 0,
                cards: 8,
                size: memory::size_for(8),
            };
            let levels = match seed {
                0 | 1 => [None, None],
                2 => [Some(Level::Easy), None],
                _ => [None, Some(Level::Medium)],
            };
            let case = Case { variant: game.standard.with_flags(flags).unwrap(), levels, seed };
            let (steps, expected) = in_the_terminal(&case);
            assert_eq!(expected.records.len(), 1);
            for pause in [0.0, 4.0] {
                assert_eq!(
                    in_the_window(&case, &steps, pause),
                    expected,
                    "{} {seed} {pause}",
                    game.id()
                );
            }
            slips += expected.slips.len();
        }
    }
    assert!(slips > 0, "no game had a mistake to compare");
}
