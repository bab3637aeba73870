//! The sound of oraksil: short effects and a tune, synthesised in code.
//!
//! ```text
//! Cue, Tune → notes (effects, music) → voices (synth) → mixer → output
//! ```

mod effects;
mod mixer;
mod music;
mod synth;

#[cfg_attr(any(windows, target_os = "macos"), path = "output/native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "output/pulse.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use oraksil_engine::{Cue, Speaker, Tune};

use mixer::{Order, SharedMixer};

/// Plays through the system's default device, or stays silent if there is none.
///
/// It holds the device only while something sounds. The rest of the time its thread sleeps.
#[derive(Debug)]
pub struct Sound {
    orders: Sender<Order>,
    /// The other end of the orders, until there is something to hear and a thread takes it. The
    /// mutex only keeps a `Sound` shareable between threads.
    inbox: Mutex<Option<Receiver<Order>>>,
}

impl Sound {
    /// Returns at once: whatever can wait on a device happens on a thread of its own, which
    /// starts with the first sound.
    pub fn new() -> Self {
        let (orders, inbox) = mpsc::channel();
        Self { orders, inbox: Mutex::new(Some(inbox)) }
    }

    fn start(&mut self) {
        let inbox = self.inbox.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(inbox) = inbox.take() else { return };
        thread::spawn(|| {
            let mixer = SharedMixer::new(inbox);
            while mixer.lock().wait_for_sound() {
                // A device that is missing now may be there for the next sound.
                if output::play(&mixer).is_err() {
                    mixer.lock().drop_effects();
                }
            }
        });
    }
}

impl Default for Sound {
    fn default() -> Self {
        Self::new()
    }
}

impl Speaker for Sound {
    fn play(&mut self, cue: Cue) {
        self.start();
        self.orders.send(Order::Play(cue)).ok();
    }

    fn set_tune(&mut self, tune: Option<Tune>) {
        if tune.is_some() {
            self.start();
        }
        self.orders.send(Order::SetTune(tune)).ok();
    }

    fn set_volume(&mut self, effects: u8, music: u8) {
        self.orders.send(Order::SetVolume { effects, music }).ok();
    }
}
