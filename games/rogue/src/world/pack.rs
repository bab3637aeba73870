//! The tools that the hero carries. Each keeps its slot, and so its key, until it is gone.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::tables::Tool;

pub(crate) const PACK_SIZE: usize = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pack([Option<Tool>; PACK_SIZE]);

impl Pack {
    pub(super) fn of(tools: &[Tool]) -> Self {
        Self(std::array::from_fn(|slot| tools.get(slot).copied()))
    }

    pub(crate) fn get(&self, slot: usize) -> Option<Tool> {
        *self.0.get(slot)?
    }

    /// Each tool, with its slot.
    pub(crate) fn tools(&self) -> impl Iterator<Item = (usize, Tool)> {
        (0..PACK_SIZE).filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub(crate) fn slot_of(&self, tool: Tool) -> Option<usize> {
        self.0.iter().position(|&held| held == Some(tool))
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Puts a tool in the first free slot, and says whether there was one.
    pub(super) fn put(&mut self, tool: Tool) -> bool {
        self.0.iter_mut().find(|slot| slot.is_none()).map(|slot| slot.insert(tool)).is_some()
    }

    pub(super) fn take(&mut self, slot: usize) -> Tool {
        let tool = self[slot];
        self.0[slot] = None;
        tool
    }
}

impl Index<usize> for Pack {
    type Output = Tool;

    fn index(&self, slot: usize) -> &Tool {
        self.0[slot].as_ref().expect("only a slot with a tool is aimed or chosen")
    }
}
