//! How held keys act: the flags that games mark as the player's own.

use oraksil_engine::{Cabinet, Choice, Flag, Playable, Problem, Text};

/// A handling flag, with a mode that can judge its values.
pub(super) struct Knob {
    pub(super) flag: Flag,
    pub(super) choice: Choice,
    mode: Playable,
}

impl Knob {
    /// Those of all the games, each name once.
    pub(super) fn all(cabinets: &[Cabinet]) -> Vec<Self> {
        let mut knobs = Vec::<Self>::new();
        for mode in cabinets.iter().flat_map(Cabinet::modes) {
            for flag in mode.flags() {
                if let Some(choice) = &flag.handling
                    && knobs.iter().all(|knob| knob.flag.name != flag.name)
                {
                    knobs.push(Self {
                        flag: flag.clone(),
                        choice: choice.clone(),
                        mode: mode.clone(),
                    });
                }
            }
        }
        knobs
    }

    pub(super) fn usual(&self) -> &str {
        &self.choice.values[self.choice.usual].0
    }

    /// A value as the screen shows it.
    pub(super) fn shown(&self, word: &str) -> Text {
        let offered = self.choice.values.iter().find(|(value, _)| value == word);
        offered.map_or_else(|| word.to_owned().into(), |(_, label)| label.clone())
    }

    /// The offered value next to `word`, which may itself be one that someone typed.
    pub(super) fn beside(&self, word: &str, is_forward: bool) -> &str {
        let values = &self.choice.values;
        let number = |word: &str| word.parse::<u32>().ok();
        let place = match (values.iter().position(|(value, _)| value == word), number(word)) {
            (Some(place), _) if is_forward => place + 1,
            (Some(place), _) => place.saturating_sub(1),
            (None, Some(typed)) => {
                let is_less = |value: &str| number(value).is_some_and(|value| value < typed);
                let less = values.iter().filter(|(value, _)| is_less(value)).count();
                less.saturating_sub(usize::from(!is_forward))
            }
            (None, None) => self.choice.usual,
        };
        &values[place.min(values.len() - 1)].0
    }
}

/// The values that the player has changed, by the flags' names.
#[derive(Default)]
pub(super) struct Handling(Vec<(&'static str, String)>);

impl Handling {
    pub(super) fn word<'a>(&'a self, knob: &'a Knob) -> &'a str {
        let given = self.0.iter().find(|(name, _)| *name == knob.flag.name);
        given.map_or(knob.usual(), |(_, word)| word)
    }

    pub(super) fn set(&mut self, knob: &Knob, word: &str) -> Result<(), Problem> {
        let word = word.trim().to_lowercase();
        knob.mode.clone().with(knob.flag.name, &word)?;
        self.0.retain(|(name, _)| *name != knob.flag.name);
        self.0.extend((word != knob.usual()).then_some((knob.flag.name, word)));
        Ok(())
    }

    pub(super) fn apply(&self, mode: Playable) -> Playable {
        self.0.iter().fold(mode, |mode, (name, word)| {
            let takes_it = |flag: &Flag| flag.name == *name && flag.handling.is_some();
            if mode.flags().iter().any(takes_it) {
                // Another game may have a flag of this name, and other limits.
                mode.clone().with_usual(name, word).unwrap_or(mode)
            } else {
                mode
            }
        })
    }
}
