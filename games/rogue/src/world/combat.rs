//! Blows, wounds and deaths. Damage is fixed, so that a fight can be counted out; only whether a
//! blow lands is left to chance.

use oraksil_engine::Point;

use super::{Cause, Condition, Ending, Event, Flash, Lens, Lesson, Monster, Notice, Who, World};
use crate::grid::{Direction, distance, ring};
use crate::tables::{Charm, Gait, Kind, Weapon};
use crate::terrain::{Air, Terrain};

const MONSTER_AIM: i32 = 80;
/// What wading or choking takes off anyone's chance to hit.
const HAMPERED: i32 = 25;
const FIGHT_NOISE: i32 = 5;

/// One attack, as it is rolled and as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blow {
    /// In percent.
    pub(crate) chance: i32,
    pub(crate) damage: i32,
}

impl Blow {
    /// How many must land to take this much health.
    pub(crate) fn hits_to_kill(self, health: i32) -> Option<i32> {
        (self.damage > 0).then(|| (health + self.damage - 1) / self.damage)
    }
}

impl World {
    pub(crate) fn hero_blow(&self, target: &Monster) -> Blow {
        let hero = &self.hero;
        let bonuses = [
            hero.body.is(Condition::Tipsy),
            hero.wears(Charm::Claw) && hero.body.health * 2 <= hero.body.max_health,
            hero.wears(Charm::Whetstone) && target.body.wounds() == 0,
        ];
        let is_stunned = target.body.is(Condition::Stunned);
        let times = match hero.weapon {
            Weapon::Knife if target.is_unaware() || is_stunned => 4,
            _ if target.is_unaware() => 2,
            _ => 1,
        };
        let damage =
            hero.weapon.row().damage * times + 2 * bonuses.into_iter().map(i32::from).sum::<i32>();
        let cannot_dodge = target.is_unaware()
            || is_stunned
            || target.body.is(Condition::Snared)
            || target.kind.row().gait == Gait::Stands;
        let aim = hero.weapon.row().aim - self.handicap(hero.body.at, hero.gait());
        Blow {
            chance: if cannot_dodge { 100 } else { aim },
            damage: match target.kind {
                Kind::Reaper => 0,
                Kind::Bulgasari => (damage - 2).max(1),
                Kind::Imugi if target.is_scaled() => 1,
                _ => damage,
            },
        }
    }

    /// The blow that a monster in view would deal on its next turn.
    pub(crate) fn monster_blow(&self, monster: &Monster) -> Blow {
        Blow { chance: self.monster_aim(monster), damage: monster.next_damage() }
    }

    fn monster_aim(&self, monster: &Monster) -> i32 {
        let shell = if self.hero.wears(Charm::Shell) { 15 } else { 0 };
        let handicap = self.handicap(monster.body.at, monster.kind.row().gait);
        MONSTER_AIM - shell - handicap
    }

    fn handicap(&self, at: Point, gait: Gait) -> i32 {
        let wades =
            self.level.map[at] == Terrain::Water && matches!(gait, Gait::Walks | Gait::Plods);
        if wades || matches!(self.level.air[at], Air::Gas(_)) { HAMPERED } else { 0 }
    }

    /// The cells that the weapon strikes if the hero, without stepping, attacks this way.
    pub(super) fn swing(&self, direction: Direction) -> Vec<Point> {
        let here = self.hero.body.at;
        let (near, far) = (here + direction.step(), here + direction.step() + direction.step());
        let mut cells = match self.hero.weapon {
            Weapon::Spear if !self.terrain(Lens::Known, near).is_solid() => vec![near, far],
            Weapon::MoonBlade if self.monster_at(near).is_some() => ring(here).collect(),
            _ => vec![near],
        };
        cells.retain(|&at| self.seen_monster_at(at).is_some());
        cells
    }

    /// The cell that a sword strikes as the hero steps this way.
    pub(crate) fn lunge(&self, direction: Direction) -> Option<Point> {
        let beyond = self.hero.body.at + direction.step() + direction.step();
        (self.hero.weapon == Weapon::Sword && self.seen_monster_at(beyond).is_some())
            .then_some(beyond)
    }

    pub(super) fn strike(&mut self, cells: &[Point]) {
        let targets: Vec<usize> = cells.iter().filter_map(|&at| self.monster_at(at)).collect();
        for &index in &targets {
            if self.level.monsters[index].body.is_alive() {
                self.strike_monster(index);
            }
        }
        if !targets.is_empty() {
            self.hero.body.set(Condition::Hidden, 0);
            if !self.hero.wears(Charm::Socks) {
                self.make_noise(self.hero.body.at, FIGHT_NOISE);
            }
        }
    }

