//! All that differs between rules versions, besides the rows of the `tables`.
//!
//! A released version never changes. To change a number or a behaviour, give it a field here, set
//! that to the old value in `VERSION_1`, and override it in a new ruleset.

use crate::tables::Tool;
use crate::version::Version;

/// The depth of the last level, in every version.
pub(crate) const DEEPEST: u8 = 8;

impl Version {
    /// A version that only adds rows to tables has the ruleset of the one before it.
    pub(crate) fn ruleset(self) -> &'static Ruleset {
        RULESETS.iter().rfind(|ruleset| ruleset.since <= self).unwrap_or(&VERSION_1)
    }
}

pub(crate) struct Ruleset {
    since: Version,
    pub(crate) recording: Recording,
    pub(crate) blocked_hunters: BlockedHunters,
    pub(crate) descent: Descent,
    pub(crate) hero_rules: HeroRules,
    pub(crate) charging: Charging,
    pub(crate) incense_supply: IncenseSupply,
    /// With four heroes, each has their own instead.
    pub(crate) starting_health: i32,
    /// The turns before the reaper comes: on each level, or at the start of the run.
    pub(crate) incense: u32,
    /// How many groups of monsters each depth has, besides the shrine's guards or the imugi.
    pub(crate) monster_groups: [usize; DEEPEST as usize],
    /// How many more monsters roam each depth alone.
    pub(crate) wanderers: [usize; DEEPEST as usize],
    /// The health that ordinary monsters gain with each level below the first, in percent.
    pub(crate) health_per_level: i32,
    /// The depths that have a weapon rack.
    pub(crate) weapon_depths: &'static [u8],
    /// The depths on which three monsters guard the shrine.
    pub(crate) guarded_depths: &'static [u8],
    /// One of these lies by the entrance of each such depth, to deal with the guards.
    pub(crate) crowd_tools: &'static [Tool],
}

/// What a replay holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recording {
    /// Every key and click. What each one does in menus and walks is then part of the rules.
    Keys,
    /// Only what the hero does, so the interface is free to change.
    Commands,
}

/// What a hunter does when its shortest way is blocked by a monster that is not going to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BlockedHunters {
    /// It waits, unless another way is nearly as short.
    Wait,
    /// It takes another way, however long.
    GoAround,
}

/// How one level leads to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Descent {
    /// By one stair, through regions that differ only in their ground.
    Straight,
    /// By either of two stairs, through regions that have rules and monsters of their own.
    Branching,
}

/// The rules on the hero's side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeroRules {
    /// The keeper alone.
    Keeper,
    /// Four heroes, with allies, vows and bargains.
    FourHeroes,
}

/// When a step toward a foe also strikes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Charging {
    /// With the sword, at a foe straight ahead, for the usual damage.
    SwordOnly,
    /// With any weapon, at any foe that comes in reach, for more damage.
    AnyWeapon,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IncenseSupply {
    /// Each level has the same amount, and what is left over is lost.
    PerLevel,
    /// One amount lasts the whole run. Each level adds to it, and bargains cost some.
    PerRun,
}

/// Oldest first.
const RULESETS: &[Ruleset] = &[VERSION_1, VERSION_2, VERSION_3];

const VERSION_1: Ruleset = Ruleset {
    since: Version::FIRST,
    recording: Recording::Keys,
    blocked_hunters: BlockedHunters::Wait,
    descent: Descent::Straight,
    hero_rules: HeroRules::Keeper,
    charging: Charging::SwordOnly,
    incense_supply: IncenseSupply::PerLevel,
    starting_health: 14,
    incense: 350,
    monster_groups: [4, 6, 12, 10, 11, 9, 12, 6],
    wanderers: [0; DEEPEST as usize],
    health_per_level: 0,
    weapon_depths: &[2, 3, 5, 7],
    guarded_depths: &[2, 4, 6],
    crowd_tools: &[Tool::RedBottle, Tool::WhiteBottle, Tool::Gong, Tool::Chili],
};

const VERSION_2: Ruleset = Ruleset {
    since: Version(2),
    recording: Recording::Commands,
    blocked_hunters: BlockedHunters::GoAround,
    ..VERSION_1
};

const VERSION_3: Ruleset = Ruleset {
    since: Version(3),
    // The hero.
    hero_rules: HeroRules::FourHeroes,
    charging: Charging::AnyWeapon,
    incense_supply: IncenseSupply::PerRun,
    // The levels.
    descent: Descent::Branching,
    monster_groups: [6, 8, 10, 2, 10, 10, 11, 2],
    wanderers: [0, 3, 5, 4, 6, 6, 7, 7],
    health_per_level: 17,
    weapon_depths: &[2, 6],
    guarded_depths: &[3, 5, 7],
    ..VERSION_2
};
