//! Each hero's skill. All are aimed along a line.

use oraksil_engine::Point;

use super::{Actor, Cause, Condition, Flash, Notice, Perspective, RunEvent, World};
use crate::grid::{Direction, distance};
use crate::tables::{Charm, HeroKind, Twist, Vow};
use crate::terrain::{Air, Terrain};

const RANGE: usize = 4;
pub(super) const SPLASH_PUSH: usize = 3;
const DIVE_LENGTH: usize = 3;
const DIVE_STUN: u8 = 2;
const THROW_LENGTH: usize = 2;
/// What a throw does, and what a binding does to a foe that is too great for it.
const SKILL_DAMAGE: i32 = 2;
const ROSARY_PRICE: u32 = 10;

impl World {
    /// The turns after each use until the skill is ready again.
    pub(crate) fn full_skill_cooldown(&self) -> u8 {
        if !self.has_heroes() {
            return if self.hero.has_charm(Charm::Gourd) { 5 } else { 15 };
        }
        let mut turns =
            self.terms().hero.row().skill.cooldown + u8::from(self.keeps(Vow::Patience));
        if self.hero.has_charm(Charm::IronHide) {
            turns *= 2;
        }
        if self.terms().twist == Twist::Sleepless { turns.div_ceil(2) } else { turns }
    }

    pub(crate) fn can_use_skill(&self) -> bool {
        self.hero.skill_cooldown == 0
            || self.hero.has_charm(Charm::Rosary) && self.incense() >= ROSARY_PRICE
    }

    /// The incense that using the skill now would burn.
    pub(crate) fn skill_price(&self) -> u32 {
        if self.hero.skill_cooldown > 0 { ROSARY_PRICE } else { 0 }
    }

    pub(super) fn refill_skill(&mut self) {
        let is_swimming = self.terms().hero == HeroKind::Haenyeo
            && self.level.map[self.hero.body.at] == Terrain::Water;
        self.hasten_skill(1 + u8::from(is_swimming));
    }

    pub(super) fn hasten_skill(&mut self, turns: u8) {
        self.hero.skill_cooldown = self.hero.skill_cooldown.saturating_sub(turns);
    }

    /// Whether the skill would do anything this way, as far as the hero can tell.
    pub(crate) fn skill_has_target(&self, way: Direction) -> bool {
        match self.terms().hero {
            HeroKind::Keeper => {
                let (cells, flight) = self.estimate_splash(way);
                flight.is_some()
                    || cells.iter().any(|&at| {
                        matches!(self.seen_air(at), Air::Fire(_))
                            || self.known_terrain(at).is_some_and(Terrain::is_solid)
                    })
            }
            HeroKind::Haenyeo => {
                self.foe_to_pull(way).is_some() || self.dive_end(Perspective::Known, way).is_some()
            }
            HeroKind::Mudang => self.foe_in_line(way, RANGE).is_some(),
            HeroKind::Wrestler => self.foe_in_line(way, 1).is_some(),
        }
    }

    pub(super) fn use_skill(&mut self, way: Direction) {
        self.spend_incense(self.skill_price());
        self.hero.skill_cooldown = self.full_skill_cooldown();
        self.journal.tally.skills += 1;
        match (self.terms().hero, self.foe_in_line(way, RANGE)) {
            (HeroKind::Keeper, _) => self.splash(way),
            (HeroKind::Haenyeo, _) => match self.foe_to_pull(way) {
                Some(index) => self.pull(index, way),
                None => self.dive_along(way),
            },
            (HeroKind::Mudang, Some(index)) => self.ring_bells(index, way),
            (HeroKind::Wrestler, Some(index)) if self.steps_to(index) == 1 => {
                self.throw(index, way);
            }
            _ => {}
        }
        self.charms_after_skill();
    }

    fn steps_to(&self, index: usize) -> i32 {
        distance(self.hero.body.at, self.level.monsters[index].body.at)
    }

    /// The first foe in view along a line, past any allies.
    fn foe_in_line(&self, way: Direction, range: usize) -> Option<usize> {
        let mut line = way.ray(self.hero.body.at).take(range);
        let end = line.find(|&at| {
            self.seen_foe_at(at).is_some() || self.terrain(Perspective::Known, at).is_solid()
        })?;
        self.seen_foe_at(end).and_then(|_| self.foe_at(end))
    }

    fn foe_to_pull(&self, way: Direction) -> Option<usize> {
        self.foe_in_line(way, RANGE).filter(|&index| self.steps_to(index) > 1)
    }

    fn can_land_on(&self, perspective: Perspective, at: Point) -> bool {
        self.terrain(Perspective::Known, at).is_safe()
            && self.terrain(perspective, at).is_safe()
            && self.occupant_in(perspective, at).is_none()
    }

    /// Where a dive ends: on the farthest free ground that no wall comes before.
    fn dive_end(&self, perspective: Perspective, way: Direction) -> Option<Point> {
        let line = way.ray(self.hero.body.at).take(DIVE_LENGTH);
        let line = line.take_while(|&at| !self.terrain(Perspective::Known, at).is_solid());
        line.filter(|&at| self.can_land_on(perspective, at)).last()
    }

    fn show_line(&mut self, way: Direction, steps: i32, flash: Flash) {
        way.ray(self.hero.body.at).take(steps as usize).for_each(|at| self.flash(at, flash));
    }

