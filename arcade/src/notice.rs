//! Short messages that stand in for the key bar for a moment.

use oraksil_engine::{Millis, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    KoreanInput,
    NoReleases,
    SoundOff,
    SoundOn,
}

impl Notice {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::KoreanInput => Text::new(
                "Korean input is on and holds letters back. Press 한/영 to turn it off.",
                "한글 입력 중에는 글자 키가 늦게 들어갑니다. 한/영 키를 눌러 주세요.",
            ),
            Self::NoReleases => Text::new(
                "This terminal has no key releases: held keys auto-repeat. ? lists more keys",
                "키 떼기를 감지하지 못하는 터미널이라 자동 반복을 씁니다. ?로 다른 키 보기",
            ),
            Self::SoundOff => Text::new("Sound off", "소리 끔"),
            Self::SoundOn => Text::new("Sound on", "소리 켬"),
        }
    }

    fn duration(self) -> Millis {
        match self {
            Self::KoreanInput | Self::NoReleases => Millis::seconds(4),
            Self::SoundOff | Self::SoundOn => Millis::seconds(1),
        }
    }
}

#[derive(Default)]
pub(crate) struct Notices {
    latest: Option<(Notice, Millis)>,
    taps_for_held_keys: usize,
}

impl Notices {
    pub(crate) fn show(&mut self, notice: Notice, now: Millis) {
        self.latest = Some((notice, now + notice.duration()));
    }

    /// A key that a game wanted held came as a tap. Even where releases are reported, the first
    /// few do, so it takes several to be sure. The player is told once.
    pub(crate) fn tapped_instead_of_held(&mut self, now: Millis) {
        const TO_BE_SURE: usize = 3;
        self.taps_for_held_keys += 1;
        if self.taps_for_held_keys == TO_BE_SURE {
            self.show(Notice::NoReleases, now);
        }
    }

    /// The notice to show, and until when.
    pub(crate) fn current(&self, now: Millis) -> Option<(Notice, Millis)> {
        self.latest.filter(|&(_, until)| now < until)
    }
}
