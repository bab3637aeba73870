//! Starting a bot for each game, and ending it.

use std::mem;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use oraksil_blocks::tbp::{Break, Line};
use oraksil_engine::{Millis, Text, text};

use super::process::{Heard, Process, lock};

/// A wait is counted in parts this long, so that time in which we were suspended is not counted.
const GLANCE: Duration = Duration::from_millis(50);

/// A program to run as a bot. One copy of it runs at a time.
pub(super) struct Launcher {
    command: Command,
    /// The first is started early, so that a wrong command is an error and not a forfeit.
    unused: Option<Pipes>,
    /// Shared with the thread that plays, which may be in the middle of a wait when we leave.
    latest: Arc<Mutex<Run>>,
}

enum Run {
    Going(Process),
    Forfeited(Text),
    Over,
}

impl Launcher {
    pub(super) fn new(command: Command) -> Result<Self, Text> {
        let mut launcher = Self { command, unused: None, latest: Arc::new(Mutex::new(Run::Over)) };
        launcher.unused = Some(launcher.launch());
        if let Run::Forfeited(why) = &*lock(&launcher.latest) {
            return Err(why.clone());
        }
        Ok(launcher)
    }

    /// Ends the bot of the last game, and gives a line to a new one.
    pub(super) fn launch(&mut self) -> Pipes {
        if let Some(pipes) = self.unused.take() {
            return pipes;
        }
        self.dismiss();
        let (tell, heard) = mpsc::sync_channel(Process::BACKLOG);
        let run = match Process::start(&mut self.command, tell) {
            Ok(process) => Run::Going(process),
            Err(why) => {
                let program = self.command.get_program().display();
                Run::Forfeited(text!(
                    "cannot start {program}: {why}",
                    "{program} 프로그램을 실행할 수 없습니다: {why}"
                ))
            }
        };
        self.latest = Arc::new(Mutex::new(run));
        Pipes { run: Arc::clone(&self.latest), heard, time_left: Duration::ZERO }
    }

    /// Ends the bot, and tells why it forfeited if it did.
    pub(super) fn dismiss(&self) -> Option<Text> {
        lock(&self.latest).end()
    }
}

impl Run {
    fn end(&mut self) -> Option<Text> {
        match mem::replace(self, Self::Over) {
            Self::Forfeited(why) => Some(why),
            Self::Going(_) | Self::Over => None,
        }
    }
}

/// Dropping it ends the bot.
pub(super) struct Pipes {
    run: Arc<Mutex<Run>>,
    heard: Receiver<Heard>,
    time_left: Duration,
}

impl Pipes {
    fn with<T>(&self, act: impl FnOnce(&mut Process) -> T) -> Result<T, Break> {
        match &mut *lock(&self.run) {
            Run::Going(process) => Ok(act(process)),
            Run::Forfeited(why) => Err(Break::Death(why.clone())),
            Run::Over => Err(Break::Death(Text::new("its game is over", "게임이 끝났습니다"))),
        }
    }
}

impl Line for Pipes {
    fn send(&mut self, message: &str) {
        let _ = self.with(|process| process.send(message));
    }

    fn set_timer(&mut self, time: Millis) {
        self.time_left = Duration::from_millis(time.0);
    }

    fn receive(&mut self) -> Result<Option<String>, Break> {
        while !self.time_left.is_zero() {
            let (glance, since) = (self.time_left.min(GLANCE), Instant::now());
            let (mut heard, mut had_exited) = (self.heard.recv_timeout(Duration::ZERO), false);
            if heard.is_err() {
                had_exited = self.with(Process::has_exited)?;
                self.with(|process| process.tether.let_run())?;
                heard = self.heard.recv_timeout(glance);
            }
            self.time_left -= since.elapsed().min(glance);
            match heard {
                Ok(Heard::Line(line)) => return Ok(Some(line)),
                Ok(Heard::Flood(how)) => return Err(Break::Flood(how)),
                Err(RecvTimeoutError::Timeout) if !had_exited => {}
                Ok(Heard::End) | Err(_) => return Err(Break::Death(self.with(Process::obituary)?)),
            }
        }
        Ok(None)
    }

    fn freeze(&mut self) -> bool {
        self.with(|process| process.tether.freeze()).unwrap_or(false)
    }

    fn hang_up(&mut self, why: &Text) {
        *lock(&self.run) = Run::Forfeited(why.clone());
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        let mut run = lock(&self.run);
        if let Run::Going(_) = *run {
            run.end();
        }
    }
}
