//! `parlor review`.

use super::arguments::Position;
use super::progress::Progress;
use super::{Failure, Terminal, picture, show};
use crate::coach::{Judgement, Review, Slip};
use crate::engine::{Engine, EngineRequest, Idea};
use crate::games::{Move, Player};
use crate::platform::machine;
use crate::play::Session;
use crate::text::{self, Message};
use serde_json::{Value, json};

/// Judges each move of a game.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = show::open(position, terminal)?;
    let report = Report::of(&session, &mut machine::engine());
    if position.json {
        let mut object = show::to_json(&session);
        report.add_to(&mut object, &session);
        return Ok(terminal.print_json(&object)?);
    }
    writeln!(terminal.out, "{}", picture::draw(&session, terminal.color))?;
    for line in report.lines(&session) {
        terminal.say(line)?;
    }
    Ok(())
}

/// What there is to say of a game's moves.
pub enum Report {
    /// Of a game whose moves have values.
    Values(Review),
    /// Of a game of hidden cards.
    Slips { slips: Vec<Slip>, par: usize },
}

impl Report {
    /// Works it out, and shows its progress.
    pub fn of(session: &Session, engine: &mut Engine) -> Self {
        if session.game().has_hidden_cards {
            return Self::Slips { slips: session.slips(), par: session.par() };
        }
        let mut review = Review::new(session);
        let progress = Progress::start();
        let moves = session.moves_made();
        let mut judged = 0;
        let mut consult = |request: EngineRequest| {
            judged = judged.max(moves.saturating_sub(request.moves_made + 1));
            progress.show(|| text::progress_review(judged, moves));
            Some(request.answer_now(engine))
        };
        review.fill(session, &mut consult);
        for index in (0..moves).rev() {
            review.explain(session, index, &mut consult);
        }
        Self::Values(review)
    }

    /// It, as lines of text.
    pub fn lines(&self, session: &Session) -> Vec<String> {
        let variant = session.variant();
        let mut lines = Vec::new();
        match self {
            Self::Values(review) => {
                for (judgement, number) in review.judgements().iter().flatten().zip(1..) {
                    let side = variant.player_id(judgement.player);
                    let sign = if judgement.is_estimate { "~" } else { "" };
                    let verdict = format!("{sign}{}", text::verdict(judgement));
                    let why = text::explain(judgement, |played| {
                        Message::verbatim(variant.move_name(played))
                    });
                    let gap = super::terminal::padding(&verdict, 18);
                    lines.push(format!("{number:>2}. {side:<4} {verdict}{gap} {why}"));
                }
                if review.has_estimates() {
                    lines.push(text::estimated_verdicts_note().to_string());
                }
                for player in Player::BOTH {
                    if let Some(accuracy) = review.accuracy(player) {
                        let name = session.name(player);
                        let line = if review.has_estimates() {
                            text::accuracy_estimate_label(name, accuracy)
                        } else {
                            text::accuracy_line(name, accuracy)
                        };
                        lines.push(line.to_string());
                    }
                }
            }
            Self::Slips { slips, par } => {
                for &slip in slips {
                    lines.push(
                        text::slip_line(slip.index + 1, slip.turned.to_string(), text::slip(slip))
                            .to_string(),
                    );
                }
                lines.push(text::slips_summary(slips.len(), *par).to_string());
            }
        }
        lines
    }

    fn add_to(&self, object: &mut Value, session: &Session) {
        let variant = session.variant();
        match self {
            Self::Values(review) => {
                let names = |moves: &[Move]| -> Vec<String> {
                    moves.iter().map(|&played| variant.move_name(played)).collect()
                };
                let entry = |judgement: &Judgement| {
                    let explanation = judgement.explanation.clone().unwrap_or_default();
                    let mut entry = json!({
                        "move": variant.move_name(judgement.played),
                        "player": variant.player_id(judgement.player),
                        "best": names(&judgement.best),
                        "mark": judgement.mark(),
                        "severity": judgement.severity(),
                        "reason": judgement.idea().map(Idea::id),
                        "line": names(&explanation.punishment),
                        "missed_win": names(&explanation.missed_win),
                    });
                    for (key, value) in [("before", judgement.before), ("after", judgement.after)] {
                        entry[key] = json!(value.outlook());
                        if let Some(score) = value.estimated_score() {
                            entry[key] = Value::Null;
                            entry[format!("{key}_estimate")] = score.into();
                        }
                    }
                    if judgement.is_estimate {
                        entry["estimated"] = true.into();
                    }
                    entry
                };
                let accuracy =
                    |player: Player| (variant.player_id(player), review.accuracy(player));
                object["review"] = review.judgements().iter().flatten().map(entry).collect();
                object["accuracy"] = Player::BOTH.into_iter().map(accuracy).collect();
            }
            Self::Slips { slips, par } => {
                let entry = |slip: &Slip| {
                    json!({
                        "number": slip.index + 1,
                        "move": slip.turned.to_string(),
                        "player": variant.player_id(slip.player),
                        "passed_over": slip.passed_over.map(|card| card.to_string()),
                    })
                };
                object["mistakes"] = slips.iter().map(entry).collect();
                object["par"] = (*par).into();
            }
        }
    }
}
