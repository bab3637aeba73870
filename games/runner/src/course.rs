//! What comes next. It follows from the seed and the tick alone, whatever the player does.

use std::collections::VecDeque;

use oraksil_engine::{Rng, Seed};
use serde::{Deserialize, Serialize};

use crate::obstacle::{Altitude, Cactus, Kind, Obstacle, Wind};
use crate::rules::{Layout, PIXEL, Paced, Rules, Scattered};
use crate::stage::Stage;

const SCATTERED_KINDS: [Kind; 4] = [
    Kind::Cacti(Cactus::Barrel, 1),
    Kind::Cacti(Cactus::Short, 1),
    Kind::Cacti(Cactus::Short, 2),
    Kind::Cacti(Cactus::Tall, 1),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Course {
    rng: Rng,
    /// From left to right. On a paced course the last is not yet in sight.
    pub(crate) obstacles: VecDeque<Obstacle>,
    /// How many have left the scene.
    pub(crate) passed: u64,
    /// On a paced course, the tick at which the newest obstacle meets the dinosaur.
    newest_due: Option<i64>,
    /// The last two kinds of a paced course, the newer first.
    recent: [Option<Kind>; 2],
}

impl Course {
    pub(crate) fn new(seed: Seed) -> Self {
        let (rng, obstacles) = (Rng::new(seed), VecDeque::new());
        Self { rng, obstacles, passed: 0, newest_due: None, recent: [None; 2] }
    }

    /// Drops what has left the scene and adds what is due, now that the dinosaur has run this far.
    pub(crate) fn advance(&mut self, rules: &Rules, distance: i64) {
        let stage = rules.stage;
        while self.obstacles.front().is_some_and(|first| first.right(stage, distance) <= 0) {
            self.obstacles.pop_front();
            self.passed += 1;
        }
        match rules.course {
            Layout::Paced(paced) => {
                let in_sight = |last: &Obstacle| last.left(stage, distance) < stage.scene().width;
                while self.obstacles.back().is_none_or(in_sight) {
                    self.add_paced(paced, rules);
                }
            }
            Layout::Scattered(scattered) => self.scatter(scattered, stage, distance),
        }
    }

    fn add_paced(&mut self, paced: Paced, rules: &Rules) {
        let gaps = paced.least_gap as i32..=paced.most_gap as i32;
        let due = self.newest_due.map_or(paced.first, |due| due + i64::from(self.rng.range(gaps)));
        let mut families = paced.families(rules.stage, rules.speed.at(due));
        if let [Some(last), Some(before)] = self.recent
            && last.figure() == before.figure()
        {
            families.retain(|family| family[0].figure() != last.figure());
        }
        let family = self.rng.pick(&families);
        let kind = *self.rng.pick(family);
        self.obstacles.push_back(Obstacle { kind, meeting: rules.speed.distance(due) });
        self.newest_due = Some(due);
        self.recent = [Some(kind), self.recent[0]];
    }

    fn scatter(&mut self, scattered: Scattered, stage: Stage, distance: i64) {
        let is_clear =
            |last: &Obstacle| i64::from(last.right(stage, distance)) < scattered.clear_of;
        if self.obstacles.back().is_none_or(is_clear) && self.rng.chance(1, scattered.one_in as u32)
        {
            let kind = *self.rng.pick(&SCATTERED_KINDS);
            let ahead = stage.scene().width + kind.width(stage) / 2 - stage.dino_middle();
            let meeting = distance + i64::from(ahead) * PIXEL;
            self.obstacles.push_back(Obstacle { kind, meeting });
        }
    }
}

impl Paced {
    /// Every kind that can come at this speed, with those of one figure together.
    pub(crate) fn families(self, stage: Stage, speed: i64) -> Vec<Vec<Kind>> {
        let fits = |kind: &Kind| i64::from(kind.width(stage)) * PIXEL <= self.widest * speed;
        let cacti = |cactus| {
            let groups = [Kind::Cacti(cactus, 2), Kind::Cacti(cactus, 3)].into_iter().filter(fits);
            groups.chain([Kind::Cacti(cactus, 1)]).collect()
        };
        let mut families = Vec::from([Cactus::Barrel, Cactus::Short, Cactus::Tall].map(cacti));
        if speed >= self.birds_from {
            let birds = [Altitude::Knee, Altitude::Head, Altitude::Overhead]
                .map(|altitude| [Wind::Tail, Wind::Head].map(|wind| Kind::Bird(altitude, wind)));
            families.push(birds.concat());
        }
        families
    }
}
