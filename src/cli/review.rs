//! `parlor review`.

use super::arguments::Position;
use super::progress::Progress;
use super::{Failure, Terminal, picture, show};
use crate::coach::{Judgement, Review, Slip};
use crate::games::Player;
use crate::platform::desktop;
use crate::play::Session;
use crate::text::{counted, printable};
use serde_json::{Value, json};

/// Judges each move of a game.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = show::open(position, terminal)?;
    let mut object = show::to_json(&session);
    let lines = if session.game().is_solved() {
        by_values(&session, &mut object)
    } else {
        by_memory(&session, &mut object)
    };
    if position.json {
        return Ok(writeln!(terminal.out, "{object}")?);
    }
    writeln!(terminal.out, "{}", picture::draw(&session, terminal.color))?;
    Ok(lines.iter().try_for_each(|line| writeln!(terminal.out, "{}", printable(line)))?)
}

/// Adds the review to `object`, and returns it as lines.
fn by_values(session: &Session, object: &mut Value) -> Vec<String> {
    let (mut review, mut engine, progress) =
        (Review::new(session), desktop::engine(), Progress::start());
    while let Some(question) = review.question(session) {
        progress.show(|| {
            format!(
                "{} of {} moves judged",
                review.judgements().iter().flatten().count(),
                session.moves_made()
            )
        });
        review.take(session, question.answer_now(&mut engine));
    }
    let (rules, judgements) = (session.variant(), review.judgements().iter().flatten());
    let id = |player: Player| rules.player_id(player);
    let entry = |judgement: &Judgement| {
        json!({
            "move": rules.move_name(judgement.played),
            "player": id(judgement.player),
            "before": judgement.before.outlook(),
            "after": judgement.after.outlook(),
            "best": judgement.best.iter().map(|&best| rules.move_name(best)).collect::<Vec<_>>(),
            "mark": judgement.mark(),
        })
    };
    object["review"] = judgements.clone().map(entry).collect();
    object["accuracy"] =
        Player::BOTH.into_iter().map(|player| (id(player), review.accuracy(player))).collect();
    let line = |(judgement, number): (&Judgement, usize)| {
        format!(
            "{number:>2}. {:<4} {:<18} {}",
            id(judgement.player),
            crate::text::verdict(judgement).to_string(),
            crate::text::explain(judgement, |played| crate::text::Message::verbatim(
                rules.move_name(played)
            ))
        )
    };
    let accuracy = |player: Player| {
        Some(format!("Accuracy of {}: {}%", session.name(player), review.accuracy(player)?))
    };
    judgements.zip(1..).map(line).chain(Player::BOTH.into_iter().filter_map(accuracy)).collect()
}

fn by_memory(session: &Session, object: &mut Value) -> Vec<String> {
    let (slips, par) = (session.slips(), session.par());
    let entry = |slip: &Slip| {
        let player = session.variant().player_id(slip.player);
        json!({"number": slip.index + 1, "move": slip.turned.to_string(), "player": player, "passed_over": slip.passed_over.map(|card| card.to_string())})
    };
    object["mistakes"] = slips.iter().map(entry).collect();
    object["par"] = par.into();
    let summary = format!("{}. Par is {par} moves.", counted(slips.len(), "avoidable mistake"));
    slips
        .iter()
        .map(|slip| {
            format!("Move {} ({}): {}.", slip.index + 1, slip.turned, crate::text::slip(*slip))
        })
        .chain([summary])
        .collect()
}
