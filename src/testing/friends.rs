//! Two drivers in one room, and the tour's stops there.

use super::driver::Driver;
use crate::window::PlatformEvent;

impl Driver {
    /// Opens a room for the game with this title, on this computer, after these further clicks.
    pub fn open_room(&mut self, title: &str, choices: &[&str]) -> &mut Self {
        self.clicks(&["Play a friend", title]).clicks(choices).click("Host here")
    }

    /// The link of the room that it is in.
    pub fn room_link(&self) -> String {
        self.app.cx.room_link().expect("it is in a room")
    }

    /// Another device, whose player has this name and follows the room's link.
    pub fn invite(&mut self, name: &str) -> Self {
        let mut friend = Self::new(1280.0, 800.0);
        friend.network = self.network.neighbour();
        let profile = friend.app.cx.data.create_profile(name).expect("it is a name");
        friend.app.cx.data.choose(0, profile);
        friend.send(vec![PlatformEvent::Link(self.room_link())]);
        self.send(Vec::new());
        friend
    }

    /// Makes these moves in turn with `friend`, starting here, and has both hear of each.
    pub fn play_with(&mut self, friend: &mut Self, moves: &str) -> &mut Self {
        for (index, name) in moves.split(' ').enumerate() {
            if index % 2 == 0 {
                self.play(name)
            } else {
                friend.play(name)
            };
            self.send(Vec::new());
            friend.send(Vec::new());
        }
        self
    }
}

/// A game of Connect Four, some way in, and the friend's side of it.
fn under_way(driver: &mut Driver) -> Driver {
    let mut friend = driver.open_room("Connect Four", &[]).invite("Grandma Josephine");
    driver.play_with(&mut friend, "d1 d1 c1 e1 e1 c1");
    friend
}

/// With a watcher, and a reaction on show.
pub fn playing(driver: &mut Driver) -> &mut Driver {
    let mut friend = under_way(driver);
    driver.invite("Sam");
    friend.clicks(&["React", "Wow!"]);
    driver.gestures(&[])
}

/// The friend asks to take a move back.
pub fn asked(driver: &mut Driver) -> &mut Driver {
    under_way(driver).click("Take back");
    driver.gestures(&[])
}

/// The friend has left on their turn.
pub fn deserted(driver: &mut Driver) -> &mut Driver {
    under_way(driver).click("Back to the main menu");
    driver.play("b1")
}

/// The server has gone.
pub fn cut_off(driver: &mut Driver) -> &mut Driver {
    under_way(driver);
    driver.network.set_down(true);
    driver.gestures(&[])
}

/// A game of Numerical that has been won.
pub fn won(driver: &mut Driver) -> &mut Driver {
    let mut friend = driver.open_room("Numerical Tic-Tac-Toe", &[]).invite("Ada");
    driver.play_with(&mut friend, "a1=1 b1=6 c3=5 a3=2 b2=9").wait(2.0)
}

/// A game whose clocks have yet to start.
pub fn timed(driver: &mut Driver) -> &mut Driver {
    driver.open_room("Tic-Tac-Toe", &["Clock: 10 min"]).invite("Ada");
    driver
}

/// Memory, with one card turned.
pub fn memory(driver: &mut Driver) -> &mut Driver {
    driver.open_room("Memory", &[]).invite("Ada");
    driver.play("b2")
}

/// A room that cannot be opened.
pub fn no_server(driver: &mut Driver) -> &mut Driver {
    driver.network.set_down(true);
    driver.open_room("Tic-Tac-Toe", &[])
}
