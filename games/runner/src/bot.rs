//! Bots. They see only what is on the screen, and make only moves that every terminal can send.

use oraksil_engine::{Bot, BotKind, Game, Input, Millis, Moment, Rng};

use crate::obstacle::{Altitude, Kind, Obstacle};
use crate::{Action, Rules, Runner};

/// The best moment to act is this many ticks before the middle of an obstacle arrives.
const LEAD: i64 = 18;

/// In `endless` every press may be this many ticks early or late.
const SLACK: i64 = 5;

pub(crate) fn kinds(rules: &Rules) -> Vec<BotKind<Runner>> {
    if rules.agility.is_none() {
        return vec![BotKind::new("eager", Eager)];
    }
    let shaky = |game: &Runner, obstacle: Obstacle| {
        let mut nerves = Rng::stream(game.seed, obstacle.meeting as u64);
        nerves.range(-SLACK as i32..=SLACK as i32).into()
    };
    vec![
        BotKind::new("shaky", Timed::new(shaky)),
        BotKind::new("steady", Timed::new(|_: &Runner, _| 0)),
    ]
}

/// Presses one key for each obstacle, as many ticks off the best moment as `lateness` says.
struct Timed<Lateness> {
    lateness: Lateness,
    /// The meeting of the last obstacle that it has dealt with.
    handled: i64,
    /// The key that counts as down, and until when.
    sustained: Option<(Action, Millis)>,
}

impl<Lateness> Timed<Lateness> {
    fn new(lateness: Lateness) -> Self {
        Self { lateness, handled: 0, sustained: None }
    }

    /// As on a terminal without releases, a key is up after a set time or at the next key.
    fn press(&mut self, action: Action, now: Millis, inputs: &mut Vec<Input<Action>>) {
        let before = self.sustained.replace((action, now + action.sustain()));
        inputs.extend(before.map(|(key, _)| Input::Release(key)));
        inputs.push(Input::Press(action));
    }
}

impl<Lateness: Fn(&Runner, Obstacle) -> i64 + Send> Bot<Runner> for Timed<Lateness> {
    fn think(
        &mut self,
        game: &Runner,
        now: Millis,
        inputs: &mut Vec<Input<Action>>,
    ) -> Option<Millis> {
        let expired = self.sustained.take_if(|(_, until)| *until <= now);
        inputs.extend(expired.map(|(key, _)| Input::Release(key)));

        let handled = self.handled;
        if let Some(obstacle) = in_sight(game).find(|obstacle| obstacle.meeting > handled) {
            let arrival = game.tick + LEAD - (self.lateness)(game, obstacle);
            if game.rules.speed.distance(arrival) >= obstacle.meeting {
                self.handled = obstacle.meeting;
                match obstacle.kind {
                    Kind::Bird(Altitude::Overhead, _) => {}
                    Kind::Bird(Altitude::Head, _) => self.press(Action::Duck, now, inputs),
                    _ => self.press(Action::Jump, now, inputs),
                }
            }
        }
        game.next_change()
    }
}

/// Jumps at the first tick from which it clears the next cactus. That leaves the most room for
/// the one after, which in `classic` may be closer than a jump is long.
struct Eager;

impl Bot<Runner> for Eager {
    fn think(
        &mut self,
        game: &Runner,
        _: Millis,
        inputs: &mut Vec<Input<Action>>,
    ) -> Option<Millis> {
        let Rules { jump, speed, .. } = game.rules;
        let reach = game.distance()..speed.distance(game.tick + 2 * jump.take_off / jump.gravity);
        let is_near = in_sight(game).any(|obstacle| reach.contains(&obstacle.meeting));
        if !game.dino.is_airborne() && is_near && jump_is_safe(game) {
            inputs.push(Input::Tap(Action::Jump));
        }
        game.next_change()
    }
}

fn jump_is_safe(game: &Runner) -> bool {
    let (mut trial, mut moment) = (game.clone(), Moment::default());
    trial.begin(Action::Jump, &mut moment);
    while trial.dino.is_airborne() && trial.crash.is_none() {
        trial.step(&mut moment);
    }
    trial.crash.is_none()
}

fn in_sight(game: &Runner) -> impl Iterator<Item = Obstacle> {
    let (stage, distance) = (game.rules.stage, game.distance());
    let obstacles = game.course.obstacles.iter().copied();
    obstacles.filter(move |obstacle| obstacle.left(stage, distance) < stage.scene().width)
}

#[cfg(test)]
mod fairness;
