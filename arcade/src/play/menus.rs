//! The pause menu and the buttons under the results.

use oraksil_engine::{Cue, Input, Millis, Text};

use super::results::Results;
use super::{BEAT, Opening, Phase, Play, Retry};
use crate::hall::Hall;
use crate::modes::Modes;
use crate::screen::Exit;
use crate::settings::SettingsScreen;
use crate::viewer::Viewer;
use crate::widgets::{Menu, Nudge};

/// An entry of the pause menu or the results.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    Resume,
    Encore,
    Restart,
    Watch,
    Help,
    Settings,
    Menu,
    Quit,
}

impl Play {
    pub(super) fn pause_menu(&self) -> Phase {
        Phase::Paused(Menu::column(vec![
            (Pick::Resume, Text::new("Resume", "계속하기")),
            (Pick::Restart, Text::new("Restart", "다시 시작")),
            (Pick::Help, Text::new("Keys", "조작법")),
            (Pick::Settings, Text::new("Settings", "설정")),
            self.way_out(),
            (Pick::Quit, Text::new("Exit", "끝내기")),
        ]))
    }

    /// Practice leads back to the replay that it was taken over from.
    pub(super) fn way_out(&self) -> (Pick, Text) {
        let label = if self.is_practice() {
            Text::new("Back", "뒤로")
        } else {
            Text::new("Menu", "메뉴")
        };
        (Pick::Menu, label)
    }

    /// Shows the results, or puts them aside for a look at the game.
    pub(super) fn toggle_results(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Running) {
            Phase::Ending(results, _) => Phase::Results(results),
            Phase::Results(results) => Phase::Ending(results, None),
            other => other,
        };
    }

    pub(super) fn menu(&mut self) -> Option<&mut Menu<Pick>> {
        match &mut self.phase {
            Phase::Paused(menu) | Phase::Results(Results { menu, .. }) => Some(menu),
            Phase::Running | Phase::Help { .. } | Phase::CountIn(_) | Phase::Ending(..) => None,
        }
    }

    pub(super) fn key_in_menu(
        &mut self,
        nudge: Nudge,
        back: Pick,
        hall: &mut Hall,
    ) -> Option<Exit> {
        let pick = match nudge {
            Nudge::Choose => self.menu()?.picked(),
            Nudge::Back => back,
            Nudge::Quit => Pick::Quit,
            step => {
                self.menu()?.step(step);
                hall.sound.play(Cue::Select);
                return None;
            }
        };
        self.pick(pick, hall)
    }

    pub(super) fn pick(&mut self, pick: Pick, hall: &mut Hall) -> Option<Exit> {
        match pick {
            Pick::Restart => return Some(Exit::to(self.retry(hall))),
            Pick::Watch => return Some(Exit::over(Viewer::new(self.session.replay(), hall))),
            Pick::Settings => {
                let settings = SettingsScreen::for_mode(self.session.playable(), hall);
                return Some(Exit::over(settings));
            }
            Pick::Menu => {
                let is_daily = matches!(self.retry, Retry::Opening(Opening::Daily));
                let opening = if is_daily { Opening::Daily } else { Opening::Fresh };
                let menu = Box::new(Modes::around(self.session.playable(), opening, hall));
                return Some(if self.is_practice() {
                    Exit::BackOr(menu)
                } else {
                    Exit::Afresh(menu)
                });
            }
            Pick::Quit => return Some(Exit::Quit),
            Pick::Help => {
                // A real-time game must not be running the moment that the list is gone.
                let resumes = matches!(self.phase, Phase::Running) && !self.is_real_time();
                self.pause_as_asked(hall);
                self.phase = Phase::Help { resumes };
            }
            Pick::Resume if self.needs_count_in => {
                self.needs_count_in = false;
                self.phase = Phase::CountIn(hall.now + Millis(3 * BEAT.0));
            }
            Pick::Resume | Pick::Encore => {
                if let Some(action) = self.session.encore().filter(|_| matches!(pick, Pick::Encore))
                {
                    self.input(Input::Tap(action));
                }
                self.go_on(hall);
            }
        }
        self.settle(hall);
        None
    }
}
