//! What each key does to the board.

use oraksil_engine::{Cue, Moment};

use super::{Phase, Player, Report};
use crate::action::Verb;
use crate::piece::Side;
use crate::rules::Rules;
use crate::scoring::Motion;
use crate::system::System;

const POINTS_A_DROPPED_ROW: u64 = 2;

impl Player {
    pub(crate) fn press(
        &mut self,
        verb: Verb,
        rules: &Rules,
        moment: &mut Moment,
    ) -> Option<Report> {
        // A move in a countdown moves nothing, so it cannot be a finesse fault.
        let is_counting_down = rules.system == System::Modern && self.piece().is_none();
        if !is_counting_down || matches!(verb, Verb::Turn(_) | Verb::Hold) {
            self.key_count.press(verb, self.now);
        }
        match (verb, &mut self.phase) {
            (Verb::Turn(turn), Phase::Waiting { facing, .. }) => *facing = facing.after(turn),
            (Verb::Hold, Phase::Waiting { hold, .. }) => *hold = true,
            (Verb::Turn(turn), _) => self.turn(turn, rules, moment),
            (Verb::Hold, _) => return self.hold(rules, moment),
            (Verb::Shift(side), _) => self.start_shift(side, rules, moment),
            (Verb::Wall(side), _) => while self.shift(side, rules, moment) {},
            (Verb::SoftDrop, _) => return self.start_soft_drop(rules, moment),
            (Verb::Sink, _) => while self.fall(true, rules) {},
            (Verb::HardDrop, _) => return self.hard_drop(rules, moment),
            _ => {}
        }
        None
    }

    pub(crate) fn release(&mut self, verb: Verb, rules: &Rules) {
        match (verb, rules.auto_shift()) {
            (Verb::Shift(side), Some(auto)) => {
                if self.piece().is_some() {
                    self.keys.sides.freeze(self.now);
                }
                self.keys.sides.release(side, self.now + auto.repeat);
            }
            (Verb::SoftDrop, _) => self.keys.soft_drop = false,
            _ => {}
        }
    }

    fn start_shift(&mut self, side: Side, rules: &Rules, moment: &mut Moment) {
        let moved = self.shift(side, rules, moment);
        if let Some(auto) = rules.auto_shift() {
            let is_charged = rules.system == System::Nes && !moved;
            self.keys.sides.press(side, if is_charged { self.now } else { self.now + auto.delay });
        }
    }

    fn start_soft_drop(&mut self, rules: &Rules, moment: &mut Moment) -> Option<Report> {
        let moved = self.fall(true, rules);
        match rules.system {
            System::Classic => {}
            System::ClassicWide => _ = self.fall(true, rules),
            System::Nes if !moved && self.piece().is_some() => {
                moment.cue(Cue::Land);
                return self.lock(0, rules);
            }
            System::Nes | System::Modern => self.keys.soft_drop = true,
        }
        None
    }

    fn hard_drop(&mut self, rules: &Rules, moment: &mut Moment) -> Option<Report> {
        let piece = self.piece().filter(|_| self.now >= self.no_drop_until)?;
        let landed = self.board().landing(piece);
        let rows = piece.y - landed.y;
        // A drop of no distance keeps a spin.
        if rows > 0 {
            self.go(landed, Motion::Step, rules);
        }
        if rules.system == System::Modern {
            self.position.tally.score += POINTS_A_DROPPED_ROW * rows as u64;
        }
        moment.cue(Cue::Slam);
        self.lock(rows, rules)
    }

    fn hold(&mut self, rules: &Rules, moment: &mut Moment) -> Option<Report> {
        let piece = self.piece().filter(|_| self.can_hold)?;
        self.key_count.steering = 0;
        let kind = self.swap(piece.kind, moment);
        self.enter(kind, rules)
    }
}
