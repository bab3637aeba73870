//! The same through the real program, where a frame is also painted.

use oraksil_engine::Rng;
use oraksil_testkit::{Program, Width, key};

use crate::visit::used_home;
use crate::{monkey, seeds};

/// No Esc, Q or Enter, by which it would leave. The last three are no keys at all.
const KEYS: [&str; 14] = [
    key::LEFT,
    key::RIGHT,
    key::UP,
    key::DOWN,
    "\t",
    "?",
    "x",
    "i",
    "c",
    "ㅋ",
    "\x1b[15~",
    "\x1b[999;999;999~",
    "\x1b]11;?\x07",
    "\x1b[200~q\r\x1b[201~",
];

#[test]
fn the_program_outlasts_keys_and_resizes() {
    let runs = [
        ("blocks --lang ko", Width::Wide),
        ("rogue --lang en", Width::Narrow),
        ("runner --lang ko", Width::Narrow),
    ];
    for (seed, (arguments, width)) in seeds().flat_map(|seed| runs.map(|run| (seed, run))) {
        let (home, mut rng) = (used_home(&[]), Rng::new(seed));
        let program = Program::new(env!("CARGO_BIN_EXE_oraksil")).args(arguments.split(' '));
        let tty = program.env("ORAKSIL_HOME", home.path()).width(width).start();
        tty.wait_for("Esc");
        for _ in 0..30 {
            let size = monkey::size(&mut rng);
            // The emulator itself needs two columns.
            tty.resize(size.width.max(2) as u16, size.height as u16);
            (0..5).for_each(|_| tty.send(rng.pick(&KEYS)));
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        tty.resize(40, 10);
        tty.wait_for("40x10");
        tty.resize(500, 200);
        tty.wait_until("a key bar", |screen| {
            screen.lines().nth(199).is_some_and(|row| !row.is_empty())
        });
        tty.quit();
        assert!(tty.is_as_found());
    }
}
