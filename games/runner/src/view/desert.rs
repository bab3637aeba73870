//! The look of `endless`: a desert in layers, each sliding by at its own pace.

use oraksil_engine::{Canvas, Color, Millis, Picture, Point, Rect, Rng, Seed, Style, Text, text};

use super::sky::{self, Darkness};
use super::{Inks, Shot, cells_of, show};
use crate::run::MILESTONE;
use crate::stage::Stage;

/// On the border of two rows of cells, so that the ground and what stands on it keep their colours.
const GROUND: i32 = 256;
const DEPTH: i32 = Stage::Desert.scene().height - GROUND;
const WIDTH: i32 = Stage::Desert.scene().width;

const BLINK: Millis = Millis(250);
const BLINKS: u64 = 4;

pub(super) fn draw(shot: &Shot, ghost: Option<&Shot>, canvas: &mut Canvas) {
    let darkness = Darkness::of(shot);
    let mut picture = Picture::new(Stage::Desert.scene(), darkness.sky());
    sky::draw(shot, darkness, &mut picture);
    draw_hills(shot, darkness, &mut picture);
    draw_ground(shot, darkness, &mut picture);
    let inks = Inks {
        dino: darkness.strong(Color::TEAL, 55),
        cactus: darkness.strong(Color::GREEN, 48),
        bird: darkness.strong(Color::RED, 62),
    };
    if let Some(ghost) = ghost {
        shot.draw_ghost(ghost, &mut picture, GROUND, darkness.faint(Color::PURPLE, 55));
    }
    shot.draw_actors(&mut picture, GROUND, &inks);
    show(picture, canvas);
    draw_score(shot, darkness, canvas);
    draw_warning(shot, darkness, canvas);
}

/// A run does not wait for a key, so whoever has no record yet is told what is coming.
fn draw_warning(shot: &Shot, darkness: Darkness, canvas: &mut Canvas) {
    /// The best score is read after the first frame, and the words must not flash until then.
    const FROM: Millis = Millis(400);
    let is_newcomer = canvas.best().is_none() && canvas.now() >= FROM;
    if is_newcomer && shot.game.course.passed == 0 && shot.game.crash.is_none() {
        let scene = cells_of(Stage::Desert.scene(), canvas.area());
        let words = Text::new("Get ready to jump!", "뛰어넘을 준비!");
        canvas.print_centered(scene.y + scene.height / 2, words, Style::new(darkness.ink()).bold());
    }
}

/// A strip of scenery, cut into slots. What a slot holds follows from the seed and the slot's
/// number, so scenery needs no state.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// Tells its chance from that of the course and the other layers.
    stream: u64,
    slot_width: i32,
    /// Its speed, in percent of the ground's.
    pace: i64,
}

impl Layer {
    pub(super) const STARS: Self = Self { stream: 1, slot_width: 48, pace: 2 };
    pub(super) const CLOUDS: Self = Self { stream: 2, slot_width: 240, pace: 12 };
    const MESAS: Self = Self { stream: 3, slot_width: 260, pace: 6 };
    const DUNES: Self = Self { stream: 4, slot_width: 200, pace: 25 };
    const PEBBLES: Self = Self { stream: 5, slot_width: 160, pace: 100 };
    const GRIT: Self = Self { stream: 6, slot_width: 16, pace: 100 };

    /// The left edge and the chance of each slot in sight, and of one before them, since what
    /// a slot holds may reach into the next.
    pub(super) fn slots(self, shot: &Shot) -> impl Iterator<Item = (i32, Rng)> {
        let pace = if shot.is_calm() && self.pace < 100 { 0 } else { self.pace };
        let (scroll, width) = (shot.scroll() * pace / 100, i64::from(self.slot_width));
        let Seed(seed) = shot.game.seed;
        (scroll / width - 1..=(scroll + i64::from(WIDTH)) / width).map(move |slot| {
            let rng = Rng::stream(Seed(seed.wrapping_add_signed(slot)), self.stream);
            ((slot * width - scroll) as i32, rng)
        })
    }
}

fn draw_hills(shot: &Shot, darkness: Darkness, picture: &mut Picture) {
    let hue = if darkness.is_night() { Color::BLUE } else { Color::ORANGE };
    let (rock, sand) = (darkness.faint(hue, 20), darkness.faint(hue, 32));
    for (x, mut rng) in Layer::MESAS.slots(shot) {
        let (left, top, height) =
            (x + rng.range(60..=160), rng.range(30..=90), rng.range(5..=9) * 10);
        // A cliff, then scree that spreads toward the foot.
        for (spread, share) in [(0, 100), (4, 94), (8, 56), (16, 46), (28, 36), (44, 26), (60, 16)]
        {
            let height = height * share / 200 * 2;
            let step = Rect::new(left - spread, GROUND - height, top + 2 * spread, height);
            picture.backdrop(step, rock);
        }
    }
    for (x, mut rng) in Layer::DUNES.slots(shot) {
        let (crest, steps) = (x + rng.range(120..=200), rng.range(3..=6));
        for step in 0..steps {
            let (half, height) = (20 * (2 + 5 * step).isqrt() + 2 * step, 4 * (steps - step));
            picture.backdrop(Rect::new(crest - half, GROUND - height, 2 * half, height), sand);
        }
    }
}

fn draw_ground(shot: &Shot, darkness: Darkness, picture: &mut Picture) {
    for (depth, percent) in [(DEPTH, 16), (30, 22), (14, 30)] {
        picture.backdrop(Rect::new(0, GROUND, WIDTH, depth), darkness.faint(Color::BROWN, percent));
    }
    for (x, mut rng) in Layer::GRIT.slots(shot) {
        let grain = Rect::new(x, GROUND + 2 * rng.range(3..=18), 2 * rng.range(1..=3), 2);
        picture.backdrop(grain, darkness.faint(Color::BROWN, 50));
    }
    let earth = darkness.strong(Color::BROWN, 80);
    picture.rect(Rect::new(0, GROUND, WIDTH, 2), earth);
    // They lie below the line's row of cells, which they would break up in ASCII.
    for (x, mut rng) in Layer::PEBBLES.slots(shot) {
        let (x, y) = (x + rng.range(0..=120), GROUND + 4 * rng.range(4..=7));
        picture.rect(Rect::new(x, y, 4 * rng.range(1..=2), 2), earth);
    }
}

/// At a milestone the number stands still and blinks, while the run counts on behind it.
fn draw_score(shot: &Shot, darkness: Darkness, canvas: &mut Canvas) {
    let points = shot.game.points();
    let milestone =
        shot.game.last_milestone.filter(|_| shot.game.crash.is_none() && !shot.is_calm());
    let flash = milestone.map(|time| (shot.now - time).0 / BLINK.0).filter(|&n| n < 2 * BLINKS);
    let digits =
        format!("{:05}", if flash.is_some() { points - points % MILESTONE } else { points });

    let scene = cells_of(Stage::Desert.scene(), canvas.area());
    let at = Point::new(scene.right() - 3 - canvas.measure(&digits), scene.y);
    if flash.is_none_or(|flash| flash % 2 == 1) {
        canvas.print(at, digits, Style::new(darkness.ink()).bold());
    }
    if let Some(best) = canvas.best() {
        let best = text!("Best {best:05}", "최고 {best:05}");
        canvas.print_right(at - Point::new(3, 0), best, darkness.strong(Color::GREY, 75));
    }
}
