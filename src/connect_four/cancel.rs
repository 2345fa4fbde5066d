//! Stopping a search from another thread.

use crate::engine;
use crate::text;
use std::fmt;

/// Stops the searches that are given it or one of its clones.
///
/// ```
/// use parlor::connect_four::{Cancel, Position, Solver};
/// use std::{thread, time::Duration};
///
/// let cancel = Cancel::new();
/// let timer = cancel.clone();
/// thread::spawn(move || {
///     thread::sleep(Duration::from_millis(20));
///     timer.cancel();
/// });
/// let position: Position = "1726112276".parse()?;
/// match Solver::new().try_score(&position, &cancel) {
///     Ok(score) => println!("{score}"),
///     Err(_) => println!("no answer within 20 ms"),
/// }
/// # Ok::<(), parlor::connect_four::IllegalMove>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(pub(super) engine::Cancel);

impl Cancel {
    /// One that has not been cancelled.
    ///
    /// ```
    /// # use parlor::connect_four::{Cancel, Position, Solver};
    /// assert_eq!(Solver::new().try_score(&Position::new(), &Cancel::new()), Ok(1));
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the searches that are running with it, and all later ones.
    ///
    /// ```
    /// # use parlor::connect_four::{Cancel, Position, Solver};
    /// let cancel = Cancel::new();
    /// cancel.cancel();
    /// assert!(Solver::new().try_score(&Position::new(), &cancel).is_err());
    /// ```
    pub fn cancel(&self) {
        self.0.press();
    }
}

/// The error of a search that was stopped before it had an answer.
///
/// ```
/// # use parlor::connect_four::{Cancel, Cancelled, Position, Solver};
/// let cancel = Cancel::new();
/// cancel.cancel();
/// assert_eq!(Solver::new().try_best_move(&Position::new(), &cancel), Err(Cancelled));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::library_cancelled().fmt(f)
    }
}

impl std::error::Error for Cancelled {}
