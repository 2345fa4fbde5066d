//! Numbers the early positions with few gaps: by plies, then by the columns' heights, then by colours.
//!
//! Read column by column, a position is a row of discs and six dividers. The heights are a choice of
//! the dividers' places, and the colours a choice of the mover's discs. Choices are numbered in the
//! combinatorial number system.

use super::super::board::{Board, column, each};

/// The deepest position that has a code.
pub const DEEPEST: i32 = 16;

const DIVIDERS: usize = 6;
const PLACES: usize = DEEPEST as usize + DIVIDERS;

/// Pascal's triangle.
static CHOOSE: [[u32; DEEPEST as usize / 2 + 1]; PLACES + 1] = {
    let (mut rows, mut places) = ([[0; _]; _], 0);
    while places <= PLACES {
        rows[places][0] = 1;
        let mut chosen = 1;
        while places > 0 && chosen < rows[0].len() {
            rows[places][chosen] = rows[places - 1][chosen - 1] + rows[places - 1][chosen];
            chosen += 1;
        }
        places += 1;
    }
    rows
};

fn colourings(plies: usize) -> u32 {
    CHOOSE[plies][plies / 2]
}

/// The lowest code of a position with `plies`.
fn first(plies: usize) -> u32 {
    (0..plies).map(|fewer| CHOOSE[fewer + DIVIDERS][DIVIDERS] * colourings(fewer)).sum()
}

/// The code that `board` shares with its mirror image and with no other, if it has one.
pub fn of(board: Board) -> Option<u32> {
    if board.ply() > DEEPEST || board.own.count_ones() != board.all.count_ones() / 2 {
        return None;
    }
    let mirrored = board.mirrored();
    let board =
        if (board.all, board.own) < (mirrored.all, mirrored.own) { board } else { mirrored };
    let (mut heights, mut colours, mut discs, mut own) = (0, 0, 0, 0);
    for index in 0..=DIVIDERS {
        for cell in each(board.all & column(index as u8)) {
            if board.own & cell != 0 {
                own += 1;
                colours += CHOOSE[discs][own];
            }
            discs += 1;
        }
        if index < DIVIDERS {
            heights += CHOOSE[discs + index][index + 1];
        }
    }
    Some(first(discs) + heights * colourings(discs) + colours)
}

/// The position that has `code`.
#[cfg(any(test, feature = "tools"))]
pub fn board(code: u32) -> Option<Board> {
    /// The places of choice number `rank`, as bits.
    fn choice(mut rank: u32, chosen: usize) -> u32 {
        (1..=chosen).rev().fold(0, |places, left| {
            let place = CHOOSE.partition_point(|row| row[left] <= rank) - 1;
            rank -= CHOOSE[place][left];
            places | 1 << place
        })
    }
    let plies = (0..=DEEPEST as usize).find(|plies| code < first(plies + 1))?;
    let rank = code - first(plies);
    let dividers = choice(rank / colourings(plies), DIVIDERS);
    let mut colours = choice(rank % colourings(plies), plies / 2);
    let (mut board, mut bottom, mut cell) = (Board::default(), 1, 1);
    for place in 0..plies + DIVIDERS {
        if dividers >> place & 1 == 1 {
            bottom <<= 8;
            cell = bottom;
        } else {
            board.all |= cell;
            board.own |= cell * u64::from(colours & 1);
            (cell, colours) = (cell << 1, colours >> 1);
        }
    }
    Some(board)
}