    fn strike_monster(&mut self, index: usize) {
        let target = &self.level.monsters[index];
        let (kind, at, was_unhurt) = (target.kind, target.body.at, target.body.wounds() == 0);
        let cause = if target.is_unaware() { Cause::Ambush } else { Cause::Blow };
        let blow = self.hero_blow(target);
        if !self.lands(blow) {
            return self.journal.record(Event::Missed(kind));
        }
        self.hurt(Who::Monster(index), blow.damage, cause);
        if self.hero.weapon == Weapon::Club && was_unhurt {
            self.hurl(Who::Monster(index), Direction::toward(self.hero.body.at, at), 3);
        }
        if self.level.monsters[index].body.is_alive() {
            if self.hero.weapon == Weapon::Flail
                && self.rng.chance(1, 3)
                && self.afflict(Who::Monster(index), Condition::Stunned, 1)
            {
                self.journal.record(Event::Dazed(kind));
            }
            self.after_being_struck(index);
        }
    }

    /// A monster's ordinary attack, from near or far.
    pub(super) fn attack_hero(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (kind, at) = (monster.kind, monster.body.at);
        let blow = Blow { chance: self.monster_aim(monster), damage: monster.damage() };
        if !self.lands(blow) {
            return self.journal.record(Event::Dodged(kind));
        }
        let is_close = distance(at, self.hero.body.at) == 1;
        self.hurt(Who::Hero, blow.damage, Cause::Monster(kind));
        if self.is_going_on() {
            self.after_hitting(index);
            if is_close && self.hero.wears(Charm::Burr) {
                self.hurt(Who::Monster(index), 1, Cause::Burr);
            }
        }
    }

    fn lands(&mut self, blow: Blow) -> bool {
        self.rng.chance(blow.chance as u32, 100)
    }

    pub(super) fn is_immune(&self, who: Who, cause: Cause) -> bool {
        match who {
            Who::Hero => match cause {
                Cause::Fire => self.hero.wears(Charm::Pelt),
                Cause::Gas | Cause::Venom => self.hero.wears(Charm::Mask),
                _ => false,
            },
            Who::Monster(index) => matches!(
                (self.level.monsters[index].kind, cause),
                (Kind::Reaper, _)
                    | (Kind::Wisp | Kind::FireDog, Cause::Fire)
                    | (Kind::Toad, Cause::Gas)
            ),
        }
    }

    pub(super) fn hurt(&mut self, who: Who, damage: i32, cause: Cause) {
        if self.is_immune(who, cause) || !self.body(who).is_alive() {
            return;
        }
        match who {
            Who::Hero if self.ending.is_none() => self.hurt_hero(damage, cause),
            Who::Hero => {}
            Who::Monster(index) => self.hurt_monster(index, damage, cause),
        }
    }

    pub(super) fn hurt_at(&mut self, at: Point, damage: i32, cause: Cause) {
        if let Some(who) = self.occupant(at) {
            self.hurt(who, damage, cause);
        }
    }

    fn hurt_hero(&mut self, damage: i32, cause: Cause) {
        let health = (self.hero.body.health - damage).max(0);
        self.hero.body.health = health;
        self.flash(self.hero.body.at, Flash::Hurt);
        self.journal.record(Event::Wounded(cause, damage));
        let chapter = self.journal.chapter();

        if health > 0 {
            if chapter.closest_call.is_none_or(|(least, _)| health < least) {
                chapter.closest_call = Some((health, cause));
            }
            if health * 2 <= self.hero.body.max_health {
                self.journal.teach(Lesson::Wounds);
            }
        } else if self.hero.wears(Charm::Flower) {
            self.hero.charms.retain(|&charm| charm != Charm::Flower);
            self.hero.body.health = self.hero.body.max_health;
            self.journal.notice(Notice::Revived);
        } else {
            self.end(Ending::Died(cause));
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.journal.record(Event::Ended(ending));
    }

    fn hurt_monster(&mut self, index: usize, damage: i32, cause: Cause) {
        let monster = &mut self.level.monsters[index];
        let (kind, at) = (monster.kind, monster.body.at);
        let damage =
            if (kind, cause) == (Kind::Bulgasari, Cause::Fire) { damage * 2 } else { damage };
        monster.body.health -= damage;
        let survives = monster.body.is_alive();
        self.flash(at, Flash::Hit);
        self.rouse(index);
        if survives {
            self.witness(at, Event::Harmed(kind, cause, damage));
        } else if !self.cheats_death(index, cause) {
            self.witness(at, Event::Killed(kind, cause));
            self.journal.chapter().kills += 1;
            if self.hero.wears(Charm::Bead)
                && self.journal.kills().is_multiple_of(2)
                && self.hero.body.wounds() > 0
            {
                self.journal.notice(Notice::BeadGlowed);
                self.heal_hero(1);
            }
            self.after_dying(index);
        }
    }

    pub(super) fn heal_hero(&mut self, health: i32) {
        let health = health.min(self.hero.body.wounds());
        if health > 0 && self.ending.is_none() {
            self.hero.body.health += health;
            self.journal.record(Event::Healed(health));
        }
    }
}
