use std::env;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use oraksil_engine::{Frame, Size};
use oraksil_win32::FineTimer;
use termina::windows::InputReaderMode;
use termina::{PlatformTerminal, Terminal as _};
use winapi_util::{HandleRef, console};
use windows_sys::Win32::System::Console::{
    ENABLE_MOUSE_INPUT, ENABLE_QUICK_EDIT_MODE, ENABLE_VIRTUAL_TERMINAL_INPUT,
};

use super::{Incoming, timeout};
use crate::input::{Command, drop_paste, prove_releases};
use crate::output::sequence::{ENTER_SCREEN, LEAVE_SCREEN};
use crate::{Ending, Error};

/// What undoes all that [`Console::enter`] sends.
pub(crate) const FAREWELL: &[&str] = &[LEAVE_SCREEN];

/// In Quick Edit a click selects text, which halts all output and swallows releases. A shell may
/// have left virtual terminal input on, which spells out keys as sequences.
const UNWANTED_INPUT: u32 =
    ENABLE_QUICK_EDIT_MODE | ENABLE_MOUSE_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;

/// termina rounds what is left of a wait down to milliseconds, and would spin through the last.
const ROUNDING: Duration = Duration::from_micros(100);

pub(crate) struct Console {
    /// Dropping it gives the console its modes back.
    terminal: PlatformTerminal,
    is_interrupted: Arc<AtomicBool>,
    /// There is one while the console is entered.
    timer: Option<FineTimer>,
    has_true_releases: bool,
    is_gone: bool,
}

impl Console {
    pub(crate) fn open() -> Result<Self, Error> {
        // Not `is_terminal`, which also takes the pipes of Git Bash: those have no key records.
        let is_console = |side| console::mode(side).is_ok();
        let leads_to_a_terminal = env::var_os("TTY_COMPATIBLE").is_some_and(|value| value == "1");
        if !is_console(HandleRef::stdin())
            || !(is_console(HandleRef::stdout()) || leads_to_a_terminal)
        {
            return Err(Error::NoTerminal);
        }
        // Only key records, which termina calls legacy, tell of keys coming up.
        let mut terminal = PlatformTerminal::with_mode(InputReaderMode::Legacy)?;
        terminal.set_panic_hook(|_| drop(write(LEAVE_SCREEN.as_bytes())));
        // Ctrl-C comes as a key, but Ctrl-Break or a closed console would end the program unsaved.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::clone(&is_interrupted), terminal.event_reader().waker());
        oraksil_win32::on_order_to_end(move || {
            flag.store(true, Ordering::SeqCst);
            let _ = waker.wake();
        });
        Ok(Self { terminal, is_interrupted, timer: None, has_true_releases: false, is_gone: false })
    }

    pub(crate) fn size(&self) -> Size {
        let size = self.terminal.get_dimensions();
        size.map_or(Frame::LEAST_SIZE, |size| Size::new(size.cols.into(), size.rows.into()))
    }

    pub(crate) fn enter(&mut self) -> io::Result<()> {
        self.terminal.enter_raw_mode()?;
        self.timer = Some(FineTimer::start());
        let input = HandleRef::stdin();
        console::set_mode(&input, console::mode(&input)? & !UNWANTED_INPUT)?;
        write(ENTER_SCREEN.as_bytes())
    }

    pub(crate) fn is_entered(&self) -> bool {
        self.timer.is_some()
    }

    pub(crate) fn restore(&mut self) {
        self.timer = None;
        // It fails only when the console is gone, and then nothing is left to restore.
        let _ = self.terminal.enter_cooked_mode();
    }

    #[expect(clippy::unused_self, reason = "a console takes each write whole")]
    pub(crate) fn is_idle(&self) -> bool {
        true
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub(crate) fn queue(&mut self, bytes: &[u8]) {
        self.send(bytes);
    }

    pub(crate) fn send(&mut self, bytes: &[u8]) {
        self.is_gone |= write(bytes).is_err();
    }

    pub(crate) fn wait(
        &mut self,
        deadline: Option<Instant>,
        incoming: &mut Vec<Incoming>,
    ) -> io::Result<()> {
        if self.is_gone {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let mut events = Vec::new();
        let mut timeout = timeout(deadline).map(|left| left + ROUNDING);
        while self.terminal.poll(|_| true, timeout)? {
            events.push(self.terminal.read(|_| true)?);
            timeout = Some(Duration::ZERO);
        }
        drop_paste(&mut events);
        if !self.has_true_releases && prove_releases(&mut events) {
            self.has_true_releases = true;
            incoming.push(Incoming::Command(Command::ExpectReleases));
        }
        incoming.extend(events.into_iter().map(Incoming::Event));
        if self.is_interrupted.swap(false, Ordering::SeqCst) {
            incoming.push(Incoming::Command(Command::End(Ending::Quit)));
        }
        Ok(())
    }
}

/// Standard output reaches a console as UTF-16 unless its code page is UTF-8, so 949 does no harm.
fn write(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}
