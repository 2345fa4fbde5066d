//! What the marks in a block's cells stand for.

use super::board::Block;
use super::row::Line;
use crate::catalog::{CsvForm, GameInfo};
use crate::games::{Player, Token};
use crate::store::StoreError;
use crate::text::{self, Message, quoted};

/// Marks for an empty cell. Where a board has two of them, the later is a piece.
const BLANKS: &str = ". · _ - NONE NULL NAN EMPTY";
/// Marks that are mostly an empty cell, but may be a piece.
const LIKELY_BLANKS: &str = "0 ⚪ ⬜ ⬛ ⚫ □ ◻ ▫ ☐ 🔲 🔳 ➖ WHITE BLACK";
/// The usual marks for pieces. Of two with equal counts, the earlier began.
const PIECES: &str = "1 P1 X R RED 🔴 🟥 ● A + 2 P2 -1 O Y YELLOW 🟡 🟨 B BLUE 🔵 🟦";

/// The usual pictures, with the id of their name.
const PICTURES: [(&str, &str); 21] = [
    ("🔴", "red-circle"),
    ("🟠", "orange-circle"),
    ("🟡", "yellow-circle"),
    ("🟢", "green-circle"),
    ("🔵", "blue-circle"),
    ("🟣", "purple-circle"),
    ("🟤", "brown-circle"),
    ("⚫●", "black-circle"),
    ("⚪○", "white-circle"),
    ("🟥", "red-square"),
    ("🟧", "orange-square"),
    ("🟨", "yellow-square"),
    ("🟩", "green-square"),
    ("🟦", "blue-square"),
    ("🟪", "purple-square"),
    ("🟫", "brown-square"),
    ("⬛■◼▪🔲", "black-square"),
    ("⬜□◻▫☐🔳", "white-square"),
    ("❌❎✖✕✗", "cross"),
    ("⭕◯", "ring"),
    ("➖", "dash"),
];

/// The picture that `mark` is, if it is one. The window's typefaces have no pictures.
fn picture(mark: &str) -> Option<char> {
    mark.parse()
        .ok()
        .filter(|symbol| matches!(symbol, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'))
}

/// What a message calls `mark`: a picture in words, and anything else as it is written.
pub fn name(mark: &str) -> Message {
    let Some(symbol) = picture(mark) else { return Message::verbatim(quoted(mark)) };
    match PICTURES.iter().find(|(symbols, _)| symbols.contains(symbol)) {
        Some(&(_, id)) => text::read_picture(id),
        None => text::read_other_picture(format!("{:04X}", u32::from(symbol))),
    }
}

fn place(list: &str, mark: &str) -> Option<usize> {
    list.split(' ').position(|listed| listed == mark)
}

/// Whether `field` could be what one cell holds.
pub fn is_mark(field: &str) -> bool {
    (field.chars().nth(1).is_none() && !field.contains(['[', ']', '|']))
        || [BLANKS, LIKELY_BLANKS, PIECES].iter().any(|list| place(list, field).is_some())
}

/// Whether `lines` are a board of cards, as `parlor show` prints one.
pub fn has_hidden_cards(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.split_whitespace().filter(|&word| word == "?").count() > 1)
}

/// One way to read a block's marks.
#[derive(Default)]
pub struct Legend<'a> {
    /// Each mark that is not an empty cell.
    pub tokens: Vec<(&'a str, Token)>,
    /// What had to be guessed.
    pub guesses: Vec<Message>,
}

impl Legend<'_> {
    /// What `mark` stands for.
    pub fn token(&self, mark: &str) -> Option<Token> {
        self.tokens.iter().find(|(known, _)| *known == mark).map(|&(_, token)| token)
    }
}

/// The marks of a block, as one game sees them.
pub struct Marks<'a> {
    block: &'a Block,
    game: &'static GameInfo,
    form: &'static CsvForm,
    /// Each mark once, in reading order.
    marks: Vec<&'a str>,
}

impl<'a> Marks<'a> {
    /// Collects the marks of `block`.
    pub fn new(block: &'a Block, game: &'static GameInfo, form: &'static CsvForm) -> Self {
        let mut marks = Vec::new();
        for mark in block.cells() {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
        Self { block, game, form, marks }
    }

    fn count(&self, mark: &str) -> usize {
        self.block.cells().filter(|&cell| cell == mark).count()
    }

    fn is_own(&self, mark: &str) -> bool {
        self.game.standard.token(mark).is_some()
    }

    /// How many cells hold one of the game's own symbols.
    pub fn own_cells(&self) -> usize {
        self.block.cells().filter(|mark| self.is_own(mark)).count()
    }

    /// The marks that could be the empty cell, likeliest first. `""` stands for a full board too.
    pub fn blanks(&self) -> Vec<&'a str> {
        if self.marks.contains(&"") {
            // In a game that writes 0 for empty, a few 0s among blanks and 1s are a player's.
            let is_piece = self.count(self.form.empty) < self.count("")
                && self.marks.iter().filter(|mark| self.is_own(mark)).count() < 2;
            let has_others = self
                .marks
                .iter()
                .any(|&mark| !["", self.form.empty, "-1"].contains(&mark) && !self.is_own(mark));
            return vec![if is_piece || has_others { "" } else { self.form.empty }];
        }
        if let Some(blank) = BLANKS.split(' ').find(|blank| self.marks.contains(blank)) {
            return vec![blank];
        }
        if self.block.is_csv && self.block.letter.is_some() {
            return vec![""];
        }
        let mut blanks = self.marks.clone();
        blanks.retain(|&mark| match mark {
            "0" => !self.is_own(mark) || self.count(mark) > 2,
            _ => is_mark(mark) && !self.is_own(mark) && mark.parse::<u8>().is_err(),
        });
        // Neither side can have more than half of the cells.
        let most_pieces = self.form.size.area().div_ceil(2);
        if let Some(&blank) = blanks.iter().find(|mark| self.count(mark) > most_pieces) {
            return vec![blank];
        }
        if blanks.iter().any(|mark| place(LIKELY_BLANKS, mark).is_some()) {
            blanks.retain(|mark| place(LIKELY_BLANKS, mark).is_some());
        } else if blanks.iter().any(|mark| place(PIECES, mark).is_none()) || self.marks.len() < 3 {
            blanks.retain(|mark| place(PIECES, mark).is_none());
        }
        if !blanks.contains(&self.form.empty) {
            blanks.push("");
        }
        blanks
    }

