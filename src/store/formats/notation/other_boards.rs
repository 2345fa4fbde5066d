//! Which board a text is of, where that is not a game's usual one.
//!
//! A line such as `Variant: 8x7` settles it. Without one, only a grid's shape can tell, and a shape
//! that is one slip away from a usual board's is not trusted.

use super::board::{self, Block};
use super::row::Line;
use super::{Context, NoBoard, drawing, lists, marks};
use crate::catalog::{self, CsvForm, GAMES};
use crate::games::{Size, Variant};
use crate::store::{Loaded, StoreError};
use crate::text::{self, Describe, quoted};
use std::sync::LazyLock;

/// No board's drawing has more lines, with its borders and the words around it.
const MOST_LINES: usize = 40;

/// A board that is not the usual one, and how it is written.
pub struct OtherBoard {
    /// The rules.
    pub variant: Variant,
    /// Its game's form, at its own size.
    pub form: CsvForm,
}

/// The largest first, so that no grid is taken for a smaller one with a margin.
static ALL: LazyLock<Vec<OtherBoard>> = LazyLock::new(|| {
    let with_form = |variant: Variant| {
        let form = CsvForm { size: variant.size(), ..variant.game().csv.clone()? };
        Some(OtherBoard { variant, form })
    };
    catalog::other_boards().into_iter().filter_map(with_form).collect()
});

/// `variant` alone, or nothing if its board is the usual one.
pub fn only(variant: &Variant) -> &'static [OtherBoard] {
    ALL.iter().find(|board| board.variant == *variant).map_or(&[], std::slice::from_ref)
}

/// The first line such as `Variant: 8x7`, and the one word after its `label`. A spreadsheet may
/// have quoted it, padded it or put the word in the next cell.
pub fn labelled<'a>(text: &'a str, label: &str) -> Option<(&'a str, &'a str)> {
    let is_padding = |character: char| character.is_whitespace() || "\"',;:=.".contains(character);
    text.lines().take(super::MOST_LINES).find_map(|line| {
        let (start, rest) = line.trim_start_matches(is_padding).split_at_checked(label.len())?;
        let word = rest.trim_matches(is_padding);
        let is_one_word = !word.is_empty() && !word.contains(is_padding);
        (start.eq_ignore_ascii_case(label) && rest.starts_with(is_padding) && is_one_word)
            .then_some((line, word))
    })
}

/// The other board with this name, in either case.
pub fn find(name: &str) -> Option<&'static Variant> {
    let name = name.to_ascii_lowercase().replace('×', "x");
    ALL.iter().map(|board| &board.variant).find(|variant| variant.name() == name)
}

/// The other board that a line of `text` names. That line is emptied, so the rest keep their numbers.
pub fn take_named(text: &mut String) -> Result<Option<Variant>, StoreError> {
    let Some((line, name)) = labelled(text, "variant") else { return Ok(None) };
    let size = name.to_ascii_lowercase().replace('×', "x");
    let named = find(name);
    if named.is_none() && GAMES.iter().all(|game| game.standard.name() != size) {
        return match Size::parse(&size) {
            Some(_) => Err(StoreError::new(text::read_no_such_board(quoted(name)))),
            None => Ok(None),
        };
    }
    *text = text.replacen(line, "", 1);
    if let Some((_, second)) =
        labelled(text, "variant").filter(|&(_, second)| find(second) != named)
    {
        return Err(StoreError::new(text::read_two_variants(quoted(second))));
    }
    // The terminal stars the empty cells that may be played.
    if named.is_some() && text.contains('.') {
        *text = text.replace('*', ".");
    }
    Ok(named.cloned())
}

/// The position in a grid that is none of the usual boards, for which `failure` says why not.
pub(super) fn guess(
    text: &str,
    lines: &[Line],
    context: Context,
    failure: NoBoard,
) -> Result<Loaded, NoBoard> {
    let has_usual_shape = matches!(failure, NoBoard::Refused(_));
    if has_usual_shape
        || !context.boards.is_empty()
        || lines.len() > MOST_LINES
        || marks::has_hidden_cards(lines)
    {
        return Err(failure);
    }
    let context = Context { boards: &ALL, ..context };
    let read = |block: &Block| {
        // Nothing tells a spreadsheet's empty cells from its margins.
        if block.is_csv && block.cells().any(str::is_empty) {
            return None;
        }
        board::read(block, context).ok().filter(|found| found.session.view().filled() > 0)
    };
    let listed = lists::find(text, context).and_then(|block| read(&block));
    let drawn = || read(&drawing::find_where(lines, context, &|block| read(block).is_some()).ok()?);
    let Some(mut found) = listed.or_else(drawn) else { return Err(failure) };
    let variant = found.session.variant();
    if !is_near_a_usual_size(variant.size()) {
        found.notices.insert(0, text::read_as_other_board(variant.title()));
        return Ok(found);
    }
    let cause = match failure {
        NoBoard::Refused(error) | NoBoard::Misshapen(error) => error.describe(),
        NoBoard::Absent => text::read_no_usual_shape(),
    };
    let line = text::written_variant(variant.name());
    Err(NoBoard::Refused(StoreError::new(text::read_name_the_board(cause, variant.title(), line))))
}

/// Whether a usual board would have `size` with rows or columns lost or added, or lying on its side.
fn is_near_a_usual_size(size: Size) -> bool {
    GAMES.iter().filter_map(|game| game.csv.as_ref()).any(|CsvForm { size: usual, .. }| {
        usual.rows == size.rows
            || usual.cols == size.cols
            || *usual == Size::new(size.cols, size.rows)
    })
}
