//! Everyone who could take one seat, by picture.

use crate::engine::Level;
use crate::games::Player;
use crate::play::{Name, Person, Seat};
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::text::SMALL;
use crate::ui::{GAP, Node, Panel, Rect, Role, Style, Ui};
use crate::window::parts::profile_row::seat_name;
use crate::window::parts::{face, sheet};
use crate::window::route::Lineup;

const TILE: f32 = 80.0;
/// People have longer names than animals.
const PERSON_WIDTH: f32 = 96.0;

/// Draws everyone who could sit at `player`'s side. Returns the one that was clicked.
pub fn show(
    ui: &mut Ui,
    rest: &mut Rect,
    lineup: &Lineup,
    player: Player,
    data: &UserData,
) -> Option<Seat> {
    let Lineup { variant, seats, players, .. } = lineup;
    let mut people: Vec<Seat> =
        data.profiles().map(|profile| Seat::Person(profile.person())).collect();
    for place in (0..2).filter(|&place| data.chosen(place).is_none()) {
        let name = Some(Name::Unnamed(place as u8 + 1));
        if people.iter().filter_map(Seat::person).all(|person| person.name != name) {
            people.push(Seat::Person(Person { name, profile: None }));
        }
    }
    let opponent = &seats[player.other().index()];
    let mut levels: &[Level] = &[];
    if let Some(variant) = variant.as_ref().filter(|_| players.len() == 2) {
        if opponent.person().is_some() && !variant.game().has_hidden_cards {
            people.push(Seat::Friend);
        }
        if *opponent != Seat::Friend {
            levels = variant.levels();
        }
    }
    let computers: Vec<Seat> = levels.iter().copied().map(Seat::Computer).collect();
    let mut clicked = None;
    for (group, options, width) in
        [(text::players_people(), people, PERSON_WIDTH), (text::computer(), computers, TILE - GAP)]
    {
        if !options.is_empty() {
            sheet::section(ui, rest, &group);
        }
        let slots = sheet::tiles(rest, options.len(), width, TILE);
        for (seat, slot) in options.into_iter().zip(slots) {
            if tile(ui, slot, &group, &seat, seat == seats[player.index()], data) {
                clicked = Some(seat);
            }
        }
    }
    clicked
}

/// One face to pick, over its name. Returns whether it was clicked.
fn tile(
    ui: &mut Ui,
    slot: Rect,
    group: &Message,
    seat: &Seat,
    is_chosen: bool,
    data: &UserData,
) -> bool {
    let theme = ui.theme;
    let name = seat_name(&[seat.clone(), Seat::GUEST], Player::First);
    let label = if *seat == Seat::Friend { text::friend_by_link() } else { name.clone() };
    let node = Node::new(Role::Radio, &label, slot).named((&label, seat.profile()));
    let response = ui.interact(node.in_group(group).checked(is_chosen));
    ui.highlight(slot, response);
    let center = slot.at(0.5, 0.38);
    face::seat(ui, center, 23.0, seat, data);
    if is_chosen {
        ui.draw(Panel::disc(center, 27.0, theme.primary).stroke(2.5));
    }
    let style = Style::new(SMALL, theme.ink).centered();
    let caption = slot.shift(0.0, -2.0).cut_bottom(18.0, 0.0);
    ui.line(caption, &ui.shorten(&name, style, caption.w - GAP), style);
    ui.focus_ring(response, slot.inset(3.0), theme.control_corner());
    response.clicked
}
