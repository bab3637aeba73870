use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use oraksil_engine::{Frame, Size};
use termina::windows::InputReaderMode;
use termina::{PlatformTerminal, Terminal as _};

use super::{Incoming, timeout};
use crate::input::{Command, drop_paste};
use crate::output::sequence::{ENTER_SCREEN, LEAVE_SCREEN};
use crate::{Ending, Error};

/// What undoes all that [`Console::enter`] sends.
pub(crate) const FAREWELL: &[&str] = &[LEAVE_SCREEN];

pub(crate) struct Console {
    /// Dropping it gives the console its modes back.
    terminal: PlatformTerminal,
    is_interrupted: Arc<AtomicBool>,
    is_entered: bool,
    is_gone: bool,
}

impl Console {
    pub(crate) fn open() -> Result<Self, Error> {
        // A pipe may lead to a terminal, as under Wine. A file never does.
        if !io::stdin().is_terminal()
            || winapi_util::file::typ(winapi_util::HandleRef::stdout())?.is_disk()
        {
            return Err(Error::NoTerminal);
        }
        // Only key records, which termina calls legacy, tell of keys coming up.
        let mut terminal = PlatformTerminal::with_mode(InputReaderMode::Legacy)?;
        terminal.set_panic_hook(|_| drop(write(LEAVE_SCREEN.as_bytes())));
        // Ctrl-C comes as a key, but Ctrl-Break would end the program on the spot. A program that
        // has a handler of its own keeps it.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::clone(&is_interrupted), terminal.event_reader().waker());
        let _ = ctrlc::set_handler(move || {
            flag.store(true, Ordering::SeqCst);
            let _ = waker.wake();
        });
        Ok(Self { terminal, is_interrupted, is_entered: false, is_gone: false })
    }

    pub(crate) fn size(&self) -> Size {
        let size = self.terminal.get_dimensions();
        size.map_or(Frame::LEAST_SIZE, |size| Size::new(size.cols.into(), size.rows.into()))
    }

    pub(crate) fn enter(&mut self) -> io::Result<()> {
        self.terminal.enter_raw_mode()?;
        self.is_entered = true;
        write(ENTER_SCREEN.as_bytes())
    }

    pub(crate) fn is_entered(&self) -> bool {
        self.is_entered
    }

    pub(crate) fn restore(&mut self) {
        self.is_entered = false;
        // It fails only when the console is gone, and then nothing is left to restore.
        let _ = self.terminal.enter_cooked_mode();
    }

    #[expect(clippy::unused_self, reason = "Windows has no job control, so Ctrl-Z only pauses")]
    pub(crate) fn suspend(&mut self) -> Option<Ending> {
        None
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
        let mut timeout = timeout(deadline);
        while self.terminal.poll(|_| true, timeout)? {
            events.push(self.terminal.read(|_| true)?);
            timeout = Some(Duration::ZERO);
        }
        drop_paste(&mut events);
        incoming.extend(events.into_iter().map(Incoming::Event));
        if self.is_interrupted.swap(false, Ordering::SeqCst) {
            incoming.push(Incoming::Command(Command::End(Ending::Quit)));
        }
        Ok(())
    }
}

/// Standard output reaches a console as UTF-16, so the code page, 949 in Korea, does not matter.
fn write(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}
