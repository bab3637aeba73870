//! A partner thinks beside a game in play, and never holds it up.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use oraksil_arcade::Arcade;
use oraksil_engine::{
    About, App, Cabinet, Canvas, Color, Control, Event, Frame, Game, Input, Key, Lang, Millis,
    Mode, Moment, Partner, Reply, Seed, Setup, Status, Stroke, Text, Wake,
};
use serde::{Deserialize, Serialize};

/// The player asks, and the partner answers.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Quiz {
    questions: u64,
    answers: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {}

const WORD: Text = Text::new("Quiz", "퀴즈");

impl Game for Quiz {
    type Rules = Rules;
    type Action = &'static str;
    const ABOUT: About = About::new("quiz", WORD, WORD);
    const ACTIONS: &'static [(&'static str, &'static str)] =
        &[("ask", "ask"), ("answer", "answer")];

    fn modes() -> Vec<Mode<Rules>> {
        vec![Mode::new("plain", WORD, WORD, Rules {})]
    }

    fn controls(_: &Rules) -> Vec<Control<&'static str>> {
        vec![Control::new("ask", WORD, &[Key::Up])]
    }

    fn start(_: &Setup<Rules>) -> Self {
        Self::default()
    }

    fn press(&mut self, action: &'static str, _: &mut Moment) {
        *if action == "ask" { &mut self.questions } else { &mut self.answers } += 1;
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        self.answers
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.print((0, 0), format!("{} of {}", self.answers, self.questions), Color::TEXT);
    }

    fn wants_partner(&self) -> bool {
        self.answers < self.questions
    }
}

/// It thinks until the test lets it answer.
struct Ponderer(Arc<Mutex<Receiver<()>>>);

impl Partner<Quiz> for Ponderer {
    fn think(&mut self, _: &Quiz, _: Millis) -> Reply<Quiz> {
        let _ = self.0.lock().unwrap().recv();
        Reply::new(vec![Input::Tap("answer")])
    }
}

struct Bench {
    arcade: Arcade,
    now: Millis,
}

impl Bench {
    fn event(&mut self, event: Event) -> String {
        self.arcade.handle(self.now, event);
        let mut frame = Frame::new(Frame::LEAST_SIZE);
        self.arcade.draw(&mut frame);
        frame.to_string().lines().next().unwrap().to_owned()
    }

    fn press(&mut self, key: Key) -> String {
        self.event(Event::Key(key, Stroke::Tap))
    }

    /// Wakes only when asked to, until no wake-up is due within the next second.
    fn until_idle(&mut self) -> String {
        let mut screen = self.event(Event::Time);
        while self.arcade.wake() < Wake::At(self.now + Millis::seconds(1)) {
            thread::yield_now();
            screen = self.event(Event::Time);
            if self.arcade.wake() <= Wake::At(self.now + Millis(1)) {
                self.now += Millis(1);
            }
        }
        screen
    }
}

#[test]
fn keys_are_answered_while_it_thinks_and_its_reply_waits_out_a_pause() {
    let (answer, leave) = mpsc::channel();
    let leave = Arc::new(Mutex::new(leave));
    let cabinet = Cabinet::of::<Quiz>();
    let mode = cabinet.modes()[0].clone();
    let mode = mode.with_partner::<Quiz>(move || Box::new(Ponderer(Arc::clone(&leave))));
    let arcade = Arcade::new(vec![cabinet], Lang::English, Seed(1)).playing(&mode, None);
    let mut bench = Bench { arcade, now: Millis::ZERO };

    bench.event(Event::Time);
    assert_eq!(bench.arcade.wake(), Wake::Never);
    assert_eq!(bench.press(Key::Up), "0 of 1");
    assert_eq!(bench.press(Key::Up), "0 of 2");

    bench.press(Key::Escape);
    answer.send(()).unwrap();
    assert_eq!(bench.until_idle(), "0 of 2");
    assert_eq!(bench.arcade.wake(), Wake::Never);

    assert_eq!(bench.press(Key::Escape), "1 of 2");
    answer.send(()).unwrap();
    assert_eq!(bench.until_idle(), "2 of 2");
}
