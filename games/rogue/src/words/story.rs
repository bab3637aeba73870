//! The tale of a run, for the results.

use oraksil_engine::{Lang, Millis, Summary, Text};

use crate::world::{Cause, Ending, World};

/// The result's `cause`: what killed the hero, in one English word or two.
pub(crate) fn cause_of(ending: Ending) -> Option<String> {
    let Ending::Died(cause) = ending else { return None };
    Some(cause_name(cause).get(Lang::English).to_owned())
}

fn cause_name(cause: Cause) -> Text {
    match cause {
        Cause::Monster(kind) => kind.row().label.name.clone(),
        Cause::Fire => Text::new("fire", "불길"),
        Cause::Gas => Text::new("gas", "독안개"),
        Cause::Venom => Text::new("venom", "뱀독"),
        Cause::Fall => Text::new("fall", "추락"),
        Cause::Spikes => Text::new("spikes", "가시 함정"),
        Cause::Lightning => Text::new("lightning", "벼락"),
        _ => Text::new("crash", "충돌"),
    }
}

/// Who or what did it, with its article in English and its particle in Korean.
fn agent(cause: Cause, lang: Lang) -> String {
    let name = cause_name(cause);
    let name = name.get(lang);
    match cause {
        Cause::Monster(_) => say!(lang, "the {name}", "{name}에게"),
        Cause::Fall | Cause::Crash => say!(lang, "a {name}", "{name} 때문에"),
        _ => say!(lang, "{name}", "{name} 때문에"),
    }
}

pub(crate) fn story(world: &World) -> Summary {
    let chapters = &world.journal().chapters;
    let headline = match world.ending() {
        Some(Ending::Won) => Text::new("The Spring Runs Hot", "온천이 다시 끓는다"),
        _ => Text::new("The Spring Stays Cold", "온천은 식은 채로"),
    };
    let mut summary = Summary::new()
        .headline(headline)
        .delay(Millis(1800))
        .sentence(Text::each(|lang| fate(world, lang)))
        .sentence(Text::each(|lang| belongings(world, lang)));

    // The last level of a lost run has a closer call than any: the death.
    let survived = chapters.len() - usize::from(world.ending() != Some(Ending::Won));
    let calls = chapters[..survived].iter().filter_map(|it| Some((it.closest_call?, it.depth)));
    if let Some(((health, cause), depth)) = calls.min_by_key(|&((health, _), _)| health) {
        summary = summary.sentence(Text::each(|lang| {
            let agent = agent(cause, lang);
            say!(
                lang,
                "Your closest call was on level {depth}, where {agent} left you at {health} health.",
                "가장 아슬아슬했던 곳은 지하 {depth}층. {agent} 다쳐 체력이 {health}까지 떨어졌다.",
            )
        }));
    }
    summary
        .figure(Text::new("Score", "점수"), world.score().to_string())
        .figure(Text::new("Depth", "깊이"), format!("B{}", world.depth()))
        .figure(Text::new("Defeated", "물리친 요괴"), world.journal().kills().to_string())
        .figure(Text::new("Turns", "턴"), world.turns().to_string())
}

fn fate(world: &World, lang: Lang) -> String {
    let (depth, place) = (world.depth(), world.region().row().name.get(lang));
    match world.ending() {
        Some(Ending::Won) => say!(
            lang,
            "You set the pearl back in the source, and the boiling water bore you all the way home. Tonight the whole village bathes.",
            "여의주를 샘에 돌려놓자 끓어오른 물줄기가 나를 땅 위까지 밀어 올렸다. 오늘 밤은 온 마을이 목욕하는 날이다.",
        ),
        Some(Ending::Died(cause)) => {
            let agent = agent(cause, lang);
            say!(
                lang,
                "You were killed by {agent} on level {depth}, in the {place}.",
                "지하 {depth}층 {place}에서 {agent} 목숨을 잃었다.",
            )
        }
        None => say!(lang, "You came as far as the {place}.", "{place}까지 내려왔다."),
    }
}

fn belongings(world: &World, lang: Lang) -> String {
    let hero = world.hero();
    let weapon = hero.weapon.row().label.name.get(lang);
    let charms: Vec<&str> = hero.charms.iter().map(|charm| charm.row().name.get(lang)).collect();
    let Some((last, others)) = charms.split_last() else {
        return say!(lang, "You fought with the {weapon}.", "{weapon}을(를) 들고 싸웠다.");
    };
    let charms = match others.join(", ") {
        others if others.is_empty() => (*last).to_owned(),
        others => say!(lang, "{others} and {last}", "{others}, {last}"),
    };
    say!(
        lang,
        "You fought with the {weapon}, and bore the {charms}.",
        "{weapon}을(를) 들고 싸웠고, {charms}을(를) 지녔다."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::Kind;

    /// Recorded results hold these names, so a monster cannot be renamed in English.
    #[test]
    fn causes_keep_their_names() {
        let others = [
            Cause::Fire,
            Cause::Gas,
            Cause::Venom,
            Cause::Fall,
            Cause::Spikes,
            Cause::Lightning,
            Cause::Crash,
        ];
        let causes = Kind::ALL.iter().map(|&kind| Cause::Monster(kind)).chain(others);
        let names: Vec<String> = causes.filter_map(|cause| cause_of(Ending::Died(cause))).collect();
        assert_eq!(
            names.join(", "),
            "rat, toad, boar, magpie, wisp, viper, dokkaebi, jangseung, archer, spider, \
             acorn jelly, gangsi, water ghost, centipede, egg ghost, eoduksini, shaman, tiger, \
             bulgasari, wraith, fire dog, stone general, gumiho, fox shade, reaper, imugi, \
             fire, gas, venom, fall, spikes, lightning, crash"
        );
    }
}
