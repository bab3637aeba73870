//! The settings that are the same for every game. The file, the flags and the screen all go by
//! these tables.

use oraksil_engine::{Flag, Glyphs, Lang, Looks, Motion, Problem, Text, Theme};

use super::words;

const FULL_VOLUME: u8 = 100;
pub(super) const VOLUME_STEP: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Values {
    pub(super) lang: Option<Lang>,
    pub(super) looks: Looks,
    pub(super) terminal_sound: bool,
    pub(super) window_sound: bool,
    pub(super) effects: u8,
    pub(super) music: u8,
}

impl Default for Values {
    fn default() -> Self {
        Self {
            lang: None,
            looks: Looks::default(),
            terminal_sound: false,
            window_sound: true,
            effects: FULL_VOLUME,
            music: FULL_VOLUME,
        }
    }
}

/// One setting.
pub(super) struct Dial {
    /// Its word in the file.
    pub(super) name: &'static str,
    pub(super) label: Text,
    /// What stands for its value in the help, if it has a flag of the same name.
    placeholder: Option<&'static str>,
    range: Range,
}

enum Range {
    Notches(&'static [Notch]),
    Volume(fn(&mut Values) -> &mut u8, Text),
}

/// One value of a setting.
struct Notch {
    word: &'static str,
    label: Text,
    note: Text,
    set: fn(&mut Values),
}

impl Dial {
    const fn new(name: &'static str, label: Text, range: Range) -> Self {
        Self { name, label, placeholder: None, range }
    }

    const fn with_flag(mut self, placeholder: &'static str) -> Self {
        self.placeholder = Some(placeholder);
        self
    }

    pub(super) fn flag(&self) -> Option<Flag> {
        Some(Flag::new(self.name, self.placeholder?, self.help()))
    }

    /// Its label, and the values that it takes.
    pub(super) fn help(&self) -> Text {
        let values = match self.range {
            Range::Notches(notches) => {
                notches.iter().map(|notch| notch.word).collect::<Vec<_>>().join(", ")
            }
            Range::Volume(..) => format!("0-{FULL_VOLUME}"),
        };
        Text::each(|lang| format!("{}: {values}", self.label.get(lang)))
    }

    pub(super) fn set(&self, values: &mut Values, word: &str) -> Result<(), Problem> {
        match self.range {
            Range::Notches(notches) => {
                let kind = Text::new("value", "값");
                (words::find(&kind, word, notches, |notch| notch.word)?.set)(values);
            }
            Range::Volume(volume, _) => {
                let number = word.trim().trim_end_matches('%');
                *volume(values) = Problem::number(number, 0..=FULL_VOLUME)?;
            }
        }
        Ok(())
    }

    /// Goes to the next value, or the one before. Words go round in a ring; a volume stops.
    pub(super) fn step(&self, values: &mut Values, is_forward: bool) {
        match self.range {
            Range::Notches(notches) => {
                let step = if is_forward { 1 } else { notches.len() - 1 };
                (notches[(place_of(notches, *values) + step) % notches.len()].set)(values);
            }
            Range::Volume(volume, _) => {
                let volume = volume(values);
                let steps = if is_forward {
                    *volume / VOLUME_STEP + 1
                } else {
                    volume.div_ceil(VOLUME_STEP).saturating_sub(1)
                };
                *volume = (steps * VOLUME_STEP).min(FULL_VOLUME);
            }
        }
    }

    /// Its value as the file has it.
    pub(super) fn word(&self, mut values: Values) -> String {
        match self.range {
            Range::Notches(notches) => notches[place_of(notches, values)].word.to_owned(),
            Range::Volume(volume, _) => volume(&mut values).to_string(),
        }
    }

    /// Its value as the screen shows it, and a sentence on that.
    pub(super) fn shown(&self, mut values: Values) -> (Text, Text) {
        match &self.range {
            Range::Notches(notches) => {
                let notch = &notches[place_of(notches, values)];
                (notch.label.clone(), notch.note.clone())
            }
            Range::Volume(volume, note) => {
                (format!("{}%", volume(&mut values)).into(), note.clone())
            }
        }
    }

