//! Takes orders from the game, and sums whatever is sounding into one stream of samples.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oraksil_engine::{Cue, Tune};

use crate::synth::Voice;
use crate::{effects, music};

const VOLUME: f32 = 0.3;

/// Beyond this many notes of effects the oldest go, so that a flood of cues costs no more.
const MOST_VOICES: usize = 48;

/// The seconds of silence before the device is let go. They outlast what it has buffered.
const LINGER: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    Play(Cue),
    SetTune(Option<Tune>),
    /// In percent.
    SetVolume {
        effects: u8,
        music: u8,
    },
}

/// A mixer that a device may call from a thread of its own.
#[derive(Clone)]
pub(crate) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(crate) fn new(inbox: Receiver<Order>) -> Self {
        Self(Arc::new(Mutex::new(Mixer::new(inbox))))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Mixer {
    inbox: Receiver<Order>,
    effects: Vec<Voice>,
    music: Vec<Voice>,
    effects_gain: f32,
    music_gain: f32,
    tune: Option<Tune>,
    /// Kept while the tune is off, so that it goes on after a pause instead of starting over.
    next_bar: usize,
    /// In seconds, as is the next.
    until_next_bar: f32,
    silent_for: f32,
}

impl Mixer {
    fn new(inbox: Receiver<Order>) -> Self {
        let (effects, music) = (Vec::new(), Vec::new());
        Self {
            inbox,
            effects,
            music,
            effects_gain: 1.0,
            music_gain: 1.0,
            tune: None,
            next_bar: 0,
            until_next_bar: 0.0,
            silent_for: 0.0,
        }
    }

    /// Sleeps until an order leaves something to play. False once no more orders can come.
    pub(crate) fn wait_for_sound(&mut self) -> bool {
        while let Ok(order) = self.inbox.recv() {
            self.obey(order);
            if self.is_sounding() {
                self.silent_for = 0.0;
                return true;
            }
        }
        false
    }

    /// Forgets the effects that could not be played: late, they would mean nothing.
    pub(crate) fn drop_effects(&mut self) {
        self.take_orders();
        self.effects.clear();
    }

    /// Whether it has been silent for long enough to let the device go.
    pub(crate) fn is_done(&self) -> bool {
        self.silent_for >= LINGER
    }

    /// Writes the next samples of one channel, from -1 to 1, at `rate` to the second.
    pub(crate) fn fill(&mut self, samples: &mut [f32], rate: u32) {
        // A device that is about to be let go may ask once more. New orders wait for the next.
        if !self.is_done() {
            self.take_orders();
        }
        let step = 1.0 / rate as f32;
        let length = samples.len() as f32 * step;
        self.silent_for = if self.is_sounding() { 0.0 } else { self.silent_for + length };
        if self.tune.is_some() {
            self.queue_bars(length);
        }

        samples.fill(0.0);
        for (voices, gain) in
            [(&mut self.effects, self.effects_gain), (&mut self.music, self.music_gain)]
        {
            voices.retain_mut(|voice| {
                voice.add_to(samples, step, gain);
                !voice.is_over()
            });
        }
        // However much sounds at once, the sum bends toward the limit instead of clipping.
        for sample in samples {
            *sample = libm::tanhf(*sample * VOLUME);
        }
    }

    /// Gives voices to each bar that begins within the next `length` seconds.
    fn queue_bars(&mut self, length: f32) {
        while self.until_next_bar < length {
            let notes = music::bar(self.next_bar).map(|note| note.delay(self.until_next_bar));
            self.music.extend(notes.map(Voice::new));
            self.next_bar += 1;
            self.until_next_bar += music::BAR_LENGTH;
        }
        self.until_next_bar -= length;
    }

    fn is_sounding(&self) -> bool {
        (self.tune.is_some() && self.music_gain > 0.0) || !self.effects.is_empty()
    }

    fn take_orders(&mut self) {
        loop {
            match self.inbox.try_recv() {
                Ok(order) => self.obey(order),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => return self.obey(Order::SetTune(None)),
            }
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Play(_) if self.effects_gain == 0.0 => {}
            Order::Play(cue) => {
                self.effects.extend(effects::notes(cue).into_iter().map(Voice::new));
                self.effects.drain(..self.effects.len().saturating_sub(MOST_VOICES));
            }
            Order::SetTune(tune) if tune != self.tune => {
                self.music.retain_mut(Voice::fade_out);
                (self.tune, self.until_next_bar) = (tune, 0.0);
            }
            Order::SetTune(_) => {}
            Order::SetVolume { effects, music } => {
                (self.effects_gain, self.music_gain) = (gain(effects), gain(music));
            }
        }
    }
}

/// The ear hears ratios, so by the square even steps of a volume sound about even.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

#[cfg(test)]
mod tests;
