//! One position twice: with the piece as it was played, and as the coach would have played it.

use oraksil_engine::{Canvas, Color, Rect, Size, Text};

use super::grid::Grid;
use super::modern::BIG;
use super::well::{self, Well};
use super::{draw_nameplate, trays};
use crate::Blocks;
use crate::piece::Piece;

const GAP: i32 = 4;

pub(super) fn draw(game: &Blocks, played: Piece, better: Piece, canvas: &mut Canvas) {
    let room = canvas.area().size();
    let width = |scale| 2 * (well::width(scale) + GAP) + trays::narrow_width(scale);
    let scale = if room.holds(Size::new(width(2), BIG.height)) { 2 } else { 1 };
    let grid = |x| Grid::standing(x, room.height, scale);
    let stage = Size::new(width(scale), grid(0).height());
    let canvas = &mut canvas.centered(stage);

    for (x, piece, name, ink) in [
        (0, played, Text::new("Played", "실제로 둔 수"), Color::WARNING),
        (stage.width - well::width(scale), better, Text::new("Better", "더 좋은 수"), Color::GOOD),
    ] {
        let well = Well { end: None, ..Well::of(game, grid(x)) };
        well.draw_frame(None, false, canvas);
        well.draw_stack(canvas);
        well.draw_marked(piece, canvas);
        let hold = if game.needs_hold_for(piece) {
            Text::new(" (hold)", " (홀드)")
        } else {
            Text::new("", "")
        };
        let name = Text::each(|lang| [name.get(lang), hold.get(lang)].concat());
        draw_nameplate(&name, ink, well.area(), canvas);
    }
    let between =
        Rect::new(well::width(scale) + GAP, 1, trays::narrow_width(scale), stage.height - 1);
    trays::draw_stacked(&game.player, &game.rules, scale, &mut canvas.within(between));
}
