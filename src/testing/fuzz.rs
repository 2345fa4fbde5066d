//! A mutating fuzzer for the one file reader. An input that is read or refused in a new way is kept
//! and mutated further.

use crate::catalog::GAMES;
use crate::engine::{Engine, Level};
use crate::play::{GameConfig, Name, Seat, Session};
use crate::rng::{Rng, Stream};
use crate::store::{Contents, Form, Profile, ProfileFile, Record, link, read};
use crate::uid::Uid;
use std::collections::HashSet;

/// The kinds of input.
pub const KINDS: [&str; 4] = ["csv", "game", "profile", "link"];

const SPLINTERS: [&str; 30] = [
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "\"",
    "0",
    "1",
    "2",
    "9",
    "X",
    "O",
    "E",
    " ",
    "\u{feff}",
    "é",
    "\0",
    "-1",
    "255",
    "256",
    "1e9",
    "18446744073709551615",
    "null",
    "true",
    "[]",
    "[\"\"],",
    "&",
    "/",
    ".",
    "%",
];

/// Games of every kind after any number of random moves, some of them taken back.
pub fn random_sessions(count: u64) -> impl Iterator<Item = Session> {
    let mut engine = Engine::new(Default::default(), Default::default());
    (0..count).map(move |seed| {
        let mut rng = Rng::new(seed, Stream::Games);
        let variant = super::variants::random(&GAMES[seed as usize % GAMES.len()], &mut rng);
        let config = GameConfig::new(variant, rng.next_u64());
        let mut session =
            Session::start(GameConfig { seats: [Level::Random; 2].map(Seat::Computer), ..config })
                .expect("a new game can start");
        let longest = rng.below(45) + 1;
        (0..rng.below(longest)).for_each(|_| _ = session.let_computer_move(&mut engine));
        session.reseat([
            Seat::GUEST,
            rng.pick(&Level::ALL).filter(|_| rng.below(2) == 0).map_or(Seat::GUEST, Seat::Computer),
        ]);
        (0..rng.below(6).saturating_sub(3)).for_each(|_| _ = session.reverse());
        session
    })
}

fn seeds(kind: &str) -> Vec<Vec<u8>> {
    let mut file = ProfileFile {
        profile: Profile::new(Uid(1), Name::Given("Zoë".to_owned())),
        records: Vec::new(),
    };
    let write = |mut session: Session| match kind {
        "csv" => Form::Csv.write(&session).ok(),
        "game" => Form::Json.write(&session).ok(),
        "link" => Some(link::write(&session)),
        _ => {
            session.reseat([Seat::Person(file.profile.person()), Seat::GUEST]);
            let mut record = Record::of(&session, 1000);
            // Some are results with no moves, as the first release wrote them.
            record.history.take_if(|_| session.id().0.is_multiple_of(2));
            file.records.push(record);
            file.profile.progress.puzzles.insert(session.id());
            file.write().ok()
        }
    };
    random_sessions(40).filter_map(write).map(String::into_bytes).collect()
}

/// Changes `bytes` a little, perhaps with a piece of `other`.
pub(super) fn mutate(bytes: &mut Vec<u8>, other: &[u8], rng: &mut Rng) {
    let at = rng.below(bytes.len() + 1);
    let end = (at + rng.below(4) * rng.below(6)).min(bytes.len());
    let from = rng.below(other.len() + 1);
    let new = match rng.below(12) {
        0 => return bytes.truncate(at),
        1 => vec![rng.below(256) as u8],
        2 => bytes[at..end].repeat(rng.below(40)),
        3 | 4 => other[from..(from + rng.below(30)).min(other.len())].to_vec(),
        5 => Vec::new(),
        _ => rng.pick(&SPLINTERS).unwrap_or_default().into(),
    };
    bytes.splice(at..end, new);
}

/// Reads `bytes`, and checks that what was read can be used, written and read again. Returns how it went.
fn check(bytes: &[u8]) -> String {
    let rewrite = |contents: &Contents| match contents {
        Contents::Game(loaded) => Form::Json.write(&loaded.session),
        Contents::Profile(profile) => profile.write(),
    };
    match read(bytes, None, 1) {
        Ok(contents) => {
            let text = rewrite(&contents).expect("what was read can be written");
            assert_eq!(read(text.as_bytes(), None, 1).and_then(|again| rewrite(&again)), Ok(text));
            match contents {
                Contents::Game(loaded) if loaded.session.game().is_solved() => {
                    format!(
                        "{:?}{}",
                        loaded.session.status(),
                        loaded.notices.iter().map(ToString::to_string).collect::<String>()
                    )
                }
                Contents::Game(loaded) => {
                    format!("{}", loaded.session.par() + loaded.session.slips().len())
                }
                Contents::Profile(profile) => profile.statistics().overall().played.to_string(),
            }
        }
        Err(fault) => Some(fault.to_string())
            .filter(|cause| !cause.is_empty() && cause.len() < 1000)
            .expect("a refusal has a short cause"),
    }
}

/// Tries inputs of one of the [`KINDS`] while `goes_on` says so for their number. It panics on a fault, which
/// the same `seed` brings about again.
pub fn run(kind: &str, seed: u64, goes_on: impl Fn(u64) -> bool) -> String {
    let (mut corpus, mut rng, mut outcomes) =
        (seeds(kind), Rng::new(seed, Stream::Games), HashSet::new());
    let mut inputs = 0;
    while goes_on(inputs) {
        let mut bytes = corpus[rng.below(corpus.len())].clone();
        (0..=rng.below(3))
            .for_each(|_| mutate(&mut bytes, &corpus[rng.below(corpus.len())], &mut rng));
        // Without the numbers and the quoted input, which would make every outcome new.
        let outcome: String = check(&bytes)
            .chars()
            .take_while(|character| !"\"`".contains(*character))
            .filter(|character| !character.is_ascii_digit())
            .take(60)
            .collect();
        corpus.extend((outcomes.insert(outcome) && bytes.len() < 1 << 16).then_some(bytes));
        inputs += 1;
    }
    format!("{inputs} inputs, {} distinct outcomes, no fault", outcomes.len())
}
