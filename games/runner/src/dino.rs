//! The dinosaur: how keys become jumps, ducks and drops.

use serde::{Deserialize, Serialize};

use crate::rules::{PIXEL, Rules};
use crate::stage::{Figure, Placed, Stage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dino {
    flight: Option<Flight>,
    /// A jump that was pressed in the air, and waits for the ground.
    early: Option<Early>,
    jump_key_down: bool,
    duck_key_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Flight {
    height: i64,
    /// What the next tick adds to the height.
    rise: i64,
    ticks: i64,
    hold: Hold,
    dropping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Early {
    ticks_left: i64,
    hold: Hold,
}

/// How long the key of one jump was down. It counts from the press, so that a jump pressed
/// early is as high as the same press made on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Hold {
    ticks: i64,
    released: bool,
}

impl Hold {
    /// Only a key that is up at a tick ends the hold. A terminal without releases sends a second
    /// tap as a release and a press in one instant, which must not shorten the jump.
    fn tick(&mut self, is_key_down: bool) {
        self.released |= !is_key_down;
        self.ticks += i64::from(!self.released);
    }
}

impl Dino {
    pub(crate) fn press_jump(&mut self, rules: &Rules) {
        self.jump_key_down = true;
        if self.flight.is_none() {
            self.take_off(Hold::default(), rules);
        } else if let Some(agility) = rules.agility {
            self.early = Some(Early { ticks_left: agility.buffer, hold: Hold::default() });
        }
    }

    pub(crate) fn release_jump(&mut self) {
        self.jump_key_down = false;
    }

    pub(crate) fn press_duck(&mut self, rules: &Rules) {
        let Some(agility) = rules.agility else { return };
        self.duck_key_down = true;
        // It takes back the next jump, whether that was pressed early or is held.
        (self.early, self.jump_key_down) = (None, false);
        if let Some(flight) = &mut self.flight {
            flight.rise = flight.rise.min(-agility.drop);
            flight.dropping = true;
        }
    }

    pub(crate) fn release_duck(&mut self) {
        self.duck_key_down = false;
    }

    pub(crate) fn tick(&mut self, rules: &Rules) {
        let Some(flight) = &mut self.flight else { return };
        flight.hold.tick(self.jump_key_down);
        flight.tick(rules);
        self.early = self.early.filter(|early| early.ticks_left > 0).map(|mut early| {
            early.ticks_left -= 1;
            early.hold.tick(self.jump_key_down);
            early
        });
        if flight.height <= 0 {
            self.flight = None;
            if let Some(hold) = self.take_next_jump(rules) {
                self.take_off(hold, rules);
            }
        }
    }

    /// The jump that follows a landing: one pressed early, or a full one for a key kept down.
    fn take_next_jump(&mut self, rules: &Rules) -> Option<Hold> {
        let full = Hold { ticks: rules.agility?.most_thrust, released: true };
        self.early.take().map(|early| early.hold).or(self.jump_key_down.then_some(full))
    }

    fn take_off(&mut self, hold: Hold, rules: &Rules) {
        let rise = rules.jump.take_off;
        self.flight = Some(Flight { height: 0, rise, ticks: 0, hold, dropping: false });
    }

    /// Whether it has begun a jump and not yet moved.
    pub(crate) fn is_taking_off(&self) -> bool {
        self.flight.is_some_and(|flight| flight.ticks == 0)
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.flight.is_some()
    }

    pub(crate) fn is_crouched(&self) -> bool {
        self.duck_key_down && !self.is_airborne()
    }

    /// The whole pixels between its feet and the ground.
    pub(crate) fn height(&self) -> i32 {
        self.flight.map_or(0, |flight| ((flight.height + PIXEL / 2) / PIXEL) as i32)
    }

    pub(crate) fn placed(&self, stage: Stage) -> Placed {
        let figure = if self.is_crouched() { &Figure::CROUCHED } else { &Figure::UPRIGHT };
        stage.place(figure, stage.dino_left(), self.height())
    }
}

impl Flight {
    fn tick(&mut self, rules: &Rules) {
        let mut gravity = rules.jump.gravity;
        if let Some(agility) = rules.agility {
            let asked = if self.hold.released { self.hold.ticks } else { agility.most_thrust };
            if self.ticks >= asked.clamp(agility.least_thrust, agility.most_thrust) {
                self.rise = self.rise.min(agility.coast);
            }
            if self.dropping {
                gravity = agility.drop_gravity;
            }
        }
        self.height += self.rise;
        self.rise -= gravity;
        self.ticks += 1;
    }
}
