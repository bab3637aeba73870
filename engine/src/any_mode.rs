//! A mode with its game's type hidden.

use serde_json::Value;

use crate::cabinet::same_word;
use crate::mode::Card;
use crate::problem::clipped;
use crate::running::{Running, action_id};
use crate::{
    ActionId, AnyPartner, Control, Game, Millis, Mode, Problem, Race, Seed, Session, Setup, Text,
    quote, text,
};

/// Which of a game's bots is to play.
#[derive(Clone, Copy)]
pub(crate) enum BotPick<'a> {
    First,
    Named(&'a str),
    ForShow,
}

/// A [`Mode`] of any game.
pub(crate) trait AnyMode: Send {
    fn duplicate(&self) -> Box<dyn AnyMode>;
    fn card(&self) -> &Card;
    fn controls(&self) -> Vec<Control<ActionId>>;
    fn action_names(&self) -> Vec<&'static str>;
    fn apply_flag(&mut self, index: usize, value: &str) -> Result<(), Problem>;
    fn rules(&self) -> Value;
    fn usual_rules(&self) -> Value;
    fn race(&self) -> Option<Race>;
    fn partner(&self) -> Option<AnyPartner>;
    fn restore(&self, state: Value) -> Result<Box<dyn Running>, Problem>;
    fn set_rules(&mut self, rules: Value) -> Result<(), Problem>;
    fn start(&self, seed: Seed, version: u32) -> Box<dyn Running>;
    fn let_bot_play(
        &self,
        session: &mut Session,
        pick: BotPick,
        limit: Millis,
    ) -> Result<(), Problem>;
}

impl Clone for Box<dyn AnyMode> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

pub(crate) struct ModeOf<G: Game>(pub(crate) Mode<G::Rules>);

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

    fn usual_rules(&self) -> Value {
        let usual = G::modes().into_iter().find(|mode| mode.card.name == self.0.card.name);
        Self(usual.expect("a game's modes are always the same")).rules()
    }

    fn race(&self) -> Option<Race> {
        G::race(&self.0.rules)
    }

    fn partner(&self) -> Option<AnyPartner> {
        G::partner(&self.0.rules).map(AnyPartner::of)
    }

    fn restore(&self, state: Value) -> Result<Box<dyn Running>, Problem> {
        let game: G = serde_json::from_value(state).map_err(|error| {
            let why = clipped(&error);
            Problem::new(text!("the state is wrong: {why}", "상태가 잘못되었습니다: {why}"))
        })?;
        Ok(Box::new(game))
    }

    fn set_rules(&mut self, rules: Value) -> Result<(), Problem> {
        self.0.rules = serde_path_to_error::deserialize(rules).map_err(|error| {
            let (field, why) = (quote(&error.path().to_string()), clipped(error.inner()));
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
        pick: BotPick,
        limit: Millis,
    ) -> Result<(), Problem> {
        let mut bots = G::bots(&self.0.rules);
        if bots.is_empty() {
            let mode = self.0.card.name;
            let cause = text!("no bot plays the mode {mode}", "{mode} 모드를 하는 봇은 없습니다");
            return Err(Problem::new(cause));
        }
        let index = match pick {
            BotPick::First => 0,
            BotPick::ForShow => bots.iter().position(|kind| kind.is_for_show).unwrap_or(0),
            BotPick::Named(name) => {
                let known = || bots.iter().map(|kind| kind.name);
                let index = known().position(|known| same_word(known, name));
                index.ok_or_else(|| Problem::unknown(&Text::new("bot", "봇"), name, known()))?
            }
        };
        session.hand_to(bots[index].bot.as_mut(), limit);
        Ok(())
    }
}
