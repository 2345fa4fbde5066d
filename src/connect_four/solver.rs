//! Exact scores and best moves.

use super::{Cancel, Cancelled, Position, Status};
use crate::engine::Engine;
use crate::engine::connect_four::board::win_at;
use crate::engine::connect_four::{Bounds, Resources, book};
use std::fmt;

const FROM_THE_MIDDLE: [u8; 7] = [4, 3, 5, 2, 6, 1, 7];

/// Solves positions exactly. It remembers what it has learnt, so keep one for many positions.
///
/// A score is for the player to move: 0 for a draw, 22 minus the winner's discs for a win, and the
/// negative of that for a loss.
///
/// ```
/// use parlor::connect_four::{Position, Solver};
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.score(&Position::new()), 1);
/// assert_eq!(solver.best_move(&Position::new()), Some(4));
/// ```
pub struct Solver {
    pub(super) engine: Box<Engine>,
    resources: Resources,
}

impl Solver {
    /// A solver with the opening book, one thread, and a table that grows up to 64 MB.
    ///
    /// ```
    /// # use parlor::connect_four::{Position, Solver};
    /// assert_eq!(Solver::new().score(&Position::new()), 1);
    /// ```
    pub fn new() -> Self {
        Self::using(Resources::default())
    }

    /// An empty solver like this one that searches with up to `threads` threads, from 1 to 256.
    /// Where the system gives no threads, as in WebAssembly, the caller's does all the work.
    ///
    /// ```
    /// # use parlor::connect_four::Solver;
    /// let mut solver = Solver::new().with_threads(2);
    /// assert_eq!(solver.score(&"4453".parse()?), -2);
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self::using(Resources { threads: threads.clamp(1, 256), ..self.resources })
    }

    /// An empty solver like this one whose table grows up to `megabytes`, which is at least 1.
    ///
    /// ```
    /// # use parlor::connect_four::Solver;
    /// let mut solver = Solver::new().with_table_megabytes(8);
    /// assert_eq!(solver.score(&"4453".parse()?), -2);
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    #[must_use]
    pub fn with_table_megabytes(self, megabytes: usize) -> Self {
        let table_bytes = megabytes.max(1).saturating_mul(1 << 20);
        Self::using(Resources { table_bytes, ..self.resources })
    }

    fn using(resources: Resources) -> Self {
        Self { engine: Box::new(Engine::new(resources, book::EMBEDDED)), resources }
    }

    /// The score with best play. A game that has been won scores as a loss for whoever would move next.
    ///
    /// ```
    /// # use parlor::connect_four::Solver;
    /// let mut solver = Solver::new();
    /// assert_eq!(solver.score(&"121212".parse()?), 18);
    /// assert_eq!(solver.score(&"1212121".parse()?), -18);
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn score(&mut self, position: &Position) -> i32 {
        to_the_end(|cancel| self.try_score(position, cancel))
    }

    /// The mover's score for playing each column, from the left, or `None` where that is illegal.
    ///
    /// ```
    /// # use parlor::connect_four::{Position, Solver};
    /// let scores = Solver::new().column_scores(&Position::new());
    /// assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2].map(Some));
    /// ```
    pub fn column_scores(&mut self, position: &Position) -> [Option<i32>; 7] {
        to_the_end(|cancel| self.try_column_scores(position, cancel))
    }

    /// The column with the highest score, or `None` once the game is over. Of equal columns it is
    /// the nearest to the middle, and then the left one.
    ///
    /// ```
    /// # use parlor::connect_four::Solver;
    /// assert_eq!(Solver::new().best_move(&"121212".parse()?), Some(1));
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn best_move(&mut self, position: &Position) -> Option<u8> {
        to_the_end(|cancel| self.try_best_move(position, cancel))
    }

    /// [`score`](Self::score), which `cancel` can stop.
    ///
    /// # Errors
    ///
    /// If it is stopped. The solver keeps what it has learnt.
    ///
    /// ```
    /// # use parlor::connect_four::{Cancel, Position, Solver};
    /// assert_eq!(Solver::new().try_score(&Position::new(), &Cancel::new()), Ok(1));
    /// ```
    pub fn try_score(&mut self, position: &Position, cancel: &Cancel) -> Result<i32, Cancelled> {
        self.score_within(position, Bounds::UNKNOWN, cancel)
    }

    /// [`column_scores`](Self::column_scores), which `cancel` can stop.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    ///
    /// ```
    /// # use parlor::connect_four::{Cancel, Position, Solver};
    /// let scores = Solver::new().try_column_scores(&Position::new(), &Cancel::new())?;
    /// assert_eq!(scores[3], Some(1));
    /// # Ok::<(), parlor::connect_four::Cancelled>(())
    /// ```
    pub fn try_column_scores(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<[Option<i32>; 7], Cancelled> {
        let mut scores = [None; 7];
        for (column, score) in (1..).zip(&mut scores) {
            if let Some(next) = position.after(column) {
                *score = Some(-self.try_score(&next, cancel)?);
            }
        }
        Ok(scores)
    }

    /// [`best_move`](Self::best_move), which `cancel` can stop.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    ///
    /// ```
    /// # use parlor::connect_four::{Cancel, Position, Solver};
    /// assert_eq!(Solver::new().try_best_move(&Position::new(), &Cancel::new()), Ok(Some(4)));
    /// ```
    pub fn try_best_move(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<u8>, Cancelled> {
        // No move leaves the opponent less than this, and whether one leaves more is quick to find.
        let least = -self.try_score(position, cancel)?;
        let window = Bounds { lower: least, upper: least + 1 };
        for column in FROM_THE_MIDDLE {
            if let Some(next) = position.after(column)
                && self.score_within(&next, window, cancel)? <= least
            {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// The score, which need only be exact inside `window`.
    fn score_within(
        &mut self,
        position: &Position,
        window: Bounds,
        Cancel(cancel): &Cancel,
    ) -> Result<i32, Cancelled> {
        let score = cancel.check().and_then(|()| match position.status() {
            Status::ToMove(_) => self.engine.solver.score(position.board, window, cancel),
            Status::Won(_) => Ok(-win_at(position.board.ply())),
            Status::Draw => Ok(0),
        });
        score.map_err(|_| Cancelled)
    }
}

fn to_the_end<T>(search: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    search(&Cancel::new()).expect("nothing else holds this search's Cancel")
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
