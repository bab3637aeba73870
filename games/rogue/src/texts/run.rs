//! What the log says of skills, allies, charms and bargains.

use oraksil_engine::{Lang, Text};

use crate::tables::{Charm, Kind};
use crate::world::RunEvent;

pub(super) fn describe(event: RunEvent, lang: Lang) -> String {
    let monster = |kind: Kind| kind.row().label.name.get(lang);
    let it = match event {
        RunEvent::Pulled(kind)
        | RunEvent::Threw(kind)
        | RunEvent::Leapt(kind)
        | RunEvent::Borrowed(kind)
        | RunEvent::Joined(kind)
        | RunEvent::BrokeFree(kind)
        | RunEvent::Departed(kind) => monster(kind),
        RunEvent::Gained(charm) => charm.row().name.get(lang),
        _ => "",
    };
    match event {
        RunEvent::Vowed(vow) => {
            let (number, rule) = (vow.number(), vow.rule());
            let rule = rule.get(lang);
            tr!(lang, "Vow {number}: {rule}", "서약 {number}: {rule}")
        }
        RunEvent::Twisted(twist) => {
            format!("{}: {}", twist.name().get(lang), twist.rule().get(lang))
        }
        RunEvent::Dived => tr!(lang, "You dive.", "숨을 참고 자맥질한다."),
        RunEvent::Pulled(_) => tr!(lang, "You haul in the {it}.", "{it}을(를) 끌어당겼다."),
        RunEvent::Threw(_) => tr!(lang, "You throw the {it}!", "으라차! {it}을(를) 메쳤다."),
        RunEvent::Leapt(_) => tr!(lang, "You vault over the {it}.", "{it}을(를) 짚고 뛰어넘었다."),
        RunEvent::Borrowed(_) => {
            tr!(lang, "The {it} obeys you, for now.", "{it}이(가) 잠시 내 말을 듣는다.")
        }
        RunEvent::Joined(_) => tr!(lang, "The {it} joins you.", "{it}이(가) 내 편이 되었다."),
        RunEvent::BrokeFree(_) => tr!(lang, "The {it} breaks free!", "{it}이(가) 풀려났다!"),
        RunEvent::Departed(_) => {
            tr!(lang, "You send the {it} to its rest.", "{it}의 넋을 떠나보냈다.")
        }
        RunEvent::CharmActed(charm) => charm_deed(charm).get(lang).to_owned(),
        RunEvent::Gained(_) => tr!(lang, "The {it} is yours.", "{it}을(를) 얻었다."),
        RunEvent::IncenseGained(incense) => tr!(lang, "Incense +{incense}.", "향 +{incense}."),
        RunEvent::IncenseSpent(incense) => tr!(lang, "Incense -{incense}.", "향 -{incense}."),
        RunEvent::CannotAfford(price) => {
            tr!(lang, "That takes {price} incense.", "향이 {price}만큼 있어야 한다.")
        }
        RunEvent::BoutBegan => tr!(lang, "The bout is on!", "판이 벌어졌다!"),
        RunEvent::WagerWon => tr!(lang, "You win the wager!", "내기에서 이겼다!"),
        RunEvent::WagerLost => tr!(
            lang,
            "You lose the wager, and the dokkaebi runs off laughing.",
            "내기에서 졌다. 도깨비가 낄낄대며 달아난다.",
        ),
        RunEvent::FoundKey => {
            tr!(lang, "You take the key of the vault.", "보물 궤의 열쇠를 얻었다.")
        }
    }
}

fn charm_deed(charm: Charm) -> Text {
    let (english, korean) = match charm {
        Charm::Carapace => ("The turtle shell softens the blow.", "거북 등딱지가 충격을 덜었다."),
        Charm::Sandals => ("A nimble step! Your skill is ready.", "날랜 걸음에 기술이 찼다."),
        Charm::Beans => ("The red beans spoil its aim.", "붉은 팥에 놀라 겨냥이 풀렸다."),
        Charm::Mirror => {
            ("It sees itself in the mirror, and reels.", "거울에 비친 제 모습에 놀라 굳었다.")
        }
        Charm::Mugwort => {
            ("You went without, and are the hardier.", "참고 견딘 만큼 몸이 단단해졌다.")
        }
        Charm::Bowl => {
            ("The hungry bowl swallows it, and you grow.", "아귀 밥그릇이 삼키자 몸이 불어난다.")
        }
        Charm::GreedyGourd => ("Nolbu's gourd splits open!", "놀부의 박이 쩍 갈라진다!"),
        _ => ("A charm glows.", "보물이 빛난다."),
    };
    Text::new(english, korean)
}
