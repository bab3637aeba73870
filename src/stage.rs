//! Putting the arcade on a front end.

use std::hash::{BuildHasher, RandomState};

use oraksil_arcade::Arcade;
use oraksil_engine::{Cabinet, Lang, Replay, Seed};
use oraksil_terminal::{Ending, Terminal};

use crate::cli::GameRequest;
use crate::failure::{Failure, harmless};
use crate::headless;
use crate::recorder::Recorder;

/// Where the arcade is shown and heard.
#[derive(Clone, Copy)]
pub(crate) struct Stage;

impl Stage {
    pub(crate) fn menu(self, cabinets: Vec<Cabinet>, lang: Lang) -> Result<(), Failure> {
        self.show(arcade(cabinets, lang))
    }

    pub(crate) fn watch(
        self,
        cabinets: Vec<Cabinet>,
        lang: Lang,
        replay: Replay,
    ) -> Result<(), Failure> {
        self.show(arcade(cabinets, lang).watching(replay))
    }

    pub(crate) fn play(
        self,
        cabinets: Vec<Cabinet>,
        lang: Lang,
        game: &GameRequest,
    ) -> Result<(), Failure> {
        let arcade = arcade(cabinets, lang).playing(&game.mode, game.seed);
        let Some(path) = &game.record else { return self.show(arcade) };
        let (record, writer) = Recorder::open(path)?.in_background();
        let shown = self.show(arcade.with_recorder(record));
        writer.join().expect("writing a file does not panic").and(shown)
    }

    fn show(self, mut arcade: Arcade) -> Result<(), Failure> {
        let ending = Terminal::open()?.run(&mut arcade);
        let keepsake = arcade.close();
        ended(ending?)?;
        keepsake.map_or(Ok(()), |line| headless::print(harmless(&line)))
    }
}

pub(crate) fn ended(ending: Ending) -> Result<(), Failure> {
    match ending {
        Ending::Signal(number) => Err(Failure::Signal(number)),
        _ => Ok(()),
    }
}

fn arcade(cabinets: Vec<Cabinet>, lang: Lang) -> Arcade {
    // The standard library keys each hash map from the system's source of chance.
    Arcade::new(cabinets, lang, Seed(RandomState::new().hash_one(())))
}
