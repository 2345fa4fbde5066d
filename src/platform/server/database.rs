//! Rooms in one SQLite file.

use crate::rooms::{Code, RoomStore, limits};
use crate::text::{self, Message};
use rusqlite::{Connection, ErrorCode, OptionalExtension};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

const FILE: &str = "rooms.sqlite";

const VERSION: i64 = 1;

/// Pages are small because a move writes one. The lock keeps a second server out.
const SET_UP: &str = "
    PRAGMA page_size = 1024;
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = FAST;
    PRAGMA cache_size = -32000;
    PRAGMA wal_autocheckpoint = 2000;
    CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, day INTEGER NOT NULL, room TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, milliseconds INTEGER NOT NULL);
";

/// The open file.
pub struct Database {
    connection: Connection,
    rooms: u64,
    /// The server's time at its last write before this run.
    pub resumes_at: u64,
}

/// Days since 1970.
pub fn today() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() / 86_400) as i64
}

impl Database {
    /// Opens the file in `folder`, and makes both if need be.
    pub fn open(folder: &Path) -> Result<Self, Message> {
        let path = folder.join(FILE);
        let failure = |cause: Message| text::serve_cannot_open(path.display().to_string(), cause);
        make_private_folder(folder)
            .map_err(|error| failure(Message::verbatim(error.to_string())))?;
        match Self::connect(&path) {
            Ok(Some(database)) => Ok(database),
            Ok(None) => Err(failure(text::serve_data_newer())),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                Err(failure(text::serve_data_in_use()))
            }
            Err(error) => Err(failure(Message::verbatim(error.to_string()))),
        }
    }

    /// Gives none for a later release's file.
    fn connect(path: &Path) -> rusqlite::Result<Option<Self>> {
        let connection = Connection::open(path)?;
        // The last server may still be on its way out.
        connection.busy_timeout(Duration::from_secs(1))?;
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        connection.execute_batch(SET_UP)?;
        match number("PRAGMA user_version")? {
            0 => connection.pragma_update(None, "user_version", VERSION)?,
            VERSION => {}
            _ => return Ok(None),
        }
        let rooms = number("SELECT count(*) FROM rooms")? as u64;
        let resumes_at = number("SELECT coalesce(max(milliseconds), 0) FROM clock")? as u64;
        Ok(Some(Self { connection, rooms, resumes_at }))
    }

    /// Deletes the rooms that have not changed for too long before `today`, and says how many.
    pub fn delete_old(&mut self, today: i64) -> io::Result<usize> {
        let oldest = today - limits::DAYS_KEPT as i64;
        let deleted = self.connection.execute("DELETE FROM rooms WHERE day < ?1", [oldest]);
        let deleted = deleted.map_err(io::Error::other)?;
        self.rooms -= deleted as u64;
        Ok(deleted)
    }

    fn write(&mut self, rooms: &[(Code, String)], now: u64) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        let today = today();
        let mut added = 0;
        for (code, room) in rooms {
            let run = |sql| transaction.prepare_cached(sql)?.execute((code.as_str(), today, room));
            if run("UPDATE rooms SET day = ?2, room = ?3 WHERE code = ?1")? == 0 {
                added += run("INSERT INTO rooms VALUES (?1, ?2, ?3)")?;
            }
        }
        transaction.prepare_cached("REPLACE INTO clock VALUES (0, ?1)")?.execute([now as i64])?;
        transaction.commit()?;
        self.rooms += added as u64;
        Ok(())
    }
}

impl RoomStore for Database {
    fn load(&mut self, code: Code) -> io::Result<Option<String>> {
        let query = self.connection.prepare_cached("SELECT room FROM rooms WHERE code = ?1");
        let room = query.and_then(|mut query| query.query_row([code.as_str()], |row| row.get(0)));
        room.optional().map_err(io::Error::other)
    }

    fn save(&mut self, rooms: &[(Code, String)], now: u64) -> io::Result<()> {
        self.write(rooms, now).map_err(io::Error::other)
    }

    fn count(&self) -> u64 {
        self.rooms
    }
}

/// The file holds the seats' tokens, so a new folder is its owner's alone.
fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_and_the_time_outlast_the_server_until_the_room_is_thirty_days_old() {
        let folder = tempfile::tempdir().unwrap();
        let code = Code::new(7);
        let mut database = Database::open(folder.path()).unwrap();
        database.save(&[(code, "old".to_owned())], 5).unwrap();
        database.save(&[(code, "new".to_owned())], 9).unwrap();
        drop(database);

        let mut database = Database::open(folder.path()).unwrap();
        assert_eq!((database.resumes_at, database.count()), (9, 1));
        assert_eq!(database.delete_old(today() + 29).unwrap(), 0);
        assert_eq!(database.load(code).unwrap().as_deref(), Some("new"));
        assert_eq!(database.delete_old(today() + 31).unwrap(), 1);
        assert_eq!((database.load(code).unwrap(), database.count()), (None, 0));
    }
}
