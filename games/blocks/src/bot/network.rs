//! What a stack is worth: the attack that is still to come from it, as self-play found.
//!
//! Each thing that is noticed adds its row of weights to some sums. The sums that are above zero
//! are weighed again and added up. It is all whole numbers, so every machine gets the same.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instructions")]

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, i16x32};

use super::outlook::Outlook;
use super::senses::{self, CELLS, Company, MOST_NOTICED};
use crate::piece::Kind;
use crate::reach::with_vectors;

/// In 1024ths of a row of attack.
pub(crate) type Value = i32;
pub(super) const ROW: Value = 1024;
/// The worth of a lost game. That of an ordinary stack is near zero.
pub(super) const LOST: Value = -60 * ROW;

pub(super) const SUMS: usize = 64;
/// What 1 is among the weights of the sums.
pub(super) const UNIT: i32 = 256;

/// What a value is worth if it comes a piece later.
pub(super) fn delayed(value: Value) -> Value {
    value * 251 / 256
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) rows: Box<[[i16; SUMS]; CELLS]>,
    pub(super) output: [i16; SUMS],
}

impl Network {
    /// The weights that the game comes with.
    pub(super) fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the senses")
        });
        &TUNED
    }

    pub(super) fn blank() -> Self {
        Self::from_bytes(&vec![0; (CELLS + 1) * 2 * SUMS]).expect("that is the size of a file")
    }

    /// Little-endian 16-bit numbers: the rows, and then the output.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ 2 * SUMS }>() else { return None };
        let read = |row: &[u8; 2 * SUMS]| {
            std::array::from_fn(|sum| i16::from_le_bytes([row[2 * sum], row[2 * sum + 1]]))
        };
        let (output, rows) = rows.split_last()?;
        let rows = rows.iter().map(read).collect::<Vec<_>>().try_into().ok()?;
        Some(Self { rows, output: read(output) })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().chain([&self.output]).flatten();
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub(super) fn value(&self, outlook: &Outlook, coming: &[Kind], company: Company) -> Value {
        // Looking first and adding afterward keeps the sums in registers.
        let (mut cells, mut count) = ([0_u16; MOST_NOTICED], 0);
        senses::look(outlook, coming, company, |cell| {
            cells[count] = cell as u16;
            count += 1;
        });
        let total = with_vectors!(Level::new(), simd => self.total(simd, &cells[..count]));
        (total / UNIT).clamp(LOST, -LOST)
    }

    /// The vectors are spelled out because a build that is linked for size finds none by itself,
    /// and would think eight times as slowly.
    #[inline(always)]
    pub(super) fn total<S: Simd>(&self, simd: S, cells: &[u16]) -> i32 {
        let zero = i16x32::splat(simd, 0);
        let (mut front, mut back) = (zero, zero);
        for &cell in cells {
            let (first, second) = halves(simd, &self.rows[usize::from(cell)]);
            (front, back) = (front.saturating_add(first), back.saturating_add(second));
        }
        let (first, second) = halves(simd, &self.output);
        weighed(front.max(zero), first) + weighed(back.max(zero), second)
    }
}

#[inline(always)]
fn halves<S: Simd>(simd: S, row: &[i16; SUMS]) -> (i16x32<S>, i16x32<S>) {
    (i16x32::from_slice(simd, &row[..SUMS / 2]), i16x32::from_slice(simd, &row[SUMS / 2..]))
}

#[inline(always)]
fn weighed<S: Simd>(sums: i16x32<S>, weights: i16x32<S>) -> i32 {
    let (low, high) = sums.widening_mul(weights);
    (low + high).reduce_sum()
}
