//! The hero and the monsters, and the body that they have in common.

use oraksil_engine::{Point, Seed};
use serde::{Deserialize, Serialize};

use super::{Onslaught, Pack, World};
use crate::generate;
use crate::tables::{Charm, Gait, Kind, Tool, Weapon};

const FIRST_HEALTH: i32 = 14;

/// How many turns a hunter goes on looking for a hero whom it cannot see.
pub(super) const PATIENCE: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Hero,
    Monster(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) at: Point,
    pub(crate) health: i32,
    pub(crate) max_health: i32,
    /// The turns left of each [`Condition`].
    conditions: [u8; Condition::ALL.len()],
}

/// A state that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Stunned,
    Snared,
    Afraid,
    Lulled,
    Poisoned,
    Hidden,
    Tipsy,
}

impl Condition {
    pub(crate) const ALL: [Self; 7] = [
        Self::Stunned,
        Self::Snared,
        Self::Afraid,
        Self::Lulled,
        Self::Poisoned,
        Self::Hidden,
        Self::Tipsy,
    ];
}

impl Body {
    fn new(at: Point, health: i32) -> Self {
        Self { at, health, max_health: health, conditions: Default::default() }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub(crate) fn wounds(&self) -> i32 {
        self.max_health - self.health
    }

    pub(crate) fn turns_of(&self, condition: Condition) -> u8 {
        self.conditions[condition as usize]
    }

    pub(crate) fn is(&self, condition: Condition) -> bool {
        self.turns_of(condition) > 0
    }

    pub(super) fn set(&mut self, condition: Condition, turns: u8) {
        self.conditions[condition as usize] = turns;
    }

    /// Takes a turn off each condition, but for those that have changed since `before`.
    pub(super) fn recover_since(&mut self, before: &Self) {
        for (turns, &was) in self.conditions.iter_mut().zip(&before.conditions) {
            if *turns == was {
                *turns = was.saturating_sub(1);
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub(crate) body: Body,
    pub(crate) weapon: Weapon,
    pub(crate) pack: Pack,
    pub(crate) charms: Vec<Charm>,
    /// The turns until the splash is ready.
    pub(crate) refill: u8,
    /// Where the hero stood before this turn.
    pub(super) footprint: Point,
}

impl Hero {
    /// One who starts below the first level has some of what the levels above hold.
    pub(super) fn equipped_for(seed: Seed, depth: u8) -> Self {
        let generate::Kit { weapon, tools, charms } = generate::kit(seed, depth);
        let mut hero = Self {
            body: Body::new(Point::default(), FIRST_HEALTH),
            weapon,
            pack: Pack::of(&tools),
            charms: Vec::new(),
            refill: 0,
            footprint: Point::default(),
        };
        for charm in charms {
            hero.put_on(charm);
        }
        hero
    }

    pub(super) fn put_on(&mut self, charm: Charm) {
        self.charms.push(charm);
        if charm == Charm::Garlic {
            self.body.max_health += 5;
            self.body.health += 5;
        }
    }

    pub(crate) fn wears(&self, charm: Charm) -> bool {
        self.charms.contains(&charm)
    }

    pub(crate) fn gait(&self) -> Gait {
        if self.wears(Charm::Robe) { Gait::Flies } else { Gait::Walks }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub(crate) kind: Kind,
    pub(crate) body: Body,
    pub(super) mind: Mind,
    /// The turns until it can use its power again.
    pub(super) cooldown: u8,
    /// The cells that it will strike on its next turn.
    pub(super) marks: Vec<Point>,
    /// What the imugi last marked them for.
    pub(super) onslaught: Option<Onslaught>,
    /// How far its own rule has gone: an eoduksini's size, a gangsi's deaths, the imugi's dives.
    pub(super) stage: u8,
    pub(super) stolen: Option<Tool>,
    /// The turn on which the hero last saw it.
    pub(super) seen_on: Option<u32>,
    /// Where the hero last saw it, if it was keeping still.
    pub(super) seen_resting: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mind {
    Asleep,
    Wandering { goal: Point },
    Hunting { trail: Point, patience: u8 },
}

impl Mind {
    pub(super) fn hunting(trail: Point) -> Self {
        Self::Hunting { trail, patience: PATIENCE }
    }
}

/// What anyone who looks at a monster can tell of its mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Asleep,
    Wandering,
    Hunting,
    Searching,
    Fleeing,
    Stunned,
    WindingUp,
}

impl Monster {
    pub(super) fn new(kind: Kind, at: Point, mind: Mind) -> Self {
        let body = Body::new(at, kind.row().health);
        Self {
            kind,
            body,
            mind,
            cooldown: 0,
            marks: Vec::new(),
            onslaught: None,
            stage: 0,
            stolen: None,
            seen_on: None,
            seen_resting: None,
        }
    }

    pub(crate) fn mood(&self) -> Mood {
        match self.mind {
            _ if self.body.is(Condition::Stunned) => Mood::Stunned,
            _ if !self.marks.is_empty() => Mood::WindingUp,
            Mind::Asleep => Mood::Asleep,
            _ if self.body.is(Condition::Afraid) || self.stolen.is_some() => Mood::Fleeing,
            Mind::Wandering { .. } => Mood::Wandering,
            Mind::Hunting { patience: PATIENCE, .. } => Mood::Hunting,
            Mind::Hunting { .. } => Mood::Searching,
        }
    }

    pub(crate) fn is_unaware(&self) -> bool {
        !matches!(self.mind, Mind::Hunting { .. })
    }

    /// Whether it is after the hero, and can do harm.
    pub(crate) fn is_menace(&self) -> bool {
        !self.is_unaware() && self.mood() != Mood::Fleeing && self.kind != Kind::Jangseung
    }

    /// Whether no blow, wind or water can move it.
    pub(crate) fn is_immovable(&self) -> bool {
        matches!(self.kind, Kind::Jangseung | Kind::Reaper | Kind::Imugi)
    }
}

impl World {
    pub(super) fn body(&self, who: Who) -> &Body {
        match who {
            Who::Hero => &self.hero.body,
            Who::Monster(index) => &self.level.monsters[index].body,
        }
    }

    pub(super) fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Hero => &mut self.hero.body,
            Who::Monster(index) => &mut self.level.monsters[index].body,
        }
    }

    pub(super) fn gait(&self, who: Who) -> Gait {
        match who {
            Who::Hero => self.hero.gait(),
            Who::Monster(index) => self.level.monsters[index].kind.row().gait,
        }
    }

    /// Stuns, snares, scares or lulls someone, and says whether it took.
    pub(super) fn afflict(&mut self, who: Who, condition: Condition, mut turns: u8) -> bool {
        if let Who::Monster(index) = who {
            let monster = &mut self.level.monsters[index];
            match monster.kind {
                Kind::Reaper => return false,
                Kind::Imugi => turns = turns.min(3),
                _ => {}
            }
            if condition != Condition::Snared {
                monster.marks.clear();
            }
        }
        let body = self.body_mut(who);
        body.set(condition, turns.max(body.turns_of(condition)));
        true
    }
}
