//! What the ground and the air do, to the hero and to monsters alike.

use oraksil_engine::Point;

use super::{Cause, Condition, Event, FALL_DAMAGE, Flash, Flight, Lens, Notice, Who, World};
use crate::grid::{Direction, neighbors};
use crate::terrain::{Air, Terrain, Trap};

pub(super) const BLAST_DAMAGE: i32 = 3;
pub(super) const SPIKE_DAMAGE: i32 = 3;
pub(super) const CRASH_DAMAGE: i32 = 1;
const KICK_RANGE: usize = 6;

/// What a turn spent in this air costs.
pub(super) fn harm_of(air: Air) -> Option<(i32, Cause)> {
    match air {
        Air::Fire(_) => Some((2, Cause::Fire)),
        Air::Gas(_) => Some((1, Cause::Gas)),
        Air::Clear | Air::Steam(_) => None,
    }
}

impl World {
    pub(super) fn breathe(&mut self, who: Who, air: Air) {
        if let Some((damage, cause)) = harm_of(air) {
            self.hurt(who, damage, cause);
        }
    }

    /// Puts someone on a cell, with all that follows from standing there.
    pub(super) fn arrive(&mut self, who: Who, at: Point) {
        self.body_mut(who).at = at;
        if who == Who::Hero {
            self.pick_up();
        }
        if self.gait(who).is_airborne() {
            return;
        }
        match self.level.map[at] {
            Terrain::Chasm if who == Who::Hero => {
                self.hurt(who, FALL_DAMAGE, Cause::Fall);
                self.level.is_left = true;
            }
            Terrain::Chasm => self.hurt(who, self.body(who).health, Cause::Fall),
            Terrain::Trap(trap) => self.spring_trap(trap, at),
            Terrain::Water if who == Who::Hero && self.hero.body.is(Condition::Poisoned) => {
                self.hero.body.set(Condition::Poisoned, 0);
                self.journal.notice(Notice::Washed);
            }
            _ => {}
        }
    }

    fn spring_trap(&mut self, trap: Trap, at: Point) {
        if trap != Trap::Spikes {
            self.level.map[at] = Terrain::Floor;
            self.witness(at, Event::Notice(Notice::TrapSprang));
        }
        match (trap, self.occupant(at)) {
            (Trap::Spikes, _) => self.hurt_at(at, SPIKE_DAMAGE, Cause::Spikes),
            (Trap::Snare, None) => {}
            (Trap::Snare, Some(who)) => {
                self.afflict(who, Condition::Snared, 5);
                if who == Who::Hero {
                    self.journal.notice(Notice::Snared);
                }
            }
            (Trap::Powder, _) => self.blast(&self.area(Lens::Truth, at, 1)),
            (Trap::Vent, _) => self.release_gas(&self.area(Lens::Truth, at, 2)),
        }
    }

    /// The cells within so many steps, around corners but not through anything solid.
    pub(super) fn area(&self, lens: Lens, center: Point, steps: i32) -> Vec<Point> {
        self.level.map.spread(center, steps, |at| !self.terrain(lens, at).is_solid())
    }

    /// Where someone would end up if sent flying. Whatever would catch a walker stops the flight.
    pub(super) fn flight(
        &self,
        lens: Lens,
        who: Who,
        direction: Direction,
        cells: usize,
    ) -> Flight {
        self.flight_from(lens, who, self.body(who).at, direction, cells)
    }

    /// As [`flight`](Self::flight), had they been standing on `from`.
    pub(super) fn flight_from(
        &self,
        lens: Lens,
        who: Who,
        from: Point,
        direction: Direction,
        cells: usize,
    ) -> Flight {
        let mut flight = Flight { to: from, crash: None };
        if matches!(who, Who::Monster(index) if self.level.monsters[index].is_immovable()) {
            return flight;
        }
        for at in direction.ray(flight.to).take(cells) {
            let terrain = self.terrain(lens, at);
            if terrain.is_solid() || self.occupant_in(lens, at).is_some_and(|other| other != who) {
                flight.crash = Some(at);
                break;
            }
            flight.to = at;
            let is_caught = terrain.is_pitfall() && !self.gait(who).is_airborne();
            if is_caught || matches!(self.air(lens, at), Air::Fire(_)) {
                break;
            }
        }
        flight
    }

    /// Sends someone flying. A crash hurts both sides, stuns monsters, and breaks vessels.
    pub(super) fn hurl(&mut self, who: Who, direction: Direction, cells: usize) {
        if !self.body(who).is_alive() {
            return;
        }
        let Flight { to, crash } = self.flight(Lens::Truth, who, direction, cells);
        let from = self.body(who).at;
        if to != from {
            self.flash(from, Flash::Trail);
            self.body_mut(who).set(Condition::Snared, 0);
            if let Who::Monster(index) = who {
                self.level.monsters[index].marks.clear();
            }
            self.arrive(who, to);
            if who == Who::Hero {
                self.look_around();
            }
        }
        if let Some(obstacle) = crash {
            for victim in [Some(who), self.occupant(obstacle)].into_iter().flatten() {
                self.crash(victim);
            }
            self.shatter(obstacle);
        }
    }

    fn crash(&mut self, who: Who) {
        self.hurt(who, CRASH_DAMAGE, Cause::Crash);
        if who != Who::Hero {
            self.afflict(who, Condition::Stunned, 2);
        }
    }

