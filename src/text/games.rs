//! The words for the rules' own values.

use super::{Describe, Message};
use crate::catalog::{self, GameInfo};
use crate::games::memory::DECK_KIND;
use crate::games::{Cell, Player, Refusal, SetupError, Variant};
use crate::text;

impl GameInfo {
    /// Its name.
    pub fn title(&self) -> Message {
        text::game_title(self.id())
    }

    /// Its name where there is little room.
    pub fn short_title(&self) -> Message {
        text::game_short_title(self.id())
    }
}

impl Variant {
    /// Its game's name, with its board if that is not the usual one.
    pub fn title(&self) -> Message {
        results_title(&self.results_key())
    }

    /// Its board's name among its game's boards, such as 8×7.
    pub fn board_title(&self) -> Message {
        board_title(&self.name())
    }

    /// How to write one of its moves.
    pub fn notation(&self) -> Message {
        if self.moves_are_columns() {
            text::column_notation(self.size().cols)
        } else {
            text::move_notation(self.game_id())
        }
    }
}

fn board_title(name: &str) -> Message {
    text::board_name(text::printable(name).replace('x', "×"))
}

/// The name of the game and the board with this [`catalog::results_key`].
pub fn results_title(key: &str) -> Message {
    match catalog::split_key(key) {
        (game, Some(name)) if name.starts_with(DECK_KIND) => text::deck_results(
            text::game_title(game),
            text::deck_built_in(&name[DECK_KIND.len()..]),
        ),
        (game, Some(name)) => text::variant_title(name, text::game_title(game), board_title(name)),
        (game, None) => text::game_title(game),
    }
}

/// The same where there is little room.
pub fn results_short_title(key: &str) -> Message {
    match catalog::split_key(key) {
        (game, Some(name)) if name.starts_with(DECK_KIND) => match &name[DECK_KIND.len()..] {
            "own" => text::game_short_title(game),
            built_in => text::deck_built_in(built_in),
        },
        (game, Some(name)) => {
            text::variant_short_title(name, text::game_short_title(game), board_title(name))
        }
        (game, None) => text::game_short_title(game),
    }
}

/// What a side is called, where that says more than the seat does: X and O, or Odd and Even.
pub fn side_name(game: &GameInfo, player: Player) -> Option<Message> {
    game.has_named_sides.then(|| text::side(game.standard.player_id(player)))
}

impl Describe for Cell {
    fn describe(&self) -> Message {
        let (row, column) = self.counted();
        text::row_and_column(row, column)
    }
}

impl Describe for Refusal {
    fn describe(&self) -> Message {
        match *self {
            Self::GameOver => text::refused_game_over(),
            Self::NotYourTurn => text::refused_not_your_turn(),
            Self::FriendsTurn => text::refused_friends_turn(),
            Self::OffBoard(size) => text::refused_off_board(size.rows, size.cols),
            Self::Taken => text::refused_taken(),
            Self::ColumnFull => text::refused_column_full(),
            Self::Floating => text::refused_floating(),
            Self::WrongLetter(letter) => text::refused_wrong_letter(letter.to_string()),
            Self::NeedlessSymbol => text::refused_needless_digit(),
            Self::NoDigit => text::refused_no_digit(),
            Self::WrongParity(Player::First) => text::refused_not_odd(),
            Self::WrongParity(Player::Second) => text::refused_not_even(),
            Self::DigitUsed(digit) => text::refused_digit_used(digit),
            Self::NoZero => text::refused_no_zero(),
            Self::FaceUp => text::refused_face_up(),
            Self::Matched => text::refused_matched(),
            Self::SentElsewhere(place) => {
                text::refused_sent_elsewhere(usize::from(3 * place.row + place.col) + 1)
            }
            Self::BoardClosed => text::refused_board_closed(),
            Self::NoCard => text::refused_no_card(),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self) -> Message {
        match *self {
            Self::WrongSize(size) => text::setup_wrong_size(size.rows, size.cols),
            Self::NeedsTwoPlayers => text::setup_needs_two(),
            Self::Counts([first, second]) => text::setup_counts(first, second),
            Self::WrongMover => text::setup_wrong_mover(),
            Self::TwoWinners => text::setup_two_winners(),
            Self::Floating(_) => text::setup_floating(),
            Self::DigitTwice(_, digit) => text::setup_digit_twice(digit),
            Self::Zero(_) => text::setup_zero(),
            Self::EvenAhead => text::setup_even_ahead(),
            Self::CardCount(cards) => text::setup_card_count(cards),
            Self::Unpaired(_) => text::setup_unpaired(),
            Self::DeckTooSmall(cards) => text::deck_too_small(cards),
            Self::Gap(_) => text::setup_gap(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::GAMES;

    #[test]
    fn every_game_has_its_names() {
        for game in GAMES {
            assert_ne!(game.title().to_string(), game.id());
            assert_ne!(game.short_title().to_string(), game.id());
        }
    }
}