    /// What the other marks stand for if `blank` is the empty cell. The mark `next` is said to move.
    pub fn legend(&self, blank: &str, next: Option<&str>) -> Result<Legend<'a>, StoreError> {
        let mut legend = Legend::default();
        let is_usual = [BLANKS, LIKELY_BLANKS].iter().any(|list| place(list, blank).is_some());
        if !blank.is_empty() && (!is_usual || self.is_own(blank)) {
            legend.guesses.push(match picture(blank) {
                Some(_) => text::read_blank_picture(name(blank)),
                None => text::read_blank_guess(name(blank)),
            });
        }
        let mut pieces = self.marks.clone();
        pieces.retain(|&mark| !mark.is_empty() && mark != blank);
        let rules = &self.game.standard;
        let foreign = pieces.iter().filter(|mark| !self.is_own(mark));
        let Some(&stranger) = foreign.min_by_key(|mark| (is_mark(mark), self.count(mark))) else {
            legend
                .tokens
                .extend(pieces.iter().filter_map(|&mark| Some((mark, rules.token(mark)?))));
            return Ok(legend);
        };
        if !self.may_stand_for_pieces(&pieces, blank) {
            let cause = text::read_unknown_symbol(name(stranger), self.game.id());
            return Err(self.block.error_at_mark(stranger, cause));
        }
        let zero_is_o = pieces.contains(&"0") && pieces.contains(&"X");
        if zero_is_o && let (Some(x), Some(o)) = (rules.token("X"), rules.token("O")) {
            legend.tokens.extend([("X", x), ("0", o)]);
            legend.guesses.push(text::read_zero_as_o());
            return Ok(legend);
        }
        // The game's own symbol keeps its side. Otherwise the side with more pieces began.
        let rank = |mark: &str| {
            let own = rules.token(mark).filter(|_| !pieces.contains(&"0"));
            let side = own.map_or(1, |token| rules.owner(token).choose(0, 2));
            let usual = match mark {
                "0" if zero_is_o => place(PIECES, "O"),
                "0" => Some(0),
                _ => place(PIECES, mark),
            };
            (side, usize::MAX - self.count(mark), next != Some(mark), usual.is_none(), usual)
        };
        let is_swapped =
            matches!(pieces[..], [one, other] if (rank(other), other) < (rank(one), one));
        if is_swapped {
            pieces.reverse();
        }
        legend.tokens.extend(pieces.iter().copied().zip(Player::BOTH.map(Player::token)));
        let is_settled = next.is_some_and(|next| pieces.contains(&next));
        legend.guesses.push(match pieces[..] {
            [first, second] if self.count(first) == self.count(second) && !is_settled => {
                let sentence = match (self.block.is_object, picture(second)) {
                    (true, Some(_)) => text::read_equal_pictures_in_object,
                    (true, None) => text::read_equal_marks_in_object,
                    (false, Some(_)) => text::read_equal_pictures,
                    (false, None) => text::read_equal_marks,
                };
                sentence(name(first), name(second))
            }
            _ if picture(pieces[0]).is_some() => text::read_first_picture(name(pieces[0])),
            _ => text::read_first_mark(name(pieces[0])),
        });
        Ok(legend)
    }

    /// Whether `pieces`, which are not all the game's own, can be the two sides. In Parlor's own CSV
    /// a strange mark is a slip, and is refused.
    fn may_stand_for_pieces(&self, pieces: &[&str], blank: &str) -> bool {
        let is_piece =
            |mark: &&str| is_mark(mark) && !mark.parse::<u8>().is_ok_and(|digit| digit > 2);
        if self.form.emoji_pieces.is_none() || pieces.len() > 2 || !pieces.iter().all(is_piece) {
            return false;
        }
        if !self.block.is_csv {
            return true;
        }
        let is_number = |mark: &&str| mark.parse::<i8>().is_ok();
        if self.block.letter.is_some() {
            false
        } else if pieces.iter().all(is_number) {
            let is_signed = pieces.contains(&"-1") && !pieces.contains(&"2");
            is_signed || !blank.is_empty() || self.form.letters.is_none()
        } else {
            !pieces.iter().any(|mark| self.is_own(mark))
        }
    }
}
