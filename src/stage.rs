//! Opening the arcade as the command line asks.

use oraksil_arcade::{Arcade, Settings};
use oraksil_engine::{Cabinet, Lang, Replay, Size};
use oraksil_kit::host::left_out;
pub(crate) use oraksil_kit::host::{FrontEnd, ended};

use crate::cli::{GameRequest, Start, wrong_value};
use crate::failure::{Failure, complain, harmless};
use crate::headless;
use crate::player::Player;
use crate::recorder::Recorder;

/// Where and how the arcade is shown.
pub(crate) struct Stage {
    pub(crate) front_end: FrontEnd,
    /// Settings that flags override, as names and values.
    pub(crate) overrides: Vec<(&'static str, String)>,
}

impl Stage {
    pub(crate) fn menu(&self, cabinets: Vec<Cabinet>, player: Player) -> Result<(), Failure> {
        let lang = player.lang;
        self.show(self.arcade(cabinets, player)?, None, lang)
    }

    pub(crate) fn watch(
        &self,
        cabinets: Vec<Cabinet>,
        player: Player,
        replay: Replay,
    ) -> Result<(), Failure> {
        let (lang, size) = (player.lang, replay.playable().window_size());
        self.show(self.arcade(cabinets, player)?.watching(replay), size, lang)
    }

    pub(crate) fn play(
        &self,
        cabinets: Vec<Cabinet>,
        player: Player,
        game: &GameRequest,
    ) -> Result<(), Failure> {
        let (lang, size) = (player.lang, game.mode.window_size());
        let arcade = self.arcade(cabinets, player)?;
        let arcade = match game.start {
            Start::Anyhow => arcade.playing(&game.mode, None),
            Start::Seed(seed) => arcade.playing(&game.mode, Some(seed)),
            Start::Daily => arcade.playing_daily(&game.mode),
        };
        let Some(path) = &game.record else { return self.show(arcade, size, lang) };
        let (record, writer) = Recorder::open(path)?.in_background();
        let shown = self.show(arcade.with_recorder(record), size, lang);
        writer.join().expect("writing a file does not panic").and(shown)
    }

    /// The player's settings, with what the flags say.
    pub(crate) fn settings(&self, settings: Settings) -> Result<Settings, Failure> {
        let mut settings = self.front_end.settings(settings);
        for (name, value) in &self.overrides {
            if cfg!(not(feature = "sound")) && (*name, value.as_str()) == ("sound", "on") {
                return Err(left_out("sound"));
            }
            settings
                .set_for_this_run(name, value)
                .map_err(|problem| wrong_value(name, &problem))?;
        }
        Ok(settings)
    }

    fn arcade(&self, cabinets: Vec<Cabinet>, player: Player) -> Result<Arcade, Failure> {
        let arcade = self.front_end.arcade(cabinets, player.system_lang, player.home);
        Ok(arcade.with_settings(self.settings(player.settings?)?))
    }

    fn show(
        &self,
        mut arcade: Arcade,
        window_size: Option<Size>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let shown = self.front_end.run(&mut arcade, "오락실 oraksil", window_size);
        arcade.finish().iter().for_each(|trouble| complain(trouble, lang));
        let keepsake = arcade.close();
        shown?;
        keepsake.map_or(Ok(()), |line| headless::print(harmless(&line)))
    }
}
