use std::fmt;

/// What a colour is for. A [`Theme`](crate::Theme) says how each role looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described at its constant in `Color`")]
pub enum Role {
    Background,
    Surface,
    Raised,
    Line,
    Dim,
    Text,
    Accent,
    Good,
    Warning,
    Danger,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Cyan,
    Blue,
    Purple,
    Pink,
    Brown,
    Grey,
    Day,
    Night,
}

impl Role {
    /// In the order of their declaration.
    const ALL: [Self; 23] = [
        Self::Background,
        Self::Surface,
        Self::Raised,
        Self::Line,
        Self::Dim,
        Self::Text,
        Self::Accent,
        Self::Good,
        Self::Warning,
        Self::Danger,
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Teal,
        Self::Cyan,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Brown,
        Self::Grey,
        Self::Day,
        Self::Night,
    ];
}

/// A role, or a blend of two.
///
/// Some terminals have sixteen colours and some none, and some players cannot tell two hues
/// apart: a colour must never carry a meaning alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(
    /// From the lowest bit: six for the role, six for the role under it, seven for the percentage.
    pub(super) u32,
);

impl Color {
    /// Behind everything.
    pub const BACKGROUND: Self = Self::of(Role::Background);
    /// A panel, a little apart from the background.
    pub const SURFACE: Self = Self::of(Role::Surface);
    /// A dialog or a chosen row, a little apart from a panel.
    pub const RAISED: Self = Self::of(Role::Raised);
    /// Borders, walls and grids. Too faint for words.
    pub const LINE: Self = Self::of(Role::Line);
    /// Words of second rank.
    pub const DIM: Self = Self::of(Role::Dim);
    /// Words.
    pub const TEXT: Self = Self::of(Role::Text);
    /// What the eye should find first.
    pub const ACCENT: Self = Self::of(Role::Accent);
    /// Success and health.
    pub const GOOD: Self = Self::of(Role::Good);
    /// Take care.
    pub const WARNING: Self = Self::of(Role::Warning);
    /// Harm and failure.
    pub const DANGER: Self = Self::of(Role::Danger);
    /// The theme's red.
    pub const RED: Self = Self::of(Role::Red);
    /// The theme's orange.
    pub const ORANGE: Self = Self::of(Role::Orange);
    /// The theme's yellow.
    pub const YELLOW: Self = Self::of(Role::Yellow);
    /// The theme's green.
    pub const GREEN: Self = Self::of(Role::Green);
    /// The theme's dark cyan.
    pub const TEAL: Self = Self::of(Role::Teal);
    /// The theme's cyan.
    pub const CYAN: Self = Self::of(Role::Cyan);
    /// The theme's blue.
    pub const BLUE: Self = Self::of(Role::Blue);
    /// The theme's purple.
    pub const PURPLE: Self = Self::of(Role::Purple);
    /// The theme's pink.
    pub const PINK: Self = Self::of(Role::Pink);
    /// The theme's brown.
    pub const BROWN: Self = Self::of(Role::Brown);
    /// The theme's grey.
    pub const GREY: Self = Self::of(Role::Grey);
    /// Pale in every theme: a sky at noon, or the moon.
    pub const DAY: Self = Self::of(Role::Day);
    /// Dark in every theme: a sky at night, or a shape against the day.
    pub const NIGHT: Self = Self::of(Role::Night);

    pub(super) const BITS: u32 = 19;

    const fn of(role: Role) -> Self {
        Self::blend(role, role, 100)
    }

    const fn blend(role: Role, under: Role, percent: u8) -> Self {
        Self(role as u32 | (under as u32) << 6 | (percent as u32) << 12)
    }

    /// `percent` of this colour's role, and the rest of `under`'s.
    pub const fn over(self, under: Self, percent: u8) -> Self {
        Self::blend(self.role(), under.role(), if percent < 100 { percent } else { 100 })
    }

    /// `percent` of this colour's role, and the rest background.
    pub const fn faded(self, percent: u8) -> Self {
        self.over(Self::BACKGROUND, percent)
    }

    /// The role on top.
    pub const fn role(self) -> Role {
        Role::ALL[self.0 as usize % 64]
    }

    /// The role that shows through.
    pub const fn under(self) -> Role {
        Role::ALL[(self.0 >> 6) as usize % 64]
    }

    /// How much of the role on top there is, from 0 to 100.
    pub const fn percent(self) -> u8 {
        (self.0 >> 12) as u8
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}% {:?} over {:?}", self.percent(), self.role(), self.under())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blend_gives_back_what_went_in() {
        for (role, under) in Role::ALL.into_iter().zip(Role::ALL.into_iter().rev()) {
            let color = Color::of(role).over(Color::of(under), 200);
            assert_eq!((color.role(), color.under(), color.percent()), (role, under, 100));
            assert!(color.0 < 1 << Color::BITS);
        }
    }
}