    /// Where a vessel that is sent sliding stops: at the first creature or pitfall, or short of
    /// anything solid.
    pub(super) fn slide(&self, lens: Lens, from: Point, direction: Direction) -> Point {
        let mut end = from;
        for at in direction.ray(from).take(KICK_RANGE) {
            if self.terrain(lens, at).is_solid() {
                break;
            }
            end = at;
            if self.occupant_in(lens, at).is_some() || self.terrain(lens, at).is_pitfall() {
                break;
            }
        }
        end
    }

    /// The cells that a vessel's contents cover if it breaks at `at`.
    pub(super) fn spill(&self, lens: Lens, vessel: Terrain, at: Point) -> Vec<Point> {
        match vessel {
            _ if self.terrain(lens, at) == Terrain::Chasm => Vec::new(),
            Terrain::Jar => self.area(lens, at, 2),
            _ => self.area(lens, at, 1),
        }
    }

    pub(super) fn kick(&mut self, from: Point, direction: Direction) {
        let end = self.slide(Lens::Truth, from, direction);
        let vessel = std::mem::replace(&mut self.level.map[from], Terrain::Floor);
        if let Some(who) = self.occupant(end) {
            self.crash(who);
        }
        if let Terrain::Trap(trap) = self.level.map[end] {
            self.spring_trap(trap, end);
        }
        self.empty_vessel(vessel, end);
    }

    /// Breaks the vessel on a cell, if there is one.
    pub(super) fn shatter(&mut self, at: Point) {
        let terrain = self.terrain(Lens::Truth, at);
        if matches!(terrain, Terrain::Jar | Terrain::Brazier) {
            self.level.map[at] = Terrain::Floor;
            self.empty_vessel(terrain, at);
        }
    }

    fn empty_vessel(&mut self, vessel: Terrain, at: Point) {
        let cells = self.spill(Lens::Truth, vessel, at);
        match vessel {
            _ if cells.is_empty() => {}
            Terrain::Jar => {
                self.witness(at, Event::Notice(Notice::Shattered));
                self.release_gas(&cells);
            }
            _ => {
                self.witness(at, Event::Notice(Notice::Spilled));
                for at in cells {
                    self.ignite(at);
                }
            }
        }
    }

    pub(super) fn release_gas(&mut self, cells: &[Point]) {
        for &at in cells {
            if !matches!(self.level.air[at], Air::Fire(_)) && !self.level.map[at].is_solid() {
                self.level.air[at] = Air::Gas(self.rng.range(6..=9) as u8);
            }
        }
    }

    /// Hurts all on these cells at once, and sets the cells alight.
    pub(super) fn blast(&mut self, cells: &[Point]) {
        // The gas is spent by this blast, and must not go off a second time.
        let mut cells = cells.to_vec();
        let mut next = 0;
        while let Some(&at) = cells.get(next) {
            if matches!(self.level.air[at], Air::Gas(_)) {
                self.level.air[at] = Air::Clear;
                self.witness(at, Event::Notice(Notice::GasExploded));
                for side in neighbors(at) {
                    if matches!(self.level.air.get(side), Some(Air::Gas(_)))
                        && !cells.contains(&side)
                    {
                        cells.push(side);
                    }
                }
            }
            next += 1;
        }
        for &at in &cells {
            self.flash(at, Flash::Blast);
            self.ignite(at);
        }
        for at in cells {
            self.hurt_at(at, BLAST_DAMAGE, Cause::Fire);
        }
    }

    /// Fire uses up its fuel as it catches, so every fire ends.
    pub(super) fn ignite(&mut self, at: Point) {
        match (self.terrain(Lens::Truth, at), self.level.air.get(at)) {
            (_, Some(Air::Gas(_))) => self.blast(&[at]),
            (Terrain::Water, _) => self.level.air[at] = Air::Steam(4),
            (terrain, _) if terrain.is_solid() || terrain == Terrain::Chasm => {}
            (terrain, _) if terrain.is_flammable() => {
                self.level.map[at] = Terrain::Ash;
                self.level.air[at] = Air::Fire(self.rng.range(5..=7) as u8);
            }
            _ => self.level.air[at] = Air::Fire(4),
        }
    }

    pub(super) fn stir_air(&mut self) {
        let stirring: Vec<Point> = self.level.air.find(|air| air != Air::Clear).collect();
        let mut catching = Vec::new();
        for at in stirring {
            if let Air::Fire(_) = self.level.air[at] {
                catching.extend(neighbors(at).into_iter().filter(|&side| {
                    matches!(self.level.air[side], Air::Gas(_))
                        || (self.level.map[side].is_flammable() && self.rng.chance(2, 3))
                }));
            }
            self.level.air[at] = match self.level.air[at] {
                Air::Fire(turns @ 2..) => Air::Fire(turns - 1),
                Air::Gas(turns @ 2..) => Air::Gas(turns - 1),
                Air::Steam(turns @ 2..) => Air::Steam(turns - 1),
                _ => Air::Clear,
            };
        }
        for at in catching {
            if !matches!(self.level.air[at], Air::Fire(_)) {
                self.ignite(at);
            }
        }
    }

    /// The cells that lightning reaches: the one struck, and all the water joined to it.
    pub(super) fn conduction(&self, lens: Lens, at: Point) -> Vec<Point> {
        let is_water = |at| self.terrain(lens, at) == Terrain::Water;
        self.level.map.spread(at, if is_water(at) { i32::MAX } else { 0 }, is_water)
    }
}
