//! Cuts the bytes from a terminal into whole sequences.
//!
//! One read can hold several keys or half of one. termina knows what each sequence means, but
//! would take the first half of an arrow key for Esc, and wait for ever after a stray Alt-P.

use std::time::{Duration, Instant};

use termina::escape::csi::{Csi, Keyboard, KittyKeyboardFlags};
use termina::{Event, Parser};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// An Esc with nothing after it for this long was the Esc key.
const LONE_ESCAPE: Duration = Duration::from_millis(40);

/// A sequence or a paste that stops for this long will never be finished.
const ABANDONED: Duration = Duration::from_secs(1);

/// Far longer than any key or answer.
const LONGEST_SEQUENCE: usize = 256;

#[derive(Default)]
pub(crate) struct Decoder {
    unfinished: Vec<u8>,
    last_heard: Option<Instant>,
    is_pasting: bool,
}

impl Decoder {
    /// When to call [`Self::decode`] even if no byte comes.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let is_lone_escape = self.unfinished == [ESC] && !self.is_pasting;
        Some(self.last_heard? + LONE_ESCAPE).filter(|_| is_lone_escape)
    }

    pub(crate) fn decode(&mut self, bytes: &[u8], now: Instant, mut emit: impl FnMut(Event)) {
        if bytes.is_empty() {
            if self.deadline().is_some_and(|deadline| deadline <= now) {
                self.take(&[ESC], &mut emit);
                self.unfinished.clear();
            }
            return;
        }
        if self.last_heard.replace(now).is_some_and(|heard| now - heard > ABANDONED) {
            self.unfinished.clear();
            self.is_pasting = false;
        }
        let mut all = std::mem::take(&mut self.unfinished);
        all.extend_from_slice(bytes);
        let mut rest = &all[..];
        while let Some(length) = sequence_length(rest) {
            self.take(&rest[..length], &mut emit);
            rest = &rest[length..];
        }
        self.unfinished.extend_from_slice(rest);
    }

    fn take(&mut self, sequence: &[u8], emit: &mut impl FnMut(Event)) {
        match sequence {
            PASTE_START => self.is_pasting = true,
            PASTE_END => self.is_pasting = false,
            _ if self.is_pasting => {}
            // Alt with a key, or Esc hard before one. To pause does no harm if it was Alt-Q.
            [ESC, _] => self.take(&[ESC], emit),
            // termina reads only the first digit of this answer.
            [ESC, b'[', b'?', digits @ .., b'u'] => {
                let bits = String::from_utf8_lossy(digits).parse().unwrap_or(0);
                let flags = KittyKeyboardFlags::from_bits_truncate(bits);
                emit(Event::Csi(Csi::Keyboard(Keyboard::ReportFlags(flags))));
            }
            _ => {
                let mut parser = Parser::default();
                parser.parse(sequence, false);
                parser.pop().into_iter().for_each(emit);
            }
        }
    }
}

/// How many bytes the first key or answer takes, if they have all come. A byte that cannot belong
/// to a sequence ends it, so a broken one never takes a key with it.
fn sequence_length(bytes: &[u8]) -> Option<usize> {
    let end_of = |start: usize, belongs: fn(u8) -> bool| {
        (start..bytes.len()).find(|&index| !belongs(bytes[index]) || index == LONGEST_SEQUENCE)
    };
    match *bytes {
        [] | [ESC] | [ESC, b'O' | b']'] | [ESC, b'[', b'['] => None,
        // The function keys of the Linux console, and the keys of application mode.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => Some(4),
        [ESC, b'O', b'@'..=b'~', ..] => Some(3),
        [ESC, b'[', ..] => {
            let end = end_of(2, |byte| matches!(byte, b' '..=b'?'))?;
            Some(end + usize::from(matches!(bytes[end], b'@'..=b'~')))
        }
        [ESC, b']', b'0'..=b'9', ..] => {
            let end = end_of(2, |byte| matches!(byte, b' '..=b'~'))?;
            match bytes[end..] {
                [ESC] => None,
                [ESC, b'\\', ..] => Some(end + 2),
                [BELL, ..] => Some(end + 1),
                _ => Some(end),
            }
        }
        [ESC, b' '..=b'~', ..] => Some(2),
        [first, ..] => {
            let whole = (first.leading_ones() as usize).clamp(1, 4);
            let continues = |byte| matches!(byte, 0x80..=0xbf);
            let end = end_of(1, continues).map(|end| end.min(whole));
            end.or((bytes.len() >= whole).then_some(whole))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use termina::event::KeyCode::{self, Char, Escape, Left, Up};

    use super::*;

    /// The keys in reads that come at these milliseconds.
    fn keys(reads: &[(u64, &[u8])]) -> Vec<KeyCode> {
        let (start, mut decoder, mut keys) = (Instant::now(), Decoder::default(), Vec::new());
        for &(time, bytes) in reads {
            decoder.decode(bytes, start + Duration::from_millis(time), |event| {
                if let Event::Key(key) = event {
                    keys.push(key.code);
                }
            });
        }
        keys
    }

    #[test]
    fn keys_are_the_same_wherever_a_read_ends() {
        let bytes =
            "\x1b[D가\x1bOA\x1b]11;rgb:0/0/0\x1b\\\x1b[200~pasted\x1b[D\x1b[201~\x1b\x1b[1;1:1Dx";
        for cut in 0..bytes.len() {
            let (first, second) = bytes.as_bytes().split_at(cut);
            let expected = [Left, Char('가'), Up, Escape, Left, Char('x')];
            assert_eq!(keys(&[(0, first), (20, second)]), expected, "cut at {cut}");
        }
    }

    #[test]
    fn a_lone_escape_is_a_key_once_nothing_follows() {
        assert_eq!(keys(&[(0, b"\x1b"), (10, b"")]), []);
        assert_eq!(keys(&[(0, b"\x1b"), (40, b""), (90, b"")]), [Escape]);
    }

    #[test]
    fn alt_with_a_letter_is_never_that_letter() {
        assert_eq!(keys(&[(0, b"\x1bq\x1bPx")]), [Escape, Escape, Char('x')]);
    }

    #[test]
    fn a_paste_that_never_ends_gives_the_keyboard_back() {
        assert_eq!(keys(&[(0, b"\x1b[200~abc"), (500, b"d"), (2000, b"x")]), [Char('x')]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_noise_swallows_the_next_key(
            noise in r"(\x1b(\[[?><]?|\]1[01];(rgb:|#)?|O|P)?[0-9;:$/ a-f]{0,9}[A-Za-z~\x07]?|\PC){0,4}"
        ) {
            prop_assume!(!noise.contains("[200~"));
            let heard = keys(&[(0, noise.as_bytes()), (1, b"\x1b[D")]);
            prop_assert_eq!(heard.last(), Some(&Left));
        }
    }
}
