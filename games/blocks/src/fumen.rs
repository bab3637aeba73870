//! Fumen, version 115: the text in which players share boards.
//!
//! It is a list of pages. Each has a field, as runs of differences from the page before; a number
//! that holds a piece and some flags; and perhaps a comment. Numbers are little-endian base 64.

use oraksil_engine::{Problem, Text, quote, text};

use crate::piece::{Kind, Spot};
use crate::stack::{Block, Stack};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PREFIX: &str = "v115@";
/// A `?`, which means nothing, stands after every so many characters.
const BREAK_EVERY: usize = 47;

const WIDTH: u32 = 10;
const HEIGHT: u32 = 23;
/// The field, and under it a row of waiting garbage.
const CELLS: u32 = WIDTH * (HEIGHT + 1);
/// The pieces that are numbered from 1. After them comes grey.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GREY: u32 = 8;
/// A difference is stored with this added.
const UNCHANGED: u32 = 8;

/// A page's number holds a piece (of 8), its facing (of 4) and its cell, and then the flags.
const FLAGS: u32 = 8 * 4 * CELLS;
const MODERN_COLORS: u32 = 4;
const HAS_COMMENT: u32 = 8;

/// A position to play from.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// The field of the first page.
    pub(crate) stack: Stack,
    pub(crate) held: Option<Kind>,
    /// What the first page's quiz comment names, or else the pieces of the pages.
    pub(crate) queue: Vec<Kind>,
}

/// One page that holds the stack's lowest 23 rows.
pub(crate) fn encode(stack: &Stack) -> String {
    let colors: Vec<u32> = (0..CELLS)
        .map(|index| match cell(index).and_then(|cell| stack.block(cell)) {
            None => 0,
            Some(Block::Garbage) => GREY,
            Some(Block::Of(kind)) => {
                1 + KINDS.iter().take_while(|&&other| other != kind).count() as u32
            }
        })
        .collect();
    let mut fumen = PREFIX.to_owned();
    let mut write = |number: u32, digits: u32| {
        for place in 0..digits {
            if fumen.len() % (BREAK_EVERY + 1) == BREAK_EVERY {
                fumen.push('?');
            }
            fumen.push(DIGITS.as_bytes()[(number >> (6 * place)) as usize % 64].into());
        }
    };
    for run in colors.chunk_by(PartialEq::eq) {
        write((run[0] + UNCHANGED) * CELLS + run.len() as u32 - 1, 2);
    }
    if colors.iter().all(|&color| color == 0) {
        // No further page repeats this unchanged field.
        write(0, 1);
    }
    write(MODERN_COLORS * FLAGS, 3);
    fumen
}

/// Reads a fumen, bare or inside a link.
pub(crate) fn decode(text: &str) -> Result<Diagram, Problem> {
    let mut reader = Reader(digits(text)?.into_iter());
    let mut diagram = Diagram { stack: Stack::new(WIDTH as i8), held: None, queue: Vec::new() };
    let (field, mut repeats) = reader.field()?;
    for (index, difference) in (0..).zip(field) {
        let block = match difference.checked_sub(UNCHANGED).ok_or_else(damaged)? {
            0 => continue,
            GREY => Block::Garbage,
            color => Block::Of(KINDS[color as usize - 1]),
        };
        if let Some(cell) = cell(index) {
            diagram.stack.fill(cell, block);
        }
    }
    let (piece, comment) = reader.piece_and_comment()?;
    diagram.queue.extend(piece);
    while reader.0.len() > 0 {
        repeats = if repeats == 0 { reader.field()?.1 } else { repeats - 1 };
        diagram.queue.extend(reader.piece_and_comment()?.0);
    }
    if let Some(quiz) = unescape(&comment).strip_prefix("#Q=[") {
        let (held, queue) = quiz.split_once(']').ok_or_else(damaged)?;
        let queue = queue.split(';').next().unwrap_or_default();
        diagram.held = held.chars().find_map(Kind::from_letter);
        diagram.queue = queue.chars().filter_map(Kind::from_letter).collect();
    }
    Ok(diagram)
}

/// The cell that a fumen counts as `index`, from the top left. Its garbage row has none.
fn cell(index: u32) -> Option<Spot> {
    Some(((index % WIDTH) as i8, (HEIGHT - 1).checked_sub(index / WIDTH)? as i8))
}

fn digits(text: &str) -> Result<Vec<u32>, Problem> {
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
            DIGITS.find(c).map(|digit| digit as u32).ok_or_else(|| {
                let c = quote(&c.to_string());
                Problem::new(text!(
                    "the fumen has the character {c}, which no fumen has",
                    "fumen에 쓸 수 없는 글자가 있습니다: {c}"
                ))
            })
        })
        .collect()
}

/// Undoes the `%40` escapes of links and comments.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => plain.extend([byte.into()].into_iter().chain(part[2..].chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}

fn damaged() -> Problem {
    Problem::new(Text::new(
        "the fumen is damaged: its data describes no board",
        "fumen이 손상되었습니다: 판으로 읽을 수 없는 내용입니다",
    ))
}

struct Reader(std::vec::IntoIter<u32>);

impl Reader {
    fn number(&mut self, digits: u32) -> Result<u32, Problem> {
        let number =
            (0..digits).map(|place| Some(self.0.next()? << (6 * place))).sum::<Option<_>>();
        number.ok_or_else(|| {
            Problem::new(Text::new("the fumen is cut short", "fumen이 중간에 잘렸습니다"))
        })
    }

    /// The difference of each cell, and how many later pages leave their field out.
    fn field(&mut self) -> Result<(Vec<u32>, u32), Problem> {
        let mut field = Vec::new();
        while field.len() < CELLS as usize {
            let run = self.number(2)?;
            let (difference, end) = (run / CELLS, field.len() + (run % CELLS) as usize + 1);
            if difference > UNCHANGED + GREY || end > CELLS as usize {
                return Err(damaged());
            }
            field.resize(end, difference);
        }
        let is_unchanged = field.iter().all(|&difference| difference == UNCHANGED);
        Ok((field, if is_unchanged { self.number(1)? } else { 0 }))
    }

    fn piece_and_comment(&mut self) -> Result<(Option<Kind>, String), Problem> {
        let page = self.number(3)?;
        let piece = (page % 8).checked_sub(1).map(|index| KINDS[index as usize]);
        let length = if (page / FLAGS) & HAS_COMMENT == 0 { 0 } else { self.number(2)? };
        let mut comment = String::new();
        // Five digits hold four characters, each one of the 96 from the space on.
        for _ in 0..length.div_ceil(4) {
            let four = self.number(5)?;
            comment.extend(
                (0..4).map(|place| char::from(b' ' + (four / 96_u32.pow(place) % 96) as u8)),
            );
        }
        Ok((piece, comment.chars().take(length as usize).collect()))
    }
}
