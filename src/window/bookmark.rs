//! The study screens that are open, as text from which they come back after a reload.

use super::Route;
use super::training::Training;
use crate::catalog;
use crate::engine::Idea;
use crate::play::Session;
use crate::store::{self, Contents, Form};
use crate::uid::Uid;

/// Comes before each screen. JSON never holds it.
const SEPARATOR: char = '\u{c}';
/// Stands for an id or an idea that is not there.
const NONE: &str = "-";

/// The text that follows the game in hand in a bookmark.
pub fn write(places: impl Iterator<Item = Route>) -> String {
    places.filter_map(|place| write_one(&place)).flat_map(|one| [SEPARATOR.into(), one]).collect()
}

/// The part of `bookmark` that is the game in hand, and the routes to the screens over it.
pub fn read(bookmark: &str) -> (&str, Vec<Route>) {
    let mut parts = bookmark.split(SEPARATOR);
    (parts.next().unwrap_or_default(), parts.filter_map(read_one).collect())
}

fn write_one(place: &Route) -> Option<String> {
    let json = |session: &Session| Form::Json.write(session).ok();
    let id = |id: &Option<Uid>| id.map_or(NONE.to_owned(), String::from);
    Some(match place {
        Route::Learn(game) => format!("learn {}", game.id()),
        Route::Progress { game, profile } => format!("progress {} {}", game.id(), id(profile)),
        Route::Review(session) => format!("review {NONE} {}", json(session)?),
        Route::ReviewMove { session, index } => format!("review {index} {}", json(session)?),
        Route::Analysis { session, moves } => format!("analysis {moves} {}", json(session)?),
        Route::Train(Training::Daily(day)) => format!("daily {day}"),
        Route::Train(Training::Puzzles { game, idea, current }) => {
            format!("puzzles {} {} {}", game.id(), id(current), idea.map_or(NONE, Idea::id))
        }
        Route::Train(Training::Run { game, solved, current }) => {
            let solved: Vec<String> = solved.iter().copied().map(String::from).collect();
            format!("run {} {} {}", game.id(), id(current), solved.join(" "))
        }
        Route::Train(Training::Lesson { game, id, step }) => {
            format!("lesson {} {id} {step}", game.id())
        }
        _ => return None,
    })
}

fn read_one(text: &str) -> Option<Route> {
    let (kind, rest) = text.split_once(' ')?;
    let (first, rest) = rest.split_once(' ').unwrap_or((rest, ""));
    if kind == "review" || kind == "analysis" {
        let Ok(Contents::Game(loaded)) = store::read(rest.as_bytes(), None, 0) else { return None };
        let session = Box::new(loaded.session);
        return Some(match first.parse() {
            Ok(moves) if kind == "analysis" && moves <= session.moves_made() => {
                Route::Analysis { session, moves }
            }
            Ok(index) if index < session.moves_made() => Route::ReviewMove { session, index },
            _ => Route::Review(session),
        });
    } else if kind == "daily" {
        return Some(Route::Train(Training::Daily(first.parse().ok()?)));
    }
    let game = catalog::find(first)?;
    let mut words = rest.split(' ');
    let id = Uid::parse(words.next()?);
    Some(Route::Train(match kind {
        "learn" => return Some(Route::Learn(game)),
        "progress" => return Some(Route::Progress { game, profile: id }),
        "puzzles" => Training::Puzzles { game, idea: Idea::find(words.next()?), current: id },
        "run" => {
            Training::Run { game, solved: words.filter_map(Uid::parse).collect(), current: id }
        }
        "lesson" => Training::Lesson { game, id: id?, step: words.next()?.parse().ok()? },
        _ => return None,
    }))
}
