//! The loop: sleep until a key or a deadline, tell the app, draw, write what changed.

use std::io;
use std::time::{Duration, Instant};

use oraksil_engine::{App, Event, Frame, Millis, Rgb, Theme, Wake};
use termina::escape::csi::{
    self, Csi, Cursor, DecModeSetting, DecPrivateMode, DecPrivateModeCode, Device, Mode,
};
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};

use crate::console::{self, Console, FAREWELL, Incoming};
use crate::input::{Command, Keyboard};
use crate::output::{Link, Painter, sequence};
use crate::{Error, Look, Probe, look};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// How long leaving waits for a terminal that has stopped reading or answering.
const PATIENCE: Duration = Duration::from_secs(1);

/// Why the loop ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player left, by a menu or by Ctrl-C.
    Quit,
    /// The signal with this number asked for it. A terminal that is gone counts as `SIGHUP`.
    Signal(i32),
}

/// The terminal that the program was started in.
///
/// It is left as it was found, whether the app ends, a signal comes or the program panics.
pub struct Terminal {
    console: Console,
    keyboard: Keyboard,
    painter: Painter,
    link: Link,
    probe: Probe,
    questions: &'static str,
    frame: Frame,
    /// Whether the frame has yet to be painted. Otherwise it is blank.
    is_behind: bool,
    started: Instant,
}

impl Terminal {
    /// Finds the terminal, and changes nothing about it yet.
    pub fn open() -> Result<Self, Error> {
        let console = Console::open()?;
        Ok(Self {
            frame: Frame::new(console.size()),
            console,
            keyboard: Keyboard::default(),
            painter: Painter::new(Look::from_env()),
            link: Link::default(),
            probe: Probe::default(),
            questions: "",
            is_behind: false,
            started: Instant::now(),
        })
    }

    /// Asks the terminal more about itself than play needs. The answers come while it runs.
    pub fn probe(&mut self) -> Probe {
        self.questions = sequence::ASK_ABILITIES;
        self.probe.clone()
    }

    /// Runs the app until it finishes or the player ends it.
    pub fn run(mut self, app: &mut dyn App) -> Result<Ending, Error> {
        let ending = self.enter().and_then(|()| self.serve(app));
        if self.console.is_entered() {
            self.leave();
        }
        Ok(ending?)
    }

