//! What the charms do, grouped by when they apply.

use oraksil_engine::Point;

use super::allies::Bond;
use super::run::Stream;
use super::{Actor, Cause, Condition, Monster, Notice, Perspective, RunEvent, World};
use crate::grid::{distance, ring};
use crate::tables::{Charm, Kind, Tool};
use crate::terrain::Terrain;

impl World {
    fn has(&self, charm: Charm) -> bool {
        self.hero.has_charm(charm)
    }

    /// What the charms add to a blow of the hero's.
    pub(super) fn charm_damage(&self, target: &Monster) -> i32 {
        let body = &self.hero.body;
        let bonuses = [
            (Charm::Claw, 2, body.health * 2 <= body.max_health),
            (Charm::Whetstone, 2, target.body.missing_health() == 0),
            (Charm::Mallet, 2, target.is_held()),
            (Charm::Censer, 1, self.incense() >= 200),
            (Charm::Shard, 1, true),
            (Charm::Jug, 2, true),
        ];
        let earned = bonuses.into_iter().filter(|&(charm, _, applies)| applies && self.has(charm));
        earned.map(|(_, damage, _)| damage).sum()
    }

    /// What the charms make of any harm to a foe. No skill gets round a boss's armour.
    pub(super) fn damage_to_foe(&self, index: usize, damage: i32, cause: Cause) -> i32 {
        match cause {
            _ if self.level.monsters[index].is_ally() => damage,
            Cause::Skill | Cause::Splash
                if self.has_heroes() && self.level.monsters[index].is_armored() =>
            {
                1
            }
            Cause::Crash if self.has(Charm::Mortar) => damage + 3,
            Cause::Fire | Cause::Gas if self.has(Charm::Flint) => damage + 1,
            _ => damage,
        }
    }

    /// What the charms leave of a monster's blow.
    pub(super) fn damage_to_hero(&self, damage: i32) -> i32 {
        if self.has(Charm::IronHide) && damage > 1 { damage - 1 } else { damage }
    }

    /// Whether the charms keep this from the hero and the allies.
    pub(super) fn wards_off(&self, cause: Cause) -> bool {
        match cause {
            Cause::Fire => self.has(Charm::Pelt) || self.has(Charm::FirePelt),
            Cause::Gas | Cause::Venom => self.has(Charm::Mask) || self.has(Charm::HahoeMask),
            _ => false,
        }
    }

    /// The charm that would bring the hero back from death, and with how much health.
    pub(super) fn revival(&self) -> Option<(Charm, i32)> {
        let full = self.hero.body.max_health;
        let flowers = [(Charm::Flower, full), (Charm::Blossom, (full + 1) / 2)];
        flowers.into_iter().find(|&(charm, _)| self.has(charm))
    }

    pub(crate) fn has_shell_up(&self) -> bool {
        self.run.has_shell_up
    }

    /// After a blow of the hero's has landed.
    pub(super) fn charms_on_hit(&mut self, index: usize, damage: i32, is_opening_charge: bool) {
        let (actor, at) = (Actor::Monster(index), self.level.monsters[index].body.at);
        if self.has(Charm::Badge) && is_opening_charge && self.level.monsters[index].is_ordinary() {
            self.add_condition(actor, Condition::Stunned, 1);
        }
        let monster = &self.level.monsters[index];
        if self.has(Charm::Beans) && !monster.kind.is_boss() && !monster.marks.is_empty() {
            self.level.monsters[index].marks.clear();
            self.record_run_event(RunEvent::CharmActed(Charm::Beans));
        }
        // A blow that armour has turned neither shocks nor heals.
        let is_solid = damage >= 2;
        if self.has(Charm::Jujube) && is_solid && self.level.map[at] == Terrain::Water {
            self.hurt_foes(self.lightning_cells(Perspective::Actual, at), 2, Cause::Lightning);
        }
        if self.has(Charm::Raincoat) {
            self.cover(&[at], Terrain::Water);
        }
        if self.has(Charm::Scale) && is_solid && self.level.map[self.hero.body.at] == Terrain::Water
        {
            self.heal_hero(1);
        }
    }

    /// After a monster's blow has missed the hero.
    pub(super) fn charms_on_dodge(&mut self, index: usize) {
        if self.has(Charm::Mirror) && self.level.monsters[index].is_ordinary() {
            self.add_condition(Actor::Monster(index), Condition::Stunned, 2);
            self.record_run_event(RunEvent::CharmActed(Charm::Mirror));
        }
    }

