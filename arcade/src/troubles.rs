use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oraksil_engine::Text;

/// What could not be kept or read. Any thread may add to it, and the player is told each once.
#[derive(Clone, Default)]
pub(crate) struct Troubles(Arc<Mutex<Vec<Text>>>);

impl Troubles {
    pub(crate) fn report(&self, trouble: Text) {
        let mut known = self.lock();
        if !known.contains(&trouble) {
            known.push(trouble);
        }
    }

    pub(crate) fn nth(&self, index: usize) -> Option<Text> {
        self.lock().get(index).cloned()
    }

    pub(crate) fn all(&self) -> Vec<Text> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Text>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
