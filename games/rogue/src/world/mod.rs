//! The rules of the dungeon. Its fields are private to this module: the screen and the bots learn
//! of it through `knowledge.rs`, which tells only what the hero knows.
//!
//! A turn goes: the hero acts, then each monster, then fire and gas.

mod body;
mod combat;
mod commands;
mod foresight;
mod hazards;
mod imugi;
mod journal;
mod knowledge;
mod minds;
mod pack;
mod powers;
#[cfg(test)]
mod tests;
mod tools;
mod travel;

use oraksil_engine::{Point, Rng, Seed};
use serde::{Deserialize, Serialize};

pub(crate) use body::{Condition, Hero, Monster, Mood};
use body::{Mind, Who};
pub(crate) use commands::{Command, Intent};
pub(crate) use foresight::{Danger, Flight};
pub(crate) use imugi::{LUNGE, Onslaught};
pub(crate) use journal::{Cause, Ending, Event, Flash, Journal, Lesson, Notice};
use knowledge::{Knowledge, Lens};
pub(crate) use pack::PACK_SIZE;
use pack::Pack;
pub(crate) use travel::Errand;

use crate::generate::{self, DEEPEST, MAP_SIZE, SHRINE_OFFERS};
use crate::grid::Grid;
use crate::tables::{Charm, Kind, Region, Tool};
use crate::terrain::{Air, Map};

/// The turns that the hero has on each level before the reaper comes.
pub(crate) const INCENSE: u32 = 350;
pub(crate) const LOW_INCENSE: u32 = 60;
const FALL_DAMAGE: i32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct World {
    seed: Seed,
    rng: Rng,
    hero: Hero,
    level: Level,
    knowledge: Knowledge,
    journal: Journal,
    turns: u32,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Level {
    depth: u8,
    region: Region,
    map: Map,
    air: Grid<Air>,
    entry: Point,
    /// The dead stay until the turn ends, so that an index holds for a whole turn.
    monsters: Vec<Monster>,
    loot: Vec<Loot>,
    gifts: Vec<Charm>,
    turns: u32,
    /// Set when the hero has left, until the turn is over and the next level can be made.
    is_left: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Loot {
    at: Point,
    tool: Tool,
    is_known: bool,
    /// Whether the hero has stood on it and left it, so that it stops no more walks.
    is_passed: bool,
}

impl Level {
    fn new(seed: Seed, depth: u8, hero: &Hero) -> Self {
        let generate::Blueprint { region, map, entry, spawns, tools, charms } =
            generate::level(seed, depth);
        let monsters = spawns.iter().map(|spawn| {
            let mind = if spawn.asleep { Mind::Asleep } else { Mind::Wandering { goal: spawn.at } };
            Monster::new(spawn.kind, spawn.at, mind)
        });
        let gifts = charms.into_iter().filter(|&charm| !hero.wears(charm));
        Self {
            depth,
            region,
            map,
            air: Grid::new(MAP_SIZE, Air::Clear),
            entry,
            monsters: monsters.collect(),
            loot: tools
                .into_iter()
                .map(|(at, tool)| Loot { at, tool, is_known: false, is_passed: false })
                .collect(),
            gifts: gifts.take(if depth < DEEPEST { SHRINE_OFFERS } else { 0 }).collect(),
            turns: 0,
            is_left: false,
        }
    }
}

impl World {
    pub(crate) fn new(seed: Seed, depth: u8) -> Self {
        let hero = Hero::equipped_for(seed, depth);
        let mut world = Self {
            seed,
            rng: Rng::new(seed),
            level: Level::new(seed, depth, &hero),
            hero,
            knowledge: Knowledge::new(),
            journal: Journal::default(),
            turns: 0,
            ending: None,
        };
        world.arrive_on_level();
        world
    }

    /// Lets everything but the hero have its turn.
    fn finish_turn(&mut self) {
        self.turns += 1;
        self.level.turns += 1;
        self.journal.turn_input = self.journal.input;
        self.look_around();
        // Monsters that appear during the turn wait for the next.
        for index in 0..self.level.monsters.len() {
            if self.is_going_on() && self.level.monsters[index].body.is_alive() {
                self.take_turn(index);
            }
        }
        if self.is_going_on() {
            self.stir_air();
            self.burn_incense();
            if !self.hero.pack.is_full() {
                self.pick_up();
            }
        }
        self.level.monsters.retain(|monster| monster.body.is_alive());
        if self.level.is_left && self.ending.is_none() {
            self.level = Level::new(self.seed, self.level.depth + 1, &self.hero);
            self.knowledge = Knowledge::new();
            self.journal.flashes.clear();
            self.arrive_on_level();
        } else {
            self.look_around();
        }
    }

    fn is_going_on(&self) -> bool {
        self.ending.is_none() && !self.level.is_left
    }

    fn arrive_on_level(&mut self) {
        self.hero.body.at = self.level.entry;
        self.hero.body.set(Condition::Snared, 0);
        self.journal.open_chapter(self.level.depth, self.level.region);
        if self.level.depth == 1 {
            self.journal.teach(Lesson::Moving);
        }
        self.look_around();
    }

    fn burn_incense(&mut self) {
        if self.level.turns == INCENSE - LOW_INCENSE {
            self.journal.notice(Notice::IncenseLow);
        } else if self.level.turns == INCENSE {
            let entry = self.level.entry;
            let places = self.level.map.spread(entry, i32::MAX, |_| true);
            if let Some(at) = places.into_iter().find(|&at| self.is_vacant(at)) {
                self.summon(Kind::Reaper, at);
                self.journal.record(Event::Deed(Kind::Reaper));
            }
        }
    }

    /// Adds a monster that is already after the hero.
    fn summon(&mut self, kind: Kind, at: Point) -> &mut Monster {
        let index = self.level.monsters.len();
        self.level.monsters.push(Monster::new(kind, at, Mind::hunting(self.hero.body.at)));
        &mut self.level.monsters[index]
    }

    fn monster_at(&self, at: Point) -> Option<usize> {
        self.level.monsters.iter().position(|m| m.body.at == at && m.body.is_alive())
    }

    fn occupant(&self, at: Point) -> Option<Who> {
        if at == self.hero.body.at {
            Some(Who::Hero)
        } else {
            self.monster_at(at).map(Who::Monster)
        }
    }

    /// Whether a cell is safe ground with no one on it.
    fn is_vacant(&self, at: Point) -> bool {
        self.terrain(Lens::Truth, at).is_safe() && self.occupant(at).is_none()
    }
}
