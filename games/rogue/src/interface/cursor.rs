//! Where the cursor goes, and what a tool or the splash may be aimed at.

use oraksil_engine::Point;

use super::Dungeon;
use crate::grid::Direction;
use crate::tables::Reach;
use crate::terrain::{Air, Terrain};
use crate::world::{Command, Notice};

impl Dungeon {
    pub(crate) fn needs_target(&self, slot: usize) -> bool {
        !matches!(self.world.hero().pack[slot].row().reach, Reach::Own | Reach::Around(_))
    }

    pub(super) fn use_tool(&mut self, slot: usize, target: Point) {
        if self.world.can_target(self.world.hero().pack[slot], target) {
            self.stay_and(Command::Use { slot, target });
        } else {
            self.world.refuse(Notice::NoTarget);
        }
    }

    /// Whether a splash this way would meet a monster, a vessel or a fire.
    pub(crate) fn splash_matters(&self, way: Direction) -> bool {
        let (cells, flight) = self.world.splash_preview(way);
        flight.is_some()
            || cells.iter().any(|&at| {
                matches!(self.world.seen_air(at), Air::Fire(_))
                    || self.world.known_terrain(at).is_some_and(Terrain::is_solid)
            })
    }

    pub(super) fn splash(&mut self, way: Direction) {
        if self.splash_matters(way) {
            self.stay_and(Command::Splash(way));
        } else {
            self.world.refuse(Notice::NoTarget);
        }
    }

    pub(super) fn nudge(&self, at: Point, way: Direction) -> Point {
        Some(at + way.step()).filter(|&to| self.world.memory().get(to).is_some()).unwrap_or(at)
    }

    pub(super) fn foe_cells(&self) -> Vec<Point> {
        self.world.foes().iter().map(|foe| foe.body.at).collect()
    }

    /// Monsters first, then tools, then whatever else is worth a look.
    pub(super) fn next_sight(&self, at: Point) -> Point {
        let world = &self.world;
        let is_notable = |known: Option<Terrain>| {
            known.is_some_and(|terrain| {
                !terrain.is_safe() && !matches!(terrain, Terrain::Wall | Terrain::Chasm)
            })
        };
        let mut sights = self.foe_cells();
        let things = world.known_tools().map(|(at, _)| at).chain(world.memory().find(is_notable));
        sights.extend(things.filter(|&cell| {
            world.seen_monster_at(cell).is_none()
                && (world.is_visible(cell)
                    || world.known_terrain(cell).is_some_and(Terrain::is_landmark))
        }));
        next_after(at, &sights)
    }
}

/// The cell after `at` in a list that goes round, or the list's first.
pub(super) fn next_after(at: Point, cells: &[Point]) -> Point {
    let later = cells.iter().skip_while(|&&cell| cell != at).nth(1);
    later.or(cells.first()).copied().unwrap_or(at)
}
