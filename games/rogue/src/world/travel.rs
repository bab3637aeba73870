//! Walks that take many turns: exploring, and going to a known place.

use oraksil_engine::Point;

use super::hazards::harm_of;
use super::{Command, Condition, Event, Flash, Lens, Notice, World};
use crate::grid::{Direction, distance, neighbors};
use crate::terrain::Terrain;

/// No walk goes on for longer, whatever happens.
const LONGEST_WALK: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Explore,
    To(Point),
}

impl World {
    /// Walks until there is news or the errand is done. If it ends before a landmark, this returns
    /// the way to it, and leaves the last move to the player.
    pub(crate) fn travel(&mut self, errand: Errand) -> Option<Direction> {
        let mut route: Vec<Point> = Vec::new();
        let mut sees_harm = self.sees_harmful_air();
        for steps in 0..LONGEST_WALK {
            let here = self.hero.body.at;
            // Under threat a chosen place is approached one step at a time, and exploring is off.
            if let Some(reason) = self.reason_to_stay()
                && (steps > 0 || errand == Errand::Explore || self.hero.body.is(Condition::Snared))
            {
                if steps == 0
                    || !self.journal.latest().any(|event| matches!(event, Event::Noticed(_)))
                {
                    self.journal.record(reason);
                }
                return None;
            }
            if errand == Errand::To(here) {
                return None;
            }
            if route.first().is_none_or(|&end| errand == Errand::Explore && !self.beckons(end)) {
                route = self.plan(errand)?;
                route.reverse();
            }
            let next = route.pop()?;
            let direction = Direction::toward(here, next);
            if self.terrain(Lens::Known, next).is_landmark() {
                return Some(direction);
            }
            if !self.is_open_road(next) || self.worst_harm_at(next) >= self.hero.body.health {
                self.journal.notice(Notice::HarmAhead);
                return None;
            }

            self.journal.flashes.push((here, Flash::Trail));
            self.obey(Command::Walk(direction));
            let saw_harm = std::mem::replace(&mut sees_harm, self.sees_harmful_air());
            if sees_harm && !saw_harm && !self.journal.has_news {
                self.journal.notice(Notice::HarmAhead);
            }
            if self.journal.has_news {
                return None;
            }
        }
        None
    }

    /// Notes that the hero has had a look at a landmark.
    pub(crate) fn visit(&mut self, at: Point) {
        if !self.knowledge.visited.contains(&at) {
            self.knowledge.visited.push(at);
        }
    }

    /// Says why something cannot be done.
    pub(crate) fn refuse(&mut self, notice: Notice) {
        self.journal.notice(notice);
    }

    pub(crate) fn find_known(&self, terrain: Terrain) -> Option<Point> {
        self.memory().find(|known| known == Some(terrain)).next()
    }

    fn reason_to_stay(&self) -> Option<Event> {
        let hero = &self.hero.body;
        let menaces = self.seen_monsters().filter(|monster| monster.is_menace());
        if let Some(nearest) = menaces.min_by_key(|monster| distance(monster.body.at, hero.at)) {
            return Some(Event::Menaced(nearest.kind));
        }
        let reasons = [
            (hero.is(Condition::Snared), Notice::HeldFast),
            (self.sure_harm_at(hero.at) > 0, Notice::InHarm),
            (hero.is(Condition::Poisoned), Notice::Envenomed),
        ];
        reasons.into_iter().find_map(|(is_so, notice)| is_so.then_some(Event::Notice(notice)))
    }

    fn sees_harmful_air(&self) -> bool {
        self.level.air.find(|air| harm_of(air).is_some()).any(|at| self.is_visible(at))
    }

    /// Whether the hero knows of nothing against stepping on a cell.
    pub(crate) fn is_open_road(&self, at: Point) -> bool {
        !self.terrain(Lens::Known, at).is_solid()
            && self.hazard_at(at).is_none()
            && self.seen_monster_at(at).is_none()
            && self.sleepers().iter().all(|&(place, _)| place != at)
    }

    /// Whether exploring has business on a cell.
    pub(crate) fn beckons(&self, at: Point) -> bool {
        match self.terrain(Lens::Known, at) {
            Terrain::Shrine | Terrain::Rack(_) => !self.knowledge.visited.contains(&at),
            Terrain::Pearl => true,
            terrain => {
                terrain.is_safe()
                    && (neighbors(at).iter().any(|&side| self.known_terrain(side).is_none())
                        || !self.hero.pack.is_full() && self.known_tool_at(at).is_some())
            }
        }
    }

    /// The way to go, or else a word in the log on why there is none.
    pub(super) fn plan(&mut self, errand: Errand) -> Option<Vec<Point>> {
        let here = self.hero.body.at;
        let route_to = |is_goal: &dyn Fn(Point) -> bool| {
            let is_open = |at| {
                self.is_open_road(at) || self.terrain(Lens::Known, at).is_landmark() && is_goal(at)
            };
            self.level.map.route(here, is_open, is_goal)
        };
        let route = match errand {
            Errand::To(goal) => route_to(&|at| at == goal),
            // A weapon or a charm is worth most before the next fight.
            Errand::Explore => {
                route_to(&|at| self.terrain(Lens::Known, at).is_landmark() && self.beckons(at))
                    .or_else(|| route_to(&|at| self.beckons(at)))
            }
        };
        if route.is_some() {
            return route;
        }
        let is_ground = |at| self.terrain(Lens::Known, at).is_safe();
        let is_barred = self.level.map.route(here, is_ground, |at| self.beckons(at)).is_some();
        if errand != Errand::Explore || is_barred {
            self.journal.notice(if self.sees_harmful_air() {
                Notice::AirInTheWay
            } else {
                Notice::NoWay
            });
            return None;
        }
        // With all seen, what is left is a charm not yet chosen, a bath for the wounded, and the
        // way down.
        let spring = self
            .find_known(Terrain::Spring)
            .filter(|at| self.hero.body.wounds() > 0 && !self.knowledge.visited.contains(at));
        let goal = self.find_known(Terrain::Shrine).or(spring).or(self.find_known(Terrain::Stairs));
        let route = goal.and_then(|goal| route_to(&|at| at == goal));
        self.journal.notice(Notice::Explored);
        self.journal.has_news = route.is_none();
        route
    }
}
