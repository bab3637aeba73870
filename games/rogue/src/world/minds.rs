//! How every monster sleeps, wanders, hunts, loses track and flees.

use oraksil_engine::Point;

use super::body::PATIENCE;
use super::hazards::harm_of;
use super::{Cause, Condition, Event, Lens, Mind, Monster, Mood, Who, World};
use crate::grid::{Direction, distance, neighbors};
use crate::tables::{Charm, Gait, Kind};
use crate::terrain::{Air, Terrain};

/// For this many turns after losing sight of the hero, a hunter still knows which way to go.
const SCENT: u8 = 3;
/// How far out of its way a hunter goes to get round another monster, or round gas.
const DETOUR: usize = 8;

impl World {
    pub(super) fn take_turn(&mut self, index: usize) {
        let who = Who::Monster(index);
        self.breathe(who, self.level.air[self.body(who).at]);
        let before = self.body(who).clone();
        if !before.is_alive() {
            return;
        }
        self.before_acting(index);
        if !before.is(Condition::Stunned) {
            let monster = &mut self.level.monsters[index];
            let marks = std::mem::take(&mut monster.marks);
            if marks.is_empty() {
                let cooldown = monster.cooldown;
                self.think(index);
                let left = &mut self.level.monsters[index].cooldown;
                *left -= u8::from(*left == cooldown && cooldown > 0);
            } else {
                self.unleash(index, &marks);
            }
        }
        self.body_mut(who).recover_since(&before);
    }

    fn think(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let sees = match monster.kind {
            Kind::Reaper => true,
            Kind::Imugi => !self.hero.body.is(Condition::Hidden),
            _ => self.sees_hero(monster),
        };
        match monster.mind {
            Mind::Asleep => {
                let chance = self.waking_chance(monster);
                if chance > 0 && self.rng.chance(chance, 100) {
                    self.notice_hero(index);
                }
            }
            _ if monster.mood() == Mood::Fleeing => self.flee(index),
            Mind::Wandering { .. } if sees => self.notice_hero(index),
            Mind::Wandering { goal } => self.wander(index, goal),
            Mind::Hunting { .. } if sees => {
                self.level.monsters[index].mind = Mind::hunting(self.hero.body.at);
                self.hunt(index);
            }
            Mind::Hunting { trail, patience } => self.search(index, trail, patience),
        }
    }

    /// The chance in percent that a sleeper wakes this turn.
    pub(crate) fn waking_chance(&self, monster: &Monster) -> u32 {
        let is_near = distance(monster.body.at, self.hero.body.at) <= 3;
        match monster.kind {
            _ if !self.sees_hero(monster) || monster.body.is(Condition::Lulled) => 0,
            Kind::Imugi => 100,
            _ if self.hero.wears(Charm::Socks) => 0,
            Kind::Jangseung => 50,
            _ if is_near => 25,
            _ => 5,
        }
    }

    /// Noticing takes a monster's whole turn, so that danger always announces itself.
    fn notice_hero(&mut self, index: usize) {
        let monster = &mut self.level.monsters[index];
        monster.mind = Mind::hunting(self.hero.body.at);
        let (kind, at) = (monster.kind, monster.body.at);
        if !self.journal.latest().any(|event| event == Event::Noticed(kind)) {
            self.witness(at, Event::Noticed(kind));
        }
    }

    /// Sets a monster on the hero, even one that was lulled.
    pub(super) fn rouse(&mut self, index: usize) {
        let monster = &mut self.level.monsters[index];
        monster.body.set(Condition::Lulled, 0);
        if monster.is_unaware() {
            monster.mind = Mind::hunting(self.hero.body.at);
        }
    }

    /// Draws the unaware toward the hero, and says whether any heard.
    pub(super) fn make_noise(&mut self, source: Point, steps: i32) -> bool {
        let (heard, mut is_heeded) = (self.area(Lens::Truth, source, steps), false);
        for monster in &mut self.level.monsters {
            if monster.is_unaware()
                && !monster.body.is(Condition::Lulled)
                && heard.contains(&monster.body.at)
            {
                monster.mind = Mind::Wandering { goal: self.hero.body.at };
                is_heeded = true;
            }
        }
        is_heeded
    }

    fn wander(&mut self, index: usize, goal: Point) {
        let at = self.level.monsters[index].body.at;
        // Strollers take every other turn.
        if self.turns.is_multiple_of(2) {
            return;
        }
        if at == goal || !self.approach(index, |cell| cell == goal) {
            let ground: Vec<Point> = self.level.map.find(Terrain::is_safe).collect();
            self.level.monsters[index].mind = Mind::Wandering { goal: *self.rng.pick(&ground) };
        }
    }

    fn hunt(&mut self, index: usize) {
        if self.level.monsters[index].cooldown == 0 && self.use_power(index) {
            return;
        }
        let (kind, hero) = (self.level.monsters[index].kind, self.hero.body.at);
        let is_adjacent = |world: &Self| distance(world.level.monsters[index].body.at, hero) == 1;
        // No one outruns the reaper for long, so that no level lasts for ever.
        let is_swift =
            kind == Kind::Centipede || kind == Kind::Reaper && self.turns.is_multiple_of(4);
        if is_swift && !is_adjacent(self) {
            self.approach(index, |cell| cell == hero);
        }
        match kind {
            _ if !self.level.monsters[index].body.is_alive() || !self.is_going_on() => {}
            Kind::Jangseung => {}
            Kind::Archer => self.stalk(index),
            _ if is_adjacent(self) && kind.row().damage > 0 => self.attack_hero(index),
            _ => _ = self.approach(index, |cell| cell == hero),
        }
    }

