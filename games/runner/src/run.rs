//! One run: the dinosaur, the course and the score, a tick at a time.

use oraksil_engine::{Cue, Millis, Moment, Seed};
use serde::{Deserialize, Serialize};

use crate::Action;
use crate::course::Course;
use crate::dino::Dino;
use crate::obstacle::Kind;
use crate::rules::{PIXEL, Rules, Scoring};

/// The points from one milestone to the next.
pub(crate) const MILESTONE: u64 = 100;
/// The points from one nightfall to the next.
pub(crate) const DAY: u64 = 700;

/// A dinosaur runs through a desert until it hits something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    pub(crate) rules: Rules,
    /// Scenery takes its chance from here, and never from the course's generator.
    pub(crate) seed: Seed,
    pub(crate) tick: i64,
    pub(crate) dino: Dino,
    pub(crate) course: Course,
    /// What ended the run.
    pub(crate) crash: Option<Kind>,
    pub(crate) last_milestone: Option<Millis>,
    pub(crate) last_nightfall: Option<Millis>,
}

impl Runner {
    pub(crate) fn new(rules: Rules, seed: Seed) -> Self {
        Self {
            rules,
            seed,
            tick: 0,
            dino: Dino::default(),
            course: Course::new(seed),
            crash: None,
            last_milestone: None,
            last_nightfall: None,
        }
    }

    /// The ground covered, in thousandths of a pixel.
    pub(crate) fn distance(&self) -> i64 {
        self.rules.speed.distance(self.tick)
    }

    pub(crate) fn points(&self) -> u64 {
        const POINT: i64 = 40 * PIXEL;
        match self.rules.scoring {
            Scoring::Distance => ((self.distance() + POINT / 2) / POINT) as u64,
            Scoring::Obstacles => self.course.passed,
        }
    }

    pub(crate) fn begin(&mut self, action: Action, moment: &mut Moment) {
        match action {
            Action::Jump => {
                if !self.dino.is_airborne() {
                    moment.cue(Cue::Jump);
                }
                self.dino.press_jump(&self.rules);
            }
            Action::Duck => self.dino.press_duck(&self.rules),
        }
    }

    pub(crate) fn end(&mut self, action: Action) {
        match action {
            Action::Jump => self.dino.release_jump(),
            Action::Duck => self.dino.release_duck(),
        }
    }

    pub(crate) fn step(&mut self, moment: &mut Moment) {
        let before = self.points();
        self.tick += 1;
        self.dino.tick(&self.rules);
        if self.dino.is_taking_off() {
            moment.cue(Cue::Jump);
        }
        self.course.advance(&self.rules, self.distance());

        let after = self.points();
        if before / MILESTONE < after / MILESTONE {
            self.last_milestone = Some(moment.now());
            moment.cue(Cue::Milestone);
        }
        if before / DAY < after / DAY {
            self.last_nightfall = Some(moment.now());
        }
        self.crash = self.obstacle_hit();
        if self.crash.is_some() {
            moment.cue(Cue::Hurt);
        }
    }

    fn obstacle_hit(&self) -> Option<Kind> {
        let (stage, distance) = (self.rules.stage, self.distance());
        let dino = self.dino.placed(stage);
        let hit = self.course.obstacles.iter().find(|obstacle| {
            obstacle.placed(stage, distance).any(|part| stage.collide(dino, part))
        });
        hit.map(|obstacle| obstacle.kind)
    }
}
