//! What has just happened on a board, of which effects and sounds are made. No rule reads it.

use oraksil_engine::{Cue, Moment};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::player::Lock;
use crate::scoring::Clear;
use crate::time::Micros;

pub(crate) const DANGEROUS_HEIGHT: i8 = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub(crate) lock: Option<Lock>,
    /// The last lock that was worth calling out.
    pub(crate) feat: Option<(Micros, Clear)>,
    pub(crate) level_up: Option<Micros>,
}

impl Recent {
    /// Takes in a lock that left this board.
    pub(crate) fn celebrate(&mut self, lock: Lock, board: &Board, moment: &mut Moment) {
        let clear = lock.clear;
        let height_before = self.lock.as_ref().map_or(0, |last| last.uncleared.board().height());
        for (happened, cue) in [
            (clear.rows > 0, Cue::Clear(clear.rows.min(4) as u8)),
            (clear.combo > 0, Cue::Streak(clear.combo.min(12) as u8)),
            (clear.spin.is_some() || clear.empties_board, Cue::Flourish),
            (board.height() >= DANGEROUS_HEIGHT && height_before < DANGEROUS_HEIGHT, Cue::Alert),
        ] {
            if happened {
                moment.cue(cue);
            }
        }
        if clear.points > 0 {
            self.feat = Some((lock.at, clear));
        }
        self.lock = Some(lock);
    }
}
