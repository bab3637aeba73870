//! A hidden console of a test's own, with the program in it.
#![expect(unsafe_code, reason = "the test does what Windows itself does to a console's programs")]

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, mem, ptr, thread};

use tempfile::TempDir;
use windows_sys::Win32::Foundation::{FARPROC, WAIT_OBJECT_0};
use windows_sys::Win32::System::Console::{
    COORD, GetConsoleCP, GetConsoleMode, GetConsoleOutputCP, GetNumberOfConsoleInputEvents,
    INPUT_RECORD, INPUT_RECORD_0, KEY_EVENT, KEY_EVENT_RECORD, ReadConsoleOutputCharacterW,
    SetConsoleCP, SetConsoleMode, SetConsoleOutputCP, WriteConsoleInputW,
};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CreateRemoteThread, LPTHREAD_START_ROUTINE, WaitForSingleObject,
};
use windows_sys::core::{BOOL, s, w};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const KOREAN_CODE_PAGE: u32 = 949;

/// A program has one console at most, so the test runs again in a program of its own.
pub(crate) fn in_a_korean_console(test: impl FnOnce(&Console)) {
    const IS_INSIDE: &str = "ORAKSIL_TEST_HAS_A_CONSOLE";
    if env::var_os(IS_INSIDE).is_some() {
        return test(&Console::open());
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]).env(IS_INSIDE, "1");
    let output = again.creation_flags(CREATE_NO_WINDOW).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains(" 1 passed"), "{report}");
}

#[track_caller]
fn check(is_done: BOOL) {
    assert!(is_done != 0, "{}", io::Error::last_os_error());
}

#[track_caller]
fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// All that a program must give back.
#[derive(Debug, PartialEq)]
pub(crate) struct Modes {
    pub(crate) input: u32,
    output: u32,
    code_pages: [u32; 2],
}

pub(crate) struct Console {
    input: File,
    screen: File,
    home: TempDir,
}

// SAFETY, for every call: the handles are open, and each pointer is to as much memory as is said.
impl Console {
    fn open() -> Self {
        check(unsafe { SetConsoleCP(KOREAN_CODE_PAGE) & SetConsoleOutputCP(KOREAN_CODE_PAGE) });
        let open = |name| File::options().read(true).write(true).open(name).unwrap();
        Self { input: open("CONIN$"), screen: open("CONOUT$"), home: TempDir::new().unwrap() }
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(crate) fn modes(&self) -> Modes {
        let [input, output] = [&self.input, &self.screen].map(|side| {
            let mut mode = 0;
            check(unsafe { GetConsoleMode(side.as_raw_handle(), &raw mut mode) });
            mode
        });
        Modes { input, output, code_pages: unsafe { [GetConsoleCP(), GetConsoleOutputCP()] } }
    }

    pub(crate) fn add_input_modes(&self, modes: u32) {
        check(unsafe { SetConsoleMode(self.input.as_raw_handle(), self.modes().input | modes) });
    }

    /// Types these records, and waits until they are read.
    pub(crate) fn send(&self, keys: &[KEY_EVENT_RECORD]) {
        let record = |&key| INPUT_RECORD {
            EventType: KEY_EVENT as u16,
            Event: INPUT_RECORD_0 { KeyEvent: key },
        };
        let records: Vec<_> = keys.iter().map(record).collect();
        let (input, mut count) = (self.input.as_raw_handle(), records.len() as u32);
        check(unsafe { WriteConsoleInputW(input, records.as_ptr(), count, &raw mut count) });
        wait_until("the keys to be read", || {
            check(unsafe { GetNumberOfConsoleInputEvents(input, &raw mut count) });
            count == 0
        });
    }

    /// The first rows, as one line.
    pub(crate) fn text(&self) -> String {
        let (screen, mut cells, mut count) = (self.screen.as_raw_handle(), [0; 1000], 0);
        let (start, most, corner) = (cells.as_mut_ptr(), cells.len() as u32, COORD::default());
        check(unsafe { ReadConsoleOutputCharacterW(screen, start, most, corner, &raw mut count) });
        String::from_utf16_lossy(&cells[..count as usize])
    }

    pub(crate) fn oraksil(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
        command.args(arguments.split(' ')).current_dir(&self.home).env("ORAKSIL_HOME", self.home());
        command.stdin(self.input.try_clone().unwrap()).stdout(self.screen.try_clone().unwrap());
        command
    }

    /// Returns once the key bar is drawn. The frames go to a pipe, since Wine's console does not
    /// understand them.
    pub(crate) fn play(&self, arguments: &str) -> Game {
        let mut command = self.oraksil(arguments);
        let mut game =
            Game(command.env("TTY_COMPATIBLE", "1").stdout(Stdio::piped()).spawn().unwrap());
        let (mut frames, mut drawn, mut buffer) =
            (game.0.stdout.take().unwrap(), Vec::new(), [0; 4096]);
        while !drawn.windows(3).any(|word| word == b"Esc") {
            let count = frames.read(&mut buffer).unwrap();
            assert!(count > 0, "it ended after {}", drawn.escape_ascii());
            drawn.extend(&buffer[..count]);
        }
        thread::spawn(move || io::copy(&mut frames, &mut io::sink()));
        game
    }
}

/// Dropping it ends the program.
pub(crate) struct Game(Child);

impl Game {
    pub(crate) fn exit_code(mut self) -> Option<i32> {
        wait_until("the program to end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }

    /// Delivers a control event as Windows does, on a new thread in the program, and waits until
    /// the handlers return or the program ends.
    pub(crate) fn signal(&self, event: u32) {
        // SAFETY: kernel32 is at one address in all programs, and `CtrlRoutine` is a thread's
        // start that takes the event. The new handle is checked, and has no other owner.
        unsafe {
            let found = GetProcAddress(GetModuleHandleW(w!("kernel32")), s!("CtrlRoutine"));
            let start = mem::transmute::<FARPROC, LPTHREAD_START_ROUTINE>(found);
            let (program, event) =
                (self.0.as_raw_handle(), ptr::without_provenance(event as usize));
            let thread =
                CreateRemoteThread(program, ptr::null(), 0, start, event, 0, ptr::null_mut());
            check((start.is_some() && !thread.is_null()).into());
            let thread = OwnedHandle::from_raw_handle(thread);
            let woken = WaitForSingleObject(thread.as_raw_handle(), PATIENCE.as_millis() as u32);
            assert_eq!(woken, WAIT_OBJECT_0);
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
