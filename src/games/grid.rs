//! Cells and rectangular boards.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board, counted from 0 at the top left. It displays as `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// Rows above this cell.
    pub row: u8,
    /// Columns to its left.
    pub col: u8,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Reads `b2`. Columns go on past `z` as a spreadsheet's do.
    pub fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let mut col: u8 = 0;
        for letter in letters.bytes() {
            if !letter.is_ascii_alphabetic() {
                return None;
            }
            col = col.checked_mul(26)?.checked_add(letter.to_ascii_lowercase() - b'a' + 1)?;
        }
        Some(Self::new(digits.parse::<u8>().ok()?.checked_sub(1)?, col.checked_sub(1)?))
    }

    /// The letters of this cell's column.
    pub fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'a' + index);
        (self.col / 26)
            .checked_sub(1)
            .map(letter)
            .into_iter()
            .chain([letter(self.col % 26)])
            .collect()
    }

    /// The row and column as people count them, from 1.
    pub fn counted(self) -> (usize, usize) {
        (usize::from(self.row) + 1, usize::from(self.col) + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.counted().0)
    }
}

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// How many rows.
    pub rows: u8,
    /// How many columns.
    pub cols: u8,
}

impl Size {
    /// A board of `rows` by `cols`.
    pub const fn new(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    /// Reads `4x5`.
    pub fn parse(text: &str) -> Option<Self> {
        let (rows, cols) = text.split_once(['x', 'X'])?;
        Some(Self::new(rows.parse().ok()?, cols.parse().ok()?)).filter(|size| size.area() > 0)
    }

    /// How many cells there are.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The place of `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// The cell at `index` in reading order.
    pub fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index / cols) as u8, (index % cols) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Whether `cell` is in the first, third, fifth or a higher odd row from the bottom.
    pub fn is_odd_from_bottom(self, cell: Cell) -> bool {
        (self.rows - cell.row) % 2 == 1
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A board with `value_at` each cell.
    pub fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value_at).collect() }
    }

    /// A board from its rows, top first. `None` unless they make a rectangle.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Option<Self> {
        let cols = rows.first().map(Vec::len).filter(|&cols| cols > 0)?;
        let size = Size::new(rows.len().try_into().ok()?, cols.try_into().ok()?);
        let even = rows.iter().all(|row| row.len() == cols);
        even.then(|| Self { size, values: rows.into_iter().flatten().collect() })
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(usize::from(self.size.cols))
    }

    /// A board of the same shape with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T: Copy> Grid<T> {
    /// A board with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.size.cells().zip(self.values.iter().copied())
    }

    /// A copy with `value` at `cell`.
    pub fn with(&self, cell: Cell, value: T) -> Self {
        let mut changed = self.clone();
        changed[cell] = value;
        changed
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
