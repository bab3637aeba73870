//! The roguelike of oraksil.

mod action;
mod classic;
mod grid;
mod terrain;

use oraksil_engine::{
    About, Canvas, Color, Control, Details, Flag, Game, Hint, Mode, Moment, Pace, Problem, Setup,
    Status, Text,
};
use serde::{Deserialize, Serialize};

pub use action::Action;
use classic::Room;

/// The roguelike, in any of its modes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rogue(Room);

/// What tells one mode of the roguelike from another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules(Place);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "place", rename_all = "lowercase")]
enum Place {
    Room { map: Vec<String> },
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
    .pace(Pace::TurnBased);

    const ACTIONS: &'static [(&'static str, Action)] = action::NAMES;

    fn modes() -> Vec<Mode<Rules>> {
        let classic = Mode::new(
            "classic",
            Text::new("Classic", "클래식"),
            Text::new(
                "The 5x5 room of a first exercise, or your own map",
                "첫 예제의 5x5 방, 또는 직접 만든 지도",
            ),
            Rules(Place::Room { map: classic::FIRST_MAP.map(str::to_owned).to_vec() }),
        );
        let help = Text::new(
            "Walk your own map: rows of 0 1 2, of □ ■ ♨, or of . # @",
            "직접 만든 지도 걷기: 0 1 2, □ ■ ♨ 또는 . # @ 로 쓴 줄",
        );
        vec![classic.flag(Flag::file("map", help, classic::MAX_MAP_BYTES), |rules, text| {
            *rules = Rules(Place::Room { map: Room::parse(text)?.rows() });
            Ok(())
        })]
    }

    fn controls(_: &Rules) -> Vec<Control<Action>> {
        classic::controls()
    }

    fn check(Rules(Place::Room { map }): &Rules) -> Result<(), Problem> {
        Room::from_rows(map).map(drop)
    }

    fn start(setup: &Setup<Rules>) -> Self {
        let Rules(Place::Room { map }) = &setup.rules;
        Self(Room::from_rows(map).expect("the rules have been checked"))
    }

    fn press(&mut self, action: Action, moment: &mut Moment) {
        self.0.press(action, moment);
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        0
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn hints(&self) -> Vec<Hint<Action>> {
        vec![Hint::new(&Action::STEPS, Text::new("Move", "이동"))]
    }

    fn details(&self) -> Details {
        Details::new()
            .with("x", self.0.player.x)
            .with("y", self.0.player.y)
            .with("depth", 1)
            .with("turns", self.0.turns)
            .with("cause", None::<&str>)
    }
}
