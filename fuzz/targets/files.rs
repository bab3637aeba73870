//! The files in a player's home, as the arcade reads, shows and rewrites them.

use std::fs;

use oraksil_arcade::{Arcade, Home, Scores, Settings};
use oraksil_engine::Key::{self, Char, Down, Enter, Escape, Right, Tab};
use oraksil_engine::{App, Event, Frame, Lang, Millis, Seed, Stroke, Wake};

use crate::games::cabinets;

pub fn settings(bytes: &[u8]) {
    let home = empty_home();
    fs::write(home.settings_file(), bytes).unwrap();
    let Ok(settings) = Settings::load(&home, &cabinets()) else { return };
    let arcade = Arcade::new(cabinets(), Lang::English, Seed(1)).with_settings(settings);
    press(arcade, &[Char('s'), Down, Right, Tab, Tab, Right, Tab]);
    assert!(Settings::load(&home, &cabinets()).is_ok(), "a change has spoilt the file");
}

/// The first line says which file the rest is.
pub fn store(bytes: &[u8]) {
    const ID: &str = "20261225-145801-002ff6aa";
    let records = &[Char('r'), Enter, Enter][..];
    let (name, content, keys) = match bytes {
        [b's', b'\n', rest @ ..] => {
            (format!("saves/{ID}.save"), rest, &[Char('c'), Enter, Escape][..])
        }
        [b'u', b'\n', rest @ ..] => (format!("saves/{ID}.replay"), rest, records),
        [b'r', b'\n', rest @ ..] => (format!("replays/{ID}.replay"), rest, records),
        [b'i', b'\n', rest @ ..] => ("records.jsonl".to_owned(), rest, records),
        _ => return,
    };
    let home = empty_home();
    let path = home.data_folder().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    let scores = Scores::read(&home);
    scores.table(&cabinets(), Lang::Korean);
    if keys != records || scores.results().count() > 0 {
        press(Arcade::new(cabinets(), Lang::English, Seed(1)).with_home(Some(home)), keys);
    }
}

fn empty_home() -> Home {
    let folder = std::env::temp_dir().join(format!("oraksil-fuzz-{}", std::process::id()));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    Home::at(folder)
}

fn press(mut arcade: Arcade, keys: &[Key]) {
    /// While the clock stands still, an arcade that wants to wake so soon is waiting for the disk.
    const SOON: Millis = Millis(15);
    let mut frame = Frame::default();
    let mut draw = |arcade: &mut Arcade| {
        frame.reset(Frame::LEAST_SIZE);
        arcade.draw(&mut frame);
        assert!(!frame.overflowed(), "something is cut off:\n{frame}");
    };
    for event in
        [Event::Time].into_iter().chain(keys.iter().map(|&key| Event::Key(key, Stroke::Tap)))
    {
        arcade.handle(Millis::ZERO, event);
        draw(&mut arcade);
        for _ in 0..100 {
            if !matches!(arcade.wake(), Wake::At(time) if time <= SOON) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_micros(200));
            arcade.handle(Millis::ZERO, Event::Time);
            draw(&mut arcade);
        }
    }
    arcade.finish();
}
