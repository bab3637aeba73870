//! All that a game of your own needs: the engine in the [`prelude`], and a `main` in [`play`].
//!
//! ```no_run
//! use oraksil_kit::prelude::*;
//!
//! # fn run<YourGame: Game>() -> ExitCode {
//! oraksil_kit::play::<YourGame>()
//! # }
//! ```

mod arrows;
mod request;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use oraksil_arcade::{Arcade, Home, Settings};
use oraksil_engine::{About, Cabinet, Game, Key, Lang, Seed, Text};
use oraksil_terminal::{Charset, Ending, Look, Terminal};
use request::{FrontEnd, Request, in_file, read_replay, usage};

/// The whole engine and the arrow keys, for one `use`.
pub mod prelude {
    pub use std::process::ExitCode;

    pub use oraksil_engine::*;

    pub use crate::arrows::{ARROWS, arrow_keys};
}

/// Runs the game `G` with the arcade's menus, pause, results, settings, records and saves.
///
/// It reads the command line: `--window` opens a window in place of the terminal, a file is
/// watched as a replay, and `--help` says so. The game's files are kept apart from any other's, in
/// `games/NAME` under oraksil's data folder.
pub fn play<G: Game>() -> ExitCode {
    let about = G::ABOUT;
    let home = Home::find().map(|own| Home::at(own.data_folder().join("games").join(about.name)));
    let request = Request::of(std::env::args_os().skip(1));
    let lang = system_lang(request.as_ref().map_or(FrontEnd::Terminal, |asked| asked.front_end));
    let (cause, code) = match request {
        Ok(request) if request.wants_help => {
            let _ = writeln!(io::stdout(), "{}", usage(&about, home.as_ref()).get(lang));
            return ExitCode::SUCCESS;
        }
        Ok(request) => match serve(&request, Cabinet::of::<G>(), home, lang) {
            Ok(code) => return code,
            Err(cause) => (cause, 1),
        },
        Err(cause) => (cause, 2),
    };
    complain(&about, &cause, lang);
    ExitCode::from(code)
}

fn serve(
    request: &Request,
    cabinet: Cabinet,
    home: Option<Home>,
    lang: Lang,
) -> Result<ExitCode, Text> {
    let about = cabinet.about().clone();
    let cabinets = vec![cabinet];
    let replay = request.replay.as_ref().map(|path| read_replay(path, &cabinets)).transpose()?;
    let mut settings = home.as_ref().map_or(Ok(Settings::default()), |home| {
        Settings::load(home, &cabinets).map_err(|problem| in_file(&home.settings_file(), &problem))
    })?;
    let chosen_lang = settings.lang().unwrap_or(lang);

    let chance = Seed(RandomState::new().hash_one(()));
    let mut arcade = Arcade::new(cabinets, lang, chance).with_home(home);
    if request.front_end == FrontEnd::Window {
        settings = settings.in_window();
        arcade = arcade.with_key_help(Key::F(11), Text::new("Full screen", "전체 화면"));
    }
    #[cfg(feature = "sound")]
    let arcade = arcade.with_speaker(oraksil_sound::Sound::new());
    let mut arcade = arcade.with_settings(settings);
    if let Some(replay) = replay {
        arcade = arcade.watching(replay);
    }

    let shown = match request.front_end {
        FrontEnd::Terminal => in_terminal(&mut arcade),
        FrontEnd::Window => in_window(&mut arcade, about.title.get(chosen_lang)),
    };
    arcade.finish().iter().for_each(|trouble| complain(&about, trouble, chosen_lang));
    if let Some(keepsake) = arcade.close() {
        let _ = writeln!(io::stdout(), "{keepsake}");
    }
    shown
}

fn in_terminal(arcade: &mut Arcade) -> Result<ExitCode, Text> {
    match Terminal::open().and_then(|terminal| terminal.run(arcade)) {
        Ok(Ending::Signal(number)) => Ok(ExitCode::from(128 + number as u8)),
        Ok(_) => Ok(ExitCode::SUCCESS),
        Err(error) => Err(error.text()),
    }
}

#[cfg(feature = "window")]
fn in_window(arcade: &mut Arcade, title: &str) -> Result<ExitCode, Text> {
    let mut options = oraksil_window::Options::default();
    options.title = title.into();
    oraksil_window::run(arcade, options).map_err(|error| error.text().clone())?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "window"))]
fn in_window(_: &mut Arcade, _: &str) -> Result<ExitCode, Text> {
    Err(Text::new(
        "oraksil-kit was built without the feature \"window\"",
        "oraksil-kit이 \"window\" 기능 없이 빌드되었습니다",
    ))
}

fn system_lang(front_end: FrontEnd) -> Lang {
    let is_korean = sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
    let shows_hangul =
        front_end == FrontEnd::Window || Look::from_env().charset == Charset::Unicode;
    if is_korean && shows_hangul { Lang::Korean } else { Lang::English }
}

fn complain(about: &About, cause: &Text, lang: Lang) {
    // If even this cannot be written, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}: {}", about.name, cause.get(lang));
}
