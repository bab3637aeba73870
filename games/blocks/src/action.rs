//! What a player can do.

use oraksil_engine::{Status, Text, text};
use serde::{Deserialize, Serialize};

use crate::forfeit::Foul;
use crate::piece::{Side, Turn};
use crate::rules::{Goal, Rules};
use crate::system::System;

/// Something that a player of [`Blocks`](crate::Blocks) does.
/// [`Game::ACTIONS`](oraksil_engine::Game::ACTIONS) lists them by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    hands: Hands,
    pub(crate) verb: Verb,
}

/// Whose keys an action is on. The first of two players has other keys than a lone player, and
/// so other actions, which are bound apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hands {
    Lone,
    FirstOfTwo,
    Second,
}

/// A board. A lone player has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// What one of two people is called.
    pub(crate) fn player_name(self) -> Text {
        let number = self as u8 + 1;
        text!("Player {number}", "플레이어 {number}")
    }

    /// How a game ends that this seat loses.
    pub(crate) fn loses(self) -> Status {
        if self == Self::First { Status::Lost } else { Status::Won }
    }
}

impl Action {
    pub(crate) const fn of(seat: Seat, verb: Verb) -> Self {
        Self { hands: if matches!(seat, Seat::First) { Hands::Lone } else { Hands::Second }, verb }
    }

    /// The same verb on one of the two sets of keys of a shared keyboard.
    pub(crate) const fn shared(self, seat: Seat) -> Self {
        let hands = if matches!(seat, Seat::First) { Hands::FirstOfTwo } else { Hands::Second };
        Self { hands, ..self }
    }

