//! Turns keys and clicks into the world's commands, by way of menus, cursors and questions.
//! Nothing here takes a turn or draws a random number by itself.

mod cues;
mod cursor;
mod menu;

use oraksil_engine::{Cue, Millis, Moment, Point, Seed};
use serde::{Deserialize, Serialize};

use cursor::next_after;
pub(crate) use menu::{Entry, List};

use crate::Action;
use crate::generate::DEEPEST;
use crate::grid::{Direction, distance, neighbors};
use crate::tables::{Reach, Weapon};
use crate::terrain::Terrain;
use crate::world::{Command, Danger, Errand, Intent, Monster, Notice, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dungeon {
    world: World,
    screen: Screen,
    /// When the latest input came, for its effects to fade from.
    input_time: Millis,
}

/// What the keys mean just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Screen {
    Map,
    Menu {
        list: List,
        cursor: usize,
    },
    Look(Point),
    Aim {
        slot: usize,
        at: Point,
    },
    Splash(Direction),
    /// A move that waits for a yes.
    Ask(Direction, Question),
    /// A wait, splash or tool that is certain death, and waits for a yes.
    AskToStay(Command),
    /// The log, without this many of its latest events.
    Log {
        skipped: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    Risk(Danger),
    Descend,
    Bathe,
    Wield(Weapon),
}

impl Dungeon {
    pub(crate) fn new(seed: Seed, depth: u8) -> Self {
        Self { world: World::new(seed, depth), screen: Screen::Map, input_time: Millis::ZERO }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screen
    }

    pub(crate) fn input_time(&self) -> Millis {
        self.input_time
    }

    pub(crate) fn is_menaced(&self) -> bool {
        self.world.seen_monsters().any(Monster::is_menace)
    }

    pub(crate) fn accepts_repeats(&self) -> bool {
        let world = &self.world;
        let is_beside_something = neighbors(world.hero().body.at)
            .iter()
            .filter_map(|&at| world.known_terrain(at))
            .any(|terrain| terrain.is_solid() && terrain != Terrain::Wall);
        match self.screen {
            Screen::Map => {
                !(world.journal().has_news || self.is_menaced() || is_beside_something)
                    && world
                        .foes()
                        .first()
                        .is_none_or(|foe| distance(foe.body.at, world.hero().body.at) > 2)
            }
            Screen::Ask(..) | Screen::AskToStay(_) | Screen::Menu { list: List::Shrine, .. } => {
                false
            }
            _ => true,
        }
    }

    pub(crate) fn press(&mut self, action: Action, moment: &mut Moment) {
        self.handle(moment, |dungeon| dungeon.dispatch(action));
    }

    pub(crate) fn click(&mut self, cell: Point, moment: &mut Moment) {
        if self.world.memory().get(cell).is_none() {
            return;
        }
        self.handle(moment, |dungeon| {
            let here = dungeon.world.hero().body.at;
            let way = Direction::toward(here, cell);
            match std::mem::replace(&mut dungeon.screen, Screen::Map) {
                Screen::Aim { slot, .. } => dungeon.use_tool(slot, cell),
                Screen::Splash(_) => dungeon.splash(way),
                Screen::Ask(asked, _) if cell == here + asked.step() => {
                    dungeon.world.obey(Command::Move(asked));
                }
                Screen::AskToStay(command) if cell == here => dungeon.world.obey(command),
                Screen::Menu { list, .. } => {
                    if let Some(row) = dungeon.menu_row_at(list, cell) {
                        dungeon.choose(list, row);
                    }
                }
                Screen::Map if cell == here => dungeon.act(Action::Wait),
                Screen::Map | Screen::Look(_) => dungeon.go_to(cell),
                _ => {}
            }
        });
    }

    fn handle(&mut self, moment: &mut Moment, change: impl FnOnce(&mut Self)) {
        let (turns, screen) = (self.world.turns(), self.screen);
        self.input_time = moment.now();
        self.world.begin_input();
        change(self);
        let quiet = match self.screen {
            _ if self.world.turns() != turns => Cue::Move,
            Screen::Ask(_, Question::Risk(_)) | Screen::AskToStay(_) => Cue::Alert,
            now if now != screen => Cue::Select,
            _ => Cue::Bump,
        };
        cues::sound(self.world.journal().latest(), quiet, moment);
    }

    fn dispatch(&mut self, action: Action) {
        let screen = std::mem::replace(&mut self.screen, Screen::Map);
        match (screen, action, action.direction()) {
            (_, Action::Back, _)
            | (Screen::Look(_), Action::Look, _)
            | (
                Screen::Log { .. },
                Action::Log | Action::Confirm | Action::Left | Action::Right,
                _,
            ) => {}

            // One press too many of the explore key must not walk the player past a choice.
            (
                Screen::Menu { list: List::Shrine, .. } | Screen::Ask(_, Question::Wield(_)),
                Action::Explore,
                _,
            ) => self.screen = screen,

            (Screen::Menu { list, cursor }, Action::Confirm, _) => self.choose(list, cursor),
            (Screen::Menu { list, cursor }, _, Some(way)) => self.steer_menu(list, cursor, way),

            (Screen::Look(at), _, Some(way)) => self.screen = Screen::Look(self.nudge(at, way)),
            (Screen::Look(at), Action::Explore, _) => {
                self.screen = Screen::Look(self.next_sight(at));
            }
            (Screen::Look(at), Action::Confirm, _) => {
                if self.can_walk_to(at) {
                    self.run_errand(Errand::To(at));
                }
            }

            (Screen::Aim { slot, at }, Action::Confirm, _) => self.use_tool(slot, at),
            (Screen::Aim { slot, at }, Action::Tool(again), _) if usize::from(again) == slot => {
                self.use_tool(slot, at);
            }
            (Screen::Aim { slot, .. }, _, Some(_)) if !self.needs_target(slot) => {}
            (Screen::Aim { slot, at }, _, Some(way)) => {
                self.screen = Screen::Aim { slot, at: self.nudge(at, way) };
            }
            (Screen::Aim { slot, at }, Action::Explore, _) if self.needs_target(slot) => {
                self.screen = Screen::Aim { slot, at: next_after(at, &self.foe_cells()) };
            }

            (Screen::Splash(way), Action::Confirm | Action::Splash, _) => self.splash(way),
            (Screen::Splash(_), _, Some(way)) => self.screen = Screen::Splash(way),

            (Screen::Ask(way, _), Action::Confirm, _)
            | (Screen::Ask(way, Question::Descend), Action::Stairs, _) => {
                self.world.obey(Command::Move(way));
            }

            (Screen::AskToStay(command), Action::Confirm, _) => self.world.obey(command),

            (Screen::Log { skipped }, Action::Up, _) => {
                let most = self.world.journal().log.len().saturating_sub(1);
                self.screen = Screen::Log { skipped: (skipped + 1).min(most) };
            }
            (Screen::Log { skipped }, Action::Down, _) => {
                self.screen = Screen::Log { skipped: skipped.saturating_sub(1) };
            }

            // Any other key closes what is open and does what it does on the map.
            _ => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        let here = self.world.hero().body.at;
        let nearest_foe = |dungeon: &Self| dungeon.foe_cells().first().copied().unwrap_or(here);
        match action {
            Action::Left => self.try_move(Direction::Left),
            Action::Right => self.try_move(Direction::Right),
            Action::Up => self.try_move(Direction::Up),
            Action::Down => self.try_move(Direction::Down),
            Action::Wait => self.stay_and(Command::Wait),
            Action::Explore => self.run_errand(Errand::Explore),
            Action::Stairs => self.seek(Terrain::Stairs),
            Action::Splash if self.world.hero().refill > 0 => {
                self.world.refuse(Notice::NotRefilled);
            }
            Action::Splash => {
                let toward_foes =
                    self.foe_cells().into_iter().map(|at| Direction::toward(here, at));
                let way = toward_foes.chain(Direction::ALL).find(|&way| self.splash_matters(way));
                self.screen = Screen::Splash(way.unwrap_or(Direction::Right));
            }
            Action::Tool(slot) => {
                let slot = usize::from(slot);
                if let Some(tool) = self.world.hero().pack.get(slot) {
                    let at = match tool.row().reach {
                        Reach::Thrown(_) | Reach::Foe => nearest_foe(self),
                        Reach::Ground => self.world.refuge().unwrap_or(here),
                        Reach::Own | Reach::Around(_) => here,
                    };
                    self.screen = Screen::Aim { slot, at };
                }
            }
            Action::Confirm => self.open_menu(),
            Action::Look => self.screen = Screen::Look(nearest_foe(self)),
            Action::Log => self.screen = Screen::Log { skipped: 0 },
            Action::Back => {}
        }
    }

    /// Moves at once, unless the move is dangerous, wasteful or a choice.
    fn try_move(&mut self, way: Direction) {
        let body = &self.world.hero().body;
        let is_wasteful = match self.world.intent(way) {
            Intent::Descend => {
                !self.world.gifts().is_empty()
                    || body.wounds() > 0 && self.world.find_known(Terrain::Spring).is_some()
            }
            Intent::Bathe => body.wounds() > 0 && body.wounds() * 2 < body.max_health,
            Intent::Pray | Intent::Wield(_) => true,
            _ => false,
        };
        if let Some(danger) = self.world.danger_of(way) {
            self.screen = Screen::Ask(way, Question::Risk(danger));
        } else if is_wasteful {
            self.face_landmark(way);
        } else {
            self.world.obey(Command::Move(way));
        }
    }

    /// Spends the turn on something other than a step, but asks first if that is certain death.
    fn stay_and(&mut self, command: Command) {
        if self.world.is_fatal(command) {
            self.screen = Screen::AskToStay(command);
        } else {
            self.world.obey(command);
        }
    }

    fn face_landmark(&mut self, way: Direction) {
        self.world.visit(self.world.hero().body.at + way.step());
        self.screen = match self.world.intent(way) {
            Intent::Descend => Screen::Ask(way, Question::Descend),
            Intent::Bathe if self.world.hero().body.wounds() > 0 => {
                Screen::Ask(way, Question::Bathe)
            }
            Intent::Wield(weapon) => Screen::Ask(way, Question::Wield(weapon)),
            Intent::Pray => Screen::Menu { list: List::Shrine, cursor: 0 },
            _ => return self.world.obey(Command::Move(way)),
        };
    }

    fn run_errand(&mut self, errand: Errand) {
        if let Some(way) = self.world.travel(errand) {
            self.face_landmark(way);
        }
    }

    fn seek(&mut self, landmark: Terrain) {
        match self.world.find_known(landmark) {
            Some(at) => self.run_errand(Errand::To(at)),
            None if self.world.depth() == DEEPEST => self.world.refuse(Notice::NoStairs),
            None => self.world.refuse(Notice::NotFound),
        }
    }

    /// A click beside the hero is a move, and one on a monster farther off is a look at it.
    fn go_to(&mut self, cell: Point) {
        let here = self.world.hero().body.at;
        let way = Direction::toward(here, cell);
        let is_in_reach = way.ray(here).nth(1) == Some(cell)
            && matches!(self.world.intent(way), Intent::Attack(cells) if cells.contains(&cell));
        if distance(here, cell) == 1 || is_in_reach {
            self.try_move(way);
        } else if self.can_walk_to(cell) {
            self.run_errand(Errand::To(cell));
        } else if self.world.known_terrain(cell).is_some() {
            self.screen = Screen::Look(cell);
        }
    }

    pub(crate) fn can_walk_to(&self, cell: Point) -> bool {
        cell != self.world.hero().body.at
            && (self.world.is_open_road(cell)
                || self.world.known_terrain(cell).is_some_and(Terrain::is_landmark))
    }
}
