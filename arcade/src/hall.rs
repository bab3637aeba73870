//! What lasts while screens come and go.

use oraksil_engine::{
    Cabinet, Cue, Event, Key, Millis, Replay, Rng, Seed, Session, Speaker, Stroke, Text, Tune,
};

use crate::arcade::MUTE_KEYS;
use crate::errands::{Errands, Pending};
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
    pub(crate) presence: Presence,
    pub(crate) notices: Notices,
    pub(crate) sound: Sound,
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    /// The thread that reads and writes files.
    pub(crate) disk: Errands,
    pub(crate) troubles: Troubles,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) keepsake: Option<String>,
    /// Whether the game that is being left is on the disk.
    pub(crate) left_saved: Option<Pending<bool>>,
    seeds: Rng,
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
            presence: Presence::Unknown,
            notices: Notices::default(),
            sound: Sound::default(),
            recorder: None,
            keepsake: None,
            left_saved: None,
            seeds: Rng::new(chance),
        }
    }

    /// Follows a change in the settings.
    pub(crate) fn obey_settings(&mut self) {
        let (effects, music) = self.settings.volumes();
        if let Some(speaker) = &mut self.sound.speaker {
            speaker.set_volume(effects, music);
        }
        self.sound.switch = if self.settings.has_sound() { Switch::On } else { Switch::Off };
        self.sound.tell_tune();
    }

    /// The keys that work on every screen, for the key help.
    pub(crate) fn keys_everywhere(
        &self,
        is_claimed: impl Fn(Key) -> bool,
    ) -> Vec<(Vec<Key>, Text)> {
        let mute = self.sound.is_there().then(|| {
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

    /// Hands on a game that has ended or is left, to whoever runs the arcade.
    pub(crate) fn record(&mut self, session: &Session) {
        self.keepsake = session.keepsake().or(self.keepsake.take());
        if let Some(recorder) = &mut self.recorder {
            recorder(&session.replay());
        }
    }
}

/// Whether anyone is at the screen.
#[derive(Clone, Copy)]
pub(crate) enum Presence {
    Unknown,
    LastSeen(Millis),
    Away,
}

impl Presence {
    pub(crate) fn note(&mut self, event: Event, now: Millis) {
        *self = match (event, *self) {
            (Event::Away, _) => Self::Away,
            // A pointer may cross a window that has no focus.
            (Event::Time, Self::LastSeen(_)) | (Event::Time | Event::Pointer(_), Self::Away) => {
                *self
            }
            _ => Self::LastSeen(now),
        };
    }

    /// Since when the screen has had the focus and been left alone.
    pub(crate) fn idle_since(self) -> Option<Millis> {
        match self {
            Self::LastSeen(time) => Some(time),
            Self::Unknown | Self::Away => None,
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
    switch: Switch,
    tune: Option<Tune>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Switch {
    #[default]
    On,
    /// By the mute key, for this run.
    Muted,
    /// By the settings.
    Off,
}

impl Sound {
    /// Whether there is sound for the mute key to work on.
    pub(crate) fn is_there(&self) -> bool {
        self.speaker.is_some() && self.switch != Switch::Off
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| self.switch == Switch::On) {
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
        self.switch = if self.switch == Switch::On { Switch::Muted } else { Switch::On };
        self.tell_tune();
        self.switch == Switch::Muted
    }

    fn tell_tune(&mut self) {
        if let Some(speaker) = &mut self.speaker {
            speaker.set_tune(self.tune.filter(|_| self.switch == Switch::On));
        }
    }
}
