//! Putting a game on the clipboard: as a link, as text or as a picture.

use super::boards::Scene;
use super::route::Dialog;
use super::{Context, Effect, Picture};
use crate::play::Session;
use crate::store::link::{self, Purpose};
use crate::text::{self, Message};
use crate::ui::{Ui, UiState, Vec2, Viewport, backdrop};

/// The side of a copied picture, in pixels.
const PICTURE_SIDE: f32 = 720.0;

/// What to say once the clipboard has taken something, or has refused it.
pub struct Copying {
    taken: Message,
    refused: Dialog,
}

impl Context {
    /// Copies the link to the game in hand that a friend is waiting for.
    pub fn send_link(&mut self) {
        if let Some(session) = self.session().cloned() {
            self.copy_link(&session, Purpose::of(&session));
        }
    }

    /// Copies a link to `session`.
    pub fn copy_link(&mut self, session: &Session, purpose: Purpose) {
        let advice = match purpose {
            Purpose::Challenge => text::share_deal_advice(),
            Purpose::Show => text::share_show_advice(),
            Purpose::Answer if session.status().is_over() => text::share_result_advice(),
            Purpose::Answer => text::share_game_advice(),
        };
        let link = format!("{}{}", self.capabilities.site, link::write_for(session, purpose));
        self.copy_link_text(link, advice);
    }

    /// Copies `link`, and says what to do with it.
    pub fn copy_link_text(&mut self, link: String, advice: Message) {
        let paragraphs = vec![text::share_not_copied(), Message::verbatim(&link), advice.clone()];
        self.copying = Some(Copying {
            taken: text::two_sentences(text::link_copied(), advice),
            refused: Dialog { title: text::share_not_copied_title(), paragraphs, offer: None },
        });
        self.outbox.effects.push(Effect::Copy(link));
    }

    /// Copies a position that has been written down.
    pub fn copy_text(&mut self, written: String) {
        self.copy(Effect::Copy(written), text::copied_advice());
    }

    /// Copies how the daily puzzle went.
    pub fn copy_result(&mut self, result: String) {
        self.copy(Effect::Copy(result), text::daily_share_advice());
    }

    /// Copies a picture of the board, in the chosen theme.
    pub fn copy_picture(&mut self, session: &Session) {
        let size = Vec2::splat(PICTURE_SIDE);
        let mut state = UiState::default();
        let mut ui = Ui::new(&mut state, None, Viewport::new(size, 1.0), 0.0, self.theme(), true);
        backdrop::draw(&mut ui);
        let scene = Scene {
            seed: session.config().seed,
            ..Scene::still(session.view(), self.data.settings.preferences)
        };
        let area = ui.window.inset(32.0);
        session.variant().board().show(&mut ui, area, &scene);
        let picture = Picture { shapes: ui.finish().0.shapes, size };
        self.copy(Effect::CopyPicture(picture), text::copied_picture_advice());
    }

    /// Says whether the clipboard took what it was given.
    pub fn copied(&mut self, succeeded: bool) {
        match self.copying.take() {
            Some(Copying { taken, .. }) if succeeded => self.toast(taken),
            Some(Copying { refused, .. }) => self.go(refused),
            None => {}
        }
    }

    fn copy(&mut self, effect: Effect, advice: Message) {
        self.copying = Some(Copying {
            taken: text::two_sentences(text::copied(), advice),
            refused: Dialog::new(text::not_copied_title(), text::not_copied()),
        });
        self.outbox.effects.push(effect);
    }
}
