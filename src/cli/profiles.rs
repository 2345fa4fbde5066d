//! `parlor profiles`.

use super::arguments::Profiles;
use super::{Failure, Terminal, files};
use crate::platform::desktop;
use crate::store::{Contents, Profile, Statistics, StoreError};
use crate::text::printable;
use serde_json::json;

/// Prints the statistics of the profile in a file, or of every stored one.
pub fn run(arguments: &Profiles, terminal: &mut Terminal) -> Result<(), Failure> {
    let profiles = match &arguments.file {
        Some(path) => match files::read(path, None)? {
            Contents::Profile(profile) => vec![profile],
            Contents::Game(_) => {
                return Err(files::refusal(
                    path,
                    &StoreError::new("it is a saved game, not a profile"),
                ));
            }
        },
        None => {
            let mut data = desktop::open_user_data();
            data.take_reports().iter().for_each(|report| terminal.notify(report));
            data.profiles().to_vec()
        }
    };
    if arguments.json {
        let summary = |profile: &Profile| {
            let Statistics { streak, best_streak, records, .. } = Statistics::of(profile);
            json!({"name": profile.name, "totals": profile.totals(), "streak": streak, "best_streak": best_streak, "records": records})
        };
        return Ok(writeln!(
            terminal.out,
            "{}",
            json!({"profiles": profiles.iter().map(summary).collect::<Vec<_>>()})
        )?);
    } else if profiles.is_empty() {
        writeln!(terminal.out, "There are no profiles yet. Playing a game makes one.")?;
    }
    for profile in &profiles {
        let statistics = Statistics::of(profile);
        writeln!(terminal.out, "{}\n  {}", printable(&profile.name), statistics.overall)?;
        writeln!(
            terminal.out,
            "  Winning streak {}, best {}",
            statistics.streak, statistics.best_streak
        )?;
        for (game, rows) in &statistics.games {
            rows.iter().try_for_each(|(opponent, counts)| {
                writeln!(
                    terminal.out,
                    "  {} {}, {counts}",
                    game.title(),
                    opponent.replace("Alone", "alone")
                )
            })?;
        }
        for record in &statistics.records {
            writeln!(
                terminal.out,
                "  Memory with {} cards: best score {}, fewest moves {}",
                record.cards, record.score, record.moves
            )?;
        }
    }
    Ok(())
}
