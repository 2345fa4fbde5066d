//! Memory's mistakes.

use super::*;
use crate::games::{Cell, VariantFlags, memory};
use crate::play::{GameConfig, Seat};
use crate::rng::{Rng, Stream};

#[test]
fn a_perfect_memory_makes_no_avoidable_mistake_and_never_peeks() {
    let (mut engine, mut rng) = (engine(), Rng::new(1, Stream::Games));
    for seed in 0..100 {
        let cards = 4 + 2 * rng.below(if seed < 5 { 49 } else { 12 });
        let config = GameConfig::new(
            catalog::find("memory")
                .unwrap()
                .standard
                .with_flags(VariantFlags {
                    cards,
                    size: memory::size_for(cards),
                    solo: seed % 2 == 0,
                    classic: false,
                })
                .unwrap(),
            seed,
        );
        let session =
            Session::start(GameConfig { seats: [Level::Perfect; 2].map(Seat::Computer), ..config })
                .unwrap();
        let session = played_out(session, &mut engine);
        assert_eq!((session.slips(), session.played_perfectly().slips()), (Vec::new(), Vec::new()));
        assert!((cards..2 * cards).contains(&session.par()));
    }
    let [a, mut b] = [1, 2].map(|seed| start("memory", false, [Level::Perfect; 2], seed));
    b.reseed(1);
    assert_eq!(a.ask(Task::Reply(Level::Perfect)), b.ask(Task::Reply(Level::Perfect)));
}

#[test]
fn slips_are_a_known_pair_passed_over_and_a_known_card_turned_for_nothing() {
    let deal = crate::games::Grid::from_fn(crate::games::Size::new(2, 4), |cell| Some(cell.col));
    let setup = crate::games::Setup::new(deal);
    let mut session = Session::start(GameConfig::from_setup(
        catalog::find("memory").unwrap().standard.named("2x4").unwrap(),
        setup,
        0,
    ))
    .unwrap();
    session.replay("a1 b1 c1 b1 a2 d1".split(' ')).unwrap();
    let found: Vec<_> = session.slips().iter().map(|slip| (slip.index, slip.passed_over)).collect();
    assert_eq!((found, session.par()), (vec![(3, None), (5, Some(Cell::new(0, 0)))], 12));
}
