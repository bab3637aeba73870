//! Decides when to ask before a move: when it is dangerous, wasteful or a choice.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::{Dungeon, InputMode, MenuKind, behavior};
use crate::grid::Direction;
use crate::tables::Weapon;
use crate::world::{Command, Condition, Danger, MoveAction, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    Risk(Danger),
    Descend,
    Bathe,
    Wield(Weapon),
    /// Whether to strike the bargain on this cell.
    Bargain(Point),
}

impl Dungeon {
    /// Moves at once, unless the move is dangerous, wasteful or a choice.
    pub(super) fn try_move(&mut self, way: Direction) {
        let body = &self.world.hero().body;
        let is_wasteful = match self.world.move_action(way) {
            MoveAction::Descend => {
                !self.world.offers().is_empty() || self.world.spring_worth_a_walk().is_some()
            }
            MoveAction::Bathe => {
                body.missing_health() > 0 && body.missing_health() * 2 < body.max_health
            }
            MoveAction::Pray | MoveAction::Wield(_) | MoveAction::Bargain => true,
            _ => false,
        };
        if let Some(danger) = danger_of(&self.world, way) {
            self.mode = InputMode::ConfirmMove(way, Question::Risk(danger));
        } else if is_wasteful {
            self.face_landmark(way);
        } else {
            self.issue(Command::Move(way));
        }
    }

    /// Spends the turn on something other than a step, but asks first if that is certain death.
    pub(super) fn issue_unless_fatal(&mut self, command: Command) {
        if (behavior(&self.world).is_fatal)(&self.world, command) {
            self.mode = InputMode::ConfirmFatal(command);
        } else {
            self.issue(command);
        }
    }

    pub(super) fn face_landmark(&mut self, way: Direction) {
        let at = self.world.hero().body.at + way.step();
        self.world.visit(at);
        self.mode = match self.world.move_action(way) {
            MoveAction::Descend => InputMode::ConfirmMove(way, Question::Descend),
            MoveAction::Bathe if self.world.hero().body.missing_health() > 0 => {
                InputMode::ConfirmMove(way, Question::Bathe)
            }
            MoveAction::Wield(weapon) => InputMode::ConfirmMove(way, Question::Wield(weapon)),
            MoveAction::Bargain => InputMode::ConfirmMove(way, Question::Bargain(at)),
            MoveAction::Pray => InputMode::Menu { menu: MenuKind::Shrine, cursor: 0 },
            _ => return self.issue(Command::Move(way)),
        };
    }
}

pub(crate) fn danger_of(world: &World, way: Direction) -> Option<Danger> {
    let (body, behavior) = (&world.hero().body, behavior(world));
    let (here, to) = (body.at, body.at + way.step());
    let of_staying = || (behavior.is_fatal)(world, Command::Wait).then_some(Danger::CertainDeath);
    match world.move_action(way) {
        MoveAction::Walk if !body.is(Condition::Snared) => {
            // Whoever is in fire or gas already may wade out of it without questions.
            let is_known = |hazard| {
                matches!(hazard, Danger::Fire | Danger::Gas)
                    && world.hazard_at(here) == Some(hazard)
            };
            let could_kill = |at| world.max_damage_at(at) >= body.health;
            let is_deadly =
                world.certain_damage_at(to) >= body.health || could_kill(to) && !could_kill(here);
            world
                .hazard_at(to)
                .filter(|&hazard| !is_known(hazard))
                .or(world.is_marked(to).then_some(Danger::Marked))
                .or(is_deadly.then_some(Danger::RiskyStep))
        }
        MoveAction::Kick if (behavior.kick_backfires)(world, way) => Some(Danger::Spill),
        MoveAction::Attack(cells) => {
            of_staying().or(world.is_risky_attack(&cells).then_some(Danger::RiskyAttack))
        }
        MoveAction::Walk | MoveAction::Kick => of_staying(),
        _ => None,
    }
}
