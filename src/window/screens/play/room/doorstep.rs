//! What is shown until the server has let the player in, or when it will not.

use crate::rooms::Connection;
use crate::text;
use crate::ui::text::BODY;
use crate::ui::{Button, GAP, Role, Style, Ui, Vec2, vec2};
use crate::window::Context;
use crate::window::parts::sheet::{self, Verdict};

/// The room for the words.
const SIZE: Vec2 = vec2(420.0, 150.0);

#[derive(Clone, Copy, PartialEq)]
enum Footer {
    Back,
    ByLinks,
}

/// Says what is happening, and offers play by links if there is no server to open a room on.
pub fn show(ui: &mut Ui, cx: &mut Context) {
    let Some(visit) = &cx.visit else { return };
    let mut footer = vec![(Button::new(text::room_leave()), Footer::Back)];
    let mut wanted = None;
    let (title, words) = match (visit.client.connection(), &visit.wanted) {
        (Connection::Refused(reason), _) => (text::room_shut_title(), reason.words()),
        (Connection::Lost(cause), Some(room)) => {
            let mut words = text::two_sentences(cause, text::room_may_be_static());
            if room.rules().is_some_and(|variant| !variant.game().has_hidden_cards) {
                words = text::two_sentences(words, text::friend_links_advice());
                footer.push((Button::new(text::friend_by_links()).primary(), Footer::ByLinks));
                wanted = Some(room.clone());
            }
            (text::room_no_server_title(), words)
        }
        (Connection::Lost(cause), None) => {
            (text::room_connecting_title(), text::two_sentences(cause, text::room_retrying()))
        }
        _ => (text::room_connecting_title(), text::room_title(visit.client.link().code.spaced())),
    };
    let verdict = sheet::frame(ui, &title, SIZE, &footer, |ui, rect| {
        ui.block(
            Role::Status,
            rect.pad(0.0, GAP),
            &words,
            Style::new(BODY, ui.theme.ink).centered(),
        );
    });
    match (verdict, wanted) {
        (Some(Verdict::Chose(Footer::ByLinks)), Some(wanted)) => cx.play_by_links(&wanted),
        (Some(_), _) => cx.leave_game(),
        (None, _) => {}
    }
}
