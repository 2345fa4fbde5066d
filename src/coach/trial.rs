//! Measuring the coach by games between the levels, for the tests and for `cargo tools coach`.

use super::{Review, Severity};
use crate::catalog::GameInfo;
use crate::engine::{Engine, Level};
use crate::games::Player;
use crate::play::{Session, trial};

/// The finished game between `levels` with this seed, and its complete review.
pub fn reviewed(
    game: &GameInfo,
    levels: [Level; 2],
    seed: u64,
    engine: &mut Engine,
) -> (Session, Review) {
    let mut session = trial::start(game, levels, seed);
    while session.let_computer_move(engine) {}
    let mut review = Review::new(&session);
    review.fill(&session, &mut |request| Some(request.answer_now(engine)));
    (session, review)
}

/// The mean accuracy of `level` over this many games as second player against Perfect.
pub fn accuracy(game: &GameInfo, level: Level, games: u64, engine: &mut Engine) -> f64 {
    let one = |seed| {
        let (_, review) = reviewed(game, [Level::Perfect, level], seed, engine);
        f64::from(review.accuracy(Player::Second).expect("the second player has moved"))
    };
    (0..games).map(one).sum::<f64>() / games as f64
}

/// In this many games between Easy and Medium: how many of the moves that each side's review opens
/// on have a named idea, and how many such moves there are. Only moves of `least` severity count.
pub fn named_ideas(
    game: &GameInfo,
    games: u64,
    least: Severity,
    engine: &mut Engine,
) -> (usize, usize) {
    let (mut named, mut all) = (0, 0);
    for seed in 0..games {
        let mut levels = [Level::Easy, Level::Medium];
        levels.rotate_left(seed as usize % 2);
        let (session, mut review) = reviewed(game, levels, seed, engine);
        for player in Player::BOTH {
            let Some(index) = review.costliest(&[player]) else { continue };
            review.explain(&session, index, &mut |request| Some(request.answer_now(engine)));
            let judgement = review.judgements()[index].as_ref().expect("the review is complete");
            if judgement.severity() >= least {
                all += 1;
                named += usize::from(judgement.idea().is_some());
            }
        }
    }
    (named, all)
}
