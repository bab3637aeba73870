//! What the Windows console's key records leave unsaid, told from how they come in one read.

use termina::Event;
use termina::event::{KeyCode, KeyEventKind};

/// No hand presses this many different characters between two reads.
const PASTED_CHARACTERS: usize = 4;

fn key_of(event: &Event, kind: KeyEventKind) -> Option<KeyCode> {
    match event {
        Event::Key(key) if key.kind == kind => Some(key.code),
        _ => None,
    }
}

fn pressed(event: &Event) -> Option<KeyCode> {
    key_of(event, KeyEventKind::Press)
}

fn released(event: &Event) -> Option<KeyCode> {
    key_of(event, KeyEventKind::Release)
}

/// Removes the key presses if they can only be a paste, which the console types and does not mark.
pub(crate) fn drop_paste(events: &mut Vec<Event>) {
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

/// Removes the releases, unless a key that stays down shows that they are true, and says whether
/// one did. Behind a terminal that sends only presses, the console makes up a release for each.
pub(crate) fn prove_releases(events: &mut Vec<Event>) -> bool {
    let stays_down = |(index, event)| {
        pressed(event).is_some_and(|code| events.get(index + 1).and_then(released) != Some(code))
    };
    let are_true = events.iter().enumerate().any(stays_down);
    events.retain(|event| are_true || released(event).is_none());
    are_true
}

#[cfg(test)]
mod tests {
    use termina::event::KeyEvent;

    use super::*;

    /// A capital letter is that key coming up.
    fn read(typed: &str) -> Vec<Event> {
        let event = |c: char| {
            let kind = if c.is_uppercase() { KeyEventKind::Release } else { KeyEventKind::Press };
            Event::Key(KeyEvent { kind, ..KeyCode::Char(c.to_ascii_lowercase()).into() })
        };
        typed.chars().map(event).collect()
    }

    #[test]
    fn a_sentence_is_dropped_but_fast_play_is_not() {
        for (typed, left) in [("cargo run", ""), ("xx x z ", "xx x z ")] {
            let mut events = read(typed);
            drop_paste(&mut events);
            assert_eq!(events, read(left));
        }
    }

    #[test]
    fn releases_count_once_a_key_stays_down() {
        // The lone release is of the key that started the program.
        for (typed, are_true, left) in
            [("xXxX", false, "xx"), ("E", false, ""), ("x", true, "x"), ("xzXZ", true, "xzXZ")]
        {
            let mut events = read(typed);
            assert_eq!((prove_releases(&mut events), events), (are_true, read(left)), "{typed}");
        }
    }
}
