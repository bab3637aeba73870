//! Games with their types hidden, so that menus and commands can hold any of them.

use serde_json::Value;

use crate::mode::Card;
use crate::replay::fit_a_header;
use crate::session::{Running, action_id};
use crate::{
    About, ActionId, Control, Flag, Game, Millis, Mode, Problem, Seed, Session, Setup, Size, Text,
    quote, text,
};

/// One game with all its modes.
#[derive(Clone)]
pub struct Cabinet {
    modes: Vec<Playable>,
}

impl Cabinet {
    /// The cabinet of the game `G`.
    pub fn of<G: Game>() -> Self {
        let playable = |mode| Playable {
            about: G::ABOUT,
            version: G::RULES_VERSION,
            mode: Box::new(ModeOf::<G>(mode)),
        };
        let modes: Vec<_> = G::modes().into_iter().map(playable).collect();
        debug_assert!(
            modes.iter().all(|mode| fit_a_header(&mode.mode.rules())),
            "see `Game::Rules` for the names that rules may have"
        );
        Self { modes }
    }

    /// The cabinet whose game has this name or alias, in any letter case.
    pub fn find<'a>(cabinets: &'a [Self], name: &str) -> Result<&'a Self, Problem> {
        let is_called = |cabinet: &&Self| {
            let about = cabinet.about();
            about.aliases.iter().chain([&about.name]).any(|known| same_word(known, name))
        };
        cabinets.iter().find(is_called).ok_or_else(|| {
            let known = cabinets.iter().map(|cabinet| cabinet.about().name);
            Problem::unknown(&Text::new("game", "게임"), name, known)
        })
    }

    /// The game's names and manner.
    pub fn about(&self) -> &About {
        self.modes[0].about()
    }

    /// Its modes, the first being the default.
    pub fn modes(&self) -> &[Playable] {
        &self.modes
    }

    /// The mode of this name, in any letter case.
    pub fn mode(&self, name: &str) -> Result<Playable, Problem> {
        self.modes.iter().find(|mode| same_word(mode.name(), name)).cloned().ok_or_else(|| {
            let known = self.modes.iter().map(Playable::name);
            Problem::unknown(&Text::new("mode", "모드"), name, known)
        })
    }
}

fn same_word(known: &str, typed: &str) -> bool {
    known.eq_ignore_ascii_case(typed.trim())
}

/// One mode of one game, which lacks only a seed to start.
pub struct Playable {
    about: About,
    pub(crate) version: u32,
    pub(crate) mode: Box<dyn AnyMode>,
}

impl Playable {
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
        Ok(self)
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
        self.mode.let_bot_play(&mut session, bot, limit)?;
        Ok(session)
    }
}

impl Clone for Playable {
    fn clone(&self) -> Self {
        Self { about: self.about.clone(), version: self.version, mode: self.mode.duplicate() }
    }
}

/// A [`Mode`] of any game.
pub(crate) trait AnyMode: Send {
    fn duplicate(&self) -> Box<dyn AnyMode>;
    fn card(&self) -> &Card;
    fn controls(&self) -> Vec<Control<ActionId>>;
    fn action_names(&self) -> Vec<&'static str>;
    fn apply_flag(&mut self, index: usize, value: &str) -> Result<(), Problem>;
    fn rules(&self) -> Value;
    fn set_rules(&mut self, rules: Value) -> Result<(), Problem>;
    fn start(&self, seed: Seed, version: u32) -> Box<dyn Running>;
    fn let_bot_play(
        &self,
        session: &mut Session,
        name: Option<&str>,
        limit: Millis,
    ) -> Result<(), Problem>;
}

struct ModeOf<G: Game>(Mode<G::Rules>);

impl<G: Game> AnyMode for ModeOf<G> {
    fn duplicate(&self) -> Box<dyn AnyMode> {
        Box::new(Self(self.0.clone()))
    }

    fn card(&self) -> &Card {
        &self.0.card
    }

    fn controls(&self) -> Vec<Control<ActionId>> {
        G::controls(&self.0.rules).into_iter().map(|control| control.map(action_id::<G>)).collect()
    }

    fn action_names(&self) -> Vec<&'static str> {
        G::ACTIONS.iter().map(|(name, _)| *name).collect()
    }

    fn apply_flag(&mut self, index: usize, value: &str) -> Result<(), Problem> {
        self.0.appliers[index](&mut self.0.rules, value)?;
        G::check(&self.0.rules)
    }

    fn rules(&self) -> Value {
        serde_json::to_value(&self.0.rules).expect("a game's rules serialize as JSON")
    }

    fn set_rules(&mut self, rules: Value) -> Result<(), Problem> {
        self.0.rules = serde_path_to_error::deserialize(rules).map_err(|error| {
            let (field, why) = (quote(&error.path().to_string()), error.inner());
            Problem::new(text!("{field} is wrong: {why}", "{field} 값이 잘못되었습니다: {why}"))
        })?;
        G::check(&self.0.rules)
    }

    fn start(&self, seed: Seed, version: u32) -> Box<dyn Running> {
        Box::new(G::start(&Setup { rules: self.0.rules.clone(), seed, version }))
    }

    fn let_bot_play(
        &self,
        session: &mut Session,
        name: Option<&str>,
        limit: Millis,
    ) -> Result<(), Problem> {
        let mut bots = G::bots(&self.0.rules);
        if bots.is_empty() {
            let mode = self.0.card.name;
            let cause = text!("no bot plays the mode {mode}", "{mode} 모드를 하는 봇은 없습니다");
            return Err(Problem::new(cause));
        }
        let name = name.unwrap_or(bots[0].name);
        let Some(kind) = bots.iter_mut().find(|kind| same_word(kind.name, name)) else {
            let known = bots.iter().map(|kind| kind.name);
            return Err(Problem::unknown(&Text::new("bot", "봇"), name, known));
        };
        session.hand_to(kind.bot.as_mut(), limit);
        Ok(())
    }
}
