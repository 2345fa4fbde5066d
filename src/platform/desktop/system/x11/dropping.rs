//! Files dropped on an X11 window.
//!
//! miniquad's own handling misses the `file:` addresses that most file managers send, and reads the
//! whole file however large. So the window names a hidden one of ours as its XDND proxy.

use crate::platform::desktop::tasks::Reporter;
use crate::platform::machine::path_of_address;
use crate::store::link;
use crate::window::PlatformEvent;
use std::error::Error;
use std::path::PathBuf;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode, Window,
    WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection, XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

const XDND_VERSION: u32 = 5;

/// Reports each file that is dropped on `window`, until the display closes.
pub fn watch(window: Window, reporter: &Reporter) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(None)?;
    let (root, atoms) = (x.setup().roots[screen].root, Atoms::new(&x)?.reply()?);
    let proxy = x.generate_id()?;
    x.create_window(
        0,
        proxy,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &CreateWindowAux::new(),
    )?;
    x.change_property32(
        PropMode::REPLACE,
        proxy,
        atoms.XdndAware,
        AtomEnum::ATOM,
        &[XDND_VERSION],
    )?;
    for holder in [proxy, window] {
        x.change_property32(
            PropMode::REPLACE,
            holder,
            atoms.XdndProxy,
            AtomEnum::WINDOW,
            &[proxy],
        )?;
    }
    let tell = |source: Window, kind: u32, data: [u32; 5]| {
        x.send_event(
            false,
            source,
            EventMask::NO_EVENT,
            ClientMessageEvent::new(32, source, kind, data),
        )
        .map(drop)
    };
    let mut source = 0;
    loop {
        x.flush()?;
        match x.wait_for_event()? {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                tell(
                    message.data.as_data32()[0],
                    atoms.XdndStatus,
                    [window, 1, 0, 0, atoms.XdndActionCopy],
                )?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                source = message.data.as_data32()[0];
                x.convert_selection(
                    proxy,
                    atoms.XdndSelection,
                    atoms.UriList,
                    atoms.XdndSelection,
                    message.data.as_data32()[2],
                )?;
            }
            Event::SelectionNotify(_) => {
                let path = first_path(
                    &x.get_property(true, proxy, atoms.XdndSelection, AtomEnum::ANY, 0, 4096)?
                        .reply()?
                        .value,
                );
                tell(
                    source,
                    atoms.XdndFinished,
                    [window, path.is_some().into(), atoms.XdndActionCopy, 0, 0],
                )?;
                if let Some(path) = path {
                    reporter.report(PlatformEvent::Dropped(path));
                }
            }
            _ => {}
        }
    }
}

/// The link or the first local file of a `text/uri-list`.
fn first_path(list: &[u8]) -> Option<PathBuf> {
    if let Ok(text) = str::from_utf8(list)
        && link::is_link(text)
    {
        return Some(text.trim().into());
    }
    list.split(|byte| b"\r\n\0".contains(byte)).find_map(path_of_address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_list_gives_its_first_file() {
        assert_eq!(
            first_path(b"# note\r\nfile:///a/Zo%C3%AB%201.csv\r\nfile:///b\r\n"),
            Some("/a/Zoë 1.csv".into())
        );
        assert_eq!(first_path(b"file://localhost/a"), Some("/a".into()));
        assert_eq!(first_path(b"https://example.org/a"), None);
    }
}
