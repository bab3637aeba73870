//! Claim: fence off three quarters of the sea before a ball cuts your line.

use oraksil_kit::prelude::*;
use serde::{Deserialize, Serialize};

const BOARD: Rect = Rect::new(0, 0, 32, 20);
const SEA: Rect = BOARD.inset(1, 1);
const HOME: Point = Point::new(16, 0);
const GOAL: usize = 75;
const TICK: Millis = Millis(60);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Ground {
    #[default]
    Land,
    Sea,
    Line,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Claim {
    map: [[Ground; BOARD.width as usize]; BOARD.height as usize],
    player: Point,
    heading: Option<Point>,
    held: Option<Point>,
    balls: Vec<(Point, Point)>,
    lives: u8,
    score: u64,
    next_tick: Millis,
    seed: u64,
}

impl Claim {
    fn ground(&self, at: Point) -> Ground {
        self.map[at.y as usize][at.x as usize]
    }

    fn set(&mut self, at: Point, ground: Ground) {
        self.map[at.y as usize][at.x as usize] = ground;
    }

    fn all(&self, ground: Ground) -> Vec<Point> {
        SEA.points().filter(|&at| self.ground(at) == ground).collect()
    }

    fn percent(&self) -> usize {
        100 * self.all(Ground::Land).len() / SEA.points().count()
    }

    fn is_cut(&self) -> bool {
        self.balls.iter().any(|&(at, _)| self.ground(at) == Ground::Line)
    }

    fn next_level(&mut self) {
        SEA.points().for_each(|at| self.set(at, Ground::Sea));
        let mut rng = Rng::stream(Seed(self.seed), self.balls.len() as u64);
        let at = Point::new(rng.range(1..=SEA.width), rng.range(1..=SEA.height));
        self.balls.push((at, Point::new(*rng.pick(&[-1, 1]), *rng.pick(&[-1, 1]))));
        (self.player, self.heading) = (HOME, None);
    }

    fn move_player(&mut self, moment: &mut Moment) {
        self.heading = self.heading.or(self.held);
        let next = self.player + self.heading.unwrap_or_default();
        if !BOARD.contains(next) || self.ground(next) == Ground::Line {
            return;
        }
        let from = std::mem::replace(&mut self.player, next);
        if self.ground(next) == Ground::Sea {
            return self.set(next, Ground::Line);
        }
        self.heading = None;
        if self.ground(from) == Ground::Line {
            self.fence_off();
            moment.cue(Cue::Pickup);
        }
    }

    fn fence_off(&mut self) {
        let (old, before) = (self.clone(), self.all(Ground::Land).len());
        SEA.points().for_each(|at| self.set(at, Ground::Land));
        let mut wave: Vec<Point> = self.balls.iter().map(|&(at, _)| at).collect();
        while let Some(at) = wave.pop() {
            if old.ground(at) == Ground::Sea && self.ground(at) == Ground::Land {
                self.set(at, Ground::Sea);
                wave.extend(ARROWS.iter().map(|&(_, step)| at + step));
            }
        }
        let gained = (self.all(Ground::Land).len() - before) as u64;
        self.score += gained * (1 + gained / 50);
    }

    fn bounce(&self, (mut at, mut way): (Point, Point)) -> (Point, Point) {
        match self.ground(at + Point::new(way.x, 0)) {
            Ground::Land => way.x = -way.x,
            _ => at.x += way.x,
        }
        match self.ground(at + Point::new(0, way.y)) {
            Ground::Land => way.y = -way.y,
            _ => at.y += way.y,
        }
        (at, way)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    lives: u8,
}

impl Game for Claim {
    type Rules = Rules;
    type Action = Point;

    const ABOUT: About = About::new(
        "claim",
        Text::new("Claim", "땅따먹기"),
        Text::new("Fence off the sea, and mind the balls", "공을 피해 바다를 땅으로 만드세요"),
    );
    const ACTIONS: &[(&str, Point)] = ARROWS;

    fn modes() -> Vec<Mode<Rules>> {
        let title = Text::new("Normal", "보통");
        vec![Mode::new("normal", title, Self::ABOUT.blurb, Rules { lives: 3 })]
    }

    fn controls(_: &Rules) -> Vec<Control<Point>> {
        arrow_keys(Holding::Held)
    }

    fn start(setup: &Setup<Rules>) -> Self {
        let mut game = Self { lives: setup.rules.lives, seed: setup.seed.0, ..Self::default() };
        game.next_level();
        game.next_level();
        game
    }

    fn press(&mut self, step: Point, _: &mut Moment) {
        (self.heading, self.held) = (Some(step), Some(step));
    }

    fn release(&mut self, step: Point, _: &mut Moment) {
        self.held = self.held.filter(|&held| held != step);
    }

    fn next_change(&self) -> Option<Millis> {
        Some(self.next_tick)
    }

    fn change(&mut self, moment: &mut Moment) {
        if self.is_cut() {
            self.all(Ground::Line).into_iter().for_each(|at| self.set(at, Ground::Sea));
            (self.player, self.heading) = (HOME, None);
        } else if self.percent() >= GOAL {
            self.next_level();
        }
        self.move_player(moment);
        if moment.now().0.is_multiple_of(2 * TICK.0) && !self.is_cut() {
            self.balls = self.balls.iter().map(|&ball| self.bounce(ball)).collect();
        }
        if self.is_cut() {
            self.lives -= 1;
            moment.cue(Cue::Hurt);
        }
        self.next_tick += if self.is_cut() || self.percent() >= GOAL { TICK * 16 } else { TICK };
    }

    fn status(&self) -> Status {
        if self.lives > 0 { Status::Playing } else { Status::Lost }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn draw(&self, canvas: &mut Canvas) {
        const BALL: Symbol = Symbol::new("●", "()");
        let mut canvas = canvas.centered(Size::new(2 * BOARD.width, BOARD.height + 2));
        let (score, lives, percent) = (self.score, self.lives, self.percent());
        let figures = text!(
            "Score {score}    Lives {lives}    Land {percent}% of {GOAL}%",
            "점수 {score}    목숨 {lives}    땅 {percent}% / {GOAL}%"
        );
        canvas.print_centered(0, figures, if percent >= GOAL { Color::GOOD } else { Color::TEXT });
        for at in BOARD.points() {
            let tile = match self.ground(at) {
                _ if self.balls.iter().any(|ball| ball.0 == at) => Tile::symbol(&BALL, Color::PINK),
                _ if at == self.player => Tile::new(Shape::Block, Color::YELLOW),
                Ground::Line if self.is_cut() => Tile::new(Shape::Block, Color::DANGER),
                Ground::Line => Tile::new(Shape::Ghost, Color::YELLOW),
                Ground::Land => Tile::new(Shape::Wall, Color::TEAL),
                Ground::Sea => continue,
            };
            canvas.tile((2 * at.x, at.y + 2), tile);
        }
    }
}

fn main() -> ExitCode {
    oraksil_kit::play::<Claim>()
}

#[cfg(test)]
mod tests;