    fn leap_to(&mut self, to: Point) {
        self.hero.body.set(Condition::Snared, 0);
        self.flash(to, Flash::Trail);
        self.enter_cell(Actor::Hero, to);
    }

    /// Wakes the target, and lets the charms that come before the skill act on it.
    fn begin_skill_on(&mut self, index: usize) {
        self.hero.body.set(Condition::Hidden, 0);
        self.alert(index);
        if self.hero.has_charm(Charm::Kettle) {
            self.hurt(Actor::Monster(index), 3, Cause::Splash);
        }
    }

    /// The cells that a splash wets, up to the first creature or vessel.
    pub(super) fn splash_line(&self, perspective: Perspective, direction: Direction) -> Vec<Point> {
        let mut line = Vec::new();
        for at in direction.ray(self.hero.body.at).take(RANGE) {
            let terrain = self.terrain(perspective, at);
            let is_target = self.occupant_in(perspective, at).is_some() || terrain.is_vessel();
            if is_target || !terrain.is_solid() {
                line.push(at);
            }
            if is_target || terrain.is_solid() || terrain == Terrain::Door {
                break;
            }
        }
        line
    }

    fn splash(&mut self, direction: Direction) {
        self.journal.notice(Notice::Splashed);
        let line = self.splash_line(Perspective::Actual, direction);
        for &at in &line {
            self.flash(at, Flash::Water);
            self.douse(at);
        }
        let Some(&end) = line.last() else { return };
        if let Some(index) = self.monster_at(end) {
            self.begin_skill_on(index);
            self.soak(index);
            if self.hero.has_charm(Charm::Cauldron) {
                self.hurt(Actor::Monster(index), 3, Cause::Splash);
            }
            self.knock_back(Actor::Monster(index), direction, SPLASH_PUSH);
            self.charms_on_skill_target(index);
        } else if self.level.map[end].is_solid() {
            self.kick(end, direction);
        }
    }

    /// What cannot be moved draws the haenyeo to it instead.
    fn pull(&mut self, index: usize, way: Direction) {
        let (monster, steps) = (&self.level.monsters[index], self.steps_to(index));
        let (kind, beside) = (monster.kind, monster.body.at - way.step());
        let is_ordinary = monster.is_ordinary();
        self.show_line(way, steps, Flash::Water);
        self.record_run_event(if is_ordinary { RunEvent::Pulled(kind) } else { RunEvent::Dived });
        self.begin_skill_on(index);
        if is_ordinary {
            self.knock_back(Actor::Monster(index), way.opposite(), steps as usize - 1);
        } else if self.can_land_on(Perspective::Actual, beside) {
            self.leap_to(beside);
        }
        self.dunk_and_stun(index);
    }

    fn dive_along(&mut self, way: Direction) {
        let Some(to) = self.dive_end(Perspective::Actual, way) else { return };
        let (from, steps) = (self.hero.body.at, distance(self.hero.body.at, to));
        let line = way.ray(from).take(steps as usize);
        let foes: Vec<usize> = line.filter_map(|at| self.foe_at(at)).collect();
        self.show_line(way, steps, Flash::Water);
        self.record_run_event(RunEvent::Dived);
        self.cover(&[to], Terrain::Water);
        self.douse(to);
        self.leap_to(to);
        for index in foes {
            self.begin_skill_on(index);
            self.dunk_and_stun(index);
        }
    }

    fn dunk_and_stun(&mut self, index: usize) {
        self.soak(index);
        if self.level.monsters[index].is_ordinary() {
            self.add_condition(Actor::Monster(index), Condition::Stunned, DIVE_STUN);
        }
        self.charms_on_skill_target(index);
    }

    fn ring_bells(&mut self, index: usize, way: Direction) {
        self.show_line(way, self.steps_to(index), Flash::Magic);
        self.begin_skill_on(index);
        let monster = &self.level.monsters[index];
        if !monster.is_ordinary() {
            self.hurt(Actor::Monster(index), SKILL_DAMAGE, Cause::Skill);
        } else if monster.body.is_alive() {
            self.bind(index);
        }
        self.charms_on_skill_target(index);
    }

    /// The wrestler leaps over what he cannot lift, and shoves what hangs over ground that he
    /// cannot stand on.
    fn throw(&mut self, index: usize, way: Direction) {
        let (monster, actor) = (&self.level.monsters[index], Actor::Monster(index));
        let (kind, here, there) = (monster.kind, self.hero.body.at, monster.body.at);
        let is_ordinary = monster.is_ordinary();
        self.flash(there, Flash::Hit);
        self.begin_skill_on(index);
        // If the cauldron has killed it, a paper doll may stand there now.
        let is_clear = self.occupant(there).is_none_or(|it| it == actor);
        if !is_ordinary {
            if self.can_land_on(Perspective::Actual, there + way.step()) {
                self.record_run_event(RunEvent::Leapt(kind));
                self.leap_to(there + way.step());
            }
        } else if is_clear && self.level.map[there].is_safe() {
            self.record_run_event(RunEvent::Threw(kind));
            self.level.monsters[index].marks.clear();
            self.hero.body.at = there;
            self.enter_cell(actor, here);
            self.leap_to(there);
            self.knock_back(actor, way.opposite(), THROW_LENGTH);
        } else {
            self.knock_back(actor, way, THROW_LENGTH);
        }
        self.hurt(actor, SKILL_DAMAGE, Cause::Skill);
        self.charms_on_skill_target(index);
    }
}