    fn serve(&mut self, app: &mut dyn App) -> io::Result<Ending> {
        let mut incoming = Vec::new();
        let mut events = vec![Event::Time];
        let mut deadline = None;
        loop {
            if !events.is_empty() {
                self.tell(app, &mut events);
                if app.is_finished() {
                    return Ok(Ending::Quit);
                }
                if self.is_behind {
                    self.frame.reset(self.frame.size());
                }
                app.draw(&mut self.frame);
                self.is_behind = true;
                deadline = self.deadline(app.wake());
            }
            self.catch_up();

            let retry =
                self.link.gives_up_at().filter(|_| self.is_behind && self.console.is_idle());
            self.console.wait(deadline.into_iter().chain(retry).min(), &mut incoming)?;
            for item in incoming.drain(..) {
                if let Some(ending) = self.receive(item, app, &mut events)? {
                    self.tell(app, &mut events);
                    return Ok(ending);
                }
            }
            if events.is_empty() && deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                events.push(Event::Time);
            }
        }
    }

    fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u64)
    }

    fn tell(&self, app: &mut dyn App, events: &mut Vec<Event>) {
        let now = self.now();
        for event in events.drain(..) {
            app.handle(now, event);
        }
    }

    fn deadline(&self, wake: Wake) -> Option<Instant> {
        let since_start = match wake {
            // Frames keep to a grid, so that a late one does not delay the rest.
            Wake::EveryFrame => {
                let shown = self.started.elapsed().as_nanos() / FRAME.as_nanos();
                Duration::from_nanos(((shown + 1) * FRAME.as_nanos()) as u64)
            }
            Wake::At(time) => Duration::from_millis(time.0),
            Wake::Never => return None,
        };
        self.started.checked_add(since_start)
    }

    /// Paints the newest frame, unless the terminal is still busy with an older one.
    fn catch_up(&mut self) {
        if self.is_behind && self.console.is_idle() && self.link.is_clear(Instant::now()) {
            let output = self.painter.paint(&self.frame);
            if console::ANSWERS_QUESTIONS {
                self.link.carry(output, Instant::now());
            }
            self.console.send(output);
            // Wiped now, while nobody is waiting, and not after the next key.
            self.frame.reset(self.frame.size());
            self.is_behind = false;
        }
    }

    fn receive(
        &mut self,
        item: Incoming,
        app: &mut dyn App,
        events: &mut Vec<Event>,
    ) -> io::Result<Option<Ending>> {
        let command = match item {
            Incoming::Command(command) => Some(command),
            Incoming::Event(termina::Event::Key(key)) => {
                let command = self.keyboard.translate(self.now(), key, events);
                self.probe.note(|found| found.key_releases = self.keyboard.has_releases());
                command
            }
            Incoming::Event(termina::Event::FocusOut) => {
                self.go_away(events);
                None
            }
            Incoming::Event(termina::Event::WindowResized(_)) => Some(Command::Redraw),
            Incoming::Event(answer) => {
                let before = self.probe.findings();
                self.hear(&answer);
                if self.probe.findings() != before {
                    events.push(Event::Time);
                }
                None
            }
        };
        match command {
            None => {}
            Some(Command::End(ending)) => return Ok(Some(ending)),
            Some(Command::ExpectReleases) => self.keyboard.expect_releases(),
            Some(Command::Redraw) => self.repaint(events),
            Some(Command::Suspend) => {
                self.go_away(events);
                self.tell(app, events);
                #[cfg(unix)]
                if Console::can_suspend() {
                    if let Some(ending) = self.leave().or_else(|| self.console.suspend()) {
                        return Ok(Some(ending));
                    }
                    self.enter()?;
                }
                self.repaint(events);
            }
            // Something stopped the program unasked, and the shell may have had the terminal.
            Some(Command::Resume) => {
                self.go_away(events);
                self.console.queue(FAREWELL.concat().as_bytes());
                self.enter()?;
                self.repaint(events);
            }
        }
        Ok(None)
    }

    fn go_away(&mut self, events: &mut Vec<Event>) {
        self.keyboard.forget_held_keys();
        events.push(Event::Away);
    }

    fn repaint(&mut self, events: &mut Vec<Event>) {
        self.frame.reset(self.console.size());
        self.painter.forget();
        events.push(Event::Time);
    }

    /// Takes in the terminal's answer to a question.
    fn hear(&mut self, answer: &termina::Event) {
        match answer {
            termina::Event::Csi(Csi::Device(Device::DeviceAttributes(()))) => {
                self.link.answered(Instant::now());
                self.probe.note(|found| found.round_trip = self.link.round_trip());
            }
            termina::Event::Osc(Osc::ChangeDynamicColors(
                DynamicColorNumber::TextBackgroundColor,
                colors,
            )) => {
                if let [ColorOrQuery::Color(color)] = colors[..] {
                    let is_light = Rgb(color.red, color.green, color.blue).is_light();
                    let theme = if is_light { Theme::Light } else { Theme::Dark };
                    self.painter.set_theme(theme);
                    self.probe.note(|found| found.background = Some(theme));
                }
            }
            termina::Event::Csi(Csi::Mode(Mode::ReportDecPrivateMode {
                mode: DecPrivateMode::Code(DecPrivateModeCode::SynchronizedOutput),
                setting,
            })) => {
                let has_it = matches!(setting, DecModeSetting::Set | DecModeSetting::Reset);
                self.probe.note(|found| found.synchronized_output = Some(has_it));
            }
            termina::Event::Csi(Csi::Keyboard(csi::Keyboard::ReportFlags(flags)))
                if flags.contains(csi::KittyKeyboardFlags::REPORT_EVENT_TYPES)
                    && look::keeps_its_word() =>
            {
                self.keyboard.expect_releases();
                self.probe.note(|found| found.key_releases = true);
            }
            termina::Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
                self.probe.note(|found| found.ambiguous_width = Some(col.get_zero_based()));
            }
            _ => {}
        }
    }

    fn enter(&mut self) -> io::Result<()> {
        self.console.enter()?;
        if console::ANSWERS_QUESTIONS {
            let mut questions = [sequence::ASK_BACKGROUND, sequence::ASK_KEY_FLAGS, self.questions]
                .concat()
                .into_bytes();
            self.link.greet(&mut questions, Instant::now());
            self.console.queue(&questions);
        }
        Ok(())
    }

    /// Gives the terminal back, and returns any order to end that came meanwhile.
    fn leave(&mut self) -> Option<Ending> {
        let mut farewell = FAREWELL.concat().into_bytes();
        // Answers and key releases still on their way would be typed into the shell.
        self.link.take_leave(&mut farewell, Instant::now());
        self.console.send(&farewell);
        let give_up = Instant::now() + PATIENCE;
        let (mut incoming, mut ending) = (Vec::new(), None);
        while !(self.console.is_idle() && self.link.is_settled()) {
            if self.console.is_gone()
                || Instant::now() >= give_up
                || self.console.wait(Some(give_up), &mut incoming).is_err()
            {
                break;
            }
            for item in incoming.drain(..) {
                match item {
                    Incoming::Event(answer) => self.hear(&answer),
                    Incoming::Command(Command::End(order)) => ending = Some(order),
                    Incoming::Command(_) => {}
                }
            }
        }
        self.console.restore();
        ending
    }
}
