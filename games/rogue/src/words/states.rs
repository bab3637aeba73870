//! One word for each mood of a monster, and for each condition.

use oraksil_engine::Text;

use crate::tables::Kind;
use crate::world::{Condition, Monster, Mood};

pub(crate) fn mood_name(monster: &Monster) -> Text {
    match monster.mood() {
        Mood::Hunting | Mood::Searching if monster.kind == Kind::Jangseung => {
            Text::new("watching", "감시")
        }
        Mood::Asleep => Text::new("asleep", "잠듦"),
        Mood::Wandering => Text::new("unaware", "방심"),
        Mood::Hunting => Text::new("hunting", "추격"),
        Mood::Searching => Text::new("searching", "수색"),
        Mood::Fleeing => Text::new("fleeing", "도망"),
        Mood::Stunned => Text::new("stunned", "기절"),
        Mood::WindingUp => Text::new("aiming!", "노림!"),
    }
}

pub(crate) fn condition_name(condition: Condition) -> Text {
    match condition {
        Condition::Stunned => Text::new("stunned", "기절"),
        Condition::Snared => Text::new("snared", "묶임"),
        Condition::Afraid => Text::new("afraid", "겁먹음"),
        Condition::Lulled => Text::new("lulled", "깊은 잠"),
        Condition::Poisoned => Text::new("venom", "독"),
        Condition::Hidden => Text::new("unseen", "투명"),
        Condition::Tipsy => Text::new("tipsy", "취기"),
    }
}
