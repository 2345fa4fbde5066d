//! `parlor history`.

use super::arguments::History;
use super::{Failure, Terminal, variants};
use crate::catalog::GameInfo;
use crate::engine::Level;
use crate::games::Player;
use crate::platform::machine;
use crate::store::{Answer, Filter, Profile, Query, Record};
use crate::text::{self, Describe, Message, quoted};
use chrono::{Local, TimeZone};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// The least width of the column of games.
const TITLE_WIDTH: usize = 12;

/// Lists games, newest first.
pub fn run(arguments: &History, terminal: &mut Terminal) -> Result<(), Failure> {
    let (mut data, mut store) = machine::open_user_data();
    let mut filter = Filter {
        game: arguments.game.map(GameInfo::id),
        finished: Some(!arguments.unfinished),
        ..Filter::default()
    };
    if let Some(name) = &arguments.profile {
        let is_called = |profile: &&Profile| {
            [profile.label(), profile.name.describe()].iter().any(|label| {
                let is_so = |language| text::in_language(language, || label.to_string()) == *name;
                text::Language::all().iter().any(is_so)
            })
        };
        filter.profiles = data.profiles().filter(is_called).map(|profile| profile.id).collect();
        if filter.profiles.is_empty() {
            return Err(Failure::Input(text::no_such_profile(quoted(name))));
        }
    }
    let variant = arguments.variant.as_ref().map(|name| variants::find_in(arguments.game, name));
    let variant = variant.transpose()?.map(|variant| variant.name());
    let limit = arguments.limit.unwrap_or(usize::MAX);
    let query =
        Query::Games { filter, skip: 0, limit: if variant.is_some() { usize::MAX } else { limit } };
    let answer = data.ask_now(query, &mut store);
    terminal.notify_reports(&mut data);
    let Answer::Games(mut page) = answer.map_err(|error| Failure::Input(error.describe()))? else {
        unreachable!("games were asked for")
    };
    if let Some(name) = variant {
        page.records
            .retain(|record| record.history.as_ref().is_some_and(|kept| kept.variant == name));
        page.records.truncate(limit);
    }
    for record in &mut page.records {
        record.seats = data.renamed(&record.seats);
    }
    if arguments.json {
        let games: Vec<Value> = page.records.iter().map(to_json).collect();
        return Ok(terminal.print_json(&json!({"games": games}))?);
    }
    if page.records.is_empty() {
        terminal.say(if arguments.unfinished {
            text::no_unfinished_games()
        } else {
            text::no_finished_games()
        })?;
    }
    let widths = page.records.iter().map(|record| title(record).width());
    let title_width = widths.fold(TITLE_WIDTH, usize::max);
    for record in &page.records {
        terminal.say(line(record, title_width))?;
    }
    Ok(())
}

fn to_json(record: &Record) -> Value {
    let winner = record.result.and_then(|result| result.winner);
    // A result with no moves does not say who started, so its winner has a name but no side.
    let knows_sides = record.history.is_some() || record.solo;
    let side = |player: Player| Some(record.info()?.standard.player_id(player));
    let players: Vec<String> =
        record.players().iter().map(|&player| record.name(player).to_string()).collect();
    let levels = || record.players().iter().map(|player| record.seats[player.index()].level());
    let history = record.history.as_ref();
    let played = history.filter(|history| {
        history.start.is_none() || record.info().is_some_and(|game| game.has_hidden_cards)
    });
    json!({
        "id": record.id,
        "time": record.time,
        "game": record.game,
        "variant": history.map(|history| &history.variant),
        "players": players,
        "levels": levels().map(|level| level.map(Level::id)).collect::<Vec<_>>(),
        "animals": levels().map(|level| level.map(Level::animal)).collect::<Vec<_>>(),
        "status": match (record.result, winner) {
            (None, _) => "playing",
            (_, Some(_)) => "won",
            (_, None) => "draw",
        },
        "winner": if knows_sides { winner.and_then(side) } else { None },
        "winner_name": winner.map(|player| record.name(player).to_string()),
        "forfeit": record.forfeit.map(|forfeit| forfeit.cause),
        "assisted": record.assisted,
        "counts": !record.practice,
        "played": played.map(|history| history.played().collect::<Vec<_>>()),
    })
}

fn title(record: &Record) -> String {
    text::results_short_title(&record.results_key()).to_string()
}

fn line(record: &Record, title_width: usize) -> String {
    let time =
        i64::try_from(record.time).ok().and_then(|time| Local.timestamp_millis_opt(time).single());
    let date = time.map(|time| time.naive_local().to_string()).unwrap_or_default();
    let players = if record.solo {
        player(record, Player::First)
    } else {
        text::listed_players(player(record, Player::First), player(record, Player::Second))
    };
    let title = title(record);
    let gap = super::terminal::padding(&title, title_width);
    format!("{}  {date:.16}  {title}{gap}  {players}: {}", record.id, result(record))
}

/// A side's name, with the computer's animal and level.
fn player(record: &Record, side: Player) -> Message {
    match record.seats[side.index()].level() {
        Some(level) => text::listed_computer(record.name(side), level.name(), level.number()),
        None => record.name(side),
    }
}

fn result(record: &Record) -> Message {
    let result = match record.result.map(|result| result.winner) {
        None => text::listed_unfinished(record.moves_made()),
        Some(Some(winner)) => text::listed_won(record.name(winner)),
        Some(None) => text::listed_tie(),
    };
    if record.practice {
        text::listed_practice(result)
    } else if record.assisted {
        text::listed_assisted(result)
    } else {
        result
    }
}