    /// Its value in percent, if it is a volume.
    pub(super) fn volume(&self, mut values: Values) -> Option<u8> {
        match self.range {
            Range::Notches(_) => None,
            Range::Volume(volume, _) => Some(*volume(&mut values)),
        }
    }
}

/// A dial stands at the notch that would change nothing.
fn place_of(notches: &[Notch], values: Values) -> usize {
    let changes_nothing = |notch: &Notch| {
        let mut changed = values;
        (notch.set)(&mut changed);
        changed == values
    };
    notches.iter().position(changes_nothing).unwrap_or(0)
}

pub(super) static DISPLAY: [Dial; 4] = [
    Dial::new("language", Text::new("Language", "언어"), Range::Notches(&LANGUAGES)),
    Dial::new("theme", Text::new("Theme", "테마"), Range::Notches(&THEMES)).with_flag("NAME"),
    Dial::new("glyphs", Text::new("Glyphs", "문자 집합"), Range::Notches(&GLYPHS)).with_flag("SET"),
    Dial::new("motion", Text::new("Motion", "움직임 효과"), Range::Notches(&MOTIONS))
        .with_flag("AMOUNT"),
];

pub(super) static SOUND: [Dial; 4] = [
    Dial::new("terminal", Text::new("In the terminal", "터미널에서"), Range::Notches(&IN_TERMINAL)),
    Dial::new("window", Text::new("In the window", "창 모드에서"), Range::Notches(&IN_WINDOW)),
    Dial::new(
        "effects",
        Text::new("Effects", "효과음"),
        Range::Volume(
            |values| &mut values.effects,
            Text::new(
                "How loud moves, clears and hits are.",
                "이동, 줄 지우기, 타격 소리의 크기입니다.",
            ),
        ),
    ),
    Dial::new(
        "music",
        Text::new("Music", "음악"),
        Range::Volume(
            |values| &mut values.music,
            Text::new("How loud a game's tune is.", "배경 음악의 크기입니다."),
        ),
    ),
];

const fn notch(word: &'static str, label: Text, note: Text, set: fn(&mut Values)) -> Notch {
    Notch { word, label, note, set }
}

const AUTO: Text = Text::new("Auto", "자동");
const ON: Text = Text::new("On", "켬");
const OFF: Text = Text::new("Off", "끔");
const MUTE: Text = Text::new(
    "F9 mutes it for a while, on any screen.",
    "어느 화면에서든 F9로 잠시 끌 수 있습니다.",
);

static LANGUAGES: [Notch; 3] = [
    notch(
        "auto",
        AUTO,
        Text::new("The system's language.", "시스템 언어를 따릅니다."),
        |values| {
            values.lang = None;
        },
    ),
    notch(
        "ko",
        Text::new("Korean", "한국어"),
        Text::new("Everything in Korean.", "모든 글을 한국어로 보여 줍니다."),
        |values| values.lang = Some(Lang::Korean),
    ),
    notch(
        "en",
        Text::new("English", "English"),
        Text::new("Everything in English.", "모든 글을 영어로 보여 줍니다."),
        |values| values.lang = Some(Lang::English),
    ),
];

static THEMES: [Notch; Theme::ALL.len() + 1] = [
    notch(
        "auto",
        AUTO,
        Text::new(
            "Dark or light, to suit the terminal. Dark in the window.",
            "터미널 배경에 맞춰 어둡거나 밝게 합니다. 창 모드에서는 어둡게 합니다.",
        ),
        |values| values.looks.theme = None,
    ),
    notch(
        "dark",
        Text::new("Dark", "어둡게"),
        Text::new("Neon signs in an alley at night.", "밤 골목의 네온사인."),
        |values| values.looks.theme = Some(Theme::Dark),
    ),
    notch(
        "light",
        Text::new("Light", "밝게"),
        Text::new("Ink on mulberry paper.", "한지에 스민 먹."),
        |values| values.looks.theme = Some(Theme::Light),
    ),
    notch(
        "dancheong",
        Text::new("Dancheong", "단청"),
        Text::new("The painted eaves of a temple.", "산사 처마의 오색 단청."),
        |values| values.looks.theme = Some(Theme::Dancheong),
    ),
    notch(
        "celadon",
        Text::new("Celadon", "청자"),
        Text::new("The pale green glaze of Goryeo.", "고려청자의 비색."),
        |values| values.looks.theme = Some(Theme::Celadon),
    ),
    notch(
        "harbor",
        Text::new("Harbor", "항구"),
        Text::new("Soft lights over the water at dusk.", "해 질 녘 물 위의 은은한 불빛."),
        |values| values.looks.theme = Some(Theme::Harbor),
    ),
    notch(
        "amber",
        Text::new("Amber", "호박색"),
        Text::new(
            "An old amber monitor, with a pattern on each piece.",
            "옛날 호박색 모니터. 블록마다 무늬가 있습니다.",
        ),
        |values| values.looks.theme = Some(Theme::Amber),
    ),
    notch(
        "colorblind",
        Text::new("Colour-blind", "색각 보정"),
        Text::new(
            "Hues for every kind of colour blindness, and a pattern on each piece.",
            "적색맹, 녹색맹, 청색맹 모두 구별하기 쉬운 색에 블록마다 무늬를 더합니다.",
        ),
        |values| values.looks.theme = Some(Theme::ColorBlind),
    ),
    notch(
        "mono",
        Text::new("Monochrome", "흑백"),
        Text::new(
            "Black and white, with a pattern on each piece.",
            "검정과 흰색. 블록마다 무늬가 있습니다.",
        ),
        |values| values.looks.theme = Some(Theme::Mono),
    ),
];

static GLYPHS: [Notch; 3] = [
    notch(
        "auto",
        AUTO,
        Text::new(
            "Unicode where the terminal has UTF-8. Pixel art in the window.",
            "터미널이 UTF-8을 쓰면 유니코드로, 창 모드에서는 도트 그림으로 그립니다.",
        ),
        |values| values.looks.glyphs = None,
    ),
    notch(
        "unicode",
        Text::new("Unicode", "유니코드"),
        Text::new(
            "Braille, shades and signs, whatever the locale says.",
            "로캘과 상관없이 점자, 음영, 기호로 그립니다.",
        ),
        |values| values.looks.glyphs = Some(Glyphs::Unicode),
    ),
    notch(
        "ascii",
        Text::new("ASCII", "ASCII"),
        Text::new(
            "Only what every font has. The dungeon is all letters, in the window too.",
            "어느 글꼴에나 있는 문자만 씁니다. 창 모드에서도 던전을 글자로 그립니다.",
        ),
        |values| values.looks.glyphs = Some(Glyphs::Ascii),
    ),
];

static MOTIONS: [Notch; 2] = [
    notch(
        "full",
        Text::new("Full", "전체"),
        Text::new("Every flash, trail and burst.", "번쩍임, 잔상 같은 효과를 모두 보여 줍니다."),
        |values| values.looks.motion = Motion::Full,
    ),
    notch(
        "reduced",
        Text::new("Reduced", "줄임"),
        Text::new(
            "No flashes, trails or drifting scenery. The games play the same.",
            "번쩍임, 잔상, 흐르는 배경을 없앱니다. 게임 규칙은 그대로입니다.",
        ),
        |values| values.looks.motion = Motion::Reduced,
    ),
];

static IN_TERMINAL: [Notch; 2] = [
    notch("on", ON, MUTE, |values| values.terminal_sound = true),
    notch(
        "off",
        OFF,
        Text::new("The terminal is silent.", "터미널에서는 소리를 내지 않습니다."),
        |values| {
            values.terminal_sound = false;
        },
    ),
];

static IN_WINDOW: [Notch; 2] = [
    notch("on", ON, MUTE, |values| values.window_sound = true),
    notch(
        "off",
        OFF,
        Text::new("The window is silent.", "창 모드에서는 소리를 내지 않습니다."),
        |values| {
            values.window_sound = false;
        },
    ),
];
