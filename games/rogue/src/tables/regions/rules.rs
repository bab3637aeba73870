//! The rule of each region, and the prizes that stairs promise. The rules are in `world/regions.rs`.

use oraksil_engine::Text;

/// The name and the rule of something that has no picture.
pub(crate) struct Note {
    pub(crate) name: Text,
    pub(crate) rule: Text,
}

lookup_table!(RegionRule: Note {
    SoundSleep => Note {
        name: Text::new("Drowsy air", "나른한 공기"),
        rule: Text::new("Sleepers here wake half as often.", "여기서는 잠든 요괴가 깰 확률이 절반이다."),
    },
    Roots => Note {
        name: Text::new("Roots", "뿌리"),
        rule: Text::new("Stand still in a fight, and roots mark your cell.", "싸우다 제자리에 서 있으면 뿌리가 그 칸을 노린다."),
    },
    Rockfall => Note {
        name: Text::new("Rockfall", "낙석"),
        rule: Text::new("Every 5th turn of a fight, rocks fall on marked cells.", "싸우는 동안 5턴마다 표시된 칸에 돌이 떨어진다."),
    },
    Gusts => Note {
        name: Text::new("Gusts", "돌풍"),
        rule: Text::new("Every 5th turn of a fight, marked rows are blown east.", "싸우는 동안 5턴마다 표시된 줄에 동쪽으로 돌풍이 분다."),
    },
    Fog => Note {
        name: Text::new("Fog", "안개"),
        rule: Text::new("No one sees farther than 4 cells.", "누구도 4칸 너머를 보지 못한다."),
    },
    Ferment => Note {
        name: Text::new("Ferment", "발효"),
        rule: Text::new("Every 5th turn of a fight, the nearest jar bursts.", "싸우는 동안 5턴마다 가장 가까운 장독이 터진다."),
    },
    Bell => Note {
        name: Text::new("Temple bell", "범종"),
        rule: Text::new("Each death stuns monsters beside it, and wakes the rest.", "요괴가 죽으면 곁의 요괴는 기절하고, 먼 요괴는 깬다."),
    },
    Ice => Note {
        name: Text::new("Ice", "빙판"),
        rule: Text::new("Whoever is sent flying slides 4 cells farther.", "날아간 자는 4칸을 더 미끄러진다."),
    },
    Flues => Note {
        name: Text::new("Flues", "가마 불"),
        rule: Text::new("Every 5th turn of a fight, a marked column catches fire.", "싸우는 동안 5턴마다 표시된 세로줄에 불이 붙는다."),
    },
    Grudges => Note {
        name: Text::new("Grudges", "원한"),
        rule: Text::new("The slain mark the 4 cells beside where they fell.", "죽은 요괴가 쓰러진 자리의 사방 4칸을 노린다."),
    },
    LivingWater => Note {
        name: Text::new("Living water", "생명수"),
        rule: Text::new("A monster in water heals 1 a turn.", "물에 있는 요괴는 턴마다 체력을 1 되찾는다."),
    },
});

table!(Prize: Note {
    Weapon since 3 => Note {
        name: Text::new("a weapon", "무기"),
        rule: Text::new("A weapon rack stands there.", "무기 걸이가 있다."),
    },
    Tools since 3 => Note {
        name: Text::new("2 more tools", "도구 2개"),
        rule: Text::new("Two more tools lie there.", "도구가 2개 더 놓여 있다."),
    },
    Ginseng since 3 => Note {
        name: Text::new("ginseng", "산삼"),
        rule: Text::new("A root of ginseng lies there.", "산삼 한 뿌리가 놓여 있다."),
    },
    Incense since 3 => Note {
        name: Text::new("incense", "향"),
        rule: Text::new("You get 100 more incense.", "향을 100 더 받는다."),
    },
    Wager since 3 => Note {
        name: Text::new("a wager", "내기"),
        rule: Text::new("A dokkaebi offers a wager.", "도깨비가 내기를 걸어 온다."),
    },
    Gift since 3 => Note {
        name: Text::new("a cursed gift", "저주받은 선물"),
        rule: Text::new("A cursed gift waits there.", "저주받은 선물이 기다린다."),
    },
    Vault since 3 => Note {
        name: Text::new("a vault", "보물 궤"),
        rule: Text::new("A locked vault stands there.", "잠긴 보물 궤가 있다."),
    },
    Pedlar since 3 => Note {
        name: Text::new("a pedlar", "보부상"),
        rule: Text::new("A pedlar trades for incense.", "보부상이 향을 받고 물건을 판다."),
    },
});