    /// Makes for a cell in line with the hero, and stays there.
    fn stalk(&mut self, index: usize) {
        if self.line_to_hero(self.level.monsters[index].body.at).is_none() {
            let hero = self.hero.body.at;
            let lanes = Direction::ALL.into_iter().flat_map(|direction| {
                direction.ray(hero).take_while(|&at| self.line_to_hero(at).is_some())
            });
            let lanes: Vec<Point> = lanes.collect();
            self.approach(index, |cell| cell == hero || lanes.contains(&cell));
        }
    }

    fn search(&mut self, index: usize, mut trail: Point, mut patience: u8) {
        let monster = &self.level.monsters[index];
        let (kind, at) = (monster.kind, monster.body.at);
        let is_hidden = self.hero.body.is(Condition::Hidden);
        if kind == Kind::Wraith && !is_hidden {
            patience = PATIENCE;
        }
        if patience + SCENT > PATIENCE && !is_hidden {
            trail = self.hero.body.at;
        }
        if patience == 0 || at == trail {
            self.level.monsters[index].mind = Mind::Wandering { goal: at };
            self.witness(at, Event::LostTrack(kind));
        } else {
            self.level.monsters[index].mind = Mind::Hunting { trail, patience: patience - 1 };
            self.approach(index, |cell| cell == trail);
        }
    }

    /// Steps straight away from the hero, with no plan, and so can be cornered.
    fn flee(&mut self, index: usize) {
        let (at, hero) = (self.level.monsters[index].body.at, self.hero.body.at);
        let ways = neighbors(at).into_iter().filter(|&cell| {
            distance(cell, hero) > distance(at, hero)
                && self.occupant(cell).is_none()
                && self.footing(index)(cell)
                && self.harm_to(index, cell).is_none()
        });
        let ways: Vec<Point> = ways.collect();
        if !ways.is_empty() && self.is_visible(at) {
            let to = *self.rng.pick(&ways);
            self.step_monster(index, to);
        }
    }

    /// The next cell on a monster's way to the nearest goal.
    fn next_cell(&self, index: usize, is_goal: impl Fn(Point) -> bool) -> Option<Point> {
        let (map, from) = (&self.level.map, self.level.monsters[index].body.at);
        let (hero, can_tread) = (self.hero.body.at, self.footing(index));
        let is_alight = |at| matches!(self.level.air[at], Air::Fire(_));
        let braves_fire = is_alight(from) || self.is_immune(Who::Monster(index), Cause::Fire);
        let is_passable =
            |at| at == hero && is_goal(at) || can_tread(at) && (braves_fire || !is_alight(at));
        let is_easy = |at| match self.occupant(at) {
            Some(who) => who == Who::Hero && is_goal(at),
            None => self.harm_to(index, at).is_none() && is_passable(at),
        };
        // Following in the hero's steps leaves no room to dance from side to side for ever.
        let lean = Direction::toward(from, self.hero.footprint);
        let mut route = map.route_leaning(from, lean, is_passable, &is_goal)?;
        if !route.iter().all(|&at| is_easy(at))
            && let Some(detour) = map.route_leaning(from, lean, is_easy, &is_goal)
            && detour.len() <= route.len() + DETOUR
        {
            route = detour;
        }
        Some(route[0])
    }

    /// Takes a step toward the nearest goal, and says whether the way is open.
    fn approach(&mut self, index: usize, is_goal: impl Fn(Point) -> bool) -> bool {
        let Some(next) = self.next_cell(index, is_goal) else { return false };
        match self.occupant(next) {
            None => self.step_monster(index, next),
            // A hunter shakes awake whatever lies in its way.
            Some(Who::Monster(other))
                if self.level.monsters[index].is_menace()
                    && !self.level.monsters[other].body.is(Condition::Lulled) =>
            {
                self.rouse(other);
            }
            Some(_) => return false,
        }
        true
    }

    /// Which cells a monster will step on. One in a hurry does not watch its step, which is what
    /// makes traps useful.
    fn footing(&self, index: usize) -> impl Fn(Point) -> bool {
        let (map, monster) = (&self.level.map, &self.level.monsters[index]);
        let (gait, is_hasty) = (monster.kind.row().gait, !monster.is_unaware());
        move |at| match map[at] {
            Terrain::Wall => gait == Gait::Drifts && map.area().inset(1, 1).contains(at),
            Terrain::Chasm => gait.is_airborne(),
            Terrain::Trap(_) => gait.is_airborne() || is_hasty,
            terrain => !terrain.is_solid(),
        }
    }

    fn harm_to(&self, index: usize, at: Point) -> Option<Cause> {
        let (_, cause) = harm_of(self.level.air[at])?;
        (!self.is_immune(Who::Monster(index), cause)).then_some(cause)
    }

    fn step_monster(&mut self, index: usize, to: Point) {
        let monster = &self.level.monsters[index];
        let from = monster.body.at;
        let can_move = match monster.kind.row().gait {
            Gait::Stands => false,
            Gait::Plods => !self.turns.is_multiple_of(2),
            _ => true,
        };
        if can_move && !monster.body.is(Condition::Snared) {
            self.arrive(Who::Monster(index), to);
            self.after_stepping(index, from);
        }
    }
}
