use crate::{Color, Part, Shape};

/// One column of one row of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What is there.
    pub glyph: Glyph,
    /// Its colour.
    pub ink: Color,
    /// The colour behind it.
    pub paper: Color,
    /// Whether it is stressed.
    pub bold: bool,
}

impl Cell {
    /// Nothing but background.
    pub const BLANK: Self =
        Self { glyph: Glyph::Char(' '), ink: Color::TEXT, paper: Color::BACKGROUND, bold: false };
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Glyph {
    /// A character, never a control code. If it is wide, a [`Tail`](Self::Tail) follows.
    Char(char),
    /// A tile, or a quarter of a big one. A [`Tail`](Self::Tail) follows.
    Tile(Shape, Part),
    /// The second column of the glyph to the left.
    Tail,
    /// The rim of a panel.
    Edge(Edge),
    /// A view onto the picture at this index of [`Frame::pictures`](crate::Frame::pictures).
    Picture(u8),
}

/// Where on a panel's rim a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the places")]
pub enum Edge {
    TopLeft,
    Top,
    TopRight,
    Left,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Edge {
    /// How it looks where there is only text.
    pub fn ascii(self) -> char {
        match self {
            Self::Top | Self::Bottom => '-',
            Self::Left | Self::Right => '|',
            Self::TopLeft | Self::TopRight => '.',
            Self::BottomLeft | Self::BottomRight => '\'',
        }
    }
}

/// How text is printed. A bare [`Color`] is a style too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(super) ink: Color,
    pub(super) paper: Option<Color>,
    pub(super) bold: bool,
}

impl Style {
    /// Plain text in this colour, over whatever colour is there already.
    pub const fn new(ink: Color) -> Self {
        Self { ink, paper: None, bold: false }
    }

    /// The same, over this colour.
    pub const fn on(self, paper: Color) -> Self {
        Self { paper: Some(paper), ..self }
    }

    /// The same, stressed.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

impl From<Color> for Style {
    fn from(ink: Color) -> Self {
        Self::new(ink)
    }
}
