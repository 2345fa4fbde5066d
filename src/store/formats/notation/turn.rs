//! Whose turn it is on a board that has no history.

use super::board::Block;
use super::row::Row;
use crate::catalog::{CsvForm, GameInfo};
use crate::games::{Cell, Grid, Player, Setup, Status, Token, Variant};
use crate::play::Session;
use crate::text::{self, Message};

/// Words that follow the side to move.
const AFTER_SIDE: [&str; 6] = ["TO MOVE", "TO PLAY", "S TURN", "S MOVE", "IS NEXT", "MOVES NEXT"];
/// Words that come before it, and then a colon or a bracket. On a finished board `parlor show` names
/// the winner in that place.
const BEFORE_SIDE: [&str; 6] = ["TO MOVE", "TO PLAY", "TURN", "NEXT", "NEXT PLAYER", "WINS !"];
/// What ends a phrase.
const STOPS: &str = ":,;.!?()";

/// The side that `game` calls `id`.
pub fn side_with_id(game: &GameInfo, id: &str) -> Option<Player> {
    Player::BOTH.into_iter().find(|&side| game.standard.player_id(side).eq_ignore_ascii_case(id))
}

/// Who moved last, by the letter in row 1.
pub fn last_mover(block: &Block, form: &CsvForm) -> Option<Player> {
    let index = form.letters?.iter().position(|&letter| Some(letter) == block.letter)?;
    Some(Player::BOTH[index])
}

/// The mark or the id of the side that a line such as `O to move` or `Zoë's turn (O)` names.
pub fn named_side(block: &Block, game: &GameInfo) -> Option<String> {
    let is_side = |word: &String| {
        side_with_id(game, word).is_some() || block.cells().any(|mark| mark == word)
    };
    block.words.iter().find_map(|line| named_in(line).into_iter().rfind(is_side))
}

/// The words of `line` that stand where a phrase about the turn has its side.
pub fn named_in(line: &str) -> Vec<String> {
    let mut spaced = line.to_ascii_uppercase().replace("'S ", " S ").replace("’S ", " S ");
    for stop in STOPS.chars() {
        spaced = spaced.replace(stop, &format!(" {stop} "));
    }
    let words = Row::new(0, &mut spaced.split_whitespace()).fields;
    let is_break =
        |word: Option<&String>| word.is_none_or(|word| STOPS.contains(word) || word == "-");
    let is_named = |&index: &usize| {
        let (word, after) = (&words[index], &words[index + 1..]);
        let before = match &words[..index] {
            [before @ .., last] if last == "PLAYER" => before,
            before => before,
        };
        let (start, end) = (format!(" {}", before.join(" ")), format!("{} ", after.join(" ")));
        // The number in `Puzzle 2 to play` is no side.
        let is_count = word.parse::<u8>().is_ok() && !end.starts_with("S ");
        let stands_alone = !is_count || before.len() < index || is_break(before.last());
        let leads = AFTER_SIDE.iter().any(|phrase| end.starts_with(&format!("{phrase} ")));
        let label = start.strip_suffix(" :").or(start.strip_suffix(" ("));
        let follows = label.is_some_and(|label| {
            BEFORE_SIDE.iter().any(|phrase| label.ends_with(&format!(" {phrase}")))
        });
        !STOPS.contains(word) && ((leads && stands_alone) || (follows && is_break(after.first())))
    };
    (0..words.len()).filter(is_named).map(|index| words[index].clone()).collect()
}

/// `board` with its mover: the side with fewer pieces, or with equal counts the one that the text implies.
pub fn setup(
    board: Grid<Option<Token>>,
    variant: Variant,
    form: &CsvForm,
    last: Option<Player>,
    named: Option<Player>,
) -> Setup {
    let mut setup = Setup::new(board);
    let [first, second] = setup.counts(|token| variant.owner(token));
    if first > second
        || (first == second && first > 0 && form.either_starts && last == Some(Player::First))
    {
        setup.to_move = Player::Second;
    } else if let Some(named) = named.filter(|_| first == second && last.is_none()) {
        let is_over = variant.start(&setup).is_ok_and(|position| position.status().is_over());
        let said = Setup { to_move: if is_over { named.other() } else { named }, ..setup.clone() };
        if variant.start(&said).is_ok() {
            return said;
        }
    }
    setup
}

/// Where the text and the counts disagree, or no game could have ended as the board has.
pub fn notices(
    session: &Session,
    letter: Option<&str>,
    last: Option<Player>,
    named: Option<Player>,
) -> Vec<Message> {
    let (variant, setup) = (session.variant(), &session.config().setup);
    let name = |side: Player| match variant.game().has_named_sides {
        true => text::side(variant.player_id(side)),
        false => text::unnamed_player(side.index() + 1),
    };
    let outcome = match (session.status(), session.status().winner()) {
        (Status::Playing(side), _) => text::read_outcome_moves(name(side)),
        (_, Some(side)) => text::read_outcome_won(name(side)),
        (_, None) => text::read_outcome_tie(),
    };
    let [first, second] = setup.counts(|token| variant.owner(token));
    let second_started = second > first || (first == second && setup.to_move == Player::Second);
    let mut notices = Vec::new();
    if let Some(letter) = letter.filter(|_| first + second > 0) {
        if last != Some(setup.to_move.other()) {
            notices.push(text::read_row_1_disagrees(letter, name(setup.to_move.other()), outcome));
        } else if second_started {
            notices.push(text::read_second_started(letter, name(Player::Second), outcome));
        }
    } else if let Some(named) =
        named.filter(|&named| session.status() == Status::Playing(named.other()))
    {
        notices.push(text::read_turn_disagrees(name(named), outcome));
    }
    if let Some(winner) = session.status().winner().filter(|&winner| went_on(session, winner)) {
        notices.push(text::read_went_on(name(winner)));
    }
    notices
}

/// Whether the board shows a move made after `winner` had won.
fn went_on(session: &Session, winner: Player) -> bool {
    let (variant, setup) = (session.variant(), &session.config().setup);
    let is_of =
        |cell: Cell, side| setup.board[cell].is_some_and(|token| variant.owner(token) == side);
    let could_be_last = |cell: Cell| {
        let before = Setup { board: setup.board.with(cell, None), to_move: winner };
        is_of(cell, winner) && variant.start(&before).is_ok_and(|start| !start.status().is_over())
    };
    if !setup.board.size().cells().any(could_be_last) {
        return true;
    }
    // What remains is a win by the side to move, which is sound only if the other side began. A board
    // of falling discs cannot say who began, so it is doubted only if a loser's disc tops the line.
    let line = session.view().lines.concat();
    let top = line.iter().map(|cell| cell.row).min();
    let is_topped = |cell: &Cell| {
        Some(cell.row) == top
            && cell.row > 0
            && is_of(Cell::new(cell.row - 1, cell.col), winner.other())
    };
    setup.to_move == winner && (!variant.moves_are_columns() || line.iter().any(is_topped))
}
