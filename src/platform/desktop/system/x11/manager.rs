//! Requests to the window manager. miniquad's own full screen cannot be left again.

use std::error::Error;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_SUPPORTED, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, XdndAware, }
}

/// A connection on which to ask.
pub struct WindowManager {
    x: RustConnection,
    root: Window,
    atoms: Atoms,
}

impl WindowManager {
    /// Connects to `$DISPLAY`.
    pub fn connect() -> Result<Self, Box<dyn Error>> {
        let (x, screen) = x11rb::connect(None)?;
        let root = x.setup().roots[screen].root;
        let atoms = Atoms::new(&x)?.reply()?;
        Ok(Self { x, root, atoms })
    }

    /// miniquad's window, which it does not give away. A client's ids count up, so it is the last
    /// one up to `drawable` that takes drops.
    pub fn window_of(&self, drawable: u32) -> Option<Window> {
        let first = drawable & !self.x.setup().resource_id_mask;
        (first..=drawable).rev().find(|&id| {
            self.property(id, self.atoms.XdndAware).is_ok_and(|value| !value.is_empty())
        })
    }

    /// Whether a window manager is running that offers full screen.
    pub fn can_fill_screen(&self) -> Result<bool, Box<dyn Error>> {
        let supported = self.property(self.root, self.atoms._NET_SUPPORTED)?;
        Ok(supported.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    /// Has `window` enter or leave full screen.
    pub fn toggle_full_screen(&self, window: Window) -> Result<(), Box<dyn Error>> {
        const TOGGLE: u32 = 2;
        const FROM_AN_APPLICATION: u32 = 1;
        let data = [TOGGLE, self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, self.atoms._NET_WM_STATE, data);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.x.send_event(false, self.root, mask, message)?.check()?)
    }

    fn property(&self, window: Window, name: u32) -> Result<Vec<u32>, Box<dyn Error>> {
        let reply = self.x.get_property(false, window, name, AtomEnum::ANY, 0, 4096)?.reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    }
}
