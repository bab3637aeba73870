//! What a player can do, and with which keys.

use oraksil_engine::{Control, Hint, Holding, Key, Text};
use serde::{Deserialize, Serialize};

use crate::piece::{Side, Turn};
use crate::rules::{Goal, Rules};
use crate::system::System;

/// Something that a player of [`Blocks`](crate::Blocks) does.
/// [`Game::ACTIONS`](oraksil_engine::Game::ACTIONS) lists them by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Verb);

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
}

const LEFT: Action = Action(Verb::Shift(Side::Left));
const RIGHT: Action = Action(Verb::Shift(Side::Right));
const LEFT_WALL: Action = Action(Verb::Wall(Side::Left));
const RIGHT_WALL: Action = Action(Verb::Wall(Side::Right));
const CW: Action = Action(Verb::Turn(Turn::Clockwise));
const CCW: Action = Action(Verb::Turn(Turn::Counter));
const FLIP: Action = Action(Verb::Turn(Turn::Half));
const DOWN: Action = Action(Verb::SoftDrop);
const SINK: Action = Action(Verb::Sink);
const DROP: Action = Action(Verb::HardDrop);
const HOLD: Action = Action(Verb::Hold);
const UNDO: Action = Action(Verb::Undo);
const REDO: Action = Action(Verb::Redo);
pub(crate) const EXPORT: Action = Action(Verb::Export);
pub(crate) const GO_ON: Action = Action(Verb::GoOn);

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
];

impl Verb {
    /// Whether it exists under these rules. If not, it has no key and a replay's use does nothing.
    pub(crate) fn exists(self, rules: &Rules) -> bool {
        let modern = rules.system == System::Modern;
        match self {
            Self::Shift(_) | Self::SoftDrop => true,
            Self::Turn(Turn::Clockwise) => rules.system != System::ClassicWide,
            Self::Turn(Turn::Counter) => rules.system != System::Classic,
            Self::Turn(Turn::Half) => modern && rules.flip,
            Self::Wall(_) | Self::Sink => modern,
            Self::HardDrop => rules.system != System::Nes,
            Self::Hold => modern && rules.goal != Goal::Finesse,
            Self::Undo | Self::Redo | Self::Export => rules.goal == Goal::Practice,
            Self::GoOn => rules.goal == Goal::Levels,
        }
    }
}

const MOVE_LEFT: Text = Text::new("Move left", "왼쪽으로");
const MOVE_RIGHT: Text = Text::new("Move right", "오른쪽으로");
const MOVE_WORD: Text = Text::new("Move", "이동");
const TURN_WORD: Text = Text::new("Turn", "회전");
const DOWN_WORD: Text = Text::new("Down", "내리기");
const DROP_WORD: Text = Text::new("Drop", "낙하");
const HOLD_WORD: Text = Text::new("Hold", "홀드");

pub(crate) fn controls(rules: &Rules) -> Vec<Control<Action>> {
    match rules.system {
        System::Classic => tutorial_controls((CW, Key::Space), Key::Up),
        System::ClassicWide => tutorial_controls((CCW, Key::Up), Key::Space),
        System::Modern | System::Nes => {
            modern_controls().into_iter().filter(|control| control.action.0.exists(rules)).collect()
        }
    }
}

fn tutorial_controls((turn, turn_key): (Action, Key), drop_key: Key) -> Vec<Control<Action>> {
    let repeating =
        |action, label, key| Control::new(action, label, &[key]).holding(Holding::Repeats);
    vec![
        repeating(LEFT, MOVE_LEFT, Key::Left),
        repeating(RIGHT, MOVE_RIGHT, Key::Right),
        repeating(DOWN, DOWN_WORD, Key::Down),
        repeating(turn, TURN_WORD, turn_key),
        // The tutorials let it repeat, and a key held for a second ended the game.
        Control::new(DROP, DROP_WORD, &[drop_key]),
    ]
}

fn modern_controls() -> Vec<Control<Action>> {
    use Key::Char;
    let control =
        |action, english, korean, keys| Control::new(action, Text::new(english, korean), keys);
    vec![
        Control::new(LEFT, MOVE_LEFT, &[Key::Left]).holding(Holding::Held),
        Control::new(RIGHT, MOVE_RIGHT, &[Key::Right]).holding(Holding::Held),
        control(DOWN, "Soft drop", "내리기 (소프트 드롭)", &[Key::Down]).holding(Holding::Held),
        control(DROP, "Hard drop", "낙하 (하드 드롭)", &[Key::Space]),
        control(CW, "Turn clockwise", "시계 방향 회전", &[Key::Up, Char('x')]),
        control(CCW, "Turn counter-clockwise", "반시계 방향 회전", &[Char('z'), Char('1')]),
        control(FLIP, "Turn 180", "180도 회전", &[Char('a'), Char('2')]),
        Control::new(HOLD, HOLD_WORD, &[Char('c'), Key::Shift, Key::Tab]),
        control(LEFT_WALL, "To the left wall", "왼쪽 벽까지", &[Char(','), Key::Home]),
        control(RIGHT_WALL, "To the right wall", "오른쪽 벽까지", &[Char('.'), Key::End]),
        control(
            SINK,
            "To the ground, unlocked",
            "고정하지 않고 바닥까지",
            &[Char('/'), Key::PageDown],
        ),
        control(UNDO, "Undo", "되돌리기", &[Char('u'), Key::Backspace]).holding(Holding::Repeats),
        control(REDO, "Redo", "다시 실행", &[Char('y'), Char('=')]).holding(Holding::Repeats),
        control(EXPORT, "Export as a fumen", "fumen으로 내보내기", &[Char('e'), Key::F(2)]),
    ]
}

pub(crate) fn hints(rules: &Rules) -> Vec<Hint<Action>> {
    let hint = |actions: &[Action], label| {
        let actions: Vec<_> = actions.iter().copied().filter(|a| a.0.exists(rules)).collect();
        (!actions.is_empty()).then(|| Hint::new(&actions, label))
    };
    // Zen names its undo keys beside the board, and its export takes the room of the soft drop.
    let is_practice = rules.goal == Goal::Practice;
    let hints = [
        hint(&[LEFT, RIGHT], MOVE_WORD),
        hint(&[CW, CCW], TURN_WORD),
        hint(&[DOWN], DOWN_WORD).filter(|_| !is_practice),
        hint(&[DROP], DROP_WORD),
        hint(&[HOLD], HOLD_WORD),
        hint(&[EXPORT], Text::new("Fumen", "fumen")),
    ];
    hints.into_iter().flatten().collect()
}
