//! The missions of the journey, and how far a player has come with them.

use oraksil_engine::Text;

use crate::character::Character;
use crate::journey::Stat::{
    Coins, Drums, Gaps, Gates, Metres, Multiplier, NearMisses, Pouches, Roofs, Score, Stage,
};
use crate::journey::{Stat, Tally};

pub(crate) const AT_A_TIME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mission {
    stat: Stat,
    pub(crate) goal: u64,
    scope: Scope,
    english: &'static str,
    korean: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    OneRun,
    /// Every run counts, from when the mission opens.
    AllRuns,
}

const fn in_one_run(goal: u64, stat: Stat, english: &'static str, korean: &'static str) -> Mission {
    Mission { stat, goal, scope: Scope::OneRun, english, korean }
}

const fn in_all(goal: u64, stat: Stat, english: &'static str, korean: &'static str) -> Mission {
    Mission { stat, goal, scope: Scope::AllRuns, english, korean }
}

/// In the order in which they open. Profiles are summed from old records, so a change here changes
/// what players have unlocked. Add new missions at the end.
const MISSIONS: [Mission; 24] = [
    in_one_run(30, Coins, "Collect 30 coins", "엽전 30개 모으기"),
    in_one_run(2, Stage, "Reach Suncheon Reeds", "순천만 갈대밭 도착"),
    in_one_run(3, NearMisses, "Make 3 near misses", "아슬아슬 3번"),
    in_all(12, Gaps, "12 gaps in all", "끊긴 길 누적 12번"),
    in_one_run(1, Pouches, "Catch a lucky pouch", "복주머니 잡기"),
    in_one_run(3, Multiplier, "Reach multiplier x3", "배수 x3 만들기"),
    in_one_run(4, Stage, "Reach Jeonju Roofs", "전주 한옥마을 도착"),
    in_all(500, Coins, "500 coins in all", "엽전 누적 500개"),
    in_one_run(3_000, Score, "Score 3000", "3000점 얻기"),
    in_all(10, Roofs, "10 roofs in all", "지붕 착지 누적 10번"),
    in_one_run(12, NearMisses, "Make 12 near misses", "아슬아슬 12번"),
    in_one_run(5, Stage, "Reach Suwon Walls", "수원 화성 도착"),
    in_all(20, Gates, "20 gates in all", "문 통과 누적 20번"),
    in_one_run(5, Multiplier, "Reach multiplier x5", "배수 x5 만들기"),
    in_all(5_000, Metres, "5000 m in all", "누적 5000 m"),
    in_one_run(6, Pouches, "Catch 6 lucky pouches", "복주머니 6개 잡기"),
    in_one_run(7, Stage, "Reach Seoul at Night", "서울 도착"),
    in_all(15, Drums, "15 drums in all", "북 밟기 누적 15번"),
    in_one_run(400, Coins, "Collect 400 coins", "엽전 400개 모으기"),
    in_one_run(12_000, Score, "Score 12000", "12000점 얻기"),
    in_one_run(8, Stage, "Finish the first lap", "한 바퀴 완주"),
    in_one_run(50, NearMisses, "Make 50 near misses", "아슬아슬 50번"),
    in_one_run(3_000, Metres, "Run 3000 m", "3000 m 달리기"),
    in_one_run(30_000, Score, "Score 30000", "30000점 얻기"),
];

impl Mission {
    pub(crate) fn title(self) -> Text {
        Text::new(self.english, self.korean)
    }

    /// Which runs count for it.
    pub(crate) fn condition(self) -> Text {
        match self.scope {
            Scope::OneRun => Text::new("Do it in one run.", "한 판 안에 해내야 합니다."),
            Scope::AllRuns => Text::new(
                "Your runs add up, from when this mission opens.",
                "임무가 열린 뒤에 달린 판을 모두 합칩니다.",
            ),
        }
    }

