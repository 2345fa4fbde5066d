//! Monte Carlo tree search, which also backs up the results that it proves.
//!
//! Its arithmetic is sums, products, quotients and square roots, which every machine rounds alike.

use super::game::{DRAW, Dice, Game, LOSS, Points, WIN};
use crate::engine::any_size::bits::Bits;
use crate::engine::{Cancel, Cancelled};

/// A position gets children once it has been played out this often.
const RIPE: u32 = 2;

/// A move, and what is known of it for the player who makes it.
#[derive(Clone, Copy)]
pub struct Branch {
    /// Which move it is.
    code: u8,
    /// Its worth, once that is certain.
    pub proven: Option<Points>,
    /// How many playouts have gone through it.
    pub visits: u32,
    points: Points,
    /// Its mean score from 0 to 1, as if it had begun with one draw.
    pub mean: f32,
    /// How far off the mean may be.
    doubt: f32,
    /// Where its replies start among the branches, and how many there are.
    replies: (u32, u8),
}

impl Branch {
    fn new(code: u8) -> Self {
        Self { code, proven: None, visits: 0, points: 0, mean: 0.5, doubt: 100.0, replies: (0, 0) }
    }

    fn add(&mut self, points: Points) {
        (self.visits, self.points) = (self.visits + 1, self.points + points);
        (self.mean, self.doubt) = match self.proven {
            Some(DRAW) => (0.5, 0.0),
            // No unproven move is ever rated as low or as high.
            Some(points) => (if points == WIN { 1e3 } else { -1.0 }, 0.0),
            None => (
                (self.points + DRAW) as f32 / (WIN * (self.visits + 1)) as f32,
                1.0 / (self.visits as f32).sqrt(),
            ),
        };
    }
}

/// One search.
struct Tree<'a, G: Game> {
    game: &'a G,
    branches: Vec<Branch>,
    dice: Dice,
}

impl<G: Game> Tree<'_, G> {
    /// Of the `count` branches from `first`, which have had `visits`, the one to try next.
    fn choose(&self, first: usize, count: usize, visits: u32) -> usize {
        let reach = G::EXPLORATION * ((visits + 2).ilog2() as f32).sqrt();
        let (mut best, mut most) = (first, f32::MIN);
        for (branch, index) in self.branches[first..first + count].iter().zip(first..) {
            let promise = branch.mean + reach * branch.doubt;
            if promise > most {
                (best, most) = (index, promise);
            }
        }
        best
    }

    /// Plays one game from `state` through the branch at `index`, and returns the mover's points.
    fn visit(&mut self, index: usize, state: &G::State) -> Points {
        let branch = self.branches[index];
        let points = branch
            .proven
            .unwrap_or_else(|| WIN - self.reply(index, &self.game.play(state, branch.code)));
        self.branches[index].add(points);
        points
    }

    /// The opponent's points in one game from `state`, which follows the branch at `index`.
    fn reply(&mut self, index: usize, state: &G::State) -> Points {
        let Branch { visits, replies, .. } = self.branches[index];
        if replies.1 == 0 {
            match self.game.moves(state) {
                Err(points) => {
                    self.branches[index].proven = Some(WIN - points);
                    return points;
                }
                Ok(moves) if visits < RIPE && moves.count() > 1 => {
                    return self.game.play_out(state, &mut self.dice);
                }
                Ok(moves) => self.expand(index, moves),
            }
        }
        let (first, count) = self.branches[index].replies;
        let (first, count) = (first as usize, usize::from(count));
        let chosen = self.choose(first, count, visits);
        let points = self.visit(chosen, state);
        if let Some(proven) = self.branches[chosen].proven {
            let mut replies = self.branches[first..first + count].iter();
            let best = replies.try_fold(LOSS, |best, reply| Some(best.max(reply.proven?)));
            self.branches[index].proven =
                if proven == WIN { Some(LOSS) } else { best.map(|best| WIN - best) };
        }
        points
    }

    fn expand(&mut self, index: usize, moves: u128) {
        let first = self.branches.len();
        self.branches[index].replies = (first as u32, moves.count() as u8);
        self.branches.extend(moves.each().map(|bit| Branch::new(bit.first() as u8)));
        // New moves are tried in turn, so the first must not always be the same.
        let turn = self.dice.below(moves.count_ones());
        self.branches[first..].rotate_left(turn as usize);
    }
}

/// How many playouts a search makes.
#[derive(Clone, Copy)]
pub struct Playouts {
    /// These are shared evenly, so that a poor move gets a fair estimate too.
    pub even: u32,
    /// These go to the most promising moves.
    pub chosen: u32,
}

/// What `playouts` find of each move of `state` in `codes`. None of them may win at once.
pub fn search<G: Game>(
    game: &G,
    state: &G::State,
    codes: &[u8],
    playouts: Playouts,
    seed: u64,
    cancel: &Cancel,
) -> Result<Vec<Branch>, Cancelled> {
    let count = codes.len();
    let mut tree =
        Tree { game, branches: codes.iter().copied().map(Branch::new).collect(), dice: Dice(seed) };
    for made in 0..playouts.even + playouts.chosen {
        if made.is_multiple_of(64) {
            Cancel::pass_checkpoint();
            cancel.check()?;
            if tree.branches[..count].iter().all(|branch| branch.proven.is_some()) {
                break;
            }
        }
        let index =
            if made < playouts.even { made as usize % count } else { tree.choose(0, count, made) };
        tree.visit(index, state);
    }
    tree.branches.truncate(count);
    Ok(tree.branches)
}
