use crate::{Bitmap, Color};

/// A square of a board: two columns wide and one row high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(super) shape: Shape,
    pub(super) ink: Color,
    pub(super) paper: Option<Color>,
}

impl Tile {
    /// The side of a tile in a window, in the pixels that a [`Symbol`]'s art is drawn in.
    pub const PIXELS: i32 = 12;

    /// A shape in a colour, over whatever colour is there already.
    pub const fn new(shape: Shape, ink: Color) -> Self {
        Self { shape, ink, paper: None }
    }

    /// A symbol in a colour.
    pub const fn symbol(symbol: &'static Symbol, ink: Color) -> Self {
        Self::new(Shape::Symbol(symbol), ink)
    }

    /// The same, over this colour.
    pub const fn on(self, paper: Color) -> Self {
        Self { paper: Some(paper), ..self }
    }
}

/// What a tile is. Each front end draws it as well as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A solid square that stands out from the board.
    Block,
    /// The shadow of a block: where one would be.
    Ghost,
    /// A flat, solid square.
    Wall,
    /// An empty square of a board, with a faint mark to count by.
    Grid,
    /// A sign of the game's own.
    Symbol(&'static Symbol),
}

impl Shape {
    /// How it looks where there is only ASCII and no colour.
    pub fn ascii(self) -> [char; 2] {
        match self {
            Self::Block => ['[', ']'],
            Self::Ghost => [':', ':'],
            Self::Wall => ['#', '#'],
            Self::Grid => [' ', '.'],
            Self::Symbol(symbol) => symbol.ascii,
        }
    }
}

/// How much of a tile a place shows. A big tile takes four places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the places")]
pub enum Part {
    Whole,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// A tile of a game's own, in a form for each kind of screen.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// For a terminal: one character of any width, or two narrow ones.
    pub glyph: &'static str,
    /// For a terminal without Unicode.
    pub ascii: [char; 2],
    /// For a window, [`Tile::PIXELS`] square. Without it a window prints the glyph.
    pub art: Option<Bitmap>,
}

impl Symbol {
    /// A symbol with no art.
    ///
    /// # Panics
    /// Unless `ascii` is two ASCII characters.
    pub const fn new(glyph: &'static str, ascii: &'static str) -> Self {
        let &[left, right] = ascii.as_bytes() else { panic!("a tile is two columns wide") };
        assert!(ascii.is_ascii());
        Self { glyph, ascii: [left as char, right as char], art: None }
    }

    /// The same, with a picture for the window.
    pub const fn art(self, art: Bitmap) -> Self {
        Self { art: Some(art), ..self }
    }
}
