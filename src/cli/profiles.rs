//! `parlor profiles`.

use super::arguments::Profiles;
use super::{Failure, Terminal, files};
use crate::catalog;
use crate::platform::machine;
use crate::store::{Against, Contents, Counts, Profile, Statistics, StoreError};
use crate::text::{self, Describe, Message};
use serde_json::{Value, json};

/// Prints the statistics of the profile in a file, or of every stored one.
pub fn run(arguments: &Profiles, terminal: &mut Terminal) -> Result<(), Failure> {
    let profiles: Vec<(Profile, Statistics)> = match &arguments.file {
        Some(path) => match files::read(path, None, None)? {
            Contents::Profile(file) => vec![(file.profile.clone(), file.statistics())],
            Contents::Game(_) => {
                return Err(files::refusal(path, &StoreError::new(text::game_not_profile())));
            }
        },
        None => {
            let (mut data, _) = machine::open_user_data();
            terminal.notify_reports(&mut data);
            if let Some(trouble) = data.trouble() {
                return Err(Failure::Input(trouble));
            }
            data.profiles()
                .map(|profile| (profile.clone(), data.statistics(profile.id).clone()))
                .collect()
        }
    };
    if arguments.json {
        let list: Vec<Value> =
            profiles.iter().map(|(profile, statistics)| to_json(profile, statistics)).collect();
        return Ok(terminal.print_json(&json!({"profiles": list}))?);
    }
    if profiles.is_empty() {
        terminal.say(text::no_profiles())?;
    }
    for (profile, statistics) in &profiles {
        terminal.say(profile.label())?;
        for line in lines(statistics) {
            terminal.say(format!("  {line}"))?;
        }
    }
    Ok(())
}

fn to_json(profile: &Profile, statistics: &Statistics) -> Value {
    let mut object = json!({
        "name": profile.name.describe().to_string(),
        "totals": statistics.totals(),
        "streak": statistics.streak,
        "best_streak": statistics.best_streak,
        "records": statistics.records.values().collect::<Vec<_>>(),
    });
    if statistics.games.keys().any(|key| catalog::split_key(key).1.is_some()) {
        object["variants"] = by_variant(statistics);
    }
    if let Some(number) = profile.namesake {
        object["namesake"] = number.into();
    }
    object
}

/// The totals of each board and each kind of deck, under its game.
fn by_variant(statistics: &Statistics) -> Value {
    let mut games = json!({});
    for (key, rows) in &statistics.games {
        let (id, name) = catalog::split_key(key);
        let game = catalog::find(id).filter(|game| game.boards().next().is_some());
        if let Some(name) = name.map(str::to_owned).or(game.map(|game| game.standard.name())) {
            games[id][name] = json!(rows.values().copied().fold(Counts::default(), Counts::plus));
        }
    }
    games
}

fn lines(statistics: &Statistics) -> Vec<Message> {
    let mut lines = vec![
        statistics.overall().describe(),
        text::streak_line(statistics.streak, statistics.best_streak),
    ];
    for (key, rows) in statistics.by_game() {
        let game = text::results_title(key);
        for (against, counts) in rows {
            lines.push(match against {
                Against::Nobody => text::counts_alone(&game, counts.describe()),
                _ => text::counts_against(&game, against.title_in(key), counts.describe()),
            });
        }
    }
    let records = statistics.records.values();
    lines.extend(
        records.map(|record| text::memory_record_line(record.cards, record.score, record.moves)),
    );
    lines
}
