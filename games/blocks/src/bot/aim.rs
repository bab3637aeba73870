//! What the bot is playing for.

use super::network::{Network, ROW, Value};
use super::outlook::{Outlook, holes};
use super::senses::Company;
use crate::piece::Kind;
use crate::rules::{Goal, Rules};
use crate::scoring::Clear;

/// Every piece pays about what it earns on average, which keeps the network's values near zero.
const RENT: Value = ROW * 2 / 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The most attack a piece, which also makes the most points.
    Attack,
    /// The same, with room kept for an opponent's garbage.
    Duel,
    /// The fewest pieces to the floor.
    Clear,
}

impl Aim {
    pub(crate) fn of(rules: &Rules) -> Self {
        match rules.goal {
            Goal::Lines | Goal::Dig => Self::Clear,
            Goal::Versus => Self::Duel,
            _ => Self::Attack,
        }
    }

    pub(super) fn company(self) -> Company {
        if self == Self::Attack { Company::Alone } else { Company::Opposed }
    }

    /// What a lock gains.
    pub(super) fn reward(self, clear: &Clear) -> Value {
        let rows = if self == Self::Clear { clear.rows } else { clear.attack() };
        rows as Value * ROW - RENT
    }

    pub(super) fn worth(self, outlook: &Outlook, coming: &[Kind], network: &Network) -> Value {
        let learned = network.value(outlook, coming, self.company());
        match self {
            Self::Attack | Self::Duel => learned,
            Self::Clear => learned / 2 - untidiness(outlook),
        }
    }
}

/// The network likes overhangs, which make spins. A race has no use for them.
fn untidiness(outlook: &Outlook) -> Value {
    let (mut holed_rows, mut cover) = (0, 0);
    for column in outlook.columns {
        let holes = holes(column);
        holed_rows |= holes;
        cover += holes.checked_ilog2().map_or(0, |top| (column >> top).count_ones());
    }
    holed_rows.count_ones() as Value * 2 * ROW + cover as Value * ROW / 16
}
