//! Claim: fence off three quarters of the sea before a ball cuts your line.

use oraksil_kit::prelude::*;
use serde::{Deserialize, Serialize};

const BOARD: Rect = Rect::new(0, 0, 32, 20);
const SEA: Rect = BOARD.inset(1, 1);
const HOME: Point = Point::new(16, 0);
const STILL: Point = Point::new(0, 0);
const GOAL: usize = 75;
const TICK: Millis = Millis(70);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Ground {
    Land,
    Sea,
    Line,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Claim {
    map: Grid<Ground>,
    player: Point,
    heading: Point,
    balls: Vec<(Point, Point)>,
    score: u64,
    next_tick: Millis,
    rng: Rng,
}

impl Claim {
    fn percent(&self) -> usize {
        100 * SEA.points().filter(|&at| self.map[at] == Ground::Land).count() / SEA.points().count()
    }

    fn is_cut(&self) -> bool {
        self.balls.iter().any(|&(at, _)| self.map[at] == Ground::Line)
    }

    fn next_level(&mut self) {
        self.map = Grid::new(BOARD.size(), Ground::Land);
        self.map.fill(SEA, Ground::Sea);
        let at = Point::new(self.rng.range(1..=SEA.width), self.rng.range(1..=SEA.height));
        self.balls.push((at, Point::new(*self.rng.pick(&[-1, 1]), 1)));
        (self.player, self.heading) = (HOME, STILL);
    }

    fn move_player(&mut self, moment: &mut Moment) {
        let next = self.player + self.heading;
        match self.map.get(next) {
            None | Some(Ground::Line) => return,
            Some(Ground::Sea) => self.map[next] = Ground::Line,
            Some(Ground::Land) if self.map[self.player] == Ground::Line => self.fence_off(moment),
            Some(Ground::Land) => {}
        }
        self.player = next;
    }

    fn fence_off(&mut self, moment: &mut Moment) {
        let old = self.clone();
        self.map.fill(SEA, Ground::Land);
        let mut wave: Vec<Point> = self.balls.iter().map(|&(at, _)| at).collect();
        while let Some(at) = wave.pop() {
            if old.map[at] == Ground::Sea && self.map[at] == Ground::Land {
                self.map[at] = Ground::Sea;
                wave.extend(ARROWS.iter().map(|&(_, step)| at + step));
            }
        }
        self.score += (self.percent() - old.percent()).pow(2) as u64;
        self.heading = STILL;
        moment.cue(Cue::Pickup);
    }

    fn bounce(&self, (mut at, mut way): (Point, Point)) -> (Point, Point) {
        match self.map[at + Point::new(way.x, 0)] {
            Ground::Land => way.x = -way.x,
            _ => at.x += way.x,
        }
        match self.map[at + Point::new(0, way.y)] {
            Ground::Land => way.y = -way.y,
            _ => at.y += way.y,
        }
        (at, way)
    }
}

impl Game for Claim {
    type Rules = ();
    type Action = Point;

    const ABOUT: About = About::new(
        "claim",
        Text::new("Claim", "땅따먹기"),
        Text::new("Fence off the sea, and mind the balls", "공을 피해 바다를 땅으로 만드세요"),
    );
    const ACTIONS: &[(&str, Point)] = ARROWS;

    fn controls(_rules: &()) -> Vec<Control<Point>> {
        arrow_keys(Holding::Once)
    }

    fn start(setup: &Setup<()>) -> Self {
        let mut game = Self { rng: Rng::new(setup.seed), ..Self::default() };
        game.next_level();
        game
    }

    fn press(&mut self, step: Point, _: &mut Moment) {
        self.heading = step;
    }

    fn next_change(&self) -> Option<Millis> {
        Some(self.next_tick)
    }

    fn change(&mut self, moment: &mut Moment) {
        if self.percent() >= GOAL {
            self.next_level();
        }
        self.move_player(moment);
        if moment.now().0.is_multiple_of(2 * TICK.0) && !self.is_cut() {
            self.balls = self.balls.iter().map(|&ball| self.bounce(ball)).collect();
        }
        self.next_tick += if self.percent() >= GOAL { TICK * 15 } else { TICK };
    }

    fn status(&self) -> Status {
        if self.is_cut() { Status::Lost } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn draw(&self, canvas: &mut Canvas) {
        const BALL: Symbol = Symbol::new("●", "()");
        let mut canvas = canvas.centered(Size::new(2 * BOARD.width, BOARD.height + 2));
        let (score, land) = (self.score, self.percent());
        let top =
            text!("Score {score}    Land {land}/{GOAL}%", "점수 {score}    땅 {land}/{GOAL}%");
        canvas.print_centered(0, top, if land >= GOAL { Color::GOOD } else { Color::TEXT });
        for at in BOARD.points() {
            let tile = match self.map[at] {
                _ if self.balls.iter().any(|ball| ball.0 == at) => Tile::symbol(&BALL, Color::PINK),
                _ if at == self.player => Tile::new(Shape::Block, Color::YELLOW),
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
