//! Reads maps as people type them: bare rows, or an array pasted from a program.

use oraksil_engine::{Point, Problem, Size, Text, quote, text};

use super::Room;
use crate::terrain::{Map, Terrain};

const LONGEST_SIDE: usize = 1000;
const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Floor,
    Wall,
    Player,
}

struct Row {
    line: usize,
    signs: Vec<Sign>,
}

impl Room {
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line });
        let text = without_comments(&lines.collect::<String>())?;
        let (declaration, body) = text.split_at(body_start(&text));
        let mut rows = read_rows(body, declaration.matches('\n').count() + 1)?;
        if let Some(width) = declared_width(declaration).filter(|_| is_flat(body)) {
            rows = refold(&rows, width);
        }
        Self::assemble(&rows)
    }

    /// Reads the `map` of a replay's header, whose lines are not those of any file.
    pub(crate) fn from_rows(rows: &[String]) -> Result<Self, Problem> {
        Self::parse(&rows.join("\n")).map_err(|problem| {
            let row = problem.line().unwrap_or(1);
            let place = text!("row {row} of \"map\"", "\"map\"의 {row}번째 줄");
            Problem::new(Text::each(|lang| {
                format!("{}: {}", place.get(lang), problem.cause().get(lang))
            }))
        })
    }

    /// The map in the one spelling that replays store.
    pub(crate) fn rows(&self) -> Vec<String> {
        let sign = |at: Point| match self.map[at] {
            _ if at == self.player => '@',
            Terrain::Wall => '#',
            _ => '.',
        };
        let area = self.map.area();
        let row = |y| (0..area.width).map(|x| sign(Point::new(x, y))).collect();
        (0..area.height).map(row).collect()
    }

    fn assemble(rows: &[Row]) -> Result<Self, Problem> {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return Err(Problem::new(Text::new("the map is empty", "지도가 비어 있습니다")));
        };
        let width = first.signs.len();
        if let Some(row) = rows.get(LONGEST_SIDE).or((width > LONGEST_SIDE).then_some(first)) {
            let cause = text!(
                "the map is larger than {LONGEST_SIDE} by {LONGEST_SIDE} cells",
                "지도가 가로세로 {LONGEST_SIDE}칸보다 큽니다"
            );
            return Err(Problem::new(cause).on_line(row.line));
        }
        let mut map = Map::new(Size::new(width as i32, rows.len() as i32), Terrain::Floor);
        let mut player: Option<(Point, usize)> = None;
        for (y, Row { line, signs }) in (0..).zip(rows) {
            if signs.len() != width {
                let found = signs.len();
                let cause = text!(
                    "this row is {found} wide, but the first is {width} (a space is not a cell: use . or 0 for floor)",
                    "이 줄은 {found}칸인데 첫 줄은 {width}칸입니다 (공백은 칸이 아닙니다. 바닥은 . 또는 0으로 쓰세요)"
                );
                return Err(Problem::new(cause).on_line(*line));
            }
            for (x, sign) in (0..).zip(signs) {
                match (sign, player) {
                    (Sign::Floor, _) => {}
                    (Sign::Wall, _) => map[Point::new(x, y)] = Terrain::Wall,
                    (Sign::Player, None) => player = Some((Point::new(x, y), *line)),
                    (Sign::Player, Some((_, earlier))) => {
                        let cause = text!(
                            "a second player; the first is on line {earlier}",
                            "플레이어가 둘입니다. 첫 번째는 {earlier}번째 줄에 있습니다"
                        );
                        return Err(Problem::new(cause).on_line(*line));
                    }
                }
            }
        }
        let Some((player, _)) = player else {
            let cause = Text::new(
                "the map ends with no player: mark one cell with 2, ♨ or @",
                "지도에 플레이어가 없습니다: 한 칸을 2, ♨, @ 중 하나로 표시하세요",
            );
            return Err(Problem::new(cause).on_line(last.line));
        };
        Ok(Self { map, player, turns: 0 })
    }
}

/// A map copied from a web page or a chat may bring its code fence along.
fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Drops `//` and `/* */` comments, but keeps their line breaks so that lines keep their numbers.
fn without_comments(text: &str) -> Result<String, Problem> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(slash) = rest.find('/') {
        let (code, comment) = rest.split_at(slash);
        kept += code;
        let length = if comment.starts_with("//") {
            comment.find('\n').unwrap_or(comment.len())
        } else if let Some(inside) = comment.strip_prefix("/*") {
            let unclosed = Text::new("this comment is never closed", "주석이 닫히지 않았습니다");
            let end = inside.find("*/");
            end.ok_or_else(|| Problem::new(unclosed).on_line(kept.matches('\n').count() + 1))? + 4
        } else {
            kept.push('/');
            1
        };
        kept.extend(comment[..length].matches('\n'));
        rest = &comment[length..];
    }
    Ok(kept + rest)
}

