//! The last fight. The imugi's scales turn blows until it is held or stunned, and its own lunge
//! stuns it on whatever stands behind the hero.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::{Condition, Event, Flash, Lens, Monster, Notice, World};
use crate::grid::{distance, neighbors, ring};
use crate::tables::Kind;
use crate::terrain::Terrain;

pub(crate) const LUNGE: i32 = 5;
/// Farther than a dive takes it, so that only a hero who has run gives it a rest.
const MENDS_BEYOND: i32 = 11;

/// What the imugi has marked its cells for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Onslaught {
    /// Sweeps the cells around it.
    Tail,
    /// Charges down a line.
    Lunge,
    /// Falls around the hero and runs through water. Only after its first dive.
    Lightning,
}

impl Monster {
    /// Whether it is an imugi that is free to turn its scales to a blow, and to dive.
    pub(crate) fn is_scaled(&self) -> bool {
        self.kind == Kind::Imugi
            && !self.is_unaware()
            && !self.body.is(Condition::Stunned)
            && !self.body.is(Condition::Snared)
    }
}

impl World {
    /// Before its turn it dives, once for each third of its health lost, or mends if left alone.
    pub(super) fn tend_imugi(&mut self, index: usize) {
        let imugi = &self.level.monsters[index];
        let thirds = (imugi.body.wounds() * 3 / imugi.body.max_health) as u8;
        if imugi.is_scaled() && thirds > imugi.stage {
            self.dive(index, thirds);
        } else if !self.is_seen(imugi) && distance(imugi.body.at, self.hero.body.at) > MENDS_BEYOND
        {
            let body = &mut self.level.monsters[index].body;
            body.health += body.wounds().min(1);
        }
    }

    /// Marks the attack that suits where the hero stands, if one does, and returns its cooldown.
    pub(super) fn begin_onslaught(&mut self, index: usize) -> Option<u8> {
        let imugi = &self.level.monsters[index];
        let (at, is_free) = (imugi.body.at, !imugi.body.is(Condition::Snared));
        let (onslaught, cells, cooldown) = match self.line_to_hero(at) {
            // Whoever comes straight back after its tail is bitten.
            Some((_, 1)) if imugi.onslaught == Some(Onslaught::Tail) => return None,
            Some((_, 1)) => {
                let cells = ring(at).filter(|&cell| !self.terrain(Lens::Truth, cell).is_solid());
                (Onslaught::Tail, cells.collect(), 0)
            }
            Some((way, ..=LUNGE)) if is_free => {
                (Onslaught::Lunge, self.lane(at, way, LUNGE as usize), 2)
            }
            _ if imugi.stage > 0 => (Onslaught::Lightning, self.lightning(at), 2),
            _ => return None,
        };
        let imugi = &mut self.level.monsters[index];
        (imugi.marks, imugi.onslaught) = (cells, Some(onslaught));
        self.journal.record(Event::Onslaught(onslaught));
        Some(cooldown)
    }

    /// Lightning spares the imugi, and one of the cells beside the hero.
    fn lightning(&mut self, imugi: Point) -> Vec<Point> {
        let hero = self.hero.body.at;
        let mut marks = self.conduction(Lens::Truth, hero);
        for cell in self.area(Lens::Truth, hero, 3) {
            if self.rng.chance(2, 5) && !marks.contains(&cell) {
                marks.push(cell);
            }
        }
        let spared = self.pick_vacant(neighbors(hero).to_vec());
        marks.retain(|&cell| Some(cell) != spared && cell != imugi);
        marks
    }

    /// It comes up in another pool with two servants, and lets them go ahead.
    fn dive(&mut self, index: usize, stage: u8) {
        let (from, hero) = (self.level.monsters[index].body.at, self.hero.body.at);
        let pools = self.level.map.find(|terrain| terrain == Terrain::Water);
        let pools = pools.filter(|&at| (5..=MENDS_BEYOND).contains(&distance(at, hero))).collect();
        let to = self.pick_vacant(pools).unwrap_or(from);
        let imugi = &mut self.level.monsters[index];
        (imugi.stage, imugi.cooldown, imugi.body.at) = (stage, 3, to);
        imugi.marks.clear();
        self.flash(from, Flash::Water);
        self.journal.notice(Notice::ImugiDived);
        for kind in [Kind::Viper, if stage == 1 { Kind::Viper } else { Kind::WaterGhost }] {
            if let Some(at) = self.pick_vacant(ring(to).collect()) {
                self.summon(kind, at);
            }
        }
    }
}
