//! The charms, which the hero keeps for the rest of a run. Most take effect in `world/charms.rs`,
//! and the others where the rule that they bend is.

use oraksil_engine::Text;

use super::Label;
use crate::art::items as art;

table!(Charm: Label {
    #[cfg(test)] Future since 99 => super::tests::LABEL,
    Garlic since 1 => Label::new(&art::GARLIC, Text::new("bear's garlic", "웅녀의 마늘"), Text::new(
        "Your greatest health rises by 5.",
        "최대 체력이 5 늘어난다.",
    )),
    Claw since 1 => Label::new(&art::CLAW, Text::new("tiger claw", "범 발톱"), Text::new(
        "At half health or less, your blows do 2 more damage.",
        "체력이 절반 이하일 때 공격의 피해가 2 늘어난다.",
    )),
    Whetstone since 1 until 2 => Label::new(&art::WHETSTONE, Text::new("whetstone", "숫돌"), Text::new(
        "Your blows do 2 more damage to unhurt foes.",
        "아직 멀쩡한 적에게 주는 피해가 2 늘어난다.",
    )),
    Shell since 1 until 2 => Label::new(&art::SHELL, Text::new("turtle shell", "거북 등딱지"), Text::new(
        "Monsters' chance to hit you falls by 15 points.",
        "요괴의 명중률이 15%p 낮아진다.",
    )),
    Burr since 1 => Label::new(&art::BURR, Text::new("chestnut burr", "밤송이"), Text::new(
        "Whatever hits you from the next cell takes 1 damage.",
        "바로 옆에서 나를 때린 요괴가 피해 1을 입는다.",
    )),
    Bead since 1 => Label::new(&art::BEAD, Text::new("fox bead", "여우 구슬"), Text::new(
        "Every second monster that dies restores 1 health.",
        "요괴가 둘 죽을 때마다 체력을 1 되찾는다.",
    )),
    Flower since 1 until 2 => Label::new(&art::FLOWER, Text::new("breath flower", "숨살이꽃"), Text::new(
        "Once, it brings you back from death with full health.",
        "죽어도 한 번은 온전한 몸으로 되살아난다.",
    )),
    Gourd since 1 until 2 => Label::new(&art::GOURD, Text::new("gourd", "표주박"), Text::new(
        "Your splash is ready again in 5 turns, not 15.",
        "물벼락이 15턴이 아니라 5턴 만에 다시 찬다.",
    )),
    Cauldron since 1 until 2 => Label::new(&art::CAULDRON, Text::new("cauldron", "가마솥"), Text::new(
        "Your splash scalds for 3 damage.",
        "물벼락이 펄펄 끓어 피해 3을 준다.",
    )),
    Pelt since 1 until 2 => Label::new(&art::PELT, Text::new("fire-rat pelt", "불쥐 가죽"), Text::new(
        "Fire cannot hurt you, and it flares where your splash drops a foe.",
        "불에 다치지 않는다. 물벼락에 밀려난 적의 자리에 불길이 솟는다.",
    )),
    Mask since 1 until 2 => Label::new(&art::MASK, Text::new("laughing mask", "하회탈"), Text::new(
        "Gas and venom cannot hurt you, and your splash leaves gas.",
        "독안개와 독에 다치지 않는다. 물벼락이 독안개를 남긴다.",
    )),
    Socks since 1 => Label::new(&art::SOCKS, Text::new("quilted socks", "누비 버선"), Text::new(
        "Sleepers never wake at the sight of you, nor at your fights.",
        "잠든 요괴가 내 모습에도, 싸우는 소리에도 깨지 않는다.",
    )),
    Robe since 1 => Label::new(&art::ROBE, Text::new("winged robe", "날개옷"), Text::new(
        "You float over water, chasms and traps, and no web holds you.",
        "물과 낭떠러지와 함정 위를 떠다니고, 거미줄에도 묶이지 않는다.",
    )),
    Pouch since 1 => Label::new(&art::POUCH, Text::new("lucky pouch", "복주머니"), Text::new(
        "One time in three, a tool that you use is not used up.",
        "도구를 써도 세 번에 한 번은 없어지지 않는다.",
    )),
    // The skill.
    Calabash since 3 => Label::new(&art::GOURD, Text::new("gourd", "표주박"), Text::new(
        "Each monster that dies brings your skill 3 turns nearer.",
        "요괴가 죽을 때마다 기술이 3턴 빨리 찬다.",
    )),
    Kettle since 3 => Label::new(&art::CAULDRON, Text::new("cauldron", "가마솥"), Text::new(
        "Your skill scalds its target for 3 damage.",
        "기술에 맞은 적이 데어 피해 3을 입는다.",
    )),
    FirePelt since 3 => Label::new(&art::PELT, Text::new("fire-rat pelt", "불쥐 가죽"), Text::new(
        "Fire spares your side. Your skill sets a foe at half health or less alight.",
        "우리 편은 불에 다치지 않는다. 기술로 체력 절반 이하인 적에게 불을 붙인다.",
    )),
    HahoeMask since 3 => Label::new(&art::MASK, Text::new("laughing mask", "하회탈"), Text::new(
        "Gas and venom cannot hurt you or your allies. Your skill leaves gas.",
        "나와 내 편은 독에 다치지 않는다. 기술이 독안개를 남긴다.",
    )),
    Drum since 3 => Label::new(&art::DRUM, Text::new("hourglass drum", "장구"), Text::new(
        "Your skill also stuns every foe within 2 steps for a turn.",
        "기술을 쓰면 2걸음 안의 적이 모두 1턴 기절한다.",
    )),
    Rope since 3 => Label::new(&art::ROPE, Text::new("straw rope", "금줄"), Text::new(
        "Your skill snares its target for 4 turns.",
        "기술에 맞은 적이 4턴 동안 묶인다.",
    )),
    Carapace since 3 => Label::new(&art::SHELL, Text::new("turtle shell", "거북 등딱지"), Text::new(
        "After your skill, the next unmarked blow of 2 or more does only 1.",
        "기술을 쓰면 다음에 맞는 2 이상의 피해가 1이 된다. 노린 공격은 빼고.",
    )),
    Sandals since 3 => Label::new(&art::SANDALS, Text::new("straw sandals", "짚신"), Text::new(
        "Stepping off a marked cell readies your skill.",
        "노려진 칸에서 비켜서면 기술이 바로 찬다.",
    )),
    Rosary since 3 => Label::new(&art::ROSARY, Text::new("prayer beads", "염주"), Text::new(
        "You can use your skill before it is ready, for 10 incense.",
        "기술이 덜 찼어도 향 10을 태우면 쓸 수 있다.",
    )),
    // Blows.
    Badge since 3 => Label::new(&art::BADGE, Text::new("horse badge", "마패"), Text::new(
        "Your charge stuns an unhurt foe for a turn.",
        "멀쩡한 적에게 돌진하면 1턴 기절시킨다.",
    )),
    Feather since 3 => Label::new(&art::FEATHER, Text::new("swift feather", "제비 깃털"), Text::new(
        "A blow that kills takes no turn.",
        "적을 쓰러뜨린 공격에는 턴이 들지 않는다.",
    )),
    Mallet since 3 => Label::new(&art::MALLET, Text::new("rice mallet", "떡메"), Text::new(
        "Your blows do 2 more damage to the stunned and the snared.",
        "기절하거나 묶인 적에게 주는 피해가 2 늘어난다.",
    )),
    Beans since 3 => Label::new(&art::BEANS, Text::new("red beans", "붉은 팥"), Text::new(
        "Your blow calls off the attack that a foe has marked. Not a boss's.",
        "노리고 있는 적을 때리면 그 공격이 취소된다. 우두머리는 빼고.",
    )),
    Mirror since 3 => Label::new(&art::MIRROR, Text::new("bronze mirror", "청동 거울"), Text::new(
        "A monster that misses you is stunned for 2 turns.",
        "나를 치려다 빗맞힌 요괴가 2턴 기절한다.",
    )),
    // The ground and the air.
    Mortar since 3 => Label::new(&art::MORTAR, Text::new("stone mortar", "돌절구"), Text::new(
        "Monsters that crash take 3 more damage.",
        "부딪힌 요괴가 피해를 3 더 입는다.",
    )),
    Thorn since 3 => Label::new(&art::THORN, Text::new("orange thorn", "탱자 가시"), Text::new(
        "Stunned and snared foes take 1 damage each turn.",
        "기절하거나 묶인 적이 턴마다 피해 1을 입는다.",
    )),
    Flint since 3 => Label::new(&art::FLINT, Text::new("flint", "부싯돌"), Text::new(
        "Fire and gas do 1 more damage to foes. Each level gives a red bottle.",
        "적이 불과 독안개에 1씩 더 다친다. 층마다 빨간 병을 하나 받는다.",
    )),
    Firecracker since 3 => Label::new(&art::FIRECRACKER, Text::new("firecracker", "폭죽"), Text::new(
        "A monster that dies does 2 damage to foes in the 8 cells around it.",
        "요괴가 죽으면 둘레 8칸의 적이 피해 2를 입는다.",
    )),
    Raincoat since 3 => Label::new(&art::RAINCOAT, Text::new("straw raincoat", "도롱이"), Text::new(
        "Your blows leave their target standing in water.",
        "내게 맞은 적의 발밑이 물로 변한다.",
    )),
    Jujube since 3 => Label::new(&art::JUJUBE, Text::new("thunder wood", "벽조목"), Text::new(
        "A blow to a foe in water shocks every foe in that water for 2.",
        "물에 선 적을 때리면 같은 물의 적이 모두 벼락 피해 2를 입는다.",
    )),
    Scale since 3 => Label::new(&art::SCALE, Text::new("dragon scale", "용 비늘"), Text::new(
        "In water you fight unhindered, and a blow of 2 or more heals 1.",
        "물속에서도 제대로 싸우고, 물에 서서 피해를 2 이상 주면 체력을 1 되찾는다.",
    )),
    // Allies.
    Nest since 3 => Label::new(&art::NEST, Text::new("magpie nest", "까치집"), Text::new(
        "A grateful magpie fights beside you on every level.",
        "은혜 갚는 까치가 층마다 나타나 함께 싸운다.",
    )),
    Doll since 3 => Label::new(&art::DOLL, Text::new("paper doll", "넋전"), Text::new(
        "Every fifth monster that dies rises as your ally, with 5 health.",
        "다섯 번째로 죽는 요괴마다 체력 5의 내 편으로 일어난다.",
    )),
    // Incense, tools and health.
    Money since 3 => Label::new(&art::MONEY, Text::new("spirit money", "지전"), Text::new(
        "Each monster that dies adds 4 incense.",
        "요괴가 죽을 때마다 향이 4 늘어난다.",
    )),
    Coins since 3 => Label::new(&art::COINS, Text::new("coin string", "엽전 꾸러미"), Text::new(
        "Bargains cost half, and every level has one more.",
        "거래에 드는 향이 절반이 되고, 층마다 거래가 하나 늘어난다.",
    )),
    Censer since 3 => Label::new(&art::CENSER, Text::new("gilt censer", "금동 향로"), Text::new(
        "While you have 200 incense or more, your blows do 1 more damage.",
        "향이 200 이상 남아 있으면 공격의 피해가 1 늘어난다.",
    )),
    Atlas since 3 => Label::new(&art::ATLAS, Text::new("old map", "옛 지도"), Text::new(
        "You know the ground and the tools of each level from the start.",
        "층마다 지형과 도구의 위치를 처음부터 안다.",
    )),
    Pot since 3 => Label::new(&art::POT, Text::new("endless pot", "화수분"), Text::new(
        "Each new level starts with one more tool, at your feet.",
        "새 층에 내려설 때마다 발밑에 도구가 하나 생긴다.",
    )),
    Sleeve since 3 => Label::new(&art::SLEEVE, Text::new("wide sleeve", "도포 소매"), Text::new(
        "Using a tool takes no turn.",
        "도구를 써도 턴이 들지 않는다.",
    )),
    Mugwort since 3 => Label::new(&art::MUGWORT, Text::new("mugwort", "쑥 한 줌"), Text::new(
        "Leave a hot spring unused, and your greatest health rises by 4.",
        "온천을 쓰지 않고 내려가면 최대 체력이 4 늘어난다.",
    )),
    Blossom since 3 => Label::new(&art::FLOWER, Text::new("breath flower", "숨살이꽃"), Text::new(
        "Once, it brings you back from death with half your health.",
        "죽어도 한 번은 절반의 체력으로 되살아난다.",
    )),
    // The cursed.
    Tail since 3 => Label::new(&art::TAIL, Text::new("fox tail", "여우 꼬리"), Text::new(
        "Each death beside you restores 1 health, but hot springs run cold.",
        "바로 옆에서 요괴가 죽으면 체력을 1 되찾지만, 온천이 모두 식는다.",
    )),
    Shard since 3 => Label::new(&art::SHARD, Text::new("celadon shard", "청자 조각"), Text::new(
        "Your blows do 1 more damage, but your greatest health falls by 3.",
        "공격의 피해가 1 늘지만, 최대 체력이 3 줄어든다.",
    )),
    GreedyGourd since 3 => Label::new(&art::GREEDY_GOURD, Text::new("Nolbu's gourd", "놀부의 박"), Text::new(
        "Shrines give two charms, but the second calls up three monsters.",
        "서낭당에서 보물을 둘 받지만, 둘째를 받으면 요괴 셋이 튀어나온다.",
    )),
    BlackHat since 3 => Label::new(&art::BLACK_HAT, Text::new("reaper's hat", "저승 갓"), Text::new(
        "Blows finish foes that they leave at 2 or less. Levels give 50 less incense.",
        "맞고 체력이 2 이하가 된 적은 죽는다. 층마다 받는 향이 50 줄어든다.",
    )),
    IronHide since 3 => Label::new(&art::IRON_HIDE, Text::new("iron hide", "무쇠 가죽"), Text::new(
        "Blows do 1 less to you, down to 1, but your skill rests twice as long.",
        "맞는 피해가 1 줄지만(최소 1), 기술이 두 배로 늦게 찬다.",
    )),
    Jug since 3 => Label::new(&art::JUG, Text::new("bottomless jug", "밑 빠진 술병"), Text::new(
        "Your blows do 2 more damage, but your chance to hit falls by 30 points.",
        "공격의 피해가 2 늘지만, 명중률이 30%p 낮아진다.",
    )),
    Bowl since 3 => Label::new(&art::BOWL, Text::new("hungry bowl", "아귀 밥그릇"), Text::new(
        "You eat every tool that you find: each adds 1 to your greatest health.",
        "줍는 도구를 모두 먹어 치우고, 그때마다 최대 체력이 1 늘어난다.",
    )),
    Lump since 3 => Label::new(&art::LUMP, Text::new("singing lump", "노래 혹"), Text::new(
        "Levels give 70 more incense, but no monster starts asleep.",
        "층마다 향을 70 더 받지만, 잠든 채로 있는 요괴가 없다.",
    )),
});

impl Charm {
    /// Whether it has a drawback. Such a charm comes as a gift, and never from a shrine.
    pub(crate) fn is_cursed(self) -> bool {
        use Charm::{BlackHat, Bowl, GreedyGourd, IronHide, Jug, Lump, Shard, Tail};
        matches!(self, Tail | Shard | GreedyGourd | BlackHat | IronHide | Jug | Bowl | Lump)
    }
}
