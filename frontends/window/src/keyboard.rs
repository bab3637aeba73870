//! Keys by their place on the keyboard, named as on a US one. No layout or input method moves them.

use oraksil_engine::Key;
use winit::keyboard::{KeyCode, ModifiersState};

/// What a press is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Key(Key),
    FullScreen,
    Quit,
}

pub(crate) fn meaning(code: KeyCode, modifiers: ModifiersState) -> Option<Meaning> {
    let command = cfg!(target_os = "macos") && modifiers.super_key();
    match code {
        KeyCode::KeyC if modifiers.control_key() => Some(Meaning::Quit),
        KeyCode::KeyQ | KeyCode::KeyW if command => Some(Meaning::Quit),
        KeyCode::F11 => Some(Meaning::FullScreen),
        KeyCode::Enter if modifiers.alt_key() => Some(Meaning::FullScreen),
        // Other chords, such as Alt+Tab, are the desktop's.
        _ if !(modifiers - ModifiersState::SHIFT).is_empty() => None,
        _ => key(code, modifiers.shift_key()).map(Meaning::Key),
    }
}

fn key(code: KeyCode, shift: bool) -> Option<Key> {
    use KeyCode as K;
    Some(match code {
        K::ArrowLeft => Key::Left,
        K::ArrowRight => Key::Right,
        K::ArrowUp => Key::Up,
        K::ArrowDown => Key::Down,
        K::Space => Key::Space,
        K::Enter | K::NumpadEnter => Key::Enter,
        K::Escape => Key::Escape,
        K::Tab => Key::Tab,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::Insert => Key::Insert,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        K::ShiftLeft | K::ShiftRight => Key::Shift,
        _ => match FUNCTION_KEYS.iter().position(|&known| known == code) {
            Some(index) => Key::F(index as u8 + 1),
            None => Key::Char(character(code, shift)?),
        },
    })
}

fn character(code: KeyCode, shift: bool) -> Option<char> {
    ROWS.iter().find_map(|(codes, plain, shifted)| {
        let index = codes.iter().position(|&known| known == code)?;
        if shift { shifted } else { plain }.chars().nth(index)
    })
}

const FUNCTION_KEYS: [KeyCode; 12] = {
    use KeyCode::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

/// Keys, what they type, and what they type with Shift. A letter is always in lower case.
#[rustfmt::skip]
#[allow(clippy::enum_glob_use, reason = "the table names most of them")]
const ROWS: [(&[KeyCode], &str, &str); 6] = {
    use KeyCode::*;
    [
        (&[Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
           Digit0, Minus, Equal],
         "`1234567890-=", "~!@#$%^&*()_+"),
        (&[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
           Backslash],
         "qwertyuiop[]\\", "qwertyuiop{}|"),
        (&[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote],
         "asdfghjkl;'", "asdfghjkl:\""),
        (&[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash],
         "zxcvbnm,./", "zxcvbnm<>?"),
        (&[Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8,
           Numpad9],
         "0123456789", "0123456789"),
        (&[NumpadDecimal, NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide],
         ".+-*/", ".+-*/"),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: ModifiersState = ModifiersState::empty();

    #[test]
    fn each_letter_and_digit_is_the_one_in_its_keys_name() {
        for (codes, plain, shifted) in ROWS {
            assert_eq!((plain.len(), shifted.len()), (codes.len(), codes.len()));
            for (code, c) in codes.iter().zip(plain.chars()).filter(|(_, c)| c.is_alphanumeric()) {
                assert!(format!("{code:?}").ends_with(c.to_ascii_uppercase()), "{code:?} is {c}");
            }
        }
    }

    #[test]
    fn shift_changes_signs_but_not_letters_or_the_number_pad() {
        let shifted = |code| meaning(code, ModifiersState::SHIFT);
        assert_eq!(shifted(KeyCode::Slash), Some(Meaning::Key(Key::Char('?'))));
        assert_eq!(shifted(KeyCode::Period), Some(Meaning::Key(Key::Char('>'))));
        assert_eq!(shifted(KeyCode::KeyZ), Some(Meaning::Key(Key::Char('z'))));
        assert_eq!(shifted(KeyCode::Numpad7), Some(Meaning::Key(Key::Char('7'))));
    }

    #[test]
    fn chords_never_reach_a_game() {
        assert_eq!(meaning(KeyCode::KeyC, ModifiersState::CONTROL), Some(Meaning::Quit));
        assert_eq!(meaning(KeyCode::Enter, ModifiersState::ALT), Some(Meaning::FullScreen));
        assert_eq!(meaning(KeyCode::Tab, ModifiersState::ALT), None);
        assert_eq!(meaning(KeyCode::F11, PLAIN), Some(Meaning::FullScreen));
        assert_eq!(meaning(KeyCode::F12, PLAIN), Some(Meaning::Key(Key::F(12))));
    }
}
