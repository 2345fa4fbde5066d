//! The plain solver that the tuned one is tested against. It shares no code with it.

use std::collections::HashMap;

/// Columns of discs, bottom first: 0 for the first player's, 1 for the second's.
type Columns = [Vec<u8>; 7];

/// Whether the top disc of `column` is one of four in a line.
fn has_won(columns: &Columns, column: usize) -> bool {
    let row = columns[column].len() - 1;
    let at = |across: isize, up: isize| {
        columns.get(column.checked_add_signed(across)?)?.get(row.checked_add_signed(up)?)
    };
    let run = |across: isize, up: isize| {
        (1..4).take_while(|step| at(across * step, up * step) == at(0, 0)).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .any(|(across, up)| run(across, up) + run(-across, -up) >= 3)
}

/// The best score of any move, by trying them all.
fn minimax(columns: &mut Columns, known: &mut HashMap<Columns, i32>) -> i32 {
    if let Some(&score) = known.get(columns) {
        return score;
    }
    let played: usize = columns.iter().map(Vec::len).sum();
    let mut best = None;
    for column in 0..7 {
        if columns[column].len() < 6 {
            columns[column].push((played % 2) as u8);
            let own_discs = played as i32 / 2 + 1;
            let score =
                if has_won(columns, column) { 22 - own_discs } else { -minimax(columns, known) };
            best = best.max(Some(score));
            columns[column].pop();
        }
    }
    known.insert(columns.clone(), best.unwrap_or(0));
    best.unwrap_or(0)
}

/// The score after `moves`, written as the digits 1 to 7.
pub fn score(moves: &str) -> i32 {
    let mut columns = Columns::default();
    for (index, digit) in moves.bytes().enumerate() {
        columns[usize::from(digit - b'1')].push((index % 2) as u8);
    }
    minimax(&mut columns, &mut HashMap::new())
}
