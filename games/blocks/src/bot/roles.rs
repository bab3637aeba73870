//! The parts that the bot plays: the player under `sim`, the opponent, and the giver of hints.

use oraksil_engine::{Bot, BotKind, Input, Millis, Partner, Reply};

use super::aim::Aim;
use super::driver::Driver;
use super::mind::{Level, Skill};
use super::position::Position;
use crate::Blocks;
use crate::action::{Action, Seat, Verb};
use crate::rules::{Goal, Rules};
use crate::system::System;
use crate::versus::{Absent, Opponent};

const QUICK: Skill = Skill::exact(5000);
const STRONG: Skill = Skill::exact(300_000);
const SHOW: Skill = Skill::exact(450);

const FULL_PACE: Millis = Millis(100);
const SHOW_PACE: Millis = Millis(500);

const LEVEL_NAMES: [&str; 10] = [
    "level-1", "level-2", "level-3", "level-4", "level-5", "level-6", "level-7", "level-8",
    "level-9", "level-10",
];

/// It knows the modern rules only, and a finesse drill leaves nothing to choose.
pub(crate) fn can_play(rules: &Rules) -> bool {
    rules.system == System::Modern && rules.goal != Goal::Finesse
}

pub(crate) fn kinds(rules: &Rules) -> Vec<BotKind<Blocks>> {
    if !can_play(rules) {
        return Vec::new();
    }
    let kind = |name, skill, pace| BotKind::new(name, Driver::new(skill, pace));
    let mut kinds = vec![
        kind("quick", QUICK, FULL_PACE),
        kind("strong", STRONG, FULL_PACE),
        kind("show", SHOW, SHOW_PACE).for_show(),
    ];
    for (number, name) in (1..).zip(LEVEL_NAMES) {
        let level = Level::new(number);
        // Twins with the same pieces would cancel each other's every attack for ever.
        let is_twin = rules.goal == Goal::Versus && rules.opponent == Opponent::Level(number);
        let skill = if is_twin { level.mind().varied() } else { level.mind() };
        kinds.push(kind(name, skill, level.pace()));
    }
    kinds
}

pub(crate) fn partner(rules: &Rules) -> Option<Box<dyn Partner<Blocks>>> {
    match (rules.goal, rules.opponent) {
        (Goal::Versus, Opponent::Level(number)) => {
            let level = Level::new(number);
            Some(Box::new(Driver::new(level.mind(), level.pace())))
        }
        (Goal::Versus, Opponent::Outside) => Some(Box::new(Absent)),
        _ if Verb::Hint.exists(rules) => Some(Box::new(Adviser)),
        _ => None,
    }
}

const NEVER_GIVES_UP: &str = "our own search always answers";

impl Bot<Blocks> for Driver<Skill> {
    fn think(
        &mut self,
        game: &Blocks,
        now: Millis,
        inputs: &mut Vec<Input<Action>>,
    ) -> Option<Millis> {
        let step = self.drive(game, Seat::First, now).expect(NEVER_GIVES_UP);
        inputs.extend(step.inputs);
        Some(step.next)
    }
}

impl Partner<Blocks> for Driver<Skill> {
    fn think(&mut self, game: &Blocks, now: Millis) -> Reply<Blocks> {
        if let Some(reply) = game.roll_call() {
            self.forget();
            return reply;
        }
        let step = self.drive(game, Seat::Second, now).expect(NEVER_GIVES_UP);
        Reply::new(step.inputs).rest_until(step.next)
    }
}

struct Adviser;

impl Partner<Blocks> for Adviser {
    fn think(&mut self, game: &Blocks, _: Millis) -> Reply<Blocks> {
        let position = Position::seen_from(game, Seat::First);
        let best = QUICK.choices(&position, Aim::of(&game.rules)).into_iter().next();
        game.advise(best.map(|choice| choice.placement.piece))
    }
}
