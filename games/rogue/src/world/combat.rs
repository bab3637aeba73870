//! Blows, wounds and deaths. Damage is fixed, so that a fight can be counted out; only whether a
//! blow lands is left to chance.

use oraksil_engine::Point;

use super::{
    Actor, Bond, Cause, CombatEvent, Condition, Ending, Event, Flash, Monster, Notice, Perspective,
    RunEvent, Tip, World,
};
use crate::grid::{Direction, distance, ring};
use crate::tables::{Charm, Movement, Vow, Weapon};
use crate::terrain::{Air, Terrain};

const MONSTER_ACCURACY: i32 = 80;
/// What wading or choking takes off anyone's chance to hit.
const ACCURACY_PENALTY: i32 = 25;
const FIGHT_NOISE: i32 = 5;

/// One attack, as it is rolled and as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    /// In percent.
    pub(crate) chance: i32,
    pub(crate) damage: i32,
}

impl Attack {
    /// How many must land to take this much health.
    pub(crate) fn hits_to_kill(self, health: i32) -> Option<i32> {
        (self.damage > 0).then(|| (health + self.damage - 1) / self.damage)
    }
}

impl World {
    pub(crate) fn hero_attack(&self, target: &Monster) -> Attack {
        let hero = &self.hero;
        let is_stunned = target.body.is(Condition::Stunned);
        let times = match hero.weapon {
            Weapon::Knife if is_stunned && target.phase().is_some() => 2,
            Weapon::Knife if target.is_unaware() || is_stunned => 4,
            _ if target.is_unaware() => 2,
            _ => 1,
        };
        let damage = hero.weapon.row().damage * times
            + 2 * i32::from(hero.body.is(Condition::Tipsy))
            + self.charge_damage(target)
            + self.charm_damage(target);
        let is_finished = hero.has_charm(Charm::BlackHat)
            && target.is_ordinary()
            && target.body.health - damage <= 2;
        let damage = if is_finished { damage.max(target.body.health) } else { damage };
        let cannot_dodge = target.is_unaware()
            || is_stunned
            || target.body.is(Condition::Snared)
            || target.kind.row().movement == Movement::Stationary;
        let aim = hero.weapon.row().accuracy
            - self.accuracy_penalty(hero.body.at, self.hero_movement())
            - if hero.has_charm(Charm::Jug) { 30 } else { 0 };
        Attack {
            chance: if cannot_dodge { 100 } else { aim },
            damage: self.blow_against(target, damage),
        }
    }

    /// The blow that a monster in view would deal on its next turn.
    pub(crate) fn monster_attack(&self, monster: &Monster) -> Attack {
        Attack {
            chance: self.monster_accuracy(monster),
            damage: self.damage_to_hero(monster.next_damage()),
        }
    }

    /// How many such blows the hero dies of. With the shell up, the first does only 1.
    pub(crate) fn hits_to_kill_hero(&self, blow: Attack) -> Option<i32> {
        let softened = i32::from(self.has_shell_up());
        blow.hits_to_kill(self.hero.body.health - softened).map(|hits| hits + softened)
    }

    fn monster_accuracy(&self, monster: &Monster) -> i32 {
        let shell = if self.hero.has_charm(Charm::Shell) { 15 } else { 0 };
        let accuracy_penalty = self.accuracy_penalty(monster.body.at, monster.kind.row().movement);
        let vow = if self.keeps(Vow::Exposure) { 5 } else { 0 };
        MONSTER_ACCURACY + vow - shell - accuracy_penalty
    }

    fn accuracy_penalty(&self, at: Point, movement: Movement) -> i32 {
        let wades = self.level.map[at] == Terrain::Water
            && matches!(movement, Movement::Walks | Movement::WalksSlowly);
        if wades || matches!(self.level.air[at], Air::Gas(_)) { ACCURACY_PENALTY } else { 0 }
    }

