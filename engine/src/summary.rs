use crate::{Millis, Text};

/// What the results screen shows. All of it has 16 rows of 60 columns to fit in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// Stands in place of "Game Over" or "You Win!".
    pub headline: Option<Text>,
    /// Sentences on how it went, each wrapped as a paragraph.
    pub story: Vec<Text>,
    /// Names and values, the one that matters most first. More than four stand in two columns.
    pub figures: Vec<(Text, Text)>,
    /// A chart, which takes five rows.
    pub chart: Option<Chart>,
    /// How long the game's own ending shows before the results cover it. A key cuts it short.
    pub delay: Millis,
    /// Whether a lost game is to look and sound like a win, because a second player won it.
    pub cheers: bool,
}

impl Summary {
    /// An empty summary.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the [`headline`](field@Self::headline).
    pub fn headline(self, headline: Text) -> Self {
        Self { headline: Some(headline), ..self }
    }

    /// Adds to the [`story`](Self::story).
    pub fn sentence(mut self, sentence: Text) -> Self {
        self.story.push(sentence);
        self
    }

    /// Adds to the [`figures`](Self::figures).
    pub fn figure(mut self, name: Text, value: impl Into<Text>) -> Self {
        self.figures.push((name, value.into()));
        self
    }

    /// Sets the [`chart`](field@Self::chart).
    pub fn chart(self, caption: Text, values: Vec<u32>) -> Self {
        Self { chart: Some(Chart { caption, values }), ..self }
    }

    /// Sets the [`delay`](field@Self::delay).
    pub fn delay(self, delay: Millis) -> Self {
        Self { delay, ..self }
    }
}

/// Bars from left to right, scaled so that the highest fills the chart.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chart {
    /// What the bars measure, and the value of the highest.
    pub caption: Text,
    /// The height of each bar, in any unit.
    pub values: Vec<u32>,
}
