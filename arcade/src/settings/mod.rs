//! The player's settings: what they are, the file that keeps them, and the screen that changes them.

mod dial;
mod file;
mod handling;
mod keymap;
mod screen;
mod words;

use std::path::PathBuf;

use dial::{DISPLAY, Dial, SOUND, Values};
use handling::Handling;
use keymap::Keymap;
use oraksil_engine::{ActionId, Cabinet, Control, Flag, Lang, Looks, Playable, Problem, Text};
pub(crate) use screen::SettingsScreen;

use crate::store::Home;

/// The player's settings. The default ones are kept in no file.
#[derive(Default)]
pub struct Settings {
    values: Values,
    handling: Handling,
    keymap: Keymap,
    is_in_window: bool,
    /// The names of the dials that stand where a flag has put them.
    flagged: Vec<&'static str>,
    /// Where changes go. Only what is changed is written, so a flag's value never is.
    file: Option<PathBuf>,
    troubles: Vec<Text>,
}

impl Settings {
    /// Reads [`Home::settings_file`], or says where its first mistake is.
    ///
    /// A file that is missing, cannot be read or is from a newer version gives the defaults. The
    /// arcade tells the player of the last two.
    pub fn load(home: &Home, cabinets: &[Cabinet]) -> Result<Self, Problem> {
        file::load(home.settings_file(), cabinets)
    }

    /// The same settings, for an arcade that is shown in a window.
    pub fn in_window(self) -> Self {
        Self { is_in_window: true, ..self }
    }

    /// The flags for [`set_for_this_run`](Self::set_for_this_run) that choose the looks.
    pub fn flags() -> Vec<Flag> {
        DISPLAY.iter().filter_map(Dial::flag).collect()
    }

    /// Sets `language`, `theme`, `glyphs` or `motion` as the file would, or `sound` to `on` or
    /// `off`. The file is left as it is.
    pub fn set_for_this_run(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let dial = match name {
            "sound" => &SOUND[usize::from(self.is_in_window)],
            _ => words::find(&words::SETTING, name, &DISPLAY, |dial| dial.name)?,
        };
        let before = self.values;
        dial.set(&mut self.values, value)?;
        self.flagged.extend((self.values != before).then_some(dial.name));
        Ok(())
    }

    /// The language, unless it is left to the system.
    pub fn lang(&self) -> Option<Lang> {
        self.values.lang
    }

    /// The theme, glyph set and motion.
    pub fn looks(&self) -> Looks {
        self.values.looks
    }

    /// Whether there is to be sound where the arcade is shown.
    pub fn has_sound(&self) -> bool {
        if self.is_in_window { self.values.window_sound } else { self.values.terminal_sound }
    }

    /// Those of the effects and of the music, in percent.
    pub(crate) fn volumes(&self) -> (u8, u8) {
        (self.values.effects, self.values.music)
    }

    /// What the player should be told of the file, although it did not stop the program.
    pub(crate) fn troubles(&self) -> &[Text] {
        &self.troubles
    }

    /// A mode's controls, with the player's keys.
    pub(crate) fn controls(&self, mode: &Playable) -> Vec<Control<ActionId>> {
        self.keymap.controls(mode)
    }

    /// A mode with the player's handling, but for what a flag has set already.
    pub(crate) fn handling(&self, mode: Playable) -> Playable {
        self.handling.apply(mode)
    }
}