    /// The cells with monsters that the weapon hits if the hero attacks this way without stepping.
    pub(super) fn attack_cells(&self, direction: Direction) -> Vec<Point> {
        let here = self.hero.body.at;
        let (near, far) = (here + direction.step(), here + direction.step() + direction.step());
        let mut cells = match self.hero.weapon {
            Weapon::Spear if !self.terrain(Perspective::Known, near).is_solid() => vec![near, far],
            Weapon::MoonBlade if self.foe_at(near).is_some() => ring(here).collect(),
            _ => vec![near],
        };
        cells.retain(|&at| self.seen_foe_at(at).is_some());
        cells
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
            if !self.hero.has_charm(Charm::Socks) {
                self.make_noise(self.hero.body.at, FIGHT_NOISE);
            }
        }
    }

    fn strike_monster(&mut self, index: usize) {
        let target = &self.level.monsters[index];
        let (kind, at, was_unhurt) =
            (target.kind, target.body.at, target.body.missing_health() == 0);
        let cause = if target.is_unaware() { Cause::Ambush } else { Cause::Blow };
        let (blow, is_charge) = (self.hero_attack(target), self.is_charging(target));
        self.record_combat(self.hero.body.at, CombatEvent::Swing(at));
        if !self.lands(blow) {
            self.record_combat(at, CombatEvent::Dodge);
            return self.journal.record(Event::Missed(kind));
        }
        self.hurt(Actor::Monster(index), blow.damage, cause);
        self.charms_on_hit(index, blow.damage, is_charge && was_unhurt);
        if self.hero.weapon == Weapon::Club && was_unhurt {
            self.knock_back(Actor::Monster(index), Direction::toward(self.hero.body.at, at), 3);
        }
        if self.level.monsters[index].body.is_alive() {
            if self.hero.weapon == Weapon::Flail
                && self.rng.chance(1, 3)
                && self.add_condition(Actor::Monster(index), Condition::Stunned, 1)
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
        let blow = Attack {
            chance: self.monster_accuracy(monster),
            damage: self.damage_to_hero(monster.damage()),
        };
        self.record_combat(at, CombatEvent::Swing(self.hero.body.at));
        if !self.lands(blow) {
            self.record_combat(self.hero.body.at, CombatEvent::Dodge);
            self.journal.record(Event::Dodged(kind));
            return self.charms_on_dodge(index);
        }
        let mut damage = blow.damage;
        if damage > 1 && std::mem::take(&mut self.run.has_shell_up) {
            self.record_run_event(RunEvent::CharmActed(Charm::Carapace));
            damage = 1;
        }
        let is_close = distance(at, self.hero.body.at) == 1;
        self.hurt(Actor::Hero, damage, Cause::Monster(kind));
        if self.is_level_active() {
            self.after_hitting(index);
            if is_close && self.hero.has_charm(Charm::Burr) {
                self.hurt(Actor::Monster(index), 1, Cause::Burr);
            }
        }
    }

    fn lands(&mut self, blow: Attack) -> bool {
        self.journal.is_forecast || self.rng.chance(blow.chance as u32, 100)
    }

    pub(super) fn is_immune(&self, actor: Actor, cause: Cause) -> bool {
        match actor {
            Actor::Hero => self.wards_off(cause),
            Actor::Monster(index)
                if self.level.monsters[index].is_ally() && self.wards_off(cause) =>
            {
                true
            }
            Actor::Monster(index) => {
                let monster = &self.level.monsters[index];
                let is_sealed = monster.phase().is_some() && monster.is_armored();
                monster.is_immune(cause) || is_sealed && cause == Cause::Gas
            }
        }
    }

    pub(super) fn hurt(&mut self, actor: Actor, damage: i32, cause: Cause) {
        if self.is_immune(actor, cause) || !self.body(actor).is_alive() {
            return;
        }
        match actor {
            Actor::Hero if self.ending.is_none() => self.hurt_hero(damage, cause),
            Actor::Hero => {}
            Actor::Monster(index) => {
                self.hurt_monster(index, self.damage_to_foe(index, damage, cause), cause);
                self.report_ward(index);
            }
        }
    }

    pub(super) fn hurt_at(&mut self, at: Point, damage: i32, cause: Cause) {
        if let Some(actor) = self.occupant(at) {
            self.hurt(actor, damage, cause);
        }
    }

    fn hurt_hero(&mut self, damage: i32, cause: Cause) {
        let health = (self.hero.body.health - damage).max(0);
        self.hero.body.health = health;
        self.journal.damage.push((Actor::Hero, cause, damage));
        self.flash(self.hero.body.at, Flash::Hurt);
        self.journal.recap.hero_damage += damage;
        self.journal.record(Event::Wounded(cause, damage));
        let level_stats = self.journal.level_stats();

        if health > 0 {
            if level_stats.closest_call.is_none_or(|(least, _)| health < least) {
                level_stats.closest_call = Some((health, cause));
            }
            if health * 2 <= self.hero.body.max_health {
                self.journal.give_tip(Tip::Wounds);
            }
        } else if let Some((flower, health)) = self.revival() {
            self.hero.charms.retain(|&charm| charm != flower);
            self.hero.body.health = health;
            self.journal.revivals.push((self.level.depth, cause));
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
        let damage = monster.damage_taken(damage, cause);
        monster.body.health -= damage;
        let survives = monster.body.is_alive();
        self.journal.damage.push((Actor::Monster(index), cause, damage));
        self.flash(at, Flash::Hit);
        self.record_combat(at, CombatEvent::Wound(damage));
        self.alert(index);
        if survives {
            self.record_if_seen(at, Event::Harmed(kind, cause, damage));
        } else if !self.rises_again(index, cause) {
            self.record_if_seen(at, Event::Killed(kind, cause));
            self.record_combat(at, CombatEvent::Death(kind));
            if matches!(self.level.monsters[index].bond, None | Some(Bond::Borrowed(_))) {
                self.count_defeat(index);
            }
            self.after_dying(index);
            self.apply_region_rule_to_death(index, cause);
        }
    }

    pub(super) fn heal_hero(&mut self, health: i32) {
        let health = health.min(self.hero.body.missing_health());
        if health > 0 && self.ending.is_none() {
            self.hero.body.health += health;
            self.record_combat(self.hero.body.at, CombatEvent::Heal(health));
            self.journal.record(Event::Healed(health));
        }
    }
}
