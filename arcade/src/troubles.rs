use std::sync::{Arc, Mutex};

use oraksil_engine::Text;

use crate::errands::locked;

/// What could not be kept or read. Any thread may add to it, and the player is told each once.
#[derive(Clone, Default)]
pub(crate) struct Troubles(Arc<Mutex<Vec<Text>>>);

impl Troubles {
    pub(crate) fn report(&self, trouble: Text) {
        let mut known = locked(&self.0);
        if !known.contains(&trouble) {
            known.push(trouble);
        }
    }

    pub(crate) fn nth(&self, index: usize) -> Option<Text> {
        locked(&self.0).get(index).cloned()
    }

    pub(crate) fn all(&self) -> Vec<Text> {
        locked(&self.0).clone()
    }
}
