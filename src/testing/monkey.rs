//! Drives the real screens with random clicks, touches, keys, resizes, loads and clock jumps.

use super::driver::Driver;
use super::{audit, fuzz};
use crate::rng::{Rng, Stream};
use crate::store::{Form, link};
use crate::testing::InMemoryStorage;
use crate::ui::input::Gesture;
use crate::ui::{Key, Role, Viewport, vec2};
use crate::uid::Uid;
use crate::window::PlatformEvent;
use std::collections::{BTreeMap, HashSet};

/// After this many events the app is closed and opened again on the same storage.
const RUN: u64 = 1000;
/// After this many the storage is new too.
const LIFE: u64 = 5 * RUN;

const KEYS: [Key; 24] = {
    use Key::*;
    [
        Next,
        Previous,
        Left,
        Right,
        Up,
        Down,
        PageUp,
        PageDown,
        Home,
        End,
        Enter,
        Enter,
        Space,
        Escape,
        Backspace,
        Delete,
        Help,
        Command('z'),
        Command('y'),
        Command('n'),
        Command('s'),
        Command('o'),
        Command('a'),
        Char('?'),
    ]
};

/// Runs about `events` events, and returns how many games were seen to end. It panics on a fault.
pub fn run(seed: u64, events: u64) -> usize {
    let write = |session| {
        [Form::Json, Form::Csv]
            .map(|form| form.write(&session).unwrap_or_else(|_| link::write(&session)))
    };
    let files: Vec<String> = fuzz::random_sessions(40).flat_map(write).collect();
    let mut storage = InMemoryStorage::default();
    let mut finished = HashSet::new();
    let mut faults = BTreeMap::new();
    for run in (0..events.div_ceil(RUN)).map(|run| seed + run) {
        if run.is_multiple_of(LIFE / RUN) {
            storage = InMemoryStorage::default();
        }
        let mut driver = Driver::open(&storage, run, 800.0, 600.0);
        let mut rng = Rng::new(run, Stream::Games);
        for event in 0..RUN {
            act(&mut driver, &mut rng, &files);
            let can_judge = audit::can_judge(crate::text::language());
            for fault in audit::faults(&driver).into_iter().filter(|_| can_judge) {
                let viewport = driver.viewport;
                let theme = driver.app.theme().id;
                faults
                    .entry(fault)
                    .or_insert_with(|| format!("run {run}, event {event}, {viewport:?}, {theme}"));
            }
            finished.extend(check_state(&driver));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    finished.len()
}

fn act(driver: &mut Driver, rng: &mut Rng, files: &[String]) {
    let anywhere = vec2(rng.unit(), rng.unit()) * driver.viewport.pixels;
    let mut middle_of = |is_wanted: fn(Role) -> bool| {
        let nodes =
            driver.nodes().iter().filter(|node| is_wanted(node.role) && node.visible().h > 0.0);
        rng.pick(
            &nodes.map(|node| node.visible().center() * driver.frame.scale).collect::<Vec<_>>(),
        )
    };
    let cell = middle_of(|role| matches!(role, Role::Cell(..)));
    let control = middle_of(|role| role.takes_focus() && !matches!(role, Role::Cell(..)));
    driver.touch = rng.below(2) == 0;
    driver.is_slow = rng.below(4) == 0;
    driver.now += f64::from(rng.unit()) * 0.7;
    let choice = rng.below(100);
    if choice < 57 {
        let target = match choice {
            0..45 => cell.or(control),
            45..55 => control,
            _ => None,
        };
        driver.click_at(target.unwrap_or(anywhere));
        return;
    }
    let gesture = match choice {
        57..72 => Gesture::Key {
            key: Key::Char(
                rng.pick(&Vec::from_iter("0123456789012345xoЖ<ع花ि".chars())).unwrap_or('x'),
            ),
            held: false,
        },
        72..82 => {
            Gesture::Key { key: rng.pick(&KEYS).unwrap_or(Key::Enter), held: rng.below(8) == 0 }
        }
        82..84 => Gesture::Press { at: anywhere, touch: driver.touch },
        84..87 => Gesture::Move(anywhere),
        87 => Gesture::Release(anywhere),
        88 => Gesture::Wheel(2000.0 * (rng.unit() - 0.5)),
        89..93 => {
            let short = 320.0 + 1800.0 * rng.unit().powi(3);
            let ratio = 1.0 + 2.0 * rng.unit();
            let size = vec2(short, short.max(568.0) + 1000.0 * rng.unit().powi(2)).round();
            driver.viewport = Viewport::new(
                (if rng.below(2) == 0 { size } else { vec2(size.y, size.x) } * ratio).ceil(),
                ratio,
            );
            Gesture::Cancel
        }
        93 if rng.below(2) == 0 => {
            let file = &files[rng.below(files.len())];
            driver.drop_file(
                "game",
                &file[..if rng.below(4) == 0 { rng.below(file.len()) } else { file.len() }],
            );
            return;
        }
        93 => return driver.send(vec![PlatformEvent::Back]),
        _ => {
            driver.now += 10f64.powi(rng.below(6) as i32);
            Gesture::Cancel
        }
    };
    driver.gestures(&[gesture]);
}

/// Checks the game in hand, and returns the game's id if it has ended.
fn check_state(driver: &Driver) -> Option<Uid> {
    let cx = &driver.app.cx;
    let session = cx.session()?;
    let replayed = session.branch(session.moves_made(), session.id());
    assert_eq!(
        (replayed.status(), replayed.view().tally),
        (session.view().status, session.view().tally),
        "the game is not what its moves give"
    );
    if session.game().has_hidden_cards {
        let up = session.view().board.values().iter().filter_map(|face| face.shown()).count();
        assert!(up <= 2, "{up} cards are up");
    }
    session.status().is_over().then_some(session.id())
}
