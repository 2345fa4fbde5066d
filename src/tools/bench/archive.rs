//! What a large archive costs: starting, finishing a game, memory, and History.

use super::Timings;
use crate::catalog::GAMES;
use crate::engine::Level;
use crate::platform::machine::{self, DataFolder};
use crate::play::{GameConfig, Name, Seat, Session};
use crate::store::{Profile, ProfileFile, Query, Record, Settings, Storage, Store, UserData};
use crate::testing::InMemoryStorage;
use crate::testing::driver::Driver;
use crate::ui::atlas::Atlas;
use crate::ui::input::Gesture;
use crate::ui::mesh;
use crate::uid::Uid;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};

const RUNS: usize = 101;
const GAME: [&str; 5] = ["a1", "a2", "b1", "b2", "c1"];

/// A profile with this many games of all kinds, one in ten of them unfinished.
fn profile_with(games: usize) -> ProfileFile {
    let profile = Profile::new(Uid(1), Name::Unnamed(1));
    let mut engine = machine::engine();
    let mut sample = |seed: u64| {
        let variant = GAMES[seed as usize % GAMES.len()].standard.clone();
        let seats = [Level::Easy; 2].map(Seat::Computer);
        let mut session =
            Session::start_new(GameConfig { seats, ..GameConfig::new(variant, seed) });
        while session.let_computer_move(&mut engine)
            && !(seed % 10 == 9 && session.moves_made() == 3)
        {}
        session.reseat([Seat::Person(profile.person()), Seat::Computer(Level::Easy)]);
        Record::of(&session, 0)
    };
    let samples: Vec<Record> = (0..200).map(&mut sample).collect();
    let record = |(sample, number): (&Record, u64)| {
        let time = 1_700_000_000_000 + 60_000 * number;
        Record {
            id: Uid(0).derive(&number.to_string()),
            time,
            started: time,
            revision: time,
            ..sample.clone()
        }
    };
    ProfileFile {
        records: samples.iter().cycle().zip(0..games as u64).map(record).collect(),
        profile,
    }
}

fn fill(storage: impl Storage, file: &ProfileFile) -> (UserData, Store<impl Storage>) {
    let mut data = UserData::new(Box::new(InMemoryStorage::default()), Settings::default(), 0);
    let mut store = Store::new(storage, 0);
    data.import_profile(Box::new(file.clone()));
    data.choose(0, file.profile.id);
    data.sync(&mut store);
    (data, store)
}

fn wait_for(output: &mut Lines<BufReader<ChildStdout>>, words: &str) -> io::Result<()> {
    for line in output {
        if line?.contains(words) {
            return Ok(());
        }
    }
    Err(io::Error::other(format!("the program never said {words:?}")))
}

/// The times and the peak memory of the terminal on one data folder.
#[derive(Default)]
struct Costs {
    starting: Timings,
    finishing: Timings,
    kilobytes: u64,
}

impl Costs {
    /// Starts the program, and plays one game.
    fn measure(&mut self, program: &Path, folder: &Path) -> io::Result<()> {
        let mut command = Command::new(program);
        command
            .args(["play", "tic-tac-toe"])
            .env("PARLOR_HOME", folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let (mut child, mut output) = self.starting.add(|| {
            let mut child = command.spawn()?;
            let mut output = BufReader::new(child.stdout.take().expect("it is piped")).lines();
            wait_for(&mut output, "turn").map(|()| (child, output))
        })?;
        let mut input = child.stdin.take().expect("it is piped");
        for name in &GAME[..4] {
            writeln!(input, "{name}")?;
            wait_for(&mut output, "turn")?;
        }
        // A move is on the disk before it is shown.
        self.finishing
            .add(|| writeln!(input, "{}", GAME[4]).and_then(|()| wait_for(&mut output, "wins")))?;
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        self.kilobytes = self.kilobytes.max(peak.unwrap_or(0));
        drop(input);
        child.wait().map(drop)
    }
}

/// Prints the costs with no games stored and with `games`, measured in turns.
pub fn run(program: &Path, games: usize) -> io::Result<()> {
    let file = profile_with(games);
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let (mut data, mut store) = fill(DataFolder::new(folders[1].path().to_owned()), &file);
    let mut costs = [Costs::default(), Costs::default()];
    for _ in 0..RUNS {
        // The empty folder is made anew each time, and then has what a first start leaves.
        std::fs::remove_dir_all(folders[0].path())?;
        Command::new(program)
            .args(["play", "tic-tac-toe"])
            .env("PARLOR_HOME", folders[0].path())
            .output()?;
        for (costs, folder) in costs.iter_mut().zip(&folders) {
            costs.measure(program, folder.path())?;
        }
    }
    for (costs, stored) in costs.iter_mut().zip([0, games]) {
        let (starting, finishing) =
            (costs.starting.percentile(50.0), costs.finishing.percentile(50.0));
        println!(
            "{stored} games: start {starting:.2} ms, finish {finishing:.2} ms, peak {} KB",
            costs.kilobytes
        );
    }

    let mut timings = Timings::default();
    timings
        .add(|| data.ask_now(Query::Export(file.profile.id), &mut store))
        .map_err(|error| io::Error::other(error.to_string()))?;
    timings.print("Saving the profile");
    let mut timings = Timings::default();
    data.delete_game(file.records[0].id);
    timings.add(|| data.sync(&mut store));
    timings.print("Deleting the oldest game");
    history_frames(&file);
    Ok(())
}

fn history_frames(file: &ProfileFile) {
    let storage = InMemoryStorage::default();
    fill(storage.clone(), file);
    let mut driver = Driver::open(&storage, 1, 1280.0, 800.0);
    driver.click("History").gestures(&[Gesture::Move(crate::ui::vec2(640.0, 400.0))]);
    let mut atlas = Atlas::default();
    let mut timings = Timings::default();
    for _ in 0..RUNS {
        driver.gestures(&[Gesture::Wheel(120.0)]);
        timings.add(|| {
            driver.send(Vec::new());
            mesh::build(&driver.frame.drawing.shapes, driver.frame.scale, &mut atlas)
        });
    }
    println!("A frame of History, while it scrolls: {:.2} ms", timings.percentile(50.0));
}
