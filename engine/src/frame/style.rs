use crate::Color;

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
