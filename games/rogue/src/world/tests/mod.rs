//! The rules, tried on small scenes that are typed as maps.

mod gear;
mod ground;
mod monsters;
mod travel;

use oraksil_engine::{Point, Seed};

use super::{
    Cause, Command, Condition, Event, Knowledge, Mind, Monster, Mood, Onslaught, Pack, World,
};
use crate::generate::terrain_of;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::tables::{Charm, Kind, Tool, Weapon};
use crate::terrain::{Air, Terrain, Trap};

/// A walled level with the rows from (1, 1), in the signs of the set pieces. `@` is the hero, with
/// 30 health, and each digit a monster of that index in `kinds`, already hunting.
fn scene(rows: &[&str], kinds: &[Kind]) -> World {
    let mut world = World::new(Seed(1), 1);
    world.level.map.fill(Terrain::Wall);
    world.level.loot.clear();
    world.hero.pack = Pack::default();
    (world.hero.body.health, world.hero.body.max_health) = (30, 30);
    let mut places = vec![Point::default(); kinds.len()];
    for (y, row) in (1..).zip(rows) {
        for (x, sign) in (1..).zip(row.chars()) {
            world.level.map[Point::new(x, y)] = terrain_of(sign);
            match sign.to_digit(10) {
                Some(index) => places[index as usize] = Point::new(x, y),
                None if sign == '@' => world.hero.body.at = Point::new(x, y),
                None => {}
            }
        }
    }
    let mind = Mind::hunting(world.hero.body.at);
    world.level.monsters =
        kinds.iter().zip(places).map(|(&kind, at)| Monster::new(kind, at, mind)).collect();
    world.knowledge = Knowledge::new();
    world.look_around();
    world
}

impl World {
    fn play(&mut self, command: Command) {
        self.begin_input();
        self.obey(command);
    }

    fn go(&mut self, direction: Direction) {
        self.play(Command::Move(direction));
    }

    fn pass(&mut self, turns: u32) {
        (0..turns).for_each(|_| self.play(Command::Wait));
    }

    /// Waits until a monster's blow has landed.
    fn take_a_hit(&mut self) {
        let health = self.hero.body.health;
        let landed = (0..20).any(|_| {
            self.pass(1);
            self.hero.body.health < health
        });
        assert!(landed);
    }

    fn apply(&mut self, tool: Tool, target: (i32, i32)) {
        assert!(self.can_target(tool, target.into()));
        self.hero.pack = Pack::of(&[tool]);
        self.play(Command::Use { slot: 0, target: target.into() });
    }

    /// Arms the hero with the one weapon that never misses.
    fn sure_handed(mut self) -> Self {
        self.hero.weapon = Weapon::Knife;
        self
    }

    fn all_asleep(mut self) -> Self {
        self.level.monsters.iter_mut().for_each(|monster| monster.mind = Mind::Asleep);
        self.hero.charms.push(Charm::Socks);
        self.look_around();
        self
    }

    fn foe(&self, index: usize) -> &Monster {
        &self.level.monsters[index]
    }

    fn wounds(&self) -> Vec<i32> {
        self.level.monsters.iter().map(|monster| monster.body.wounds()).collect()
    }

    fn air_at(&self, x: i32, y: i32) -> Air {
        self.level.air[Point::new(x, y)]
    }
}
