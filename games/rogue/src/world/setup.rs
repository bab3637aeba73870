//! How the hero, the depth, the vows and the twist shape the start of a run and of each level.

use oraksil_engine::Rng;

use super::run::Stream;
use super::{AiState, Body, Monster, RunEvent, World};
use crate::tables::{Charm, Twist, Vow, Weapon};
use crate::terrain::Terrain;

impl World {
    /// A hero who starts below the first level has a charm for each level above.
    pub(super) fn equip_hero(&mut self, rng: &mut Rng) {
        let (row, twist) = (self.terms().hero.row(), self.terms().twist);
        let heirlooms = twist == Twist::Heirlooms;
        let health = row.health - i32::from(self.keeps(Vow::Frailty)) - 3 * i32::from(heirlooms);
        self.hero.body = Body::new(self.hero.body.at, health);
        if twist == Twist::Armed {
            let weapons = Weapon::all(self.version).filter(|weapon| !weapon.is_starting());
            self.hero.weapon = *rng.pick(&weapons.collect::<Vec<_>>());
        } else if self.hero.weapon.is_starting() {
            self.hero.weapon = row.weapon;
        }
        self.hero.charms.clear();
        let count = usize::from(self.level.depth - 1) + 2 * usize::from(heirlooms);
        let mut charms = self.deal_charms(count);
        charms.extend(self.draw_cursed_charm(rng).filter(|_| twist == Twist::Cursed));
        for charm in charms {
            self.hero.add_charm(charm);
        }
    }

    /// Names the twist and the newest vow. The list of gear has the rest.
    pub(super) fn announce_terms(&mut self) {
        let terms = self.terms();
        if let Some(vow) = Vow::ALL.into_iter().rfind(|&vow| terms.keeps(vow)) {
            self.record_run_event(RunEvent::Vowed(vow));
        }
        if terms.twist != Twist::None {
            self.record_run_event(RunEvent::Twisted(terms.twist));
        }
    }

    pub(super) fn apply_terms_to_level(&mut self) {
        let (rng, twist) = (&mut self.level_rng(Stream::Vows), self.terms().twist);
        let wanderers = self.ruleset().wanderers[usize::from(self.level.depth - 1)]
            + usize::from(self.keeps(Vow::Crowds));
        (0..wanderers).for_each(|_| self.add_wanderer(rng));
        let growth = self.health_growth();
        for monster in self.level.monsters.iter_mut().filter(|it| it.is_ordinary()) {
            monster.body.toughen(growth);
        }
        if self.keeps(Vow::Elders) {
            let mut monsters: Vec<&mut Monster> =
                self.level.monsters.iter_mut().filter(|it| it.is_ordinary()).collect();
            rng.shuffle(&mut monsters);
            if let Some(elder) = monsters.first_mut() {
                elder.body.toughen(50);
            }
        }
        if self.keeps(Vow::Giants) {
            let bosses = self.level.monsters.iter_mut().filter(|it| it.kind.is_boss());
            bosses.for_each(|boss| boss.body.toughen(20));
        }
        if self.keeps(Vow::Want) && self.level.depth % 2 == 1 {
            self.level.loot.pop();
        }
        match twist {
            Twist::Armed => {
                self.replace_terrain(|it| matches!(it, Terrain::Rack(_)), Terrain::Floor);
            }
            Twist::Monsoon => self.replace_terrain(|it| it == Terrain::Grass, Terrain::Water),
            _ => {}
        }
    }

    pub(super) fn wake_monsters_if_sleepless(&mut self) {
        if self.terms().twist == Twist::Sleepless || self.hero.has_charm(Charm::Lump) {
            for monster in self.level.monsters.iter_mut().filter(|it| it.is_ordinary()) {
                monster.ai = AiState::Wandering { goal: monster.body.at };
            }
        }
    }
}
