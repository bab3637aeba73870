//! The Windows console does not mark a paste: it types it, faster than anyone could.

use termina::Event;
use termina::event::{KeyCode, KeyEventKind};

/// No hand presses this many different characters between two reads.
const PASTED_CHARACTERS: usize = 4;

/// Removes the key presses from events that came in one read, if they can only be a paste.
pub(crate) fn drop_paste(events: &mut Vec<Event>) {
    let pressed = |event: &Event| match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => Some(key.code),
        _ => None,
    };
    let mut characters = Vec::new();
    for code in events.iter().filter_map(pressed) {
        if matches!(code, KeyCode::Char(_)) && !characters.contains(&code) {
            characters.push(code);
        }
        if characters.len() == PASTED_CHARACTERS {
            events.retain(|event| pressed(event).is_none());
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_of(typed: &str) -> usize {
        let mut events = typed.chars().map(|c| Event::Key(KeyCode::Char(c).into())).collect();
        drop_paste(&mut events);
        events.len()
    }

    #[test]
    fn a_sentence_is_dropped_but_fast_play_is_not() {
        assert_eq!(left_of("cargo run"), 0);
        assert_eq!(left_of("xx x z "), 7);
    }
}
