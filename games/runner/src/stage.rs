//! The size of things, and which parts of them can be hit.
//!
//! Here `y` is 0 on the ground and grows downward, so whatever stands on it has a negative `y`.

use oraksil_engine::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

/// Where a run takes place. It decides sizes and collisions as well as the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// Only the solid parts of two figures can hit each other.
    Desert,
    /// Figures hit each other with their whole bounding rectangles.
    Tutorial,
}

/// The shape of one thing on the stage.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    /// Its size in the braille dots of an 80-column terminal.
    pub(crate) dots: Size,
    /// Its solid parts, in pixels of the desert from its top left corner.
    pub(crate) solid: &'static [Rect],
}

/// A figure, by its top left corner.
pub(crate) type Placed = (Point, &'static Figure);

impl Stage {
    pub(crate) const fn scene(self) -> Size {
        match self {
            Self::Desert => Size::new(640, 304),
            Self::Tutorial => Size::new(800, 300),
        }
    }

    /// The pixels to one dot of a figure: either scene is 160 dots wide.
    pub(crate) const fn dot(self) -> i32 {
        self.scene().width / 160
    }

    pub(crate) fn size_of(self, figure: &Figure) -> Size {
        Size::new(figure.dots.width * self.dot(), figure.dots.height * self.dot())
    }

    /// The dinosaur's left edge.
    pub(crate) fn dino_left(self) -> i32 {
        match self {
            Self::Desert => 16,
            Self::Tutorial => self.size_of(&Figure::UPRIGHT).width,
        }
    }

    /// The column above the dinosaur's feet.
    pub(crate) fn dino_middle(self) -> i32 {
        self.dino_left() + self.size_of(&Figure::UPRIGHT).width / 2
    }

    /// Places a figure with its bottom this many pixels above the ground.
    pub(crate) fn place(self, figure: &'static Figure, left: i32, height: i32) -> Placed {
        (Point::new(left, -height - self.size_of(figure).height), figure)
    }

    pub(crate) fn collide(self, (at, one): Placed, (other_at, other): Placed) -> bool {
        let meet = |a: Rect, b: Rect| a.moved(at).overlap(b.moved(other_at)).is_some();
        let bounds = |figure| Rect::at(Point::default(), self.size_of(figure));
        let solids_meet = || one.solid.iter().any(|&a| other.solid.iter().any(|&b| meet(a, b)));
        meet(bounds(one), bounds(other)) && (self == Self::Tutorial || solids_meet())
    }
}

// Tips are left out: of the tail, the toes, the spikes and the wings. A graze is forgiven.
impl Figure {
    pub(crate) const UPRIGHT: Self = Self {
        dots: Size::new(16, 14),
        solid: &[
            Rect::new(38, 2, 20, 18),
            Rect::new(26, 22, 18, 12),
            Rect::new(10, 28, 32, 8),
            Rect::new(22, 36, 16, 14),
        ],
    };

    pub(crate) const CROUCHED: Self = Self {
        dots: Size::new(19, 9),
        solid: &[Rect::new(14, 6, 58, 12), Rect::new(22, 18, 16, 12)],
    };

    pub(crate) const BARREL_CACTUS: Self =
        Self { dots: Size::new(6, 7), solid: &[Rect::new(6, 6, 12, 22), Rect::new(2, 10, 20, 14)] };

    pub(crate) const SHORT_CACTUS: Self = Self {
        dots: Size::new(6, 9),
        solid: &[Rect::new(8, 2, 8, 34), Rect::new(2, 12, 6, 10), Rect::new(16, 8, 6, 10)],
    };

    pub(crate) const TALL_CACTUS: Self = Self {
        dots: Size::new(7, 13),
        solid: &[Rect::new(10, 2, 8, 50), Rect::new(2, 12, 8, 16), Rect::new(18, 18, 8, 16)],
    };

    pub(crate) const BIRD: Self = Self {
        dots: Size::new(13, 9),
        solid: &[Rect::new(6, 12, 12, 6), Rect::new(18, 16, 24, 8)],
    };
}
