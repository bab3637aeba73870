use oraksil_engine::{Lang, Text};
pub(crate) use oraksil_kit::host::{Failure, harmless, joined};

/// The name that every complaint begins with.
pub(crate) const PROGRAM: &str = "oraksil";

/// The signal that a closed pipe sends, on the systems that have signals.
pub(crate) const BROKEN_PIPE: i32 = 13;

/// Says on standard error what went wrong.
pub(crate) fn complain(cause: &Text, lang: Lang) {
    oraksil_kit::host::complain(PROGRAM, cause, lang);
}
