//! The words that come up when something happens.

use oraksil_engine::{Canvas, Color, Millis, Rect, Size, Style, Text, text};

use super::effect_step;
use crate::Blocks;
use crate::scoring::{Clear, Spin};
use crate::time::Micros;

const CALLOUT_TIME: Millis = Millis(1800);

/// At most 16 columns.
pub(super) type Callout = (Text, Color);

pub(super) fn is_fresh(at: Micros, canvas: &mut Canvas) -> bool {
    effect_step(canvas, at, CALLOUT_TIME, 1).is_some()
}

pub(super) fn draw(lines: impl IntoIterator<Item = Callout>, top: i32, canvas: &mut Canvas) {
    for (y, (words, ink)) in (top..).zip(lines) {
        canvas.print_centered(y, words, Style::new(ink).bold());
    }
}

/// Stands across the middle of a well.
pub(super) fn draw_banner(lines: &[Callout], well: Rect, canvas: &mut Canvas) {
    let canvas = &mut canvas.within(well.centered(Size::new(well.width, lines.len() as i32 + 2)));
    canvas.panel(canvas.area(), Color::RAISED, lines[0].1);
    draw(lines.iter().cloned(), 1, canvas);
}

pub(super) fn draw_forfeit(game: &Blocks, well: Rect, canvas: &mut Canvas) {
    if let Some(foul) = game.forfeit.foul {
        let lines = [(Text::new("FORFEIT", "기권"), Color::DANGER), (foul.title(), Color::TEXT)];
        draw_banner(&lines, well, canvas);
    }
}

pub(super) fn danger() -> Callout {
    (Text::new("! DANGER !", "! 위험 !"), Color::DANGER)
}

pub(super) fn of(clear: Clear) -> Vec<Callout> {
    let size = match clear.rows {
        0 => Text::new("", ""),
        1 => Text::new("Single", "싱글"),
        2 => Text::new("Double", "더블"),
        3 => Text::new("Triple", "트리플"),
        _ => Text::new("Quad", "쿼드"),
    };
    let spin = |name: Text| {
        Text::each(|lang| format!("{} {}", name.get(lang), size.get(lang)).trim_end().to_owned())
    };
    let Clear { combo, back_to_back, .. } = clear;
    let mut lines = match clear.spin {
        Some(Spin::Full) => vec![(spin(Text::new("T-Spin", "T-스핀")), Color::PURPLE)],
        Some(Spin::Mini) => vec![(spin(Text::new("T-Mini", "T-미니")), Color::PURPLE)],
        None => vec![(size.clone(), if clear.is_difficult() { Color::CYAN } else { Color::TEXT })],
    };
    for (happened, words, ink) in [
        (
            back_to_back > 0,
            text!("Back-to-Back {back_to_back}", "백투백 {back_to_back}"),
            Color::YELLOW,
        ),
        (combo > 0, text!("Combo {combo}", "{combo} 콤보"), Color::ORANGE),
        (clear.empties_board, Text::new("All Clear!", "올 클리어!"), Color::PINK),
    ] {
        lines.extend(happened.then_some((words, ink)));
    }
    lines
}
