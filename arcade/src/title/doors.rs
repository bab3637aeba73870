//! The row of buttons under the cards.

use oraksil_engine::{Canvas, Color, Key, Rect, Style, Text};

use super::WIDTH;
use crate::errands::Pending;
use crate::store::{SaveCard, Store};
use crate::widgets::{Nudge, draw_button};

const DOOR_WIDTH: i32 = (WIDTH + 1) / Door::ALL.len() as i32 - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Door {
    Continue,
    Daily,
    Records,
    Settings,
}

impl Door {
    const ALL: [Self; 4] = [Self::Continue, Self::Daily, Self::Records, Self::Settings];

    pub(super) fn key(self) -> Key {
        Key::Char(match self {
            Self::Continue => 'c',
            Self::Daily => 'd',
            Self::Records => 'r',
            Self::Settings => 's',
        })
    }

    fn label(self) -> Text {
        match self {
            Self::Continue => Text::new("Continue", "이어하기"),
            Self::Daily => Text::new("Daily", "오늘의 도전"),
            Self::Records => Text::new("Records", "기록"),
            Self::Settings => Text::new("Settings", "설정"),
        }
    }

    pub(super) fn caption(self) -> Text {
        match self {
            Self::Continue => {
                Text::new("Go on with a game that you left", "하다 만 게임을 이어서 합니다")
            }
            Self::Daily => Text::new(
                "One seed for everyone, new each day at midnight UTC",
                "모두에게 같은 시드, 매일 UTC 자정에 바뀝니다",
            ),
            Self::Records => Text::new(
                "Your best games, your progress and every replay",
                "최고 기록과 실력의 변화, 그리고 모든 리플레이",
            ),
            Self::Settings => Text::new("Language, colours, keys and sound", "언어, 색, 키, 소리"),
        }
    }
}

/// The doors, of which Continue is shut once it is known that no game is saved.
#[derive(Default)]
pub(super) struct Doors {
    saved: Saved,
}

#[derive(Default)]
enum Saved {
    #[default]
    NotLookedFor,
    Looking(Pending<Vec<SaveCard>>),
    Count(usize),
}

impl Doors {
    pub(super) fn catch_up(&mut self, store: &Store) {
        if matches!(self.saved, Saved::NotLookedFor) {
            self.saved = Saved::Looking(store.saves());
        }
        if let Saved::Looking(saves) = &self.saved
            && let Some(saves) = saves.take()
        {
            self.saved = Saved::Count(saves.len());
        }
    }

    pub(super) fn open(&self) -> &'static [Door] {
        match self.saved {
            Saved::Count(0) => &Door::ALL[1..],
            _ => &Door::ALL,
        }
    }

    pub(super) fn beside(&self, door: Door, step: Nudge) -> Door {
        let doors = self.open();
        let place = doors.iter().position(|&open| open == door).unwrap_or(0);
        doors[step.along(place, doors.len())]
    }

    /// The open door in this column of the row.
    pub(super) fn at(&self, x: i32) -> Option<Door> {
        let door = Door::ALL.get((x / (DOOR_WIDTH + 1)) as usize).copied();
        door.filter(|door| self.open().contains(door))
    }

    pub(super) fn draw(&self, row: &mut Canvas, chosen: Option<Door>, is_daily: bool) {
        for (place, door) in (0..).zip(Door::ALL) {
            let left = place * (DOOR_WIDTH + 1);
            // The last one ends where the cards do.
            let width = if door == Door::Settings { WIDTH - left } else { DOOR_WIDTH };
            let mut button = row.within(Rect::new(left, 0, width, 1));
            button.fill(button.area(), Color::SURFACE);
            let label = door.label();
            let label = label.get(button.lang());
            match (door, &self.saved) {
                (Door::Continue, Saved::Count(0)) => {
                    let none = Text::new("No saved game", "저장된 게임 없음");
                    button.print_centered(0, none, Color::DIM);
                }
                (Door::Continue, Saved::NotLookedFor | Saved::Looking(_)) => {}
                _ if chosen == Some(door) => draw_button(&mut button, label, true),
                _ => {
                    let is_lit = door == Door::Continue || door == Door::Daily && is_daily;
                    let left = (DOOR_WIDTH - button.measure(label)) / 2;
                    button.print((left - 2, 0), door.key().to_string(), Color::DIM);
                    let color = if is_lit { Color::ACCENT } else { Color::TEXT };
                    button.print((left, 0), label, Style::new(color).bold());
                }
            }
        }
    }
}
