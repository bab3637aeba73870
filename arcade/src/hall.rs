//! What lasts while screens come and go.

use std::collections::BTreeMap;

use oraksil_engine::{
    Cabinet, Cue, Event, Key, Millis, Playable, Replay, Rng, Seed, Session, Speaker, Stroke, Text,
    Tune,
};

use crate::arcade::MUTE_KEYS;
use crate::errands::Errands;
use crate::notice::Notices;
use crate::settings::Settings;
use crate::store::Store;
use crate::troubles::Troubles;

/// Seeds that the arcade picks are short enough to read out and type in.
const SEEDS: u32 = 1_000_000_000;

pub(crate) type Recorder = Box<dyn FnMut(&Replay)>;

pub(crate) struct Hall {
    pub(crate) cabinets: Vec<Cabinet>,
    /// The front end's clock, at the event being handled.
    pub(crate) now: Millis,
    pub(crate) keyboard: Keyboard,
    pub(crate) notices: Notices,
    pub(crate) sound: Sound,
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    /// The thread that reads and writes files.
    pub(crate) disk: Errands,
    pub(crate) troubles: Troubles,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) keepsake: Option<String>,
    seeds: Rng,
    bests: BTreeMap<(&'static str, &'static str), u64>,
}

impl Hall {
    pub(crate) fn new(cabinets: Vec<Cabinet>, chance: Seed) -> Self {
        let (disk, troubles) = (Errands::default(), Troubles::default());
        Self {
            cabinets,
            settings: Settings::default(),
            store: Store::new(None, disk.clone(), troubles.clone()),
            disk,
            troubles,
            now: Millis::ZERO,
            keyboard: Keyboard::default(),
            notices: Notices::default(),
            sound: Sound::default(),
            recorder: None,
            keepsake: None,
            seeds: Rng::new(chance),
            bests: BTreeMap::new(),
        }
    }

    /// Follows a change in the settings.
    pub(crate) fn obey_settings(&mut self) {}

    /// The keys that work on every screen, for the key help.
    pub(crate) fn keys_everywhere(
        &self,
        is_claimed: impl Fn(Key) -> bool,
    ) -> Vec<(Vec<Key>, Text)> {
        let mute = self.sound.speaker.as_ref().map(|_| {
            let keys = MUTE_KEYS.into_iter().filter(|&key| !is_claimed(key));
            (keys.collect(), Text::new("Sound on or off", "소리 켜고 끄기"))
        });
        let reserved =
            self.keyboard.reserved.iter().map(|(key, label)| (vec![*key], label.clone()));
        mute.into_iter().chain(reserved).collect()
    }

    pub(crate) fn new_seed(&mut self) -> Seed {
        Seed(self.seeds.below(SEEDS).into())
    }

    /// The best score in a mode since the program started.
    pub(crate) fn best(&self, mode: &Playable) -> Option<u64> {
        self.bests.get(&(mode.about().name, mode.name())).copied()
    }

    /// Keeps what should outlast a game.
    pub(crate) fn keep(&mut self, session: &Session) {
        let mode = session.playable();
        let best = self.bests.entry((mode.about().name, mode.name())).or_default();
        *best = session.score().max(*best);
        self.keepsake = session.keepsake().or(self.keepsake.take());
        if let Some(recorder) = &mut self.recorder {
            recorder(&session.replay());
        }
    }
}

/// The keys themselves, whichever screen they go to.
#[derive(Default)]
pub(crate) struct Keyboard {
    pub(crate) has_releases: bool,
    /// Keys that the front end keeps for itself, and what they do.
    pub(crate) reserved: Vec<(Key, Text)>,
    /// Those that are known to be down, the oldest first.
    pub(crate) down: Vec<Key>,
}

impl Keyboard {
    pub(crate) fn note(&mut self, event: Event) {
        match event {
            Event::Key(key, stroke @ (Stroke::Down | Stroke::Up)) => {
                self.has_releases = true;
                self.down.retain(|&other| other != key);
                self.down.extend((stroke == Stroke::Down).then_some(key));
            }
            Event::Away => self.down.clear(),
            _ => {}
        }
    }
}

/// A speaker, if there is one, with a mute switch.
#[derive(Default)]
pub(crate) struct Sound {
    pub(crate) speaker: Option<Box<dyn Speaker>>,
    is_muted: bool,
    tune: Option<Tune>,
}

impl Sound {
    pub(crate) fn play(&mut self, cue: Cue) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !self.is_muted) {
            speaker.play(cue);
        }
    }

    pub(crate) fn set_tune(&mut self, tune: Option<Tune>) {
        if tune != self.tune {
            self.tune = tune;
            self.tell_tune();
        }
    }

    /// Returns whether the sound is now off.
    pub(crate) fn toggle_mute(&mut self) -> bool {
        self.is_muted = !self.is_muted;
        self.tell_tune();
        self.is_muted
    }

    fn tell_tune(&mut self) {
        if let Some(speaker) = &mut self.speaker {
            speaker.set_tune(self.tune.filter(|_| !self.is_muted));
        }
    }
}
