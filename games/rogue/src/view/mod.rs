//! Draws the dungeon: the map, a sidebar to its right, and a panel of words under it.

mod log;
mod map;
mod menu;
mod panel;
mod sidebar;

use oraksil_engine::{Canvas, Color, Hint, Point, Rect, Size, Text, Tile};

use crate::Action;
use crate::art::{ground, monsters};
use crate::generate::MAP_SIZE;
use crate::interface::{Dungeon, Entry, Screen};

const MAP: Rect = Rect::new(0, 0, MAP_SIZE.width * 2, MAP_SIZE.height);
/// A larger terminal gets a longer log, and a sidebar with room for each monster's rule.
const LARGEST: Size = Size::new(MAP.width + 38, MAP.height + 14);

pub(crate) fn draw(dungeon: &Dungeon, canvas: &mut Canvas) {
    let room = canvas.area();
    let size = Size::new(room.width.min(LARGEST.width), room.height.min(LARGEST.height));
    let canvas = &mut canvas.centered(size);
    let pointer = canvas.clickable(MAP).map(|cell| Point::new(cell.x / 2, cell.y));
    map::draw(dungeon, pointer, &mut canvas.within(MAP));
    let sidebar = Rect::new(MAP.right(), 0, size.width - MAP.width, size.height);
    sidebar::draw(dungeon.world(), &mut canvas.within(sidebar));
    let words = Rect::new(0, MAP.bottom(), MAP.width, size.height - MAP.height);
    match dungeon.screen() {
        Screen::Log { skipped } => {
            let page = Rect::new(0, 0, MAP.width, size.height);
            return log::history(dungeon.world(), skipped, &mut canvas.within(page));
        }
        Screen::Menu { list, cursor } => {
            menu::draw(dungeon, list, cursor, pointer, &mut canvas.within(MAP));
        }
        _ => {}
    }
    panel::draw(dungeon, pointer, &mut canvas.within(words));
}

pub(crate) fn hints(dungeon: &Dungeon) -> Vec<Hint<Action>> {
    let hint = |actions: &[Action], english, korean| Hint::new(actions, Text::new(english, korean));
    let yes = |english, korean| hint(&[Action::Confirm], english, korean);
    let next = hint(&[Action::Explore], "Next", "다음");
    match dungeon.screen() {
        Screen::Map if dungeon.is_menaced() => vec![
            hint(&Action::STEPS, "Fight", "싸우기"),
            hint(&[Action::Wait], "Wait", "쉬기"),
            hint(&[Action::Splash], "Splash", "물벼락"),
            hint(&[Action::Look], "Look", "살피기"),
            yes("Actions", "행동"),
        ],
        Screen::Map => vec![
            hint(&Action::STEPS, "Move", "이동"),
            hint(&[Action::Explore], "Explore", "탐험"),
            hint(&[Action::Look], "Look", "살피기"),
            yes("Actions", "행동"),
        ],
        Screen::Menu { list, cursor } => {
            let mut hints = vec![hint(&[Action::Up, Action::Down], "Choose", "고르기")];
            let is_choice = dungeon.entries(list)[cursor] != Entry::Ponder;
            hints.extend(is_choice.then(|| yes("Confirm", "확인")));
            hints
        }
        Screen::Look(at) => {
            let mut hints = vec![hint(&Action::STEPS, "Look", "살피기"), next];
            hints.extend(dungeon.can_walk_to(at).then(|| yes("Go there", "가기")));
            hints
        }
        Screen::Aim { slot, .. } if dungeon.needs_target(slot) => {
            vec![hint(&Action::STEPS, "Aim", "겨누기"), next, yes("Use", "쓰기")]
        }
        Screen::Aim { .. } => vec![yes("Use", "쓰기")],
        Screen::Splash(_) => vec![hint(&Action::STEPS, "Aim", "겨누기"), yes("Splash", "끼얹기")],
        Screen::Ask(..) | Screen::AskToStay(_) => {
            vec![yes("Yes", "예"), hint(&Action::STEPS, "Go elsewhere", "다른 곳으로")]
        }
        Screen::Log { .. } => {
            vec![hint(&[Action::Up, Action::Down], "Scroll", "넘기기")]
        }
    }
}

/// A corner of a level, for the title menu.
pub(crate) fn poster(canvas: &mut Canvas) {
    const SCENE: [&str; 7] = [
        "####+#####",
        "#||...,,.#",
        "#|.....D.#",
        "#..@..B..+",
        "#~~....,G#",
        "#~~~.>.,,#",
        "##########",
    ];
    for (y, row) in (0..).zip(SCENE) {
        for (x, sign) in (0..).zip(row.chars()) {
            let lang = canvas.lang();
            let tile: Tile = match sign {
                '#' => map::wall(Color::BROWN, true),
                '@' => ground::HERO.tile(lang),
                'D' => monsters::DOKKAEBI.tile(lang),
                'G' => monsters::GUMIHO.tile(lang),
                '>' => ground::STAIRS.tile(lang),
                _ => crate::words::ground::label(crate::generate::terrain_of(sign)).look.tile(lang),
            };
            canvas.tile((x * 2, y), tile);
        }
    }
}
