//! Incense: the clock that brings the reaper, and from rules version 3 on the hero's money too.

use super::{Event, Notice, RunEvent, World};
use crate::ruleset::{DEEPEST, IncenseSupply};
use crate::tables::{Charm, Kind, Twist, Vow};

/// With this many turns left, the player is warned of the reaper.
pub(crate) const LOW_INCENSE: u32 = 60;
/// What each level below the first adds.
const INCENSE_PER_LEVEL: u32 = 170;

impl World {
    /// The turns until the reaper comes.
    pub(crate) fn incense(&self) -> u32 {
        match self.ruleset().incense_supply {
            IncenseSupply::PerLevel => self.ruleset().incense.saturating_sub(self.level.turns),
            IncenseSupply::PerRun => self.run.incense,
        }
    }

    pub(super) fn first_incense(&self) -> u32 {
        let is_prepaid = self.terms().twist == Twist::Fortune;
        let levels = if is_prepaid { DEEPEST - self.level.depth } else { 0 };
        self.ruleset().incense + u32::from(levels) * INCENSE_PER_LEVEL
    }

    /// What the next level will add.
    pub(crate) fn incense_per_level(&self) -> u32 {
        let amount = |applies: bool, incense: u32| if applies { incense } else { 0 };
        let gains = amount(self.terms().twist != Twist::Fortune, INCENSE_PER_LEVEL)
            + amount(self.hero.has_charm(Charm::Lump), 70);
        let losses =
            amount(self.keeps(Vow::Thrift), 20) + amount(self.hero.has_charm(Charm::BlackHat), 50);
        gains.saturating_sub(losses)
    }

    pub(super) fn add_incense(&mut self, incense: u32) {
        if incense > 0 {
            self.run.incense += incense;
            self.record_run_event(RunEvent::IncenseGained(incense));
        }
    }

    pub(super) fn spend_incense(&mut self, incense: u32) {
        if incense > 0 {
            self.record_run_event(RunEvent::IncenseSpent(incense));
            self.lose_incense(incense);
        }
    }

    pub(super) fn burn_incense(&mut self) {
        if self.ruleset().incense_supply == IncenseSupply::PerRun {
            self.lose_incense(1);
            if self.run.incense == 0 && self.level.monsters.iter().all(|it| it.kind != Kind::Reaper)
            {
                self.call_reaper();
            }
        } else if self.level.turns == self.ruleset().incense - LOW_INCENSE {
            self.journal.notice(Notice::IncenseLow);
        } else if self.level.turns == self.ruleset().incense {
            self.call_reaper();
        }
    }

    fn lose_incense(&mut self, incense: u32) {
        let had_enough = self.run.incense > LOW_INCENSE;
        self.run.incense = self.run.incense.saturating_sub(incense);
        if had_enough && self.run.incense <= LOW_INCENSE {
            self.journal.notice(Notice::IncenseLow);
        }
    }

    fn call_reaper(&mut self) {
        let places = self.level.map.flood(self.level.entry, i32::MAX, |_| true);
        if let Some(at) = places.into_iter().find(|&at| self.is_vacant(at)) {
            self.summon(Kind::Reaper, at);
            self.journal.record(Event::PowerUsed(Kind::Reaper));
        }
    }
}
