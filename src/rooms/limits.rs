//! The limits that `docs/hosting.md` states. Those for one address leave room for a whole school.

use super::allowance::Rate;

/// The longest message to the server, in bytes. It has room for the largest deck.
pub const MESSAGE_BYTES: usize = 8192;

/// The longest name, in characters.
pub const NAME_CHARACTERS: usize = 100;

/// The messages of one connection.
pub const MESSAGES: Rate = Rate { burst: 100, every_ms: 25 };

/// The reactions of one connection.
pub const REACTIONS: Rate = Rate { burst: 3, every_ms: 2000 };

/// The codes that one address may get wrong.
pub const GUESSES: Rate = Rate { burst: 200, every_ms: 1000 };

/// The rooms that one address may open.
pub const NEW_ROOMS: Rate = Rate { burst: 1000, every_ms: 10_000 };

/// The rooms that one server keeps.
pub const ROOMS: u64 = 1_000_000;

/// The connections to one server.
pub const CONNECTIONS: usize = 16_000;

/// The connections from one address.
pub const CONNECTIONS_OF_AN_ADDRESS: usize = 2000;

/// The watchers of one room, and the connections to one seat.
pub const CONNECTIONS_OF_A_ROLE: usize = 200;

/// The moves of one game. Only Memory can go on for so long.
pub const MOVES: usize = 4000;

/// The most seconds on a clock at the start.
pub const CLOCK_SECONDS: u32 = 3600;

/// The most seconds that a turn adds.
pub const INCREMENT_SECONDS: u32 = 60;

/// A game can be ended with no result once the player to move has been away for this many seconds.
pub const ABANDONED_SECONDS: u64 = 60;

/// A room is deleted this many days after its last change.
pub const DAYS_KEPT: u64 = 30;

/// The server looks at each connection this often, and sends a beat if it has sent nothing since.
pub const BEAT_SECONDS: u64 = 3;

/// A connection that has brought nothing for this many seconds is dead.
pub const SILENCE_SECONDS: u64 = 10;
