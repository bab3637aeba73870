//! The items: one weapon in hand, a few tools in the pack, and charms from shrines.
//! Tools take effect in `world/tools.rs`, weapons and charms where the rule that they bend is.

use oraksil_engine::Text;

use crate::art::{Look, items as art};

/// How a thing is shown, named and explained.
pub(crate) struct Label {
    pub(crate) look: &'static Look,
    pub(crate) name: Text,
    pub(crate) rule: Text,
}

impl Label {
    pub(crate) const fn new(look: &'static Look, name: Text, rule: Text) -> Self {
        Self { look, name, rule }
    }
}

pub(crate) struct WeaponRow {
    pub(crate) label: Label,
    pub(crate) damage: i32,
    /// Its chance to hit, in percent.
    pub(crate) aim: i32,
}

pub(crate) struct ToolRow {
    pub(crate) label: Label,
    pub(crate) reach: Reach,
    /// How often it is found, beside the others.
    pub(crate) share: usize,
}

/// What a tool is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The hero.
    Own,
    /// All within so many steps of the hero.
    Around(i32),
    /// All within so many steps of a cell in sight.
    Thrown(i32),
    /// A monster in sight.
    Foe,
    /// A free cell in sight.
    Ground,
}

table!(Weapon: WeaponRow {
    Ladle => WeaponRow {
        label: Label::new(&art::LADLE, Text::new("ladle", "국자"), Text::new(
            "A bathhouse ladle. Better than bare hands.",
            "온천에서 쓰던 국자. 맨손보다는 낫다.",
        )),
        damage: 2, aim: 90,
    },
    Spear => WeaponRow {
        label: Label::new(&art::SPEAR, Text::new("spear", "창"), Text::new(
            "Reaches 2 cells, and runs through both.",
            "2칸까지 닿고, 두 칸을 한꺼번에 꿰뚫는다.",
        )),
        damage: 3, aim: 75,
    },
    Sword => WeaponRow {
        label: Label::new(&art::SWORD, Text::new("sword", "환도"), Text::new(
            "A step toward a foe 2 cells away strikes it too.",
            "2칸 앞의 적에게 다가서면 그 걸음에 벤다.",
        )),
        damage: 3, aim: 85,
    },
    MoonBlade => WeaponRow {
        label: Label::new(&art::MOON_BLADE, Text::new("moon blade", "월도"), Text::new(
            "Each blow sweeps all 8 cells around you.",
            "한 번 휘두르면 둘레 8칸을 모두 벤다.",
        )),
        damage: 3, aim: 90,
    },
    Flail => WeaponRow {
        label: Label::new(&art::FLAIL, Text::new("flail", "도리깨"), Text::new(
            "One hit in three stuns for a turn.",
            "맞히면 세 번에 한 번은 적을 1턴 기절시킨다.",
        )),
        damage: 3, aim: 90,
    },
    Club => WeaponRow {
        label: Label::new(&art::CLUB, Text::new("dokkaebi club", "도깨비방망이"), Text::new(
            "Sends an unhurt foe flying 3 cells.",
            "아직 멀쩡한 적을 치면 3칸 날려 보낸다.",
        )),
        damage: 3, aim: 85,
    },
    Knife => WeaponRow {
        label: Label::new(&art::KNIFE, Text::new("silver knife", "은장도"), Text::new(
            "Does 4 times the damage to the unaware and the stunned.",
            "방심하거나 기절한 적에게는 피해가 4배다.",
        )),
        damage: 2, aim: 100,
    },
    Axe => WeaponRow {
        label: Label::new(&art::AXE, Text::new("golden axe", "금도끼"), Text::new(
            "Heavy and wild, so best on foes that cannot dodge.",
            "무겁고 잘 빗나간다. 피하지 못하는 적에게 제격이다.",
        )),
        damage: 5, aim: 60,
    },
});

