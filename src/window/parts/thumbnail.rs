//! A small picture of a stored game.

use crate::games::{Variant, View};
use crate::play::{Seat, Session};
use crate::store::{Preferences, Record};
use crate::ui::{Rect, Ui};
use crate::window::boards::Scene;

/// All that is needed to draw a position again and again.
pub struct Thumbnail {
    variant: Variant,
    view: View,
    seed: u64,
}

impl Thumbnail {
    /// Of `session` as it stands, with any missed cards turned back.
    pub fn of(session: &Session) -> Self {
        Self {
            variant: session.variant(),
            view: session.position().view(),
            seed: session.config().seed,
        }
    }

    /// Of a stored game, if this release can replay it.
    pub fn of_record(record: &Record) -> Option<Self> {
        record.session().ok().as_ref().map(Self::of)
    }

    /// The rules of its game.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether the next move must come in a link.
    pub fn is_friends_turn(&self, seats: &[Seat; 2]) -> bool {
        self.view.status.to_move().is_some_and(|mover| seats[mover.index()] == Seat::Friend)
    }

    /// Of `session` just after this many moves, with the last card still face up.
    pub fn after(session: &Session, moves: usize) -> Self {
        let view = match moves.checked_sub(1) {
            Some(last) => {
                let played = session.standing_moves()[last].played;
                session.position_after(last).play(played).position.view()
            }
            None => session.position_after(0).view(),
        };
        Self { view, ..Self::of(session) }
    }

    /// Draws it as large as fits `area`. Matched cards stay, or a finished game would show nothing.
    pub fn draw(&self, ui: &mut Ui, area: Rect, preferences: Preferences) {
        let preferences = Preferences { keep_matched: true, ..preferences };
        let scene = Scene { seed: self.seed, ..Scene::still(&self.view, preferences) };
        self.variant.board().show(ui, area, &scene);
    }
}
