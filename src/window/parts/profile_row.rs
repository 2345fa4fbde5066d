//! Profiles in lists, and what is said about keeping them.

use super::face::{self, PICTURES, Picture};
use super::sheet::{self, ROW, Row, TALL_ROW};
use crate::engine::Level;
use crate::games::Player;
use crate::play::Seat;
use crate::store::{Profile, UserData};
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::Context;

/// The row with `profile`'s name and its number of games.
pub fn of(profile: &Profile, data: &UserData) -> Row {
    let name = profile.label();
    let detail = text::profile_row_games(data.statistics(profile.id).overall().played as usize);
    Row { label: name.clone(), title: name, detail: Some(detail), icon: Icon::Person, chosen: None }
}

/// Draws `row` with the picture of `profile`. Returns whether it was clicked.
pub fn show(ui: &mut Ui, rect: Rect, row: &Row, profile: &Profile) -> bool {
    row.show_with(ui, rect, profile.id, 40.0, |ui, place| {
        face::profile(ui, place.center(), 20.0, profile)
    })
}

/// What stands beside a seat's face: the computer goes by its animal's name.
pub fn seat_name(seats: &[Seat; 2], player: Player) -> Message {
    seats[player.index()].level().map_or_else(|| text::player_name(seats, player), Level::name)
}

/// Draws the pictures that a profile can have. Returns the one that was clicked.
pub fn pictures(ui: &mut Ui, rest: &mut Rect, chosen: Option<Picture>) -> Option<Picture> {
    let group = text::option_picture();
    let mut clicked = None;
    let slots = sheet::tiles(rest, PICTURES.len(), TOUCH, TALL_ROW);
    for (picture, slot) in PICTURES.into_iter().zip(slots) {
        let is_chosen = chosen == Some(picture);
        let node = Node::new(Role::Radio, &text::radio_label(&group, picture.name()), slot);
        let response = ui.interact(node.in_group(&group).checked(is_chosen));
        face::emoji(ui, slot.center(), 19.0 + response.glow, picture.emoji);
        if is_chosen {
            ui.draw(Panel::disc(slot.center(), 23.0, ui.theme.primary).stroke(2.5));
        }
        ui.focus_ring(response, Rect::circle(slot.center(), 20.0), 20.0);
        if response.clicked {
            clicked = Some(picture);
        }
    }
    clicked
}

/// Where the browser may clear its storage, says so and offers to save the first person's profile.
pub fn storage_note(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
    let Some(profile) = cx.data.chosen(0).filter(|_| !cx.capabilities.keeps_data) else { return };
    let id = profile.id;
    let style = Style::new(SMALL, ui.theme.soft_ink);
    let words = text::storage_may_clear();
    let save = Button::new(text::exit_save_profile(profile.label()))
        .caption(text::button_save())
        .icon(Icon::Save);
    let button_width = 92.0;
    let height = ui.height(&words, style, rest.w - button_width - 4.0 * GAP).max(ROW);
    let panel = rest.cut_top(height + 2.0 * GAP, GAP);
    ui.draw(Panel::new(panel, ui.theme.control_corner(), ui.theme.raised));
    let mut inside = panel.pad(12.0, GAP);
    let button = inside.cut_end(button_width, GAP).at_most(button_width, ROW);
    ui.block(Role::Text, inside, &words, style);
    if ui.button(button, save) {
        cx.save_profile(id);
    }
}
