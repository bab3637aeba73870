//! The roguelike of oraksil: eight levels of Korean folk tales, and the classic first room.
//!
//! An input goes `interface` → `world` → `view`. The interface keeps menus and cursors, and turns
//! keys into commands; the world holds the rules; the view draws what the hero knows, in the
//! `words` and `art` that the `tables` point to. Levels come from `generate`.

mod action;
mod art;
mod bots;
mod classic;
mod generate;
mod grid;
mod interface;
mod modes;
mod sight;
mod tables;
mod terrain;
mod view;
mod words;
mod world;

use oraksil_engine::{
    About, BotKind, Canvas, Color, Control, Details, Game, Hint, Millis, Mode, Moment, Pace, Point,
    Problem, Setup, Status, Summary, Text,
};
use serde::{Deserialize, Serialize};

use action::Action;
use classic::Room;
use interface::Dungeon;
use modes::{Place, Rules};
use world::Ending;

/// The roguelike, in any of its modes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rogue(Play);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Play {
    Dungeon(Box<Dungeon>),
    Room(Room),
}

impl Rogue {
    fn dungeon(&self) -> Option<&Dungeon> {
        match &self.0 {
            Play::Dungeon(dungeon) => Some(dungeon),
            Play::Room(_) => None,
        }
    }
}

impl Game for Rogue {
    type Rules = Rules;
    type Action = Action;

    const ABOUT: About = About::new(
        "rogue",
        Text::new("Rogue", "로그"),
        Text::new(
            "Go down among the dokkaebi, one turn at a time",
            "도깨비 소굴로 차근차근 내려가세요",
        ),
    )
    .aliases(&["roguelike"])
    .color(Color::ORANGE)
    .pace(Pace::TurnBased)
    .poster(view::poster);

    const ACTIONS: &'static [(&'static str, Action)] = action::NAMES;

    fn modes() -> Vec<Mode<Rules>> {
        modes::all()
    }

    fn controls(Rules(place): &Rules) -> Vec<Control<Action>> {
        match place {
            Place::Dungeon { .. } => action::dungeon_controls(),
            Place::Room { .. } => classic::controls(),
        }
    }

    fn check(rules: &Rules) -> Result<(), Problem> {
        rules.check()
    }

    fn start(setup: &Setup<Rules>) -> Self {
        Self(match &setup.rules.0 {
            Place::Dungeon { depth } => Play::Dungeon(Box::new(Dungeon::new(setup.seed, *depth))),
            Place::Room { map } => Play::Room(Room::from_rows(map).expect("the map was checked")),
        })
    }

    fn press(&mut self, action: Action, moment: &mut Moment) {
        match &mut self.0 {
            Play::Dungeon(dungeon) => dungeon.press(action, moment),
            Play::Room(room) => room.press(action, moment),
        }
    }

    fn click(&mut self, cell: Point, moment: &mut Moment) {
        if let Play::Dungeon(dungeon) = &mut self.0 {
            dungeon.click(Point::new(cell.x / 2, cell.y), moment);
        }
    }

    fn status(&self) -> Status {
        match self.dungeon().and_then(|dungeon| dungeon.world().ending()) {
            None => Status::Playing,
            Some(Ending::Won) => Status::Won,
            Some(Ending::Died(_)) => Status::Lost,
        }
    }

    fn score(&self) -> u64 {
        self.dungeon().map_or(0, |dungeon| dungeon.world().score())
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.0 {
            Play::Dungeon(dungeon) => view::draw(dungeon, canvas),
            Play::Room(room) => room.draw(canvas),
        }
    }

    fn hints(&self) -> Vec<Hint<Action>> {
        let steps = || vec![Hint::new(&Action::STEPS, Text::new("Move", "이동"))];
        self.dungeon().map_or_else(steps, view::hints)
    }

    fn details(&self) -> Details {
        let (at, depth, turns, ending) = match &self.0 {
            Play::Dungeon(dungeon) => {
                let world = dungeon.world();
                (world.hero().body.at, world.depth(), world.turns().into(), world.ending())
            }
            Play::Room(room) => (room.player, 1, room.turns, None),
        };
        Details::new()
            .with("x", at.x)
            .with("y", at.y)
            .with("depth", depth)
            .with("turns", turns)
            .with("cause", ending.and_then(words::cause_of))
    }

    fn summary(&self, time: Millis) -> Summary {
        let summary = match &self.0 {
            Play::Dungeon(dungeon) => words::story(dungeon.world()),
            Play::Room(room) => {
                Summary::new().figure(Text::new("Steps", "걸음"), room.turns.to_string())
            }
        };
        summary.figure(Text::new("Time", "시간"), time.clock())
    }

    fn accepts_repeats(&self) -> bool {
        self.dungeon().is_none_or(Dungeon::accepts_repeats)
    }

    fn escape(&self) -> Option<Action> {
        self.dungeon()
            .filter(|dungeon| dungeon.screen() != interface::Screen::Map)
            .map(|_| Action::Back)
    }

    fn steps(&self) -> Option<u64> {
        Some(match &self.0 {
            Play::Dungeon(dungeon) => dungeon.world().turns().into(),
            Play::Room(room) => room.turns,
        })
    }

    fn bots(Rules(place): &Rules) -> Vec<BotKind<Self>> {
        match place {
            Place::Dungeon { .. } => bots::all(),
            Place::Room { .. } => Vec::new(),
        }
    }
}
