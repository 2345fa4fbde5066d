//! `parlor analyze`.

use super::arguments::Position;
use super::progress::Progress;
use super::{Failure, Terminal, picture, show};
use crate::engine::{Answer, Task, Value};
use crate::games::Move;
use crate::platform::machine;
use crate::play::Session;
use crate::text::{self, Describe};
use serde_json::json;

/// Prints a position with the value of every legal move.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = show::open(position, terminal)?;
    if !session.game().is_solved() {
        return Err(Failure::Input(text::no_values(session.game().title())));
    }
    let progress = Progress::start();
    progress.show(text::progress_values);
    let values = match session.ask(Task::Values).answer_now(&mut machine::engine()) {
        Answer::Values(values) => values,
        _ => Vec::new(),
    };
    progress.wipe();
    if position.json {
        let describe = |&(legal, value): &(Move, Value)| {
            let entry = match value.estimated_score() {
                Some(score) => json!({"estimate": score}),
                None if value.has_distance() => {
                    json!({"result": value.outlook(), "plies": value.plies()})
                }
                None => json!({"result": value.outlook()}),
            };
            (session.variant().move_name(legal), entry)
        };
        let mut object = show::to_json(&session);
        object["moves"] = values.iter().map(describe).collect();
        terminal.print_json(&object)?;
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

/// One line for each value, best first, with the moves that have it.
pub fn table(session: &Session, values: &[(Move, Value)]) -> String {
    let mut sorted = values.to_vec();
    sorted.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
    let label = |&(_, value): &(Move, Value)| value.describe().to_string();
    let line = |equals: &[(Move, Value)]| {
        let names: Vec<String> =
            equals.iter().map(|&(legal, _)| session.variant().move_name(legal)).collect();
        let label = label(&equals[0]).to_string();
        format!("{}{label}: {}\n", super::terminal::padding(&label, 12), names.join(" "))
    };
    let mut table: String = sorted.chunk_by(|a, b| label(a) == label(b)).map(line).collect();
    if values.iter().any(|(_, value)| value.estimated_score().is_some()) {
        table += &format!("{}\n", text::estimates_note());
    }
    table
}
