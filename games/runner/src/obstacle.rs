//! Cacti and birds, and where they are.

use serde::{Deserialize, Serialize};

use crate::rules::PIXEL;
use crate::stage::{Figure, Placed, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Obstacle {
    pub(crate) kind: Kind,
    /// The distance run when its middle is level with the dinosaur's.
    pub(crate) meeting: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// So many of them, side by side.
    Cacti(Cactus, u8),
    Bird(Altitude, Wind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cactus {
    Barrel,
    Short,
    Tall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Altitude {
    /// It must be jumped.
    Knee,
    /// It can be ducked or jumped.
    Head,
    /// It hits only a dinosaur that jumps.
    Overhead,
}

/// Whether a bird comes on faster than the ground, or slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wind {
    Tail,
    Head,
}

impl Kind {
    pub(crate) fn figure(self) -> &'static Figure {
        match self {
            Self::Cacti(Cactus::Barrel, _) => &Figure::BARREL_CACTUS,
            Self::Cacti(Cactus::Short, _) => &Figure::SHORT_CACTUS,
            Self::Cacti(Cactus::Tall, _) => &Figure::TALL_CACTUS,
            Self::Bird(..) => &Figure::BIRD,
        }
    }

    pub(crate) fn width(self, stage: Stage) -> i32 {
        self.count() * self.pitch(stage) - stage.dot()
    }

    fn count(self) -> i32 {
        match self {
            Self::Cacti(_, count) => count.into(),
            Self::Bird(..) => 1,
        }
    }

    /// From one cactus of a group to the next. A dot between them keeps them apart in braille.
    fn pitch(self, stage: Stage) -> i32 {
        stage.size_of(self.figure()).width + stage.dot()
    }

    /// The pixels between it and the ground.
    fn height(self) -> i32 {
        match self {
            Self::Cacti(..) => 0,
            Self::Bird(Altitude::Knee, _) => 4,
            Self::Bird(Altitude::Head, _) => 32,
            Self::Bird(Altitude::Overhead, _) => 80,
        }
    }

    /// Its speed, in percent of the ground's.
    fn pace(self) -> i64 {
        match self {
            Self::Cacti(..) => 100,
            Self::Bird(_, Wind::Tail) => 108,
            Self::Bird(_, Wind::Head) => 92,
        }
    }
}

impl Obstacle {
    /// Its first column of pixels, once the dinosaur has run this far.
    pub(crate) fn left(self, stage: Stage, distance: i64) -> i32 {
        let ahead = ((self.meeting - distance) * self.kind.pace()).div_euclid(100 * PIXEL);
        stage.dino_middle() + ahead as i32 - self.kind.width(stage) / 2
    }

    /// The first column to the right of it.
    pub(crate) fn right(self, stage: Stage, distance: i64) -> i32 {
        self.left(stage, distance) + self.kind.width(stage)
    }

    /// The bird, or each cactus of the group.
    pub(crate) fn placed(self, stage: Stage, distance: i64) -> impl Iterator<Item = Placed> {
        let (kind, left) = (self.kind, self.left(stage, distance));
        (0..kind.count())
            .map(move |n| stage.place(kind.figure(), left + n * kind.pitch(stage), kind.height()))
    }
}
