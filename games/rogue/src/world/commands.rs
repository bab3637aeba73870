//! The hero's half of a turn.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::{Actor, Cause, Condition, Ending, Event, Flash, Notice, Perspective, World};
use crate::grid::{Direction, neighbors};
use crate::ruleset::IncenseSupply;
use crate::tables::{Charm, HeroKind, Vow, Weapon};
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// Steps, or acts on whatever is in the way.
    Move(Direction),
    /// Steps, and does nothing else.
    Walk(Direction),
    Wait,
    #[serde(rename = "Splash")]
    Skill(Direction),
    Use {
        slot: usize,
        target: Point,
    },
    /// Leaves the tool in this slot for the one underfoot.
    Swap(usize),
    Accept(Charm),
}

/// What a move in some direction would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveAction {
    Attack(Vec<Point>),
    Walk,
    Kick,
    Descend,
    Bathe,
    Pray,
    Wield(Weapon),
    Claim,
    Bargain,
    Blocked,
}

impl World {
    /// Starts a new entry in the log. One input may take many turns, or none.
    pub(crate) fn begin_input(&mut self) {
        self.journal.begin_input();
        self.begin_recap();
    }

    /// Logs a message of the interface's. It stops a walk or a held key.
    pub(crate) fn report(&mut self, event: Event) {
        self.journal.record(event);
    }

    /// Logs a message of the interface's that stops nothing.
    pub(crate) fn report_quietly(&mut self, event: Event) {
        self.journal.record_quietly(event);
    }

    /// Logs why something cannot be done.
    pub(crate) fn refuse(&mut self, notice: Notice) {
        self.journal.notice(notice);
    }

    pub(crate) fn move_action(&self, direction: Direction) -> MoveAction {
        let targets = self.attack_cells(direction);
        if !targets.is_empty() {
            return MoveAction::Attack(targets);
        }
        if self.level.map.step(self.hero.body.at, direction).is_some() {
            return MoveAction::Walk;
        }
        match self.terrain(Perspective::Known, self.hero.body.at + direction.step()) {
            Terrain::Jar | Terrain::Brazier => MoveAction::Kick,
            Terrain::Stairs => MoveAction::Descend,
            Terrain::Spring => MoveAction::Bathe,
            Terrain::Shrine => MoveAction::Pray,
            Terrain::Rack(weapon) => MoveAction::Wield(weapon),
            Terrain::Pearl => MoveAction::Claim,
            Terrain::Bargain(_) => MoveAction::Bargain,
            _ => MoveAction::Blocked,
        }
    }

    /// Whether the rules allow a command now. A replay may ask for anything.
    pub(crate) fn allows(&self, command: Command) -> bool {
        let (hero, from) = (&self.hero, self.hero.body.at);
        let is_beside = |terrain| neighbors(from).iter().any(|&at| self.level.map[at] == terrain);
        self.ending.is_none()
            && match command {
                Command::Move(direction) => self.move_action(direction) != MoveAction::Blocked,
                Command::Walk(direction) => {
                    let to = self.level.map.step(from, direction);
                    !hero.body.is(Condition::Snared)
                        && to.is_some_and(|to| self.foe_at(to).is_none())
                }
                Command::Wait => true,
                Command::Skill(_) => self.can_use_skill(),
                Command::Use { slot, target } => {
                    hero.pack.get(slot).is_some_and(|tool| self.can_target(tool, target))
                }
                Command::Swap(slot) => hero.pack.get(slot).is_some() && self.has_loot_at(from),
                Command::Accept(charm) => {
                    self.level.offers.contains(&charm) && is_beside(Terrain::Shrine)
                }
            }
    }

    /// Carries out a command that the rules [allow](Self::allows), and plays the rest of the turn.
    pub(crate) fn apply(&mut self, command: Command) {
        let (from, depth) = (self.hero.body.at, self.level.depth);
        self.journal.recap.face(command);
        if self.play_hero_turn(command) {
            self.finish_turn();
        } else if self.has_heroes() {
            // A charm may have let it do much in no time.
            self.level.monsters.retain(|monster| monster.body.is_alive());
            self.update_sight();
        }
        if self.hero.body.at != from && self.level.depth == depth {
            self.journal.recap.path.push(from);
        }
    }

