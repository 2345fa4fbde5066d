//! `parlor analyze`.

use super::arguments::Position;
use super::progress::Progress;
use super::{Failure, Terminal, picture, show};
use crate::engine::{Answer, Engine, Outlook, Task, Value};
use crate::games::Move;
use crate::platform::desktop;
use crate::play::Session;
use serde_json::json;

/// Prints a position with the exact value of every legal move.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = show::open(position, terminal)?;
    let progress = Progress::start();
    progress.show(|| "Solving each move".to_owned());
    let values = values(&session, &mut desktop::engine()).map_err(Failure::Input)?;
    progress.wipe();
    if position.json {
        let describe = |&(legal, value): &(Move, Value)| {
            let mut entry = json!({"result": value.outlook()});
            if value.outlook() != Outlook::Draw {
                entry["plies"] = value.plies().into();
            }
            (session.variant().move_name(legal), entry)
        };
        let mut object = show::to_json(&session);
        object["moves"] = values.iter().map(describe).collect();
        writeln!(terminal.out, "{object}")?;
    } else {
        write!(
            terminal.out,
            "{}{}",
            picture::draw(&session, terminal.color),
            table(&session, &values)
        )?;
    }
    Ok(())
}

/// Every legal move with its value. An error says why the game has none.
pub fn values(session: &Session, engine: &mut Engine) -> Result<Vec<(Move, Value)>, String> {
    match session.ask(Task::Values).answer_now(engine) {
        Answer::Values(values) => Ok(values),
        _ if session.game().is_solved() => Ok(Vec::new()),
        _ => Err(format!(
            "{} has hidden cards, so its moves have no exact values",
            session.game().title()
        )),
    }
}

/// One line for each value, best first, with the moves that have it.
pub fn table(session: &Session, values: &[(Move, Value)]) -> String {
    let mut sorted = values.to_vec();
    sorted.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
    let line = |equals: &[(Move, Value)]| {
        let names: Vec<String> =
            equals.iter().map(|&(legal, _)| session.variant().move_name(legal)).collect();
        format!(
            "{:>12}: {}\n",
            crate::text::Describe::describe(&equals[0].1).to_string(),
            names.join(" ")
        )
    };
    sorted.chunk_by(|a, b| a.1 == b.1).map(line).collect()
}
