//! The hero's half of a turn.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::{Cause, Condition, Ending, Event, Flash, Lens, Lesson, Loot, Notice, Who, World};
use crate::grid::{Direction, distance};
use crate::tables::{Charm, Tool, Weapon};
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Steps, or acts on whatever is in the way.
    Move(Direction),
    /// Steps, and does nothing else.
    Walk(Direction),
    Wait,
    Splash(Direction),
    Use {
        slot: usize,
        target: Point,
    },
    /// Leaves the tool in this slot for the one underfoot.
    Swap(usize),
    Accept(Charm),
}

/// What a move comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Attack(Vec<Point>),
    Walk,
    Kick,
    Descend,
    Bathe,
    Pray,
    Wield(Weapon),
    Claim,
    Blocked,
}

impl World {
    /// Starts a new entry in the log. One input may take many turns, or none.
    pub(crate) fn begin_input(&mut self) {
        self.journal.begin_input();
    }

    pub(crate) fn intent(&self, direction: Direction) -> Intent {
        let targets = self.swing(direction);
        if !targets.is_empty() {
            return Intent::Attack(targets);
        }
        if self.level.map.step(self.hero.body.at, direction).is_some() {
            return Intent::Walk;
        }
        match self.terrain(Lens::Known, self.hero.body.at + direction.step()) {
            Terrain::Jar | Terrain::Brazier => Intent::Kick,
            Terrain::Stairs => Intent::Descend,
            Terrain::Spring => Intent::Bathe,
            Terrain::Shrine => Intent::Pray,
            Terrain::Rack(weapon) => Intent::Wield(weapon),
            Terrain::Pearl => Intent::Claim,
            _ => Intent::Blocked,
        }
    }

    /// Carries out a command and plays the turn, unless the command cannot be carried out.
    pub(crate) fn obey(&mut self, command: Command) {
        let before = self.hero.body.clone();
        let (air, refill) = (self.level.air[before.at], self.hero.refill);
        if !self.perform(command) {
            return;
        }
        self.hero.footprint = before.at;
        if self.is_going_on() {
            // Fire or gas that comes to the hero's own cell leaves one turn to step out of it.
            let here = self.hero.body.at;
            let now = self.level.air[here];
            if here != before.at || std::mem::discriminant(&air) == std::mem::discriminant(&now) {
                self.breathe(Who::Hero, now);
            }
            if self.hero.body.is(Condition::Poisoned) {
                self.hurt(Who::Hero, 1, Cause::Venom);
            }
        }
        self.hero.body.recover_since(&before);
        if self.hero.refill == refill {
            self.hero.refill = refill.saturating_sub(1);
        }
        self.finish_turn();
    }

    /// Says whether the command took a turn.
    fn perform(&mut self, command: Command) -> bool {
        match command {
            Command::Move(direction) => return self.move_or_act(direction),
            Command::Walk(direction) => {
                self.arrive(Who::Hero, self.hero.body.at + direction.step());
            }
            Command::Wait => {}
            Command::Splash(direction) => self.splash(direction),
            Command::Use { slot, target } => self.use_tool(slot, target),
            Command::Swap(slot) => {
                let left = self.hero.pack.take(slot);
                self.pick_up();
                self.drop_tool(left, self.hero.body.at);
            }
            Command::Accept(charm) => self.accept(charm),
        }
        true
    }

    fn move_or_act(&mut self, direction: Direction) -> bool {
        let to = self.hero.body.at + direction.step();
        match self.intent(direction) {
            Intent::Attack(cells) => self.strike(&cells),
            Intent::Walk if self.hero.body.is(Condition::Snared) => {
                self.journal.notice(Notice::Struggled);
            }
            Intent::Walk => {
                let target = self.lunge(direction);
                self.arrive(Who::Hero, to);
                if self.is_going_on() {
                    self.strike(target.as_slice());
                }
            }
            Intent::Kick => self.kick(to, direction),
            Intent::Descend => self.level.is_left = true,
            Intent::Bathe if self.hero.body.wounds() == 0 => {
                self.journal.notice(Notice::NotHurt);
                return false;
            }
            Intent::Bathe => {
                self.level.map[to] = Terrain::Water;
                self.hero.body.set(Condition::Poisoned, 0);
                self.heal_hero(self.hero.body.max_health);
                self.flash(self.hero.body.at, Flash::Magic);
            }
            Intent::Wield(weapon) => {
                self.level.map[to] =
                    Terrain::Rack(std::mem::replace(&mut self.hero.weapon, weapon));
                self.journal.record(Event::Wielded(weapon));
            }
            Intent::Claim => self.end(Ending::Won),
            Intent::Pray | Intent::Blocked => return false,
        }
        true
    }

    fn accept(&mut self, charm: Charm) {
        let shrines: Vec<Point> =
            self.level.map.find(|terrain| terrain == Terrain::Shrine).collect();
        for at in shrines {
            self.level.map[at] = Terrain::Floor;
            self.flash(at, Flash::Magic);
        }
        self.level.gifts.clear();
        self.hero.put_on(charm);
        self.journal.record(Event::Blessed(charm));
    }

    pub(super) fn pick_up(&mut self) {
        let Some(index) = self.level.loot.iter().position(|loot| loot.at == self.hero.body.at)
        else {
            return;
        };
        let tool = self.level.loot[index].tool;
        if !self.hero.pack.put(tool) {
            let had_news = self.journal.has_news;
            self.journal.record(Event::NoRoomFor(tool));
            let was_passed = std::mem::replace(&mut self.level.loot[index].is_passed, true);
            self.journal.has_news = had_news || !was_passed;
            return;
        }
        self.level.loot.remove(index);
        self.journal.record(Event::PickedUp(tool));
        self.journal.teach(Lesson::Tools);
    }

    /// Lays a tool on the nearest safe cell that has none.
    pub(super) fn drop_tool(&mut self, tool: Tool, near: Point) {
        let is_bare = |&at: &Point| self.level.loot.iter().all(|loot| loot.at != at);
        let places = self.level.map.find(Terrain::is_safe).filter(is_bare);
        if let Some(at) = places.min_by_key(|&at| distance(at, near)) {
            let (is_known, is_passed) = (self.is_visible(at), at == self.hero.body.at);
            self.level.loot.push(Loot { at, tool, is_known, is_passed });
        }
    }
}