table!(Tool: ToolRow {
    RiceCake => ToolRow {
        label: Label::new(&art::RICE_CAKE, Text::new("rice cake", "떡"), Text::new(
            "Restores 6 health and cures venom.",
            "체력을 6 되찾고 독을 푼다.",
        )),
        reach: Reach::Own, share: 3,
    },
    Ginseng => ToolRow {
        label: Label::new(&art::GINSENG, Text::new("wild ginseng", "산삼"), Text::new(
            "Raises your greatest health by 2 for good, and restores 4.",
            "최대 체력이 영구히 2 늘고, 체력을 4 되찾는다.",
        )),
        reach: Reach::Own, share: 1,
    },
    RiceWine => ToolRow {
        label: Label::new(&art::RICE_WINE, Text::new("rice wine", "막걸리"), Text::new(
            "For 10 turns your blows do 2 more damage.",
            "10턴 동안 공격의 피해가 2 늘어난다.",
        )),
        reach: Reach::Own, share: 2,
    },
    Hat => ToolRow {
        label: Label::new(&art::HAT, Text::new("dokkaebi hat", "도깨비감투"), Text::new(
            "Nothing sees you for 12 turns, or until you strike.",
            "12턴 동안, 또는 공격할 때까지 아무도 나를 보지 못한다.",
        )),
        reach: Reach::Own, share: 2,
    },
    Persimmon => ToolRow {
        label: Label::new(&art::PERSIMMON, Text::new("persimmon", "곶감"), Text::new(
            "What tigers dread: monsters within 6 steps flee for 8 turns.",
            "호랑이도 무서워한다. 6걸음 안의 요괴가 8턴 동안 달아난다.",
        )),
        reach: Reach::Around(6), share: 2,
    },
    Gong => ToolRow {
        label: Label::new(&art::GONG, Text::new("gong", "징"), Text::new(
            "Stuns all within 3 steps for 4 turns, but is heard far off.",
            "3걸음 안의 요괴를 4턴 기절시키지만, 소리가 멀리 퍼진다.",
        )),
        reach: Reach::Around(3), share: 2,
    },
    Fan => ToolRow {
        label: Label::new(&art::FAN, Text::new("leaf fan", "파초선"), Text::new(
            "Hurls each monster within 3 steps back 5 cells, and clears the air.",
            "3걸음 안의 요괴를 5칸 날리고, 불과 안개를 걷어 낸다.",
        )),
        reach: Reach::Around(3), share: 2,
    },
    RedBottle => ToolRow {
        label: Label::new(&art::RED_BOTTLE, Text::new("red bottle", "빨간 병"), Text::new(
            "Bursts for 3 damage and leaves a fire. Gas explodes.",
            "터지며 피해 3을 주고 불바다를 만든다. 독안개는 폭발한다.",
        )),
        reach: Reach::Thrown(1), share: 3,
    },
    BlueBottle => ToolRow {
        label: Label::new(&art::BLUE_BOTTLE, Text::new("blue bottle", "파란 병"), Text::new(
            "Floods the ground, and stuns those it soaks for 3 turns.",
            "물바다를 만들고, 휩쓸린 요괴를 3턴 기절시킨다.",
        )),
        reach: Reach::Thrown(2), share: 2,
    },
    WhiteBottle => ToolRow {
        label: Label::new(&art::WHITE_BOTTLE, Text::new("white bottle", "하얀 병"), Text::new(
            "Reeds spring up, and snare monsters for 8 turns. They burn well.",
            "갈대가 솟아 요괴를 8턴 묶는다. 불에 잘 탄다.",
        )),
        reach: Reach::Thrown(2), share: 2,
    },
    Chili => ToolRow {
        label: Label::new(&art::CHILI, Text::new("chili bomb", "고춧가루"), Text::new(
            "Makes a cloud of choking gas, which fire explodes.",
            "숨 막히는 독안개를 피운다. 불이 닿으면 폭발한다.",
        )),
        reach: Reach::Thrown(2), share: 2,
    },
    Thunder => ToolRow {
        label: Label::new(&art::THUNDER, Text::new("thunder seal", "벼락 부적"), Text::new(
            "Lightning for 6 damage, to all in the same water too.",
            "벼락으로 피해 6을 준다. 같은 물에 있는 모두가 맞는다.",
        )),
        reach: Reach::Foe, share: 3,
    },
    Slumber => ToolRow {
        label: Label::new(&art::SLUMBER, Text::new("slumber seal", "잠 부적"), Text::new(
            "Puts a monster to sleep: for 10 turns no sight or sound wakes it.",
            "요괴 하나를 재운다. 10턴 동안은 건드리지 않으면 깨지 않는다.",
        )),
        reach: Reach::Foe, share: 2,
    },
    Stride => ToolRow {
        label: Label::new(&art::STRIDE, Text::new("stride seal", "축지 부적"), Text::new(
            "Takes you at once to any cell that you see.",
            "땅을 접어, 보이는 칸 어디로든 단숨에 간다.",
        )),
        reach: Reach::Ground, share: 2,
    },
});

