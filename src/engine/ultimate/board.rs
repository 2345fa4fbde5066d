//! A position of Ultimate as nine-bit masks. The same masks serve a small board's cells and the nine boards.

use crate::games::{Cell, Move, Player, Position, ultimate};

/// All nine.
pub const NINE: u16 = 0x1ff;
/// How many cells there are.
pub const AREA: i32 = 81;
/// More marks than a game has, for a board or a game that cannot be won.
pub const NEVER: i32 = 100;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// What one player's marks among nine cells amount to.
#[derive(Clone, Copy)]
struct Pattern {
    /// The cells that would complete a line.
    finishes: u16,
    /// One bit for each line with at least one mark, and with at least two.
    lines: [u8; 2],
}

static PATTERNS: [Pattern; 512] = {
    let mut patterns = [Pattern { finishes: 0, lines: [0; 2] }; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (marks, line) = (index / 8, index % 8);
        let cells: u16 = 1 << LINES[line][0] | 1 << LINES[line][1] | 1 << LINES[line][2];
        let count = (cells & marks as u16).count_ones();
        patterns[marks].lines[0] |= ((count >= 1) as u8) << line;
        patterns[marks].lines[1] |= ((count >= 2) as u8) << line;
        patterns[marks].finishes |= if count == 2 { cells & !(marks as u16) } else { 0 };
        index += 1;
    }
    patterns
};

#[inline(always)]
fn pattern(marks: u16) -> Pattern {
    PATTERNS[usize::from(marks & NINE)]
}

/// The place of each set bit.
#[inline(always)]
pub fn places(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Nine times the place of a move's small board, plus its place in that.
pub fn code(Move { cell, .. }: Move) -> u8 {
    9 * place(ultimate::place_of(cell)) + place(ultimate::place_named_by(cell))
}

fn place(cell: Cell) -> u8 {
    3 * cell.row + cell.col
}

/// A position that nobody has won.
#[derive(Clone, Copy, Default)]
pub struct Board {
    /// Each side's marks in each small board.
    marks: [[u16; 9]; 2],
    /// The small boards that each side has won.
    won: [u16; 2],
    /// Those that are won or full.
    closed: u16,
    /// Those that the mover may play in.
    pub allowed: u16,
    /// The side to move.
    pub mover: usize,
    /// How many marks there are.
    pub ply: i32,
}

impl Board {
    /// The compact form of `position`.
    pub fn of(position: &Position) -> Self {
        let (view, mut board) = (position.view(), Self::default());
        for (cell, face) in view.board.iter() {
            let Some(token) = face.shown() else { continue };
            let code = usize::from(code(Move::at(cell)));
            board.mover = Player::of_token(token).index();
            board.play(code / 9, code % 9);
        }
        board.mover = view.status.to_move().map_or(0, Player::index);
        board.allowed =
            view.legal.into_iter().fold(0, |boards, legal| boards | 1 << (code(legal) / 9));
        board
    }

    /// The free cells of the small board at `place`.
    #[inline(always)]
    pub fn free(&self, place: usize) -> u16 {
        NINE & !(self.marks[0][place] | self.marks[1][place])
    }

    /// The free cells that would win the small board at `place` for `side`.
    #[inline(always)]
    pub fn captures(&self, side: usize, place: usize) -> u16 {
        pattern(self.marks[side & 1][place]).finishes & self.free(place)
    }

    /// Whether the mover can win the game at once.
    #[inline(always)]
    pub fn can_win(&self) -> bool {
        let deciding = pattern(self.won[self.mover & 1]).finishes & self.allowed;
        places(deciding).any(|place| self.captures(self.mover, place) != 0)
    }

    /// Whether the small board at `place` is won or full.
    #[inline(always)]
    pub fn is_closed(&self, place: usize) -> bool {
        self.closed >> place & 1 == 1
    }

    /// Marks `cell` of the small board at `place`.
    #[inline(always)]
    pub fn play(&mut self, place: usize, cell: usize) {
        let side = self.mover & 1;
        let captured = (pattern(self.marks[side][place]).finishes >> cell & 1) << place;
        self.marks[side][place] |= 1 << cell;
        self.won[side] |= captured;
        self.closed |= captured | u16::from(self.free(place) == 0) << place;
        self.allowed = if self.is_closed(cell) { NINE & !self.closed } else { 1 << cell };
        (self.mover, self.ply) = (side ^ 1, self.ply + 1);
    }

    /// The fewest marks with which `side` could win the game, or at least [`NEVER`].
    #[inline(always)]
    pub fn marks_needed(&self, side: usize) -> i32 {
        let side = side & 1;
        let mut needs = [NEVER; 9];
        for place in places(NINE & !self.closed) {
            let open = !pattern(self.marks[side ^ 1][place]).lines[0];
            let [one, two] =
                pattern(self.marks[side][place]).lines.map(|lines| i32::from(lines & open != 0));
            needs[place] = if open == 0 { NEVER } else { 3 - one - two };
        }
        places(self.won[side]).for_each(|place| needs[place] = 0);
        LINES.iter().map(|&[a, b, c]| needs[a] + needs[b] + needs[c]).min().unwrap_or(NEVER)
    }

    /// All that decides the score. The marks in a closed board count only through the ply.
    #[inline(always)]
    pub fn words(&self) -> [u128; 3] {
        let mut words = [0; 3];
        for place in 0..9 {
            let both = u32::from(self.marks[0][place]) << 9 | u32::from(self.marks[1][place]);
            words[place / 6] |=
                u128::from(if self.is_closed(place) { 0 } else { both }) << (place % 6 * 18);
        }
        let parts = [
            self.won[0],
            self.won[1],
            self.closed,
            self.allowed,
            self.ply as u16,
            self.mover as u16,
        ];
        words[2] = parts.into_iter().fold(0u64, |word, part| word << 9 | u64::from(part)).into();
        words
    }
}
