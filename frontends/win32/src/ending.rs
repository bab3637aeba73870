use std::sync::{Mutex, Once, PoisonError};
use std::thread;

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

static LISTENER: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Calls `listener`, on another thread, at the next Ctrl-C or Ctrl-Break or when the console is
/// closed. It replaces any earlier listener.
///
/// A closed console leaves the program five seconds to save its work and exit. A second Ctrl-C or
/// Ctrl-Break ends it at once.
pub fn on_order_to_end(listener: impl FnOnce() + Send + 'static) {
    static INSTALL: Once = Once::new();
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(listener));
    // SAFETY: `handle` has the signature of a `HandlerRoutine`, and lasts as long as the program.
    INSTALL.call_once(|| _ = unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) });
}

/// Windows starts a thread for each call.
extern "system" fn handle(event: u32) -> BOOL {
    let listener = LISTENER.lock().unwrap_or_else(PoisonError::into_inner).take();
    let is_heard = listener.map(|listener| listener()).is_some();
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return is_heard.into();
    }
    // Returning from any other event ends the program, whatever is returned.
    loop {
        thread::park();
    }
}
