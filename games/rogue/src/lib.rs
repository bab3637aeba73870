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
mod sight;
mod tables;
mod terrain;
mod view;
mod words;
mod world;

use oraksil_engine::{
    About, BotKind, Canvas, Color, Control, Details, Flag, Game, Hint, Millis, Mode, Moment, Pace,
    Point, Problem, Setup, Status, Summary, Text,
};
use serde::{Deserialize, Serialize};

pub use action::Action;
use classic::Room;
use interface::Dungeon;
use world::Ending;

/// The roguelike, in any of its modes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rogue(Play);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Play {
    Dungeon(Box<Dungeon>),
    Room(Room),
}

/// What tells one mode of the roguelike from another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules(Place);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "place", rename_all = "lowercase")]
enum Place {
    Dungeon { depth: u8 },
    Room { map: Vec<String> },
}

impl Rogue {
    fn dungeon(&self) -> Option<&Dungeon> {
        match &self.0 {
            Play::Dungeon(dungeon) => Some(dungeon),
            Play::Room(_) => None,
        }
    }
}

fn first_depth(word: &str) -> Result<u8, Problem> {
    Problem::number(word, 1..=generate::DEEPEST)
}

fn dungeon_mode() -> Mode<Rules> {
    let blurb = Text::new(
        "Eight levels down to the imugi, on one life",
        "목숨 하나로 지하 8층의 이무기까지",
    );
    let help = Text::new(
        "Start on this level, from 1 to 8, for practice",
        "연습 삼아 이 층에서 시작하기 (1부터 8까지)",
    );
    Mode::new("dungeon", Text::new("Dungeon", "던전"), blurb, Rules(Place::Dungeon { depth: 1 }))
        .flag(Flag::new("depth", "N", help), |rules, word| {
            *rules = Rules(Place::Dungeon { depth: first_depth(word)? });
            Ok(())
        })
}

fn classic_mode() -> Mode<Rules> {
    let blurb = Text::new(
        "The 5x5 room of a first exercise, or your own map",
        "첫 예제의 5x5 방, 또는 직접 만든 지도",
    );
    let help = Text::new(
        "Walk your own map: rows of 0 1 2, of □ ■ ♨, or of . # @",
        "직접 만든 지도 걷기: 0 1 2, □ ■ ♨ 또는 . # @ 로 쓴 줄",
    );
    let map = classic::FIRST_MAP.map(str::to_owned).to_vec();
    Mode::new("classic", Text::new("Classic", "클래식"), blurb, Rules(Place::Room { map })).flag(
        Flag::file("map", help, classic::MAX_MAP_BYTES),
        |rules, text| {
            *rules = Rules(Place::Room { map: Room::parse(text)?.rows() });
            Ok(())
        },
    )
}

impl Game for Rogue {
    type Rules = Rules;
    type Action = Action;

    const ABOUT: About = About::new(
        "rogue",
        Text::new("Rogue", "로그"),
        Text::new("Go down among the dokkaebi, one turn at a time", "도깨비 소굴로 한 걸음씩"),
    )
    .aliases(&["roguelike"])
    .color(Color::ORANGE)
    .pace(Pace::TurnBased)
    .poster(view::poster);

    const ACTIONS: &'static [(&'static str, Action)] = action::NAMES;

    fn modes() -> Vec<Mode<Rules>> {
        vec![dungeon_mode(), classic_mode()]
    }

    fn controls(Rules(place): &Rules) -> Vec<Control<Action>> {
        match place {
            Place::Dungeon { .. } => action::dungeon_controls(),
            Place::Room { .. } => classic::controls(),
        }
    }

    fn check(Rules(place): &Rules) -> Result<(), Problem> {
        match place {
            Place::Dungeon { depth } => {
                first_depth(&depth.to_string()).map(drop).map_err(|problem| {
                    Problem::new(Text::each(|lang| {
                        format!("\"depth\": {}", problem.cause().get(lang))
                    }))
                })
            }
            Place::Room { map } => Room::from_rows(map).map(drop),
        }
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
