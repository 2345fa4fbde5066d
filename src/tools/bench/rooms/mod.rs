//! A real server under load from loopback: how it copes, and whether killing it loses anything.

mod pair;

use super::Timings;
use crate::catalog::{GAMES, GameInfo};
use crate::games::Variant;
use crate::platform::server::raise_file_limit;
use crate::rng::{Rng, Stream};
use crate::rooms::State;
use crate::testing::rooms::duel;
use crate::tools::window_check::usage;
use pair::{Outcome, Pair};
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::runtime::Builder;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep, sleep_until};

/// The time from one move of a game to the next, under load.
const TURN: Duration = Duration::from_secs(2);

/// The same while the server is being killed.
const QUICK_TURN: Duration = Duration::from_millis(30);

/// The time from one room's opening to the next.
const OPENING: Duration = Duration::from_millis(2);

/// `parlor serve`, until this is dropped.
struct Server {
    child: Child,
    port: u16,
}

impl Server {
    fn start(binary: &Path, data: &Path, port: u16) -> Result<Self, Box<dyn Error>> {
        let mut command = Command::new(binary);
        command.args(["serve", "--port", &port.to_string(), "--data"]).arg(data);
        let mut server =
            Self { child: command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?, port };
        let mut address = String::new();
        BufReader::new(server.child.stdout.take().ok_or("no output")?).read_line(&mut address)?;
        server.port =
            address.trim().rsplit_once(':').ok_or("the server did not start")?.1.parse()?;
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A folder beside the program, because the usual one for such files may not be on a disk.
fn data_folder(binary: &Path) -> std::io::Result<tempfile::TempDir> {
    tempfile::tempdir_in(binary.parent().unwrap_or(Path::new(".")))
}

/// Plays `games` at once, each moving every two seconds, and measures for `period` once all have begun.
pub fn load(
    binary: &Path,
    game: &GameInfo,
    games: u32,
    period: Duration,
) -> Result<(), Box<dyn Error>> {
    raise_file_limit();
    let data = data_folder(binary)?;
    let server = Server::start(binary, data.path(), 0)?;
    let (port, process, variant) = (server.port, server.child.id(), duel(game));
    Builder::new_current_thread().enable_all().build()?.block_on(async {
        let start = Instant::now();
        let measured_from = start + OPENING * games + TURN;
        let mut tasks = JoinSet::new();
        for room in 0..games {
            let variant = variant.clone();
            tasks.spawn(async move {
                let mut next = start + OPENING * room;
                sleep_until(next).await;
                let mut pair = Pair::enter(port, room, variant).await?;
                let mut delays = Vec::new();
                // A little past the end, so that no room closes while the server is measured.
                while next < measured_from + period + TURN {
                    pair.rest_until(next).await?;
                    let delay = pair.play().await?;
                    if (measured_from..measured_from + period).contains(&next) {
                        delays.push(delay);
                    }
                    pair.rematch_if_over().await?;
                    next += TURN;
                }
                Outcome::Ok(delays)
            });
        }
        sleep_until(measured_from).await;
        let share = spawn_blocking(move || usage::percent_of_a_core(process, period)).await??;
        let memory = usage::resident(process)?;
        let mut timings = Timings::default();
        for delays in tasks.join_all().await {
            timings.0.extend(delays.map_err(|error| error.to_string())?);
        }
        timings.print(&format!("{games} games of {}, a move relayed", game.id()));
        println!("the server: {share:.1}% of a core, {memory} resident");
        Ok(())
    })
}

/// Kills a server that is busy with `games` this many times, at random moments.
pub fn kills(binary: &Path, kills: u32, games: u32) -> Result<(), Box<dyn Error>> {
    raise_file_limit();
    let data = data_folder(binary)?;
    let mut server = Server::start(binary, data.path(), 0)?;
    let port = server.port;
    let is_done = Arc::new(AtomicBool::new(false));
    Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut tasks = JoinSet::new();
        for (room, game) in (0..games).zip(GAMES.iter().cycle()) {
            tasks.spawn(play_through_kills(port, room, duel(game), is_done.clone()));
        }
        let mut rng = Rng::new(0, Stream::Games);
        for _ in 0..kills {
            sleep(Duration::from_millis(200 + rng.below(400) as u64)).await;
            drop(server);
            server = Server::start(binary, data.path(), port)?;
        }
        is_done.store(true, Ordering::Relaxed);
        let (mut moves, mut returns) = (0, 0);
        for (made, returned) in
            tokio::time::timeout(Duration::from_secs(60), tasks.join_all()).await?
        {
            moves += made;
            returns += returned;
        }
        println!(
            "{kills} kills, {moves} acknowledged moves, {returns} returns to a room: nothing lost"
        );
        Ok(())
    })
}

/// Gives how many moves were acknowledged, and how often the room was checked. It panics on a loss.
async fn play_through_kills(
    port: u16,
    room: u32,
    variant: Variant,
    is_done: Arc<AtomicBool>,
) -> (u64, u64) {
    let (mut moves, mut returns) = (0, 0);
    let mut acknowledged: Option<State> = None;
    loop {
        let is_last = is_done.load(Ordering::Relaxed);
        let Ok(mut pair) = Pair::enter(port, room, variant.clone()).await else {
            sleep(QUICK_TURN).await;
            continue;
        };
        if let Some(before) = &acknowledged {
            // The one act that was on its way may have been stored.
            let is_one_on = pair.state.number == before.number + 1
                && (pair.state.moves.starts_with(&before.moves) || before.to_move.is_none());
            assert!(pair.state == *before || is_one_on, "{before:?} became {:?}", pair.state);
            returns += 1;
        }
        if is_last {
            return (moves, returns);
        }
        while !is_done.load(Ordering::Relaxed)
            && pair.rematch_if_over().await.is_ok()
            && pair.play().await.is_ok()
        {
            moves += 1;
            sleep(QUICK_TURN).await;
        }
        acknowledged = Some(pair.state);
    }
}
