//! The menus, through which the arrows and Enter reach everything.

use oraksil_engine::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::{Dungeon, Screen};
use crate::Action;
use crate::generate::MAP_SIZE;
use crate::grid::Direction;
use crate::tables::{Charm, Reach, Tool, Weapon};
use crate::terrain::Terrain;
use crate::world::{Command, PACK_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum List {
    Main,
    /// Which tool to leave for the one underfoot.
    Swap,
    Shrine,
    Gear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Do(Action),
    Use(usize, Tool),
    SwapFor(Tool),
    Leave(usize, Tool),
    GoTo(Terrain),
    Gear,
    /// Where the shrine's cursor starts, so that one Enter too many chooses nothing.
    Ponder,
    Accept(Charm),
    Wielded(Weapon),
    Worn(Charm),
    Close,
}

impl Dungeon {
    pub(crate) fn entries(&self, list: List) -> Vec<Entry> {
        let (world, hero) = (&self.world, self.world.hero());
        let pack = hero.pack.tools();
        let mut entries = Vec::new();
        match list {
            List::Main => {
                entries.extend([Action::Explore, Action::Wait, Action::Splash].map(Entry::Do));
                entries.extend(pack.map(|(slot, tool)| Entry::Use(slot, tool)));
                entries.extend(world.known_tool_at(hero.body.at).map(Entry::SwapFor));
                entries.push(Entry::Do(Action::Look));
                let landmarks = [Terrain::Stairs, Terrain::Spring, Terrain::Shrine].into_iter();
                entries.extend(
                    landmarks.filter(|&it| world.find_known(it).is_some()).map(Entry::GoTo),
                );
                entries.extend([Entry::Gear, Entry::Do(Action::Log)]);
            }
            List::Swap => entries.extend(pack.map(|(slot, tool)| Entry::Leave(slot, tool))),
            List::Shrine => {
                entries.push(Entry::Ponder);
                entries.extend(world.gifts().iter().copied().map(Entry::Accept));
            }
            List::Gear => {
                entries.push(Entry::Wielded(hero.weapon));
                entries.extend(hero.charms.iter().copied().map(Entry::Worn));
            }
        }
        entries.push(Entry::Close);
        entries
    }

    /// The map cells that a menu and its border cover, on the side that the hero is not on.
    pub(crate) fn menu_area(&self, list: List) -> Rect {
        const WIDTH: i32 = 15;
        let height = self.entries(list).len() as i32 + 2;
        let is_hero_left = self.world.hero().body.at.x * 2 < MAP_SIZE.width;
        let x = if is_hero_left { MAP_SIZE.width - WIDTH } else { 0 };
        Rect::new(x, MAP_SIZE.height - height, WIDTH, height)
    }

    /// Which entry lies over a cell of the map.
    pub(crate) fn menu_row_at(&self, list: List, cell: Point) -> Option<usize> {
        let rows = self.menu_area(list).inset(0, 1);
        rows.contains(cell).then(|| (cell.y - rows.y) as usize)
    }

    /// Opens the main menu on what is most likely wanted, so that Enter twice does it.
    pub(super) fn open_menu(&mut self) {
        let likely = Entry::Do(if self.is_menaced() { Action::Wait } else { Action::Explore });
        let cursor = self.entries(List::Main).iter().position(|&entry| entry == likely);
        self.screen = Screen::Menu { list: List::Main, cursor: cursor.unwrap_or(0) };
    }

    /// Up and down go round the entries; left and right close the menu.
    pub(super) fn steer_menu(&mut self, list: List, cursor: usize, way: Direction) {
        let count = self.entries(list).len();
        self.screen = match way {
            Direction::Up => Screen::Menu { list, cursor: (cursor + count - 1) % count },
            Direction::Down => Screen::Menu { list, cursor: (cursor + 1) % count },
            Direction::Left | Direction::Right => Screen::Map,
        };
    }

    pub(super) fn choose(&mut self, list: List, cursor: usize) {
        match self.entries(list)[cursor] {
            Entry::Do(action) => self.act(action),
            Entry::Use(slot, tool) if tool.row().reach == Reach::Own => {
                self.use_tool(slot, self.world.hero().body.at);
            }
            Entry::Use(slot, _) => self.act(Action::Tool(slot as u8)),
            // The cursor starts on Close, so that one Enter too many drops nothing.
            Entry::SwapFor(_) => self.screen = Screen::Menu { list: List::Swap, cursor: PACK_SIZE },
            Entry::Ponder => self.screen = Screen::Menu { list, cursor },
            Entry::Leave(slot, _) => self.world.obey(Command::Swap(slot)),
            Entry::GoTo(landmark) => self.seek(landmark),
            Entry::Gear => self.screen = Screen::Menu { list: List::Gear, cursor: 0 },
            Entry::Accept(charm) => self.world.obey(Command::Accept(charm)),
            Entry::Wielded(_) | Entry::Worn(_) | Entry::Close => {}
        }
    }
}
