//! What a run has from rules version 3 on: the terms that it was begun on, and what is at stake.

use oraksil_engine::{Rng, StateHasher};
use serde::{Deserialize, Serialize};

use super::bargains::{Bout, Deal};
use super::{Event, RunEvent, World};
use crate::ruleset::HeroRules;
use crate::tables::{Charm, HeroKind, Kind, Prize, Twist, Vow};

/// What the player chooses before a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) hero: HeroKind,
    /// How many of the vows are kept.
    pub(crate) vow: u8,
    pub(crate) twist: Twist,
}

impl Terms {
    pub(crate) fn keeps(self, vow: Vow) -> bool {
        self.vow >= vow.number()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Run {
    pub(super) terms: Terms,
    pub(super) incense: u32,
    /// The charms that this run may offer, next first.
    pub(super) deck: Vec<Charm>,
    /// This level's bargains that are still open.
    pub(super) deals: Vec<Deal>,
    pub(super) bout: Option<Bout>,
    pub(super) has_key: bool,
    /// Whether the turtle shell will soften the next blow.
    pub(super) has_shell_up: bool,
    /// The bound spirit and its health, on the way between two levels.
    pub(super) follower: Option<(Kind, i32)>,
}

/// What a run draws random numbers for. Each has its own stream, so that none shifts another's.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Start,
    Vows,
    Bargains,
    Gifts,
}

impl World {
    pub(crate) fn has_heroes(&self) -> bool {
        self.ruleset().hero_rules == HeroRules::FourHeroes
    }

    pub(crate) fn terms(&self) -> Terms {
        self.run.terms
    }

    pub(super) fn keeps(&self, vow: Vow) -> bool {
        self.run.terms.keeps(vow)
    }

    /// Random numbers that follow from the seed and the depth alone, whatever the hero has done.
    pub(super) fn level_rng(&self, stream: Stream) -> Rng {
        Rng::stream(self.seed, 1000 * (stream as u64 + 1) + u64::from(self.level.depth))
    }

    pub(super) fn record_run_event(&mut self, event: RunEvent) {
        self.journal.record(Event::Run(event));
    }

    /// Before the first level is entered.
    pub(super) fn begin_run(&mut self, terms: Terms) {
        self.run.terms = terms;
        let mut rng = Rng::stream(self.seed, 1000 * (Stream::Start as u64 + 1));
        self.shuffle_charms(&mut rng);
        self.equip_hero(&mut rng);
        self.run.incense = self.first_incense();
    }

    pub(super) fn run_on_arrival(&mut self) {
        self.hero.previous_cell = self.hero.body.at;
        (self.run.bout, self.run.has_key) = (None, false);
        if self.journal.levels.len() == 1 {
            self.announce_terms();
        } else {
            let prize = if self.level.prize == Some(Prize::Incense) { 100 } else { 0 };
            self.add_incense(self.incense_per_level() + prize);
        }
        self.apply_terms_to_level();
        self.stock_shrine();
        self.place_bargains();
        self.wake_monsters_if_sleepless();
        self.bring_follower();
        self.charms_on_arrival();
    }

    pub(super) fn run_on_leaving(&mut self) {
        self.take_follower();
        self.charms_on_leaving();
    }

    /// When a foe has died, or has been bound for good.
    pub(super) fn count_defeat(&mut self, index: usize) {
        self.journal.level_stats().kills += 1;
        self.journal.tally.count_slain(self.level.monsters[index].kind);
        self.bargains_on_defeat(index);
        self.charms_on_defeat(index);
    }

    pub(super) fn hash_run(&self, hasher: &mut StateHasher) {
        if self.has_heroes() {
            hasher.add(&self.run);
        }
    }
}