    /// After the skill has done its own work on a monster.
    pub(super) fn charms_on_skill_target(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let at = monster.body.at;
        let is_weakened = monster.body.health * 2 <= monster.body.max_health;
        if self.has(Charm::Rope) && monster.is_ordinary() {
            self.add_condition(Actor::Monster(index), Condition::Snared, 4);
        }
        if self.has(Charm::Mask) {
            self.release_gas(&self.area(Perspective::Actual, at, 1));
        }
        if self.has(Charm::HahoeMask) {
            self.release_gas(&[at]);
        }
        if self.has(Charm::Pelt) || self.has(Charm::FirePelt) && is_weakened {
            self.ignite(at);
        }
    }

    pub(super) fn charms_after_skill(&mut self) {
        self.run.has_shell_up |= self.has(Charm::Carapace);
        if self.has(Charm::Drum) {
            let here = self.hero.body.at;
            for index in 0..self.level.monsters.len() {
                let monster = &self.level.monsters[index];
                if monster.is_ordinary() && distance(monster.body.at, here) <= 2 {
                    self.add_condition(Actor::Monster(index), Condition::Stunned, 1);
                }
            }
        }
    }

    pub(super) fn charms_on_defeat(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (kind, at, is_ordinary) = (monster.kind, monster.body.at, monster.is_ordinary());
        if self.has(Charm::Firecracker) {
            self.hurt_foes(ring(at), 2, Cause::Charm(Charm::Firecracker));
        }
        // These come back without end, so they pay nothing.
        if matches!(kind, Kind::Head | Kind::Shade) && self.has_heroes() {
            return;
        }
        if self.has(Charm::Bead)
            && self.journal.kills().is_multiple_of(2)
            && self.hero.body.missing_health() > 0
        {
            self.journal.notice(Notice::BeadGlowed);
            self.heal_hero(1);
        }
        if self.has(Charm::Calabash) {
            self.hasten_skill(3);
        }
        if self.has(Charm::Money) {
            self.run.incense += 4;
        }
        if self.has(Charm::Tail) && distance(at, self.hero.body.at) == 1 {
            self.heal_hero(1);
        }
        if self.has(Charm::Doll) && is_ordinary && self.journal.kills().is_multiple_of(5) {
            self.add_ally(kind, 5, Bond::Friend, at);
            self.record_run_event(RunEvent::Joined(kind));
        }
    }

    fn hurt_foes(&mut self, cells: impl IntoIterator<Item = Point>, damage: i32, cause: Cause) {
        let foes: Vec<usize> = cells.into_iter().filter_map(|at| self.foe_at(at)).collect();
        for index in foes {
            self.hurt(Actor::Monster(index), damage, cause);
        }
    }

    /// Before a foe's turn.
    pub(super) fn charms_on_foe_turn(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        if self.has(Charm::Thorn) && monster.is_held() && !monster.is_ally() {
            self.hurt(Actor::Monster(index), 1, Cause::Charm(Charm::Thorn));
        }
    }

    pub(super) fn charms_on_arrival(&mut self) {
        for charm in self.hero.charms.clone() {
            self.apply_charm_to_level(charm);
        }
    }

    /// On each new level, and on the level where the charm is gained.
    pub(super) fn apply_charm_to_level(&mut self, charm: Charm) {
        let here = self.hero.body.at;
        match charm {
            Charm::Nest => self.add_ally(Kind::Magpie, 7, Bond::Friend, here),
            Charm::Flint => self.give_tool(Tool::RedBottle),
            Charm::Pot => self.give_tool(self.pick_tool(&mut self.level_rng(Stream::Gifts))),
            Charm::Tail => self.replace_terrain(|it| it == Terrain::Spring, Terrain::Water),
            _ => {}
        }
        if charm == Charm::Atlas || charm == Charm::Tail && self.has(Charm::Atlas) {
            self.level.map.area().points().for_each(|at| self.reveal(at));
            self.level.loot.iter_mut().for_each(|loot| loot.is_known = true);
        }
    }

    pub(super) fn charms_on_leaving(&mut self) {
        if self.has(Charm::Mugwort) && self.level.map.values().contains(&Terrain::Spring) {
            self.record_run_event(RunEvent::CharmActed(Charm::Mugwort));
            self.hero.body.grow(4);
        }
    }
}
