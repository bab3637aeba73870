//! Fumen, version 115: the text in which players share positions.

mod escape;
mod pages;

use oraksil_engine::{Problem, quote, text};

use crate::piece::{Kind, Piece};
use crate::stack::{Block, Stack};
use escape::unescape;
pub(crate) use pages::Page;
use pages::{GREY, KINDS, Placement, WIDTH, cell, color, damaged};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PREFIX: &str = "v115@";
/// A `?`, which means nothing, stands after every so many characters.
const BREAK_EVERY: usize = 47;
/// More pieces than this are left out, so that a fumen fits the screen.
const LONGEST_QUIZ: usize = 200;

/// A position to play from.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub(crate) stack: Stack,
    pub(crate) held: Option<Kind>,
    /// The piece in play comes first.
    pub(crate) queue: Vec<Kind>,
}

impl Diagram {
    /// Reads a fumen, bare or inside a link. The stack is the first page's field. The pieces are
    /// those of its quiz comment, or else those of the pages.
    pub(crate) fn decode(text: &str) -> Result<Self, Problem> {
        let pages = decode(text)?;
        let mut stack = Stack::new(WIDTH as i8);
        for (index, color) in pages[0].changes.into_iter().enumerate() {
            let block = match color {
                ..0 => return Err(damaged()),
                0 => continue,
                GREY => Block::Garbage,
                _ => Block::Of(KINDS[color as usize - 1]),
            };
            if let Some(cell) = cell(index) {
                stack.fill(cell, block);
            }
        }
        let quiz = pages[0].comment.as_ref().and_then(|comment| comment.strip_prefix("#Q=["));
        let Some(quiz) = quiz else {
            let queue = pages.iter().filter_map(|page| Some(page.piece?.kind)).collect();
            return Ok(Self { stack, held: None, queue });
        };
        let (held, queue) = quiz.split_once(']').ok_or_else(damaged)?;
        let queue = queue.chars().take_while(|&c| c != ';').filter_map(Kind::from_letter).collect();
        Ok(Self { stack, held: held.chars().find_map(Kind::from_letter), queue })
    }

    /// One page with the stack's lowest 23 rows, a quiz comment, and perhaps a piece to show.
    pub(crate) fn encode(&self, shown: Option<Piece>) -> String {
        encode(&[Page::new(&self.stack, shown, self.quiz())])
    }

    /// Such as `#Q=[S](T)IOZ`: S in hold, T in play, then I, O and Z.
    fn quiz(&self) -> Option<String> {
        let held: String = self.held.into_iter().map(Kind::letter).collect();
        let queue: String =
            self.queue.iter().take(LONGEST_QUIZ).map(|kind| kind.letter()).collect();
        let (current, next) = queue.split_at(queue.len().min(1));
        (self.held.is_some() || !queue.is_empty()).then(|| format!("#Q=[{held}]({current}){next}"))
    }
}

impl Page {
    /// A page that adds these blocks to the field.
    pub(crate) fn new(added: &Stack, piece: Option<Piece>, comment: Option<String>) -> Self {
        let changes =
            std::array::from_fn(|index| match cell(index).and_then(|cell| added.block(cell)) {
                None => 0,
                Some(Block::Garbage) => GREY,
                Some(Block::Of(kind)) => color(kind),
            });
        Self { changes, piece: piece.and_then(Placement::of), comment }
    }
}

pub(crate) fn encode(pages: &[Page]) -> String {
    let mut fumen = PREFIX.to_owned();
    for digit in pages::write(pages) {
        if fumen.len() % (BREAK_EVERY + 1) == BREAK_EVERY {
            fumen.push('?');
        }
        fumen.push(DIGITS.as_bytes()[usize::from(digit)].into());
    }
    fumen
}

pub(crate) fn decode(text: &str) -> Result<Vec<Page>, Problem> {
    pages::read(&digits(text)?)
}

fn digits(text: &str) -> Result<Vec<u8>, Problem> {
    let plain = unescape(text);
    // Viewers and lists write m115@ and d115@ before the same data.
    let Some((_, data)) = plain.split_once(&PREFIX[1..]) else {
        let text = quote(text);
        return Err(Problem::new(if plain.contains("110@") || plain.contains("105@") {
            text!(
                "{text} is an old fumen: save it again as v115",
                "옛 형식의 fumen입니다. v115로 다시 저장하세요: {text}"
            )
        } else {
            text!(
                "{text} is not a fumen: it has no \"{PREFIX}\"",
                "fumen이 아닙니다. \"{PREFIX}\" 부분이 없습니다: {text}"
            )
        }));
    };
    let data = data.chars().take_while(|c| !matches!(c, '&' | '#'));
    data.filter(|&c| c != '?' && !c.is_whitespace())
        .map(|c| {
            DIGITS.find(c).map(|digit| digit as u8).ok_or_else(|| {
                let c = quote(&c.to_string());
                Problem::new(text!(
                    "the fumen has the character {c}, which no fumen has",
                    "fumen에 쓸 수 없는 글자가 있습니다: {c}"
                ))
            })
        })
        .collect()
}
