//! The changes that the screen makes. Each takes effect at once, and reaches the file later.

use oraksil_engine::{Key, Problem, Text};

use super::{Page, SettingsScreen};
use crate::hall::Hall;
use crate::settings::dial::{DISPLAY, Dial, SOUND, Values};
use crate::settings::file::{self, Edit};
use crate::settings::handling::Handling;
use crate::settings::keymap::{Layout, Slot};

impl SettingsScreen {
    pub(super) fn step_dial(&self, dial: &Dial, is_forward: bool, hall: &mut Hall) {
        let before = hall.settings.values;
        dial.step(&mut hall.settings.values, is_forward);
        if hall.settings.values != before {
            hall.settings.flagged.retain(|&name| name != dial.name);
            self.tell_speaker(hall);
            self.keep(vec![Edit::of_dial(dial, hall.settings.values)], hall);
        }
    }

    pub(super) fn step_knob(&self, index: usize, is_forward: bool, hall: &mut Hall) {
        let knob = &self.knobs[index];
        let word = knob.beside(hall.settings.handling.word(knob), is_forward);
        self.set_knob(index, word, hall).expect("a mode takes the values that it offers");
    }

    pub(super) fn set_knob(
        &self,
        index: usize,
        word: &str,
        hall: &mut Hall,
    ) -> Result<(), Problem> {
        let (knob, handling) = (&self.knobs[index], &mut hall.settings.handling);
        handling.set(knob, word)?;
        self.keep(vec![Edit::of_knob(knob, handling.word(knob))], hall);
        Ok(())
    }

    pub(super) fn bind(&self, slot: Slot, key: Key, hall: &mut Hall) {
        self.change_keys(hall, |layout| layout.bind(slot, key));
    }

    pub(super) fn unbind(&mut self, Slot { binding, place }: Slot, hall: &mut Hall) {
        match self.layout(hall).bindings[binding].keys.len() {
            count if place >= count => {}
            1 => {
                self.remark = Some(Text::new(
                    "An action needs a key. Change this one, or add another first.",
                    "동작에는 키가 하나는 있어야 합니다. 이 키를 바꾸거나 다른 키를 먼저 더하세요.",
                ));
            }
            _ => self.change_keys(hall, |layout| _ = layout.bindings[binding].keys.remove(place)),
        }
    }

    /// Writes all of the page, since the file may differ where the screen does not.
    pub(super) fn reset_page(&self, hall: &mut Hall) {
        let settings = &mut hall.settings;
        let edits = match self.page {
            Page::Display | Page::Sound => {
                let dials = if self.page == Page::Display { &DISPLAY } else { &SOUND };
                let reset = |dial: &Dial| {
                    let usual = dial.word(Values::default());
                    dial.set(&mut settings.values, &usual).expect("a dial takes its own words");
                    settings.flagged.retain(|&name| name != dial.name);
                    Edit::of_dial(dial, settings.values)
                };
                dials.iter().map(reset).collect()
            }
            Page::Handling => {
                settings.handling = Handling::default();
                self.knobs.iter().map(|knob| Edit::of_knob(knob, knob.usual())).collect()
            }
            Page::Keys => {
                let Layout { name, bindings, .. } = &mut settings.keymap.layouts[self.layout];
                for binding in bindings.iter_mut() {
                    binding.keys.clone_from(&binding.usual);
                }
                bindings.iter().map(|binding| Edit::of_binding(name, binding)).collect()
            }
        };
        self.tell_speaker(hall);
        self.keep(edits, hall);
    }

    /// A change of the sound ends a mute, so that it can be heard. No other change does.
    fn tell_speaker(&self, hall: &mut Hall) {
        if self.page == Page::Sound {
            hall.obey_settings();
        }
    }

    fn change_keys(&self, hall: &mut Hall, change: impl FnOnce(&mut Layout)) {
        let layout = &mut hall.settings.keymap.layouts[self.layout];
        let before = layout.bindings.clone();
        change(layout);
        let changed = layout.bindings.iter().zip(before).filter(|(new, old)| new.keys != old.keys);
        let edits = changed.map(|(binding, _)| Edit::of_binding(&layout.name, binding));
        self.keep(edits.collect(), hall);
    }

    fn keep(&self, edits: Vec<Edit>, hall: &Hall) {
        let Some(path) = hall.settings.file.clone().filter(|_| !edits.is_empty()) else { return };
        let (cabinets, troubles) = (hall.cabinets.clone(), hall.troubles.clone());
        let lang = hall.settings.lang().unwrap_or(self.lang);
        hall.disk.run(move || {
            if let Err(trouble) = file::change(&path, &edits, &cabinets, lang) {
                troubles.report(trouble);
            }
        });
    }
}