    pub(crate) fn seat(self) -> Seat {
        if self.hands == Hands::Second { Seat::Second } else { Seat::First }
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|&&(_, action)| action == self).map(|&(name, _)| name)
    }

    pub(crate) fn exists(self, rules: &Rules) -> bool {
        self.verb.exists(rules) && (self.hands == Hands::Lone || rules.goal == Goal::Versus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verb {
    Shift(Side),
    /// All the way in one press, for terminals on which a held key is slow.
    Wall(Side),
    Turn(Turn),
    SoftDrop,
    /// To the ground in one press, without locking.
    Sink,
    HardDrop,
    Hold,
    Undo,
    Redo,
    Export,
    GoOn,
    Hint,
    /// A bot's answer to the [roll call](crate::Blocks::roll_call).
    Ready,
    Forfeit(Foul),
}

const fn lone(verb: Verb) -> Action {
    Action::of(Seat::First, verb)
}

pub(crate) const LEFT: Action = lone(Verb::Shift(Side::Left));
pub(crate) const RIGHT: Action = lone(Verb::Shift(Side::Right));
pub(crate) const LEFT_WALL: Action = lone(Verb::Wall(Side::Left));
pub(crate) const RIGHT_WALL: Action = lone(Verb::Wall(Side::Right));
pub(crate) const CW: Action = lone(Verb::Turn(Turn::Clockwise));
pub(crate) const CCW: Action = lone(Verb::Turn(Turn::Counter));
pub(crate) const FLIP: Action = lone(Verb::Turn(Turn::Half));
pub(crate) const DOWN: Action = lone(Verb::SoftDrop);
pub(crate) const SINK: Action = lone(Verb::Sink);
pub(crate) const DROP: Action = lone(Verb::HardDrop);
pub(crate) const HOLD: Action = lone(Verb::Hold);
pub(crate) const UNDO: Action = lone(Verb::Undo);
pub(crate) const REDO: Action = lone(Verb::Redo);
pub(crate) const HINT: Action = lone(Verb::Hint);
pub(crate) const EXPORT: Action = lone(Verb::Export);
pub(crate) const GO_ON: Action = lone(Verb::GoOn);

pub(crate) const NAMES: &[(&str, Action)] = &[
    ("left", LEFT),
    ("right", RIGHT),
    ("down", DOWN),
    ("drop", DROP),
    ("cw", CW),
    ("ccw", CCW),
    ("flip", FLIP),
    ("hold", HOLD),
    ("left-wall", LEFT_WALL),
    ("right-wall", RIGHT_WALL),
    ("sink", SINK),
    ("undo", UNDO),
    ("redo", REDO),
    ("export", EXPORT),
    ("continue", GO_ON),
    ("hint", HINT),
    ("p1-left", LEFT.shared(Seat::First)),
    ("p1-right", RIGHT.shared(Seat::First)),
    ("p1-down", DOWN.shared(Seat::First)),
    ("p1-drop", DROP.shared(Seat::First)),
    ("p1-cw", CW.shared(Seat::First)),
    ("p1-ccw", CCW.shared(Seat::First)),
    ("p1-flip", FLIP.shared(Seat::First)),
    ("p1-hold", HOLD.shared(Seat::First)),
    ("p1-left-wall", LEFT_WALL.shared(Seat::First)),
    ("p1-right-wall", RIGHT_WALL.shared(Seat::First)),
    ("p1-sink", SINK.shared(Seat::First)),
    ("p2-left", LEFT.shared(Seat::Second)),
    ("p2-right", RIGHT.shared(Seat::Second)),
    ("p2-down", DOWN.shared(Seat::Second)),
    ("p2-drop", DROP.shared(Seat::Second)),
    ("p2-cw", CW.shared(Seat::Second)),
    ("p2-ccw", CCW.shared(Seat::Second)),
    ("p2-flip", FLIP.shared(Seat::Second)),
    ("p2-hold", HOLD.shared(Seat::Second)),
    ("p2-left-wall", LEFT_WALL.shared(Seat::Second)),
    ("p2-right-wall", RIGHT_WALL.shared(Seat::Second)),
    ("p2-sink", SINK.shared(Seat::Second)),
    ("p2-ready", Action::of(Seat::Second, Verb::Ready)),
    ("forfeit-hung", Action::of(Seat::First, Verb::Forfeit(Foul::Hung))),
    ("forfeit-died", Action::of(Seat::First, Verb::Forfeit(Foul::Died))),
    ("forfeit-flooded", Action::of(Seat::First, Verb::Forfeit(Foul::Flooded))),
    ("forfeit-nonsense", Action::of(Seat::First, Verb::Forfeit(Foul::Nonsense))),
    ("forfeit-impossible-move", Action::of(Seat::First, Verb::Forfeit(Foul::ImpossibleMove))),
    ("p2-forfeit-hung", Action::of(Seat::Second, Verb::Forfeit(Foul::Hung))),
    ("p2-forfeit-died", Action::of(Seat::Second, Verb::Forfeit(Foul::Died))),
    ("p2-forfeit-flooded", Action::of(Seat::Second, Verb::Forfeit(Foul::Flooded))),
    ("p2-forfeit-nonsense", Action::of(Seat::Second, Verb::Forfeit(Foul::Nonsense))),
    ("p2-forfeit-impossible-move", Action::of(Seat::Second, Verb::Forfeit(Foul::ImpossibleMove))),
];

impl Verb {
    /// Whether it exists under these rules. If not, it has no key and a replay's use does nothing.
    pub(crate) fn exists(self, rules: &Rules) -> bool {
        let modern = rules.system == System::Modern;
        match self {
            Self::Shift(_) | Self::SoftDrop | Self::Forfeit(_) => true,
            Self::Turn(Turn::Clockwise) => rules.system != System::ClassicWide,
            Self::Turn(Turn::Counter) => rules.system != System::Classic,
            Self::Turn(Turn::Half) => modern && rules.flip,
            Self::Wall(_) | Self::Sink => modern,
            Self::HardDrop => rules.system != System::Nes,
            Self::Hold => modern && rules.goal != Goal::Finesse,
            Self::Undo | Self::Redo | Self::Export => rules.goal == Goal::Practice,
            Self::GoOn => rules.goal == Goal::Levels,
            Self::Hint => matches!(rules.goal, Goal::Practice | Goal::Levels),
            Self::Ready => rules.goal == Goal::Versus,
        }
    }
}
