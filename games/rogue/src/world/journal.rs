//! What the hero has witnessed: the log, the marks of the last input, and the story of the run.

use std::collections::VecDeque;

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::Onslaught;
use crate::tables::{Charm, Kind, Region, Tool, Weapon};
use crate::terrain::Terrain;

const LOG_LENGTH: usize = 300;

/// What did some harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Monster(Kind),
    Blow,
    Ambush,
    Splash,
    Burr,
    Fire,
    Gas,
    Venom,
    Fall,
    Spikes,
    Lightning,
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Won,
    Died(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    Arrived(u8, Region),
    Lesson(Lesson),
    Notice(Notice),
    SawMonster(Kind),
    SawTool(Tool),
    SawLandmark(Terrain),
    Noticed(Kind),
    LostTrack(Kind),
    /// A monster used its rule.
    Deed(Kind),
    Onslaught(Onslaught),
    Missed(Kind),
    Dodged(Kind),
    Dazed(Kind),
    Harmed(Kind, Cause, i32),
    Killed(Kind, Cause),
    Wounded(Cause, i32),
    Healed(i32),
    PickedUp(Tool),
    NoRoomFor(Tool),
    Used(Tool),
    Stolen(Tool),
    Wielded(Weapon),
    Blessed(Charm),
    /// Why a walk would not start or go on.
    Menaced(Kind),
    Ended(Ending),
}

/// Something explained once in a run, when it first matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Moving,
    Monster(Kind),
    Sleepers,
    Splash,
    Marks,
    Tools,
    Wounds,
    Vessels,
    Traps,
    Wading,
    Hiding,
}

/// An event with nothing to it but its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Notice {
    IncenseLow,
    Struggled,
    Snared,
    Washed,
    Splashed,
    Shattered,
    Spilled,
    GasExploded,
    EggBurst,
    BeadGlowed,
    TrapSprang,
    PouchKept,
    Revived,
    ImugiDived,
    ImugiCrashed,
    PearlDropped,
    NotHurt,
    NotRefilled,
    NoTarget,
    NoWay,
    AirInTheWay,
    NotFound,
    NoStairs,
    Explored,
    HeldFast,
    InHarm,
    Envenomed,
    HarmAhead,
}

/// Something to show for a moment on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Flash {
    Hit,
    Hurt,
    Blast,
    Water,
    Magic,
    Trail,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Chapter {
    pub(crate) depth: u8,

    pub(crate) kills: u32,

    /// The least health that the hero was left with and lived, and what did it.
    pub(crate) closest_call: Option<(i32, Cause)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// Each event with the number of the input that it followed.
    pub(crate) log: VecDeque<(u32, Event)>,
    pub(super) input: u32,
    /// The latest input that took a turn. Whatever came before it is old news.
    pub(crate) turn_input: u32,
    pub(crate) flashes: Vec<(Point, Flash)>,
    pub(crate) chapters: Vec<Chapter>,
    /// Whether anything has happened since this input that the player should stop and see.
    pub(crate) has_news: bool,
    taught: Vec<Lesson>,
}

impl Journal {
    pub(super) fn begin_input(&mut self) {
        self.input += 1;
        self.flashes.clear();
        self.has_news = false;
    }

    /// The events since the latest input.
    pub(crate) fn latest(&self) -> impl Iterator<Item = Event> {
        self.log.iter().rev().take_while(|(input, _)| *input == self.input).map(|&(_, event)| event)
    }

    pub(super) fn record(&mut self, event: Event) {
        self.has_news = true;
        // A refusal said again takes no second line.
        if matches!(event, Event::Notice(_) | Event::Menaced(_))
            && self.log.back().is_some_and(|&(_, last)| last == event)
        {
            self.log.pop_back();
        }
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back((self.input, event));
    }

    pub(super) fn notice(&mut self, notice: Notice) {
        self.record(Event::Notice(notice));
    }

    /// Gives a lesson unless it has been given, and says whether it was new. Lessons come one to
    /// an input, so that each can be read.
    pub(super) fn teach(&mut self, lesson: Lesson) -> bool {
        let is_due = !self.taught.contains(&lesson)
            && !self.latest().any(|event| matches!(event, Event::Lesson(_)));
        if is_due {
            self.taught.push(lesson);
            self.record(Event::Lesson(lesson));
        }
        is_due
    }

    pub(super) fn open_chapter(&mut self, depth: u8, region: Region) {
        self.chapters.push(Chapter { depth, kills: 0, closest_call: None });
        self.record(Event::Arrived(depth, region));
    }

    pub(super) fn chapter(&mut self) -> &mut Chapter {
        self.chapters.last_mut().expect("a run opens with a chapter")
    }

    pub(crate) fn kills(&self) -> u32 {
        self.chapters.iter().map(|chapter| chapter.kills).sum()
    }
}
