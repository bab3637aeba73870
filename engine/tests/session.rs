//! Copying, resuming and ranking a session, and the partner that plays beside it.

use oraksil_engine::{
    About, Bot, BotKind, Cabinet, Canvas, Choice, Control, Flag, Game, Input, Merit, Millis, Mode,
    Moment, Partner, Playable, Problem, Replay, Reply, Seed, Setup, Status, Text,
};
use serde::{Deserialize, Serialize};

/// A serve scores, and so does each second. The partner returns every serve.
#[derive(Clone, Serialize, Deserialize)]
struct Rally {
    goal: u64,
    points: u64,
    seconds: u64,
    is_served: bool,
    cheers: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    goal: u64,
    grip: u64,
}

const WORD: Text = Text::new("Rally", "랠리");

impl Game for Rally {
    type Rules = Rules;
    type Action = &'static str;
    const ABOUT: About = About::new("rally", WORD, WORD);
    const ACTIONS: &'static [(&'static str, &'static str)] =
        &[("serve", "serve"), ("return", "return")];

    fn modes() -> Vec<Mode<Rules>> {
        let grip = Flag::new("grip", "N", WORD).handling(Choice::numbers(WORD, 1..=9, 0));
        let mode = Mode::new("plain", WORD, WORD, Rules { goal: 1000, grip: 1 })
            .flag(Flag::new("goal", "N", WORD), |rules, word| {
                Problem::number(word, 1..=9999).map(|goal| rules.goal = goal)
            })
            .flag(grip, |rules, word| Problem::number(word, 1..=9).map(|grip| rules.grip = grip));
        vec![mode]
    }

    fn controls(_: &Rules) -> Vec<Control<&'static str>> {
        Vec::new()
    }

    fn start(setup: &Setup<Rules>) -> Self {
        Self { goal: setup.rules.goal, points: 0, seconds: 0, is_served: false, cheers: 0 }
    }

    fn press(&mut self, action: &'static str, _: &mut Moment) {
        self.is_served = action == "serve";
        self.points += 10 * u64::from(self.is_served);
    }

    fn next_change(&self) -> Option<Millis> {
        Some(Millis::seconds(self.seconds + 1))
    }

    fn change(&mut self, _: &mut Moment) {
        self.seconds += 1;
    }

    fn status(&self) -> Status {
        if self.score() >= self.goal { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.points + self.seconds
    }

    fn draw(&self, _: &mut Canvas) {}

    fn bots(_: &Rules) -> Vec<BotKind<Self>> {
        vec![BotKind::new("quick", Server(100)), BotKind::new("slow", Server(700)).for_show()]
    }

    fn partner(_: &Rules) -> Option<Box<dyn Partner<Self>>> {
        Some(Box::new(Returner(250)))
    }

    fn wants_partner(&self) -> bool {
        self.is_served
    }
}

/// Looks this often whether it may serve.
struct Server(u64);

impl Bot<Rally> for Server {
    fn think(
        &mut self,
        game: &Rally,
        now: Millis,
        inputs: &mut Vec<Input<&'static str>>,
    ) -> Option<Millis> {
        inputs.extend((!game.is_served).then_some(Input::Tap("serve")));
        Some(now + Millis(self.0))
    }
}

/// Rests this long after a return.
struct Returner(u64);

impl Partner<Rally> for Returner {
    fn think(&mut self, _: &Rally, now: Millis) -> Reply<Rally> {
        Reply::new(vec![Input::Tap("return")])
            .note(|game: &mut Rally| game.cheers += 1)
            .rest_until(now + Millis(self.0))
    }
}

fn mode() -> Playable {
    Cabinet::of::<Rally>().modes()[0].clone()
}

fn input_lines(replay: &Replay) -> String {
    let text = replay.to_string();
    text.lines().filter(|line| !line.starts_with('{')).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_partner_is_asked_when_it_is_wanted_and_rested_and_only_its_inputs_are_recorded() {
    let session = mode().simulate(Seed(1), None, Millis(550)).unwrap();
    assert_eq!(
        input_lines(&session.replay()),
        "0 serve, 0 return, 100 serve, 250 return, 300 serve, 500 return, 550 wait"
    );
    let again = session.replay().play();
    assert_eq!(again.outcome(), session.outcome());
    assert_eq!([&session, &again].map(|session| session.game::<Rally>().unwrap().cheers), [3, 0]);
}

#[test]
fn a_guest_takes_the_place_of_the_partner() {
    let mode = mode().with_partner::<Rally>(|| Box::new(Returner(1000)));
    let session = mode.simulate_with(Seed(1), &mut Server(100), Millis(550));
    assert_eq!(input_lines(&session.replay()), "0 serve, 0 return, 100 serve, 550 wait");
}

#[test]
fn the_bot_for_show_demonstrates() {
    let replay = mode().demonstrate(Seed(1), Millis(800)).unwrap();
    assert_eq!(input_lines(&replay), "0 serve, 0 return, 700 serve, 700 return, 800 wait");
}

#[test]
fn a_replay_goes_on_from_any_checkpoint_and_from_its_state_as_from_its_start() {
    let whole = mode().simulate(Seed(1), None, Millis::seconds(60)).unwrap();
    assert_eq!(whole.status(), Status::Won);
    let replay = whole.replay();
    for time in (0..replay.length().0).step_by(777) {
        let mut first = replay.start();
        replay.play_until(&mut first, Millis(time));
        assert_eq!(first.now(), Millis(time));
        let restored = first.replay().restore(first.state()).unwrap();
        for mut session in [replay.resume(&first.checkpoint()), restored, first] {
            replay.play_until(&mut session, Replay::MAX_LENGTH);
            assert_eq!(session.replay().to_string(), replay.to_string(), "from {time}");
        }
    }
    assert!(replay.restore(serde_json::json!({"goal": "far"})).is_err());
}

#[test]
fn changed_rules_make_a_variant_but_handling_does_not() {
    let changed = mode().with("grip", "5").unwrap();
    assert_eq!(changed.variant(), []);
    assert_eq!(changed.clone().with("goal", "1000").unwrap().variant(), []);
    assert_eq!(changed.with("goal", "7").unwrap().variant(), [("goal".into(), "7".into())]);
}

#[test]
fn a_given_flag_outranks_the_usual_value_but_a_usual_value_does_not() {
    let goal = |mode: Playable| mode.with_usual("goal", "30").unwrap().variant().remove(0).1;
    assert_eq!(goal(mode()), "30");
    assert_eq!(goal(mode().with_usual("goal", "20").unwrap()), "30");
    assert_eq!(goal(mode().with("goal", "20").unwrap()), "20");
}

#[test]
fn merits_stand_in_one_order() {
    let worst_first = [
        Merit::Unranked,
        Merit::Points(0),
        Merit::Points(9),
        Merit::Time(Millis(9000)),
        Merit::Time(Millis(8999)),
    ];
    for (place, own) in worst_first.into_iter().enumerate() {
        for (other_place, other) in worst_first.into_iter().enumerate() {
            assert_eq!(own.beats(other), place > other_place, "{own:?} {other:?}");
        }
    }
}