    /// How it is done.
    pub(crate) fn advice(self) -> Text {
        match self.stat {
            Coins => Text::new(
                "Coins hang along the boldest way through. Follow their arc.",
                "엽전은 가장 과감한 길을 따라 걸려 있습니다. 그 곡선대로 뛰세요.",
            ),
            Pouches => Text::new(
                "A lucky pouch hangs where it takes a risk to get it.",
                "복주머니는 위험을 무릅써야 닿는 곳에 걸려 있습니다.",
            ),
            NearMisses | Multiplier | Score => Text::new(
                "Jump or duck at the last moment. Each near miss raises the multiplier.",
                "마지막 순간에 뛰거나 숙이세요. 아슬아슬하게 피할 때마다 배수가 오릅니다.",
            ),
            Gaps => Text::new("Gaps begin in Suncheon.", "끊긴 길은 순천만부터 나옵니다."),
            Roofs => Text::new("Roofs begin in Jeonju.", "지붕은 전주부터 나옵니다."),
            Gates => Text::new("Gates begin in Suwon.", "문은 수원부터 나옵니다."),
            Drums => Text::new("Drums begin in Seoul.", "북은 서울부터 나옵니다."),
            Stage | Metres | Stat::Obstacles => Text::new(
                "To go far, leave the coins and jump in good time.",
                "멀리 가려면 엽전은 포기하고 여유 있게 뛰세요.",
            ),
        }
    }
}

/// A mission, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissionProgress {
    pub(crate) mission: Mission,
    /// The total so far, or the best of one run. It stops at the goal.
    pub(crate) count: u64,
}

impl MissionProgress {
    /// With the run that has counted `tally`. A mission of one run counts only that run.
    pub(crate) fn after(self, tally: &Tally) -> Self {
        let Mission { stat, goal, scope, .. } = self.mission;
        let earlier = if scope == Scope::AllRuns { self.count } else { 0 };
        Self { count: (earlier + tally[stat]).min(goal), ..self }
    }

    pub(crate) fn is_done(self) -> bool {
        self.count >= self.mission.goal
    }

    pub(crate) fn fraction(self) -> String {
        // A run starts with these at 1, so the count must not differ before the first run.
        let least = u64::from(matches!(self.mission.stat, Stage | Multiplier));
        format!("{}/{}", self.count.max(least), self.mission.goal)
    }
}

/// The sum of a player's journeys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// One for each of [`MISSIONS`].
    counts: [u64; MISSIONS.len()],
    /// The furthest of any run, on any seed.
    pub(crate) best_metres: u64,
    pub(crate) best_stage: u64,
}

impl Profile {
    /// Only the missions that were open when the run began gain from it.
    pub(crate) fn add(&mut self, tally: &Tally) {
        let before = *self;
        let open = before.missions().enumerate().filter(|(_, progress)| !progress.is_done());
        for (index, progress) in open.take(AT_A_TIME) {
            self.counts[index] = progress.after(tally).count.max(progress.count);
        }
        self.best_metres = self.best_metres.max(tally[Metres]);
        self.best_stage = self.best_stage.max(tally[Stage]);
    }

    pub(crate) fn missions(&self) -> impl Iterator<Item = MissionProgress> {
        MISSIONS
            .iter()
            .zip(&self.counts)
            .map(|(&mission, &count)| MissionProgress { mission, count })
    }

    pub(crate) fn open_missions(&self) -> impl Iterator<Item = MissionProgress> {
        self.missions().filter(|progress| !progress.is_done()).take(AT_A_TIME)
    }

    /// How many more missions unlock a runner.
    pub(crate) fn missions_until(&self, character: Character) -> usize {
        let done = self.missions().filter(|progress| progress.is_done()).count();
        character.missions_needed().saturating_sub(done)
    }
}

#[cfg(test)]
mod tests {
    use oraksil_engine::{Lang, width};

    use super::*;

    #[test]
    fn starting_a_run_changes_no_count() {
        let mut tally = Tally::default();
        (tally[Stage], tally[Multiplier]) = (1, 1);
        for progress in Profile::default().missions() {
            assert_eq!(progress.after(&tally).fraction(), progress.fraction());
        }
    }

    #[test]
    fn a_title_names_its_goal_and_fits_a_row_with_its_count() {
        /// What a page's list has room for at 80 columns.
        const ROW: i32 = 26;
        for mission in MISSIONS {
            let count = MissionProgress { mission, count: mission.goal }.fraction();
            for lang in [Lang::English, Lang::Korean] {
                let title = mission.title().get(lang).to_owned();
                assert!(width(&format!("{title} {count}")) <= ROW, "{title}");
                let is_counted = mission.stat != Stage && mission.goal > 1;
                assert!(!is_counted || title.contains(&mission.goal.to_string()), "{title}");
            }
        }
    }
}
