//! The dungeon's content. Levels draw from these rows by their order, so a row added to a released
//! table changes every seed and needs a new rules version.

/// Makes an enum with a variant for each row, the list of them all, and the way to a row.
macro_rules! table {
    ($name:ident: $row:ty { $($variant:ident => $value:expr,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name {
            $($variant,)+
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(crate) fn row(self) -> &'static $row {
                static ROWS: &[$row] = &[$($value,)+];
                &ROWS[self as usize]
            }
        }
    };
}

mod items;
mod monsters;
mod regions;

pub(crate) use items::{Charm, Label, Reach, Tool, Weapon};
pub(crate) use monsters::{Gait, Kind};
pub(crate) use regions::{Layout, Region};