/// Where the cells begin, after a declaration such as `int map[5][5] =` if there is one.
fn body_start(text: &str) -> usize {
    let opening = |equals| text[equals..].find('{').or_else(|| text[equals..].find('['));
    text.find('=').and_then(|equals| Some(equals + opening(equals)?)).unwrap_or(0)
}

/// The 7 of `map[5][7]`.
fn declared_width(declaration: &str) -> Option<usize> {
    let (_, rest) = declaration.rsplit_once("][")?;
    rest.split(']').next()?.trim().parse().ok().filter(|&width| width > 0)
}

/// Whether an array lists its cells with no braces or quotes around each row.
fn is_flat(body: &str) -> bool {
    body.matches(['{', '[', '"']).count() == 1
}

fn refold(rows: &[Row], width: usize) -> Vec<Row> {
    let cells = rows.iter().flat_map(|row| row.signs.iter().map(|&sign| (row.line, sign)));
    let cells: Vec<_> = cells.take(MOST_CELLS + 1).collect();
    let row = |cells: &[(usize, Sign)]| Row {
        line: cells[0].0,
        signs: cells.iter().map(|&(_, sign)| sign).collect(),
    };
    cells.chunks(width).take(LONGEST_SIDE + 1).map(row).collect()
}

/// A row ends with its line, or with its own closing brace, which may come lines later.
fn read_rows(body: &str, first_line: usize) -> Result<Vec<Row>, Problem> {
    let mut rows = Vec::new();
    let (mut line, mut open_braces, mut row_is_open) = (first_line, 0_usize, false);
    for piece in body.split_inclusive(['\n', '{', '}', '[', ']']) {
        if rows.len() > MOST_CELLS {
            // These are too many already, even if each is one cell of a flat array.
            return Ok(rows);
        }
        let cells = piece.trim_end_matches(['{', '}', '[', ']']);
        let signs = read_signs(cells).map_err(|problem| problem.on_line(line))?;
        match rows.last_mut() {
            _ if signs.is_empty() => {}
            Some(Row { signs: begun, .. }) if row_is_open => begun.extend(signs),
            _ => {
                rows.push(Row { line, signs });
                row_is_open = open_braces > 1 && !cells.contains('"');
            }
        }
        match piece.chars().last() {
            Some('{' | '[') => (open_braces, row_is_open) = (open_braces + 1, false),
            Some('}' | ']') => (open_braces, row_is_open) = (open_braces.saturating_sub(1), false),
            Some('\n') => line += 1,
            _ => {}
        }
    }
    if open_braces > 0 {
        let cause = Text::new(
            "the map is cut short: a brace is never closed",
            "지도가 중간에 잘렸습니다: 괄호가 닫히지 않았습니다",
        );
        return Err(Problem::new(cause).on_line(rows.last().map_or(line, |row| row.line)));
    }
    Ok(rows)
}

fn read_signs(cells: &str) -> Result<Vec<Sign>, Problem> {
    // Phones and chat programs add this to ♨ to make it an emoji.
    const EMOJI_STYLE: char = '\u{fe0f}';
    let is_gap = |c: char| c.is_whitespace() || ",;\"'".contains(c) || c == EMOJI_STYLE;
    let words = || cells.split(is_gap).filter(|word| !word.is_empty());
    let (mut signs, is_spaced) = (Vec::new(), words().nth(1).is_some());
    for word in words() {
        // Among spaced cells, 10 is a slip of the finger and not a wall and a floor.
        if is_spaced && word.len() > 1 && word.contains(|c: char| c.is_ascii_digit()) {
            return Err(unknown_sign(word));
        }
        for c in word.chars() {
            signs.push(match c {
                '0' | '０' | '□' | '.' => Sign::Floor,
                '1' | '１' | '■' | '#' => Sign::Wall,
                '2' | '２' | '♨' | '@' => Sign::Player,
                _ => return Err(unknown_sign(&c.to_string())),
            });
        }
    }
    Ok(signs)
}

fn unknown_sign(sign: &str) -> Problem {
    if sign.contains(char::REPLACEMENT_CHARACTER) {
        return Problem::new(Text::new(
            "the map is not in UTF-8: save it as UTF-8",
            "지도가 UTF-8이 아닙니다: UTF-8로 다시 저장하세요",
        ));
    }
    let sign = quote(sign);
    Problem::new(text!(
        "unknown character {sign} (floor is 0 □ or . ; wall is 1 ■ or # ; the player is 2 ♨ or @)",
        "알 수 없는 문자: {sign} (바닥은 0 □ . , 벽은 1 ■ # , 플레이어는 2 ♨ @)"
    ))
}
