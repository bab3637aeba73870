use crate::running::Running;
use crate::{Canvas, Game, Text};

/// What a game's coach [says](Game::review) of one step.
pub struct Remark<G> {
    cost: u32,
    words: Text,
    better: G,
}

impl<G: Game> Remark<G> {
    /// `cost` is how much worse the step was than the best, in hundredths of the game's own unit.
    /// `better` is a game whose drawing shows the best.
    pub fn new(cost: u32, words: Text, better: G) -> Self {
        Self { cost, words, better }
    }
}

/// A [`Remark`] of any game.
pub struct Verdict {
    cost: u32,
    words: Text,
    better: Box<dyn Running>,
}

impl<G: Game> From<Remark<G>> for Verdict {
    fn from(Remark { cost, words, better }: Remark<G>) -> Self {
        Self { cost, words, better: Box::new(better) }
    }
}

impl Verdict {
    /// How much worse the step was than the best. Zero is no fault.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// What the coach says.
    pub fn words(&self) -> &Text {
        &self.words
    }

    /// Draws the game with the better step in it.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.better.draw(canvas);
    }
}
