//! The look of `classic`: dark shapes on a pale sheet.

use oraksil_engine::{Canvas, Color, Picture, Rect, Rng, Style, text};

use super::{Inks, Shot, cells_of, show};
use crate::stage::Stage;

const GROUND: i32 = 240;
const DOT_PITCH: i32 = 6;
/// A terminal shows only the dots from this depth: the rest would share the line's cells, and
/// make noise of it.
const BELOW_THE_LINE: i32 = 18;
const INK: Color = Color::NIGHT;

pub(super) fn draw(shot: &Shot, ghost: Option<&Shot>, canvas: &mut Canvas) {
    let scene = Stage::Tutorial.scene();
    let mut picture = Picture::new(scene, Color::DAY);
    picture.rect(Rect::new(0, GROUND, scene.width, 1), INK);
    for (x, dot) in (0..scene.width).step_by(DOT_PITCH as usize).zip(shot.game.tick as u64..) {
        let depth = Rng::stream(shot.game.seed, dot + 1).range(3..=22);
        let draw = if depth < BELOW_THE_LINE { Picture::backdrop } else { Picture::rect };
        draw(&mut picture, Rect::new(x, GROUND + depth, 1, 1), INK);
    }
    if let Some(ghost) = ghost {
        shot.draw_ghost(ghost, &mut picture, GROUND, INK.over(Color::DAY, 30));
    }
    shot.draw_actors(&mut picture, GROUND, &Inks { dino: INK, cactus: INK, bird: INK });
    show(picture, canvas);

    let top = cells_of(scene, canvas.area()).y;
    canvas.print_centered(top, format!("{:03}", shot.game.points()), Style::new(INK).bold());
    if let Some(best) = canvas.best() {
        let best = text!("Best {best:03}", "최고 {best:03}");
        canvas.print((canvas.area().width / 2 + 5, top), best, Color::GREY.over(INK, 75));
    }
}
