//! What the panel under the map says of a cell, an aim, a question or a menu entry.

mod aims;
mod cells;
mod entries;
mod questions;

use oraksil_engine::Lang;

use super::capitalized;
use crate::tables::{Label, Weapon};

/// A heading and a few paragraphs.
pub(crate) struct Card {
    pub(crate) title: String,
    /// Stands after the title, in second rank.
    pub(crate) note: String,
    pub(crate) body: Vec<String>,
    pub(crate) is_warning: bool,
}

impl Card {
    fn new(title: String, body: String) -> Self {
        Self { title, note: String::new(), body: vec![body], is_warning: false }
    }

    fn of(label: &Label, lang: Lang) -> Self {
        Self::new(capitalized(label.name.get(lang)), label.rule.get(lang).to_owned())
    }

    fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    fn and(mut self, paragraph: String) -> Self {
        self.body.push(paragraph);
        self
    }

    fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    fn weapon(weapon: Weapon, lang: Lang) -> Self {
        Self::of(&weapon.row().label, lang).noting(weapon_figures(weapon, lang))
    }
}

fn weapon_figures(weapon: Weapon, lang: Lang) -> String {
    let (damage, aim) = (weapon.row().damage, weapon.row().aim);
    say!(lang, "{aim}% to hit, {damage} damage", "명중 {aim}%, 피해 {damage}")
}
