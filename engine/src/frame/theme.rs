use crate::{Color, Role};

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// `percent` of this colour, and the rest of `under`.
    pub fn over(self, under: Self, percent: u8) -> Self {
        let top = u32::from(percent.min(100));
        let mix = |a: u8, b: u8| ((u32::from(a) * top + u32::from(b) * (100 - top)) / 100) as u8;
        Self(mix(self.0, under.0), mix(self.1, under.1), mix(self.2, under.2))
    }

    /// Whether dark words read better on it than pale ones.
    pub fn is_light(self) -> bool {
        299 * u32::from(self.0) + 587 * u32::from(self.1) + 114 * u32::from(self.2) > 127_500
    }
}

/// How the player wants frames shown. What is `None`, a front end finds out by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Looks {
    /// The colours.
    pub theme: Option<Theme>,
    /// The characters that a terminal draws with.
    pub glyphs: Option<Glyphs>,
    /// How much may move.
    pub motion: Motion,
}

/// The characters that a terminal draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Glyphs {
    /// Blocks, braille and signs.
    Unicode,
    /// Only what every font has.
    Ascii,
}

/// How much may move or flash that is not the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// Every effect.
    #[default]
    Full,
    /// No flashes, shakes, trails or drifting scenery.
    Reduced,
}

/// How every [`Role`] looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Neon signs in an alley at night.
    #[default]
    Dark,
    /// Ink on mulberry paper.
    Light,
}

impl Theme {
    /// How a colour looks in this theme.
    pub fn rgb(self, color: Color) -> Rgb {
        self.role(color.role()).over(self.role(color.under()), color.percent())
    }

    #[expect(clippy::unreadable_literal, reason = "colours are read as RRGGBB")]
    fn role(self, role: Role) -> Rgb {
        let (dark, light): (u32, u32) = match role {
            Role::Background => (0x13111e, 0xf7f2e6),
            Role::Surface => (0x1e1b2e, 0xece5d3),
            Role::Raised => (0x2c2844, 0xdfd6bf),
            Role::Line => (0x4d4770, 0xb0a68f),
            Role::Dim => (0x9896bc, 0x675f58),
            Role::Text => (0xefeadf, 0x29242f),
            Role::Accent => (0xffb63d, 0xa84a00),
            Role::Good | Role::Green => (0x64d672, 0x26803a),
            Role::Warning => (0xf7d84a, 0x8a6500),
            Role::Danger | Role::Red => (0xf75c62, 0xc62b36),
            Role::Orange => (0xff9345, 0xd4620e),
            Role::Yellow => (0xf7d84a, 0xb08800),
            Role::Teal => (0x2a9d9f, 0x14696b),
            Role::Cyan => (0x48d4e4, 0x0c8ca3),
            Role::Blue => (0x5f8fff, 0x2c58cf),
            Role::Purple => (0xb97cf5, 0x8340c4),
            Role::Pink => (0xff80b8, 0xc9357e),
            Role::Brown => (0xb5875a, 0x84572c),
            Role::Grey => (0x8c8c9c, 0x77757d),
            Role::Day => (0xf3eddf, 0xfffcf2),
            Role::Night => (0x181b36, 0x1f2342),
        };
        let [_, red, green, blue] = match self {
            Self::Dark => dark,
            Self::Light => light,
        }
        .to_be_bytes();
        Rgb(red, green, blue)
    }
}
