//! Chooses where a walk goes and by which way, from what the hero knows.

use oraksil_engine::Point;

use crate::terrain::Terrain;
use crate::world::{Danger, Event, Notice, Obstacle, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Explore,
    To(Point),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The cells to enter, in order. It is empty if there is nowhere to go.
    pub(crate) route: Vec<Point>,
    /// What bars the way to where the walk would rather go.
    pub(crate) obstacle: Option<(Obstacle, Point)>,
}

impl Plan {
    pub(super) fn along(route: Vec<Point>) -> Self {
        Self { route, obstacle: None }
    }
}

pub(crate) fn plan(world: &mut World, destination: Destination) -> Plan {
    if let Some(route) = route_to(world, destination) {
        return Plan::along(route);
    }
    if destination != Destination::Explore {
        return stay(world, destination);
    }
    let goals = remaining_landmarks(world);
    let obstacle = obstacle_to_exploring(world)
        .or_else(|| goals.iter().find_map(|&goal| obstacle_before(world, goal)));
    // What will soon be gone is worth waiting for. Anything else is left behind.
    let goes_on = obstacle.is_none_or(|(obstacle, _)| !obstacle.is_temporary());
    let mut routes = goals.iter().filter_map(|&goal| route_to(world, Destination::To(goal)));
    let route = routes.next().filter(|_| goes_on).unwrap_or_default();
    if obstacle.is_none() {
        report_explored(world, &route);
    }
    Plan { route, obstacle }
}

/// The plan of a walk that cannot go anywhere, which only says why.
pub(super) fn stay(world: &mut World, destination: Destination) -> Plan {
    let obstacle = match destination {
        Destination::Explore => obstacle_to_exploring(world),
        Destination::To(goal) => obstacle_before(world, goal),
    };
    if obstacle.is_none() {
        world.refuse(Notice::NoWay);
    }
    Plan { route: Vec::new(), obstacle }
}

/// A shortest way that does no harm.
pub(super) fn route_to(world: &World, destination: Destination) -> Option<Vec<Point>> {
    let is_landmark = |at| world.known_terrain(at).is_some_and(Terrain::is_landmark);
    let route = |is_goal: &dyn Fn(Point) -> bool| {
        let is_open = |at| world.is_safe_to_enter(at) || is_landmark(at) && is_goal(at);
        world.memory().route(world.hero().body.at, is_open, is_goal)
    };
    match destination {
        Destination::To(goal) => route(&|at| at == goal),
        // A weapon or a charm is worth most before the next fight.
        Destination::Explore => {
            let landmarks = world.memory().find(|known| known.is_some_and(Terrain::is_landmark));
            let unvisited: Vec<Point> =
                landmarks.filter(|&at| world.is_worth_exploring(at)).collect();
            let to_landmark =
                if unvisited.is_empty() { None } else { route(&|at| unvisited.contains(&at)) };
            to_landmark.or_else(|| route(&|at| world.is_worth_exploring(at)))
        }
    }
}

/// What is left when all has been seen: a charm to choose, a bath if it pays, and the way down.
pub(super) fn remaining_landmarks(world: &World) -> Vec<Point> {
    let spring = world.spring_worth_a_walk().filter(|&at| !world.has_visited(at));
    let (shrine, stairs) = (world.find_known(Terrain::Shrine), world.find_known(Terrain::Stairs));
    [shrine, spring, stairs].into_iter().flatten().collect()
}

pub(super) fn report_explored(world: &mut World, route: &[Point]) {
    if route.is_empty() {
        world.refuse(Notice::Explored);
    } else {
        world.report_quietly(Event::Notice(Notice::Explored));
    }
}

/// What keeps the hero from the nearest place that is still to be explored, if anything does.
pub(crate) fn obstacle_to_exploring(world: &World) -> Option<(Obstacle, Point)> {
    obstacle_on_way(world, Terrain::is_safe, |at| world.is_worth_exploring(at))
}

fn obstacle_before(world: &World, goal: Point) -> Option<(Obstacle, Point)> {
    let is_removable = |terrain: Terrain| terrain != Terrain::Wall && !terrain.is_landmark();
    let is_goal = |at| at == goal;
    if route_to(world, Destination::To(goal)).is_some() {
        return None;
    }
    obstacle_on_way(world, Terrain::is_safe, is_goal)
        .or_else(|| obstacle_on_way(world, is_removable, is_goal))
}

/// Follows the shortest way over some kinds of ground, to where no harmless walk gets any farther.
fn obstacle_on_way(
    world: &World,
    is_ground: fn(Terrain) -> bool,
    is_goal: impl Fn(Point) -> bool,
) -> Option<(Obstacle, Point)> {
    let (memory, here) = (world.memory(), world.hero().body.at);
    let is_open = |at| world.known_terrain(at).is_some_and(is_ground) || is_goal(at);
    let route = memory.route(here, is_open, &is_goal)?;
    let reachable = memory.flood(here, i32::MAX, |at| world.is_safe_to_enter(at));
    let at = *route.iter().rev().take_while(|at| !reachable.contains(at)).last()?;

    let resting = world.sleepers().iter().find(|&&(place, _)| place == at);
    let obstacle = match (resting, world.seen_monster_at(at), world.hazard_at(at)) {
        (Some(&(_, kind)), ..) => Obstacle::Resting(kind),
        (_, Some(monster), _) => Obstacle::Monster(monster.kind),
        (.., Some(Danger::Fire | Danger::Gas)) => Obstacle::Air(world.seen_air(at)),
        (.., Some(Danger::Marked)) => Obstacle::Mark,
        _ => Obstacle::Terrain(world.known_terrain(at).filter(|it| !it.is_landmark())?),
    };
    Some((obstacle, at))
}
