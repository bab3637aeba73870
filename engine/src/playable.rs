use std::sync::Arc;

use serde_json::Value;

use crate::any_mode::{AnyMode, BotPick, ModeOf};
use crate::cabinet::same_word;
use crate::{
    About, ActionId, AnyPartner, Bot, Control, Flag, Game, Millis, Mode, Partner, Problem, Race,
    Replay, Seed, Session, Size, Text, quote, text,
};

/// One mode of one game, which lacks only a seed to start.
#[derive(Clone)]
pub struct Playable {
    about: About,
    pub(crate) version: u32,
    pub(crate) mode: Box<dyn AnyMode>,
    /// The flags that [`with`](Self::with) has set.
    given: Vec<&'static str>,
    /// Makes the partner that stands in for the game's own.
    guest: Option<Arc<dyn Fn() -> AnyPartner + Send + Sync>>,
}

impl Playable {
    pub(crate) fn of<G: Game>(mode: Mode<G::Rules>) -> Self {
        let mode = Box::new(ModeOf::<G>(mode));
        Self { about: G::ABOUT, version: G::RULES_VERSION, mode, given: Vec::new(), guest: None }
    }

    /// The game's names and manner.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The mode's word on the command line and in replays.
    pub fn name(&self) -> &'static str {
        self.mode.card().name
    }

    /// The mode's name in menus.
    pub fn title(&self) -> &Text {
        &self.mode.card().title
    }

    /// One line on the mode.
    pub fn blurb(&self) -> &Text {
        &self.mode.card().blurb
    }

    /// The flags that change its rules.
    pub fn flags(&self) -> &[Flag] {
        &self.mode.card().flags
    }

    /// Its flag of this name.
    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags().iter().find(|flag| flag.name == name)
    }

    /// The rules that differ from the mode's own, as names and values. Games are ranked together
    /// if these are equal, so [handling](field@Flag::handling) is left out.
    pub fn variant(&self) -> Vec<(String, String)> {
        let (Value::Object(rules), usual) = (self.mode.rules(), self.mode.usual_rules()) else {
            return Vec::new();
        };
        let is_handling = |name: &str| self.flag(name).is_some_and(|flag| flag.handling.is_some());
        rules
            .into_iter()
            .filter(|(name, value)| usual[name] != *value && !is_handling(name))
            .map(|(name, value)| (name, value.as_str().map_or(value.to_string(), str::to_owned)))
            .collect()
    }

    /// See [`Game::race`].
    pub fn race(&self) -> Option<Race> {
        self.mode.race()
    }

    /// A new [partner](Game::partner), if the mode has one.
    pub fn partner(&self) -> Option<AnyPartner> {
        self.guest.as_ref().map(|guest| guest()).or_else(|| self.mode.partner())
    }

    /// The size in pixels that it asks of a window.
    pub fn window_size(&self) -> Option<Size> {
        self.mode.card().window_size
    }

    /// Its keys.
    pub fn controls(&self) -> Vec<Control<ActionId>> {
        self.mode.controls()
    }

    /// The name of one of its actions in replays.
    pub fn action_name(&self, action: ActionId) -> &'static str {
        self.mode.action_names()[usize::from(action.0)]
    }

    /// The action of this name, in any letter case.
    pub fn action(&self, name: &str) -> Option<ActionId> {
        let names = self.mode.action_names();
        names.iter().position(|known| same_word(known, name)).map(|index| ActionId(index as u8))
    }

    /// The same mode, with its rules changed by one of its flags.
    pub fn with(mut self, flag: &str, value: &str) -> Result<Self, Problem> {
        let Some(index) = self.flags().iter().position(|known| known.name == flag) else {
            let (mode, flag) = (self.name(), quote(flag));
            return Err(Problem::new(text!(
                "the mode {mode} has no option {flag}",
                "{mode} 모드에는 {flag} 옵션이 없습니다"
            )));
        };
        self.mode.apply_flag(index, value)?;
        self.given.push(self.flags()[index].name);
        Ok(self)
    }

    /// As [`with`](Self::with), but a value that was given that way stands.
    pub fn with_usual(self, flag: &str, value: &str) -> Result<Self, Problem> {
        if self.given.contains(&flag) {
            return Ok(self);
        }
        let given = self.given.clone();
        Ok(Self { given, ..self.with(flag, value)? })
    }

    /// The same mode of the game `G`, with a partner from `make` in place of its own.
    pub fn with_partner<G: Game>(
        self,
        make: impl Fn() -> Box<dyn Partner<G>> + Send + Sync + 'static,
    ) -> Self {
        Self { guest: Some(Arc::new(move || AnyPartner::of(make()))), ..self }
    }

    /// A new game, at time zero.
    pub fn start(&self, seed: Seed) -> Session {
        Session::new(self.clone(), seed, self.mode.start(seed, self.version))
    }

    /// A new game, played by the bot of that name, or the first, until it ends or `limit` is up.
    pub fn simulate(
        &self,
        seed: Seed,
        bot: Option<&str>,
        limit: Millis,
    ) -> Result<Session, Problem> {
        let mut session = self.start(seed);
        self.mode.let_bot_play(&mut session, bot.map_or(BotPick::First, BotPick::Named), limit)?;
        Ok(session)
    }

    /// As [`simulate`](Self::simulate), for a mode of the game `G` and any bot of it.
    pub fn simulate_with<G: Game>(
        &self,
        seed: Seed,
        bot: &mut dyn Bot<G>,
        limit: Millis,
    ) -> Session {
        let mut session = self.start(seed);
        session.hand_to(bot, limit);
        session
    }

    /// A game for onlookers, if a bot plays this mode.
    pub fn demonstrate(&self, seed: Seed, limit: Millis) -> Option<Replay> {
        let mut session = self.start(seed);
        self.mode.let_bot_play(&mut session, BotPick::ForShow, limit).ok()?;
        Some(session.replay())
    }
}
