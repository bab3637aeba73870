use serde::{Deserialize, Serialize};

use crate::Millis;

/// What a finished game is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Merit {
    /// More is better.
    Points(u64),
    /// Less is better.
    Time(Millis),
    /// It has no place in a ranking, like a race that was not finished.
    Unranked,
}

impl Merit {
    /// Whether it is strictly the better. A goal reached in any time beats any points.
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Points(own), Self::Points(other)) => own > other,
            (Self::Time(own), Self::Time(other)) => own < other,
            (Self::Unranked, _) | (Self::Points(_), Self::Time(_)) => false,
            (_, Self::Unranked) | (Self::Time(_), Self::Points(_)) => true,
        }
    }
}

/// Which of the player's earlier games a game is [drawn against](crate::Game::draw_against).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Race {
    /// The best of any seed, as it ended.
    Splits,
    /// The best of the same seed, played alongside.
    Ghost {
        /// Its head start, which keeps it from hiding behind the player.
        lead: Millis,
    },
}
