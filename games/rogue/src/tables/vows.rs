//! Rules that a run takes on: the ladder of vows, and the daily's twists. Most take effect in
//! `world/setup.rs`.

use oraksil_engine::Text;
use serde::{Deserialize, Serialize};

/// A run under vow 3 keeps the first three of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Vow {
    Thrift,
    Crowds,
    Patience,
    Elders,
    Want,
    ShortBaths,
    Humility,
    Exposure,
    Frailty,
    Giants,
}

impl Vow {
    pub(crate) const ALL: [Self; 10] = [
        Self::Thrift,
        Self::Crowds,
        Self::Patience,
        Self::Elders,
        Self::Want,
        Self::ShortBaths,
        Self::Humility,
        Self::Exposure,
        Self::Frailty,
        Self::Giants,
    ];

    /// Its rung on the ladder, from 1.
    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Thrift => Text::new("Thrift", "절약"),
            Self::Crowds => Text::new("Crowds", "무리"),
            Self::Patience => Text::new("Patience", "인내"),
            Self::Elders => Text::new("Elders", "묵은 요괴"),
            Self::Want => Text::new("Want", "가난"),
            Self::ShortBaths => Text::new("Short baths", "짧은 목욕"),
            Self::Humility => Text::new("Humility", "겸손"),
            Self::Exposure => Text::new("Exposure", "빈틈"),
            Self::Frailty => Text::new("Frailty", "허약"),
            Self::Giants => Text::new("Giants", "거물"),
        }
    }

    pub(crate) fn rule(self) -> Text {
        let (english, korean) = match self {
            Self::Thrift => ("Each level gives 20 less incense.", "층마다 받는 향이 20 줄어든다."),
            Self::Crowds => {
                ("One more monster roams each level.", "층마다 요괴가 하나 더 돌아다닌다.")
            }
            Self::Patience => ("Your skill rests a turn longer.", "기술이 1턴 늦게 찬다."),
            Self::Elders => (
                "One monster on each level has half as much health again.",
                "층마다 요괴 하나의 체력이 1.5배가 된다.",
            ),
            Self::Want => {
                ("One tool fewer lies on each odd level.", "홀수 층에 놓인 도구가 하나 줄어든다.")
            }
            Self::ShortBaths => (
                "A bath restores half of your health at most.",
                "온천이 최대 체력의 절반까지만 되찾아 준다.",
            ),
            Self::Humility => (
                "Shrines offer two charms, not three.",
                "서낭당이 보물을 셋이 아니라 둘만 내놓는다.",
            ),
            Self::Exposure => {
                ("Monsters' chance to hit rises by 5 points.", "요괴의 명중률이 5%p 높아진다.")
            }
            Self::Frailty => ("You start with 1 less health.", "체력이 1 적은 채로 시작한다."),
            Self::Giants => {
                ("Bosses have a fifth more health.", "우두머리의 체력이 5분의 1 늘어난다.")
            }
        };
        Text::new(english, korean)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Twist {
    #[default]
    None,
    Cursed,
    Heirlooms,
    Market,
    Armed,
    Sleepless,
    Monsoon,
    Fortune,
}

impl Twist {
    pub(crate) const ALL: [Self; 8] = [
        Self::None,
        Self::Cursed,
        Self::Heirlooms,
        Self::Market,
        Self::Armed,
        Self::Sleepless,
        Self::Monsoon,
        Self::Fortune,
    ];

    /// Its word on the command line and in results.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Cursed => "cursed",
            Self::Heirlooms => "heirlooms",
            Self::Market => "market",
            Self::Armed => "armed",
            Self::Sleepless => "sleepless",
            Self::Monsoon => "monsoon",
            Self::Fortune => "fortune",
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::None => Text::new("No twist", "변수 없음"),
            Self::Cursed => Text::new("Cursed", "저주"),
            Self::Heirlooms => Text::new("Heirlooms", "가보"),
            Self::Market => Text::new("Market day", "장날"),
            Self::Armed => Text::new("One blade", "한 자루"),
            Self::Sleepless => Text::new("Sleepless", "불면"),
            Self::Monsoon => Text::new("Monsoon", "장마"),
            Self::Fortune => Text::new("Fortune", "목돈"),
        }
    }

    pub(crate) fn rule(self) -> Text {
        let (english, korean) = match self {
            Self::None => ("The usual rules.", "평소의 규칙 그대로다."),
            Self::Cursed => ("You start with a cursed charm.", "저주받은 보물을 지니고 시작한다."),
            Self::Heirlooms => (
                "You start with two charms, and 3 less health.",
                "보물 둘을 지니고, 체력이 3 적은 채로 시작한다.",
            ),
            Self::Market => ("Every level has two more bargains.", "층마다 거래가 둘 더 있다."),
            Self::Armed => (
                "You start with a fine weapon, and find no other.",
                "좋은 무기를 들고 시작하지만, 다른 무기는 나오지 않는다.",
            ),
            Self::Sleepless => (
                "No monster starts asleep, and your skill rests half as long.",
                "잠든 요괴가 없고, 기술이 두 배로 빨리 찬다.",
            ),
            Self::Monsoon => {
                ("Water stands wherever grass grew.", "풀이 자라던 곳마다 물이 고여 있다.")
            }
            Self::Fortune => {
                ("You get all your incense at the start.", "향을 처음에 한꺼번에 받는다.")
            }
        };
        Text::new(english, korean)
    }
}