table!(Charm: Label {
    Garlic => Label::new(&art::GARLIC, Text::new("bear's garlic", "웅녀의 마늘"), Text::new(
        "Your greatest health rises by 5.",
        "최대 체력이 5 늘어난다.",
    )),
    Claw => Label::new(&art::CLAW, Text::new("tiger claw", "범 발톱"), Text::new(
        "At half health or less, your blows do 2 more damage.",
        "체력이 절반 이하일 때 공격의 피해가 2 늘어난다.",
    )),
    Whetstone => Label::new(&art::WHETSTONE, Text::new("whetstone", "숫돌"), Text::new(
        "Your blows do 2 more damage to unhurt foes.",
        "아직 멀쩡한 적에게 주는 피해가 2 늘어난다.",
    )),
    Shell => Label::new(&art::SHELL, Text::new("turtle shell", "거북 등딱지"), Text::new(
        "Monsters' chance to hit you falls by 15 points.",
        "요괴의 명중률이 15%p 낮아진다.",
    )),
    Burr => Label::new(&art::BURR, Text::new("chestnut burr", "밤송이"), Text::new(
        "Whatever hits you from the next cell takes 1 damage.",
        "바로 옆에서 나를 때린 요괴가 피해 1을 입는다.",
    )),
    Bead => Label::new(&art::BEAD, Text::new("fox bead", "여우 구슬"), Text::new(
        "Every second monster that dies restores 1 health.",
        "요괴가 둘 죽을 때마다 체력을 1 되찾는다.",
    )),
    Flower => Label::new(&art::FLOWER, Text::new("breath flower", "숨살이꽃"), Text::new(
        "Once, it brings you back from death with full health.",
        "죽어도 한 번은 온전한 몸으로 되살아난다.",
    )),
    Gourd => Label::new(&art::GOURD, Text::new("gourd", "표주박"), Text::new(
        "Your splash is ready again in 5 turns, not 15.",
        "물벼락이 15턴이 아니라 5턴 만에 다시 찬다.",
    )),
    Cauldron => Label::new(&art::CAULDRON, Text::new("cauldron", "가마솥"), Text::new(
        "Your splash scalds for 3 damage.",
        "물벼락이 펄펄 끓어 피해 3을 준다.",
    )),
    Pelt => Label::new(&art::PELT, Text::new("fire-rat pelt", "불쥐 가죽"), Text::new(
        "Fire cannot hurt you, and it flares where your splash drops a foe.",
        "불에 다치지 않는다. 물벼락에 밀려난 적의 자리에 불길이 솟는다.",
    )),
    Mask => Label::new(&art::MASK, Text::new("laughing mask", "하회탈"), Text::new(
        "Gas and venom cannot hurt you, and your splash leaves gas.",
        "독안개와 독에 다치지 않는다. 물벼락이 독안개를 남긴다.",
    )),
    Socks => Label::new(&art::SOCKS, Text::new("quilted socks", "누비 버선"), Text::new(
        "Sleepers never wake at the sight of you, nor at your fights.",
        "잠든 요괴가 내 모습에도, 싸우는 소리에도 깨지 않는다.",
    )),
    Robe => Label::new(&art::ROBE, Text::new("winged robe", "날개옷"), Text::new(
        "You float over water, chasms and traps, and no web holds you.",
        "물과 낭떠러지와 함정 위를 떠다니고, 거미줄에도 묶이지 않는다.",
    )),
    Pouch => Label::new(&art::POUCH, Text::new("lucky pouch", "복주머니"), Text::new(
        "One time in three, a tool that you use is not used up.",
        "도구를 써도 세 번에 한 번은 없어지지 않는다.",
    )),
});
