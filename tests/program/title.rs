//! The title screen: its doors, and when it gives way to bots.

use oraksil_arcade::{Arcade, Settings};
use oraksil_engine::{App, Event, Frame, Key, Lang, Millis, Point, Seed, Stroke, Wake};

use crate::cabinets;

fn show(arcade: &mut Arcade, seconds: u64, event: Event) -> String {
    arcade.handle(Millis::seconds(seconds), event);
    let mut frame = Frame::new(Frame::LEAST_SIZE);
    arcade.draw(&mut frame);
    frame.to_string()
}

pub(crate) fn press(arcade: &mut Arcade, seconds: u64, key: Key) -> String {
    show(arcade, seconds, Event::Key(key, Stroke::Tap))
}

fn title() -> Arcade {
    let mut arcade = Arcade::new(cabinets(), Lang::English, Seed(1));
    show(&mut arcade, 0, Event::Time);
    arcade
}

#[test]
fn each_door_opens_by_its_letter_by_arrows_and_by_a_click() {
    let doors =
        [("Daily", 'd', "everyone"), ("Records", 'r', "Records"), ("Settings", 's', "Theme")];
    for (place, (label, letter, behind)) in doors.into_iter().enumerate() {
        let by_letter = press(&mut title(), 1, Key::Char(letter));
        assert!(by_letter.contains(behind), "{by_letter}");

        let mut arcade = title();
        press(&mut arcade, 1, Key::Down);
        (0..place).for_each(|_| drop(press(&mut arcade, 1, Key::Right)));
        assert_eq!(press(&mut arcade, 1, Key::Enter), by_letter);

        let mut arcade = title();
        let screen = show(&mut arcade, 1, Event::Time);
        assert_ne!(screen, by_letter);
        let (x, y) =
            screen.lines().zip(0..).find_map(|(row, y)| Some((row.find(label)?, y))).unwrap();
        assert_eq!(show(&mut arcade, 1, Event::Click(Point::new(x as i32, y))), by_letter);
    }
}

#[test]
fn bots_take_over_an_idle_screen_unless_it_is_out_of_focus_or_motion_is_reduced() {
    let mut arcade = title();
    press(&mut arcade, 5, Key::Right);
    assert_eq!(arcade.wake(), Wake::At(Millis::seconds(25)));
    assert!(show(&mut arcade, 24, Event::Time).contains("Settings"));
    assert!(!show(&mut arcade, 25, Event::Time).contains("Settings"));
    assert!(press(&mut arcade, 26, Key::Escape).contains("> Rogue <"));

    let mut unfocused = title();
    show(&mut unfocused, 1, Event::Away);
    show(&mut unfocused, 2, Event::Pointer(Some(Point::new(1, 1))));
    let mut settings = Settings::default();
    settings.set_for_this_run("motion", "reduced").unwrap();
    for mut arcade in [unfocused, title().with_settings(settings)] {
        assert!(show(&mut arcade, 99, Event::Time).contains("Settings"));
        assert_eq!(arcade.wake(), Wake::Never);
    }
}

#[test]
fn the_mode_menu_comes_back_with_the_daily_and_the_choice_that_was_made() {
    let mut arcade = title();
    press(&mut arcade, 1, Key::Char('d'));
    press(&mut arcade, 1, Key::Enter);
    let chosen = press(&mut arcade, 1, Key::Right);
    for key in [Key::Enter, Key::Escape, Key::Down, Key::Down, Key::Down, Key::Down] {
        press(&mut arcade, 1, key);
    }
    assert!(chosen.contains("< 2 >"), "{chosen}");
    let again = press(&mut arcade, 1, Key::Enter);
    assert!(again.contains("< 2 >") && again.contains("The daily of"), "{again}");
}
