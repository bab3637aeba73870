//! What a server sends, as the arcade shows it: rooms, matches, the room list and leaderboards.

use oraksil_arcade::{Arcade, Entrance};
use oraksil_engine::{App, Canvas, Event, Frame, Key, Lang, Millis, Seed, Size, Stroke};

use crate::games::cabinets;
use crate::protocol::{PAUSE, ScriptedServer, room_link};

/// The first byte picks the screen, its width and its language. After it, a line that starts with
/// `{` is the server's. In any other, each byte is a key, and then half a second passes.
pub fn messages_and_keys(bytes: &[u8]) {
    let Some((&choice, script)) = bytes.split_first() else { return };
    let lang = if choice & 2 == 0 { Lang::English } else { Lang::Korean };
    let narrow = Size::new(Canvas::NARROW_GAME_SIZE.width, 40);
    let size = if choice & 4 == 0 { Frame::LEAST_SIZE } else { narrow };
    let server = ScriptedServer::default();
    let mut arcade = Arcade::new(cabinets(), lang, Seed(1)).with_network(server.clone());
    if choice & 1 == 0 {
        arcade = arcade.entering(Entrance::to(room_link()));
    }

    let (mut now, mut frame) = (Millis::ZERO, Frame::default());
    let mut show = |now, event| {
        arcade.handle(now, event);
        if !arcade.is_finished() {
            frame.reset(size);
            arcade.draw(&mut frame);
            assert!(!frame.overflowed(), "something is cut off:\n{frame}");
        }
    };
    show(now, Event::Time);
    for line in String::from_utf8_lossy(script).lines().take(40) {
        if line.starts_with('{') {
            server.say(line);
        } else {
            line.chars().take(12).for_each(|it| show(now, Event::Key(key_of(it), Stroke::Tap)));
            now += PAUSE;
        }
        show(now, Event::Time);
    }
}

fn key_of(letter: char) -> Key {
    match letter {
        'U' => Key::Up,
        'D' => Key::Down,
        'L' => Key::Left,
        'R' => Key::Right,
        'E' => Key::Enter,
        'X' => Key::Escape,
        'T' => Key::Tab,
        other => Key::Char(other),
    }
}
