//! A set of cells of a board ten wide, packed so that one instruction works on six rows.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use crate::board::Board;
use crate::piece::Spot;

pub(super) const WIDTH: i8 = 10;
pub(super) const ROWS_A_WORD: i8 = 6;
const BITS: u32 = (WIDTH * ROWS_A_WORD) as u32;
const WORD: u64 = (1 << BITS) - 1;
const ROW: u64 = (1 << WIDTH) - 1;
/// A row times this is that row in all six places.
const EVERY_ROW: u64 = WORD / ROW;

/// A step of at most five rows, as the shift of bits that makes it.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    bits: i32,
    /// Where a cell can arrive without having come round a wall.
    columns: u64,
}

impl Shift {
    pub(super) const fn new((x, y): Spot) -> Self {
        let columns = ((ROW << WIDTH >> (WIDTH - x)) & ROW) * EVERY_ROW;
        Self { bits: (WIDTH * y + x) as i32, columns }
    }
}

/// The lowest `6 × WORDS` rows. Bit `10 y + x` of the first word is the cell (x, y).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plane<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Plane<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    pub(super) fn gaps(board: &Board) -> Self {
        Self(array::from_fn(|word| {
            let row = |y| u64::from(board.gaps(word as i8 * ROWS_A_WORD + y)) << (WIDTH * y);
            (0..ROWS_A_WORD).map(row).sum()
        }))
    }

    pub(super) fn single((x, y): Spot) -> Self {
        let mut plane = Self::EMPTY;
        plane.0[(y / ROWS_A_WORD) as usize] = 1 << (y % ROWS_A_WORD * WIDTH + x);
        plane
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    /// Every cell after a step. What leaves the plane is lost.
    pub(super) fn moved(self, shift: Shift) -> Self {
        self.moved_under(0, shift)
    }

    /// The same for a set that goes on upward, with all rows over the plane like its top one.
    pub(super) fn moved_with_sky(self, shift: Shift) -> Self {
        let top_row = self.0[WORDS - 1] >> (BITS - WIDTH as u32);
        self.moved_under(top_row * EVERY_ROW, shift)
    }

    /// These cells and all that are under them.
    pub(super) fn shadow(mut self) -> Self {
        let mut from_above = 0;
        for word in self.0.iter_mut().rev() {
            for rows in [1, 2, 4] {
                *word |= *word >> (rows * WIDTH);
            }
            *word |= from_above;
            from_above = (*word & ROW) * EVERY_ROW;
        }
        self
    }

    /// `sky` is the word that would come after the last.
    fn moved_under(self, sky: u64, Shift { bits, columns }: Shift) -> Self {
        let (words, is_upward, bits) = (self.0, bits >= 0, bits.unsigned_abs());
        Self(if is_upward {
            let below = |i: usize| if i == 0 { 0 } else { words[i - 1] };
            array::from_fn(|i| (words[i] << bits | below(i) >> (BITS - bits)) & columns)
        } else {
            let above = |i: usize| words.get(i + 1).copied().unwrap_or(sky);
            array::from_fn(|i| (words[i] >> bits | above(i) << (BITS - bits)) & columns)
        })
    }
}

impl<const WORDS: usize> BitAnd for Plane<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const WORDS: usize> BitOr for Plane<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const WORDS: usize> Not for Plane<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| word ^ WORD))
    }
}