    /// Says whether the command took a turn.
    pub(super) fn play_hero_turn(&mut self, command: Command) -> bool {
        let before = self.hero.body.clone();
        let air = self.level.air[before.at];
        if !self.perform(command) {
            return false;
        }
        self.hero.previous_cell = before.at;
        if self.is_level_active() {
            // Fire or gas that comes to the hero's own cell leaves one turn to step out of it.
            let here = self.hero.body.at;
            let now = self.level.air[here];
            if here != before.at || std::mem::discriminant(&air) == std::mem::discriminant(&now) {
                self.apply_air_damage(Actor::Hero, now);
            }
            if self.hero.body.is(Condition::Poisoned) {
                self.hurt(Actor::Hero, 1, Cause::Venom);
            }
        }
        self.hero.body.tick_conditions(&before);
        match command {
            Command::Skill(_) => {}
            Command::Wait if self.has_heroes() && self.is_threatened() => {}
            _ => self.refill_skill(),
        }
        true
    }

    /// Carries out the command itself, and says whether it takes a turn.
    pub(super) fn perform(&mut self, command: Command) -> bool {
        match command {
            Command::Move(direction) => return self.move_or_act(direction),
            Command::Walk(direction) => {
                self.journal.flashes.push((self.hero.body.at, Flash::Trail));
                self.step_hero(self.hero.body.at + direction.step());
            }
            Command::Wait => self.journal.tally.waits += 1,
            Command::Skill(direction) => self.use_skill(direction),
            Command::Use { slot, target } => {
                self.use_tool(slot, target);
                return !self.is_free_with(Charm::Sleeve);
            }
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
        let (to, kills) = (self.hero.body.at + direction.step(), self.journal.kills());
        match self.move_action(direction) {
            MoveAction::Attack(cells) => self.strike(&cells),
            MoveAction::Walk if self.hero.body.is(Condition::Snared) => {
                self.journal.notice(Notice::Struggled);
            }
            MoveAction::Walk => self.advance(direction),
            MoveAction::Kick => {
                self.kick(to, direction);
                return true;
            }
            MoveAction::Descend => {
                self.region_state.passage = self.passage_at(to);
                self.level.is_exited = true;
            }
            MoveAction::Bathe if self.hero.body.missing_health() == 0 => {
                self.journal.notice(Notice::NotHurt);
                return false;
            }
            MoveAction::Bathe => self.bathe(to),
            MoveAction::Bargain => return self.strike_bargain(to),
            MoveAction::Wield(weapon) => {
                self.level.map[to] =
                    Terrain::Rack(std::mem::replace(&mut self.hero.weapon, weapon));
                self.journal.record(Event::Wielded(weapon));
            }
            MoveAction::Claim => self.end(Ending::Won),
            MoveAction::Pray | MoveAction::Blocked => return false,
        }
        !(self.journal.kills() > kills && self.is_free_with(Charm::Feather))
    }

    /// Leaving the level, or the game, always takes the turn.
    fn is_free_with(&self, charm: Charm) -> bool {
        self.hero.has_charm(charm) && self.is_level_active()
    }

    fn bathe(&mut self, spring: Point) {
        self.level.map[spring] = Terrain::Water;
        self.hero.body.set(Condition::Poisoned, 0);
        self.heal_hero(self.bath_healing());
        if self.grows_by_bathing() {
            self.hero.body.grow(1);
        }
        self.journal.tally.baths += 1;
        self.flash(self.hero.body.at, Flash::Magic);
    }

    /// What the hot spring would restore now.
    pub(crate) fn bath_healing(&self) -> i32 {
        let body = &self.hero.body;
        let most = if self.keeps(Vow::ShortBaths) { body.max_health / 2 } else { i32::MAX };
        body.missing_health().min(most)
    }

    /// Where incense is money, a scratch does not pay for the walk to the spring.
    pub(crate) fn spring_worth_a_walk(&self) -> Option<Point> {
        let is_free = self.ruleset().incense_supply == IncenseSupply::PerLevel;
        let least = if is_free || self.grows_by_bathing() { 1 } else { 3 };
        self.find_known(Terrain::Spring).filter(|_| self.bath_healing() >= least)
    }

    fn grows_by_bathing(&self) -> bool {
        self.has_heroes() && self.terms().hero == HeroKind::Keeper
    }
}
