//! The boxes of the piece in hold and of the pieces to come.

use oraksil_engine::{Canvas, Color, Rect, Shape, Text, Tile};

use super::grid::Grid;
use super::{color, titled_box};
use crate::piece::{Kind, Piece};
use crate::player::Player;
use crate::rules::Rules;

/// Just wide enough for an I.
pub(super) const fn narrow_width(scale: i32) -> i32 {
    8 * scale + 2
}

pub(super) fn draw_hold(player: &Player, rules: &Rules, scale: i32, canvas: &mut Canvas) {
    let title = match Text::new("HOLD (used)", "홀드 (사용함)") {
        _ if player.can_hold => Text::new("HOLD", "홀드"),
        title if canvas.measure(&title) <= canvas.area().width => title,
        _ => Text::new("USED", "사용함"),
    };
    let ink = |kind| if player.can_hold { color(kind) } else { Color::GREY };
    draw_tray(rules, &title, [player.position.held].into_iter(), ink, scale, canvas);
}

pub(super) fn draw_next(player: &Player, rules: &Rules, scale: i32, canvas: &mut Canvas) {
    let next = (0..rules.system.parts().previews).map(|i| Some(player.position.queue.peek(i)));
    draw_tray(rules, &Text::new("NEXT", "다음"), next, color, scale, canvas);
}

/// Both in one column.
pub(super) fn draw_stacked(player: &Player, rules: &Rules, scale: i32, canvas: &mut Canvas) {
    draw_hold(player, rules, scale, canvas);
    let (area, top) = (canvas.area(), 2 + pitch(scale));
    draw_next(
        player,
        rules,
        scale,
        &mut canvas.within(Rect { y: top, height: area.height - top, ..area }),
    );
}

fn pitch(scale: i32) -> i32 {
    2 * scale + 1
}

/// A titled box of pieces, one under another.
fn draw_tray(
    rules: &Rules,
    title: &Text,
    kinds: impl ExactSizeIterator<Item = Option<Kind>>,
    ink: impl Fn(Kind) -> Color,
    scale: i32,
    canvas: &mut Canvas,
) {
    titled_box(title, 2 + kinds.len() as i32 * pitch(scale), canvas);
    for (y, kind) in (2..).step_by(pitch(scale) as usize).zip(kinds) {
        let Some(kind) = kind else { continue };
        let piece = Piece::spawn(rules.system.parts().rotation, kind);
        let area = Rect::new(0, y, canvas.area().width, 2 * scale);
        draw_preview(piece, ink(kind), area, scale, canvas);
    }
}

/// A piece as it will appear, in the middle of an area two cells high.
fn draw_preview(piece: Piece, ink: Color, area: Rect, scale: i32, canvas: &mut Canvas) {
    let columns = piece.cells().map(|(x, _)| i32::from(x));
    let (left, right) = columns.into_iter().fold((i32::MAX, 0), |(l, r), x| (l.min(x), r.max(x)));
    let x = area.x + area.width / 2 - (left + right + 1) * scale;
    let rows = i32::from(piece.cells()[0].1 - piece.bottom() + 1) * scale;
    let grid = Grid { scale, ..Grid::plain((x, area.bottom() - (area.height - rows) / 2)) };
    grid.piece(canvas, piece.moved((0, -piece.bottom())), Tile::new(Shape::Block, ink));
}
