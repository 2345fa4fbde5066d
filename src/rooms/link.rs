//! A room's code, and the link that leads to it.

use std::fmt;

/// No vowels, so that no code is a word, and none of 0, 1 and L, which are misread.
const ALPHABET: &[u8; 27] = b"23456789BCDFGHJKMNPQRSTVWXZ";

const LENGTH: usize = 8;

/// What comes between the server's address and the code.
const MARK: &str = "#room=";

/// A room's name. The host picks it, so that a proxy can choose the server before the room exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// The code that these random bits give.
    pub fn new(mut bits: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self([0; LENGTH].map(|_| {
            let letter = ALPHABET[(bits % base) as usize];
            bits /= base;
            letter
        }))
    }

    /// Reads a code in either case, with any spaces and dashes.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.bytes().filter(|byte| !matches!(byte, b' ' | b'-'));
        let letters: Vec<u8> = letters.map(|byte| byte.to_ascii_uppercase()).collect();
        if !letters.iter().all(|letter| ALPHABET.contains(letter)) {
            return None;
        }
        letters.try_into().ok().map(Self)
    }

    /// As it is written in a link or a path.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// As it is read out: `BCDF-2345`.
    pub fn spaced(&self) -> String {
        let (first, second) = self.as_str().split_at(LENGTH / 2);
        format!("{first}-{second}")
    }
}

/// A server and one of its rooms. It holds no secret but the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    /// The server's address, with no slash at its end.
    server: String,
    /// The room.
    pub code: Code,
}

impl RoomLink {
    /// The room `code` on `server`, if that is an address.
    pub fn new(server: &str, code: Code) -> Option<Self> {
        Some(Self { server: Self::server_address(server)?, code })
    }

    /// A server's address as links have it. With no scheme, a port or a number means HTTP and a name HTTPS.
    pub fn server_address(written: &str) -> Option<String> {
        let written = written.trim().split(['#', '?']).next()?;
        let (scheme, rest) = written.split_once("://").unwrap_or(("", written));
        let rest = rest.trim_end_matches("/index.html").trim_end_matches('/');
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte);
        let is_in_path = |byte: u8| is_plain(byte) || b"/~%".contains(&byte);
        if host.is_empty() || !host.bytes().all(is_plain) || !path.bytes().all(is_in_path) {
            return None;
        }
        let is_local = host.contains(':') || !host.bytes().any(|byte| byte.is_ascii_alphabetic());
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if is_local => "http",
            "" | "https" | "wss" => "https",
            _ => return None,
        };
        Some(format!("{scheme}://{}{path}", host.to_ascii_lowercase()))
    }

    /// Whether `text` is meant as a link to a room, be it whole or not.
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK)
    }

    /// Reads a link, alone or in a message. `parlor:` may come before it.
    pub fn parse(text: &str) -> Option<Self> {
        let (server, code) = text.split_whitespace().find_map(|word| word.split_once(MARK))?;
        let server = server.trim_start_matches(['<', '(', '"', '\'']);
        let code = code.trim_end_matches(|character: char| !character.is_ascii_alphanumeric());
        Self::new(server.strip_prefix("parlor:").unwrap_or(server), Code::parse(code)?)
    }

    /// The server's address.
    pub fn server(&self) -> &str {
        &self.server
    }

    /// The address of the room's WebSocket.
    pub fn socket(&self) -> String {
        format!("ws{}/rooms/{}", &self.server["http".len()..], self.code.as_str())
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{MARK}{}", self.server, self.code.as_str())
    }
}
