//! The screen of the modern and NES modes: the well, and what stands on either side of it.

use oraksil_engine::{Canvas, Color, Millis, Rect, Size, Status, Style, Text, text, wrap};

use super::grid::Grid;
use super::{coach, color, effect_step, titled_box, well};
use crate::Blocks;
use crate::action::Verb;
use crate::board::VISIBLE_ROWS;
use crate::challenge::Challenge;
use crate::figures::{Figure, grouped};
use crate::piece::{Kind, Piece};
use crate::rules::Goal;
use crate::scoring::{Clear, Spin};
use crate::stats::LINES_A_SPLIT;
use crate::system::System;

const SIDE: i32 = 16;
/// Leaves a margin around a big I.
const WIDE_SIDE: i32 = 20;
/// A wall, and the gap between it and a side.
const WALL_AND_GAP: i32 = 4;
/// How many hidden rows show over the well, where there is room.
const HEADROOM: i32 = 2;
/// The least room in which the tiles are doubled: one hidden row must show.
const BIG: Size = Size::new(80, 43);
const CALLOUT_TIME: Millis = Millis(1800);

pub(super) fn draw(game: &Blocks, canvas: &mut Canvas) {
    if let Some(fumen) = game.shown_export() {
        return draw_export(fumen, canvas);
    }
    let room = canvas.area().size();
    let scale = if room.holds(BIG) { 2 } else { 1 };
    let visible = i32::from(VISIBLE_ROWS);
    let rows = (visible + HEADROOM).min((room.height - 1) / scale);
    let well_width = i32::from(well::COLUMNS) * 2 * scale;
    let spare = (room.width - well_width) / 2 - WALL_AND_GAP;
    let side_width = if scale == 2 && spare >= WIDE_SIDE { WIDE_SIDE } else { SIDE };
    let well_x = side_width + WALL_AND_GAP;
    let stage = Size::new(2 * well_x + well_width, rows * scale + 1);
    let canvas = &mut canvas.centered(stage);
    let grid = Grid { floor: (well_x, stage.height - 1).into(), scale, rows: rows as i8 };
    well::draw(game, grid, canvas);

    let top = (rows - visible) * scale;
    let side = |x| Rect::new(x, top, side_width, stage.height - top);
    draw_left(game, scale, &mut canvas.within(side(0)));
    draw_right(game, scale, &mut canvas.within(side(stage.width - side_width)));
    if let Challenge::Drill(drill) = &game.challenge {
        coach::draw_count(game, drill, &mut canvas.within(side(0)));
    }
}

fn draw_left(game: &Blocks, scale: i32, canvas: &mut Canvas) {
    if Verb::Hold.exists(&game.rules) {
        let held = game.player.position.held;
        let is_spent = !game.player.can_hold;
        let title = if is_spent {
            Text::new("HOLD (used)", "홀드 (사용함)")
        } else {
            Text::new("HOLD", "홀드")
        };
        let ink = |kind| if is_spent { Color::GREY } else { color(kind) };
        draw_tray(game, &title, [held].into_iter(), ink, scale, canvas);
    }
    draw_callouts(game, 4 + 2 * scale, canvas);
    draw_figures(game, scale, canvas);
}

fn draw_right(game: &Blocks, scale: i32, canvas: &mut Canvas) {
    let queue = &game.player.position.queue;
    let next = (0..game.rules.system.parts().previews).map(|i| Some(queue.peek(i)));
    draw_tray(game, &Text::new("NEXT", "다음"), next, color, scale, canvas);

    let bottom = canvas.area().height - 1;
    if game.rules.goal == Goal::Lines {
        let splits = game.stats.splits.iter().enumerate().rev().take(3 * scale as usize);
        for (y, (index, split)) in (0..=bottom).rev().zip(splits) {
            let lines = (index as u32 + 1) * LINES_A_SPLIT;
            draw_figure(&text!("{lines}", "{lines}줄"), &split.stopwatch(), y, canvas);
        }
    }
    if game.rules.system == System::Nes {
        draw_kind_counts(game, 4 + 2 * scale, scale, canvas);
    }
    let is_for_points = Figure::in_results(&game.rules).first() == Some(&Figure::Score)
        && game.practice().is_none();
    if let Some(best) = canvas.best().filter(|_| is_for_points) {
        draw_figure(&Text::new("Best", "최고"), &grouped(best), bottom, canvas);
    }
    if let Some(practice) = game.practice() {
        let (past, future) = practice.depth();
        for (y, action, name, steps) in [
            (bottom - scale, "undo", Text::new("Undo", "되돌리기"), past),
            (bottom, "redo", Text::new("Redo", "다시 실행"), future),
        ] {
            let key = canvas.key_for(action).map_or(String::new(), |key| key.to_string());
            let end = canvas.print((0, y), key, Color::ACCENT);
            canvas.print((end + 1, y), name, Color::DIM);
            canvas.print_right((canvas.area().width, y), format!("x{steps}"), Color::TEXT);
        }
    }
}

/// A bar for each kind of piece, the longest for the one that has come most often.
fn draw_kind_counts(game: &Blocks, top: i32, scale: i32, canvas: &mut Canvas) {
    const LONGEST_BAR: u32 = 9;
    let most = game.stats.kinds.into_iter().fold(LONGEST_BAR, u32::max);
    for ((y, kind), count) in (top..).step_by(scale as usize).zip(Kind::ALL).zip(game.stats.kinds) {
        canvas.print((0, y), kind.letter().to_string(), Style::new(color(kind)).bold());
        canvas.fill(Rect::new(2, y, (count * LONGEST_BAR / most) as i32, 1), color(kind));
        canvas.print_right((canvas.area().width, y), count.to_string(), Color::DIM);
    }
}

/// A titled box of pieces, one under another.
fn draw_tray(
    game: &Blocks,
    title: &Text,
    kinds: impl ExactSizeIterator<Item = Option<Kind>>,
    ink: impl Fn(Kind) -> Color,
    scale: i32,
    canvas: &mut Canvas,
) {
    let pitch = 2 * scale + 1;
    titled_box(title, 2 + kinds.len() as i32 * pitch, canvas);
    for (y, kind) in (2..).step_by(pitch as usize).zip(kinds) {
        let Some(kind) = kind else { continue };
        let piece = Piece::spawn(game.rules.system.parts().rotation, kind);
        well::draw_preview(
            piece,
            ink(kind),
            Rect::new(0, y, canvas.area().width, 2 * scale),
            scale,
            canvas,
        );
    }
}

fn draw_figures(game: &Blocks, scale: i32, canvas: &mut Canvas) {
    let clock = game.clock(canvas.now());
    let [first, rest @ ..] = Figure::beside_board(&game.rules) else { return };
    let top = canvas.area().height - 1 - (rest.len() as i32 - 1) * scale;
    for (y, figure) in (top..).step_by(scale as usize).zip(rest) {
        draw_figure(&figure.name(&game.rules), &figure.value(game, clock), y, canvas);
    }
    canvas.fill(Rect::new(0, top - 3, canvas.area().width, 2), Color::SURFACE);
    canvas.print_centered(top - 3, first.name(&game.rules), Color::DIM);
    canvas.print_centered(top - 2, first.value(game, clock), Style::new(Color::ACCENT).bold());

    let tick = rest.iter().chain([first]).filter_map(|figure| figure.tick()).min();
    if let Some(tick) = tick.filter(|_| game.status == Status::Playing) {
        canvas.redraw_at(clock.next_multiple(tick) + Millis(game.rules.countdown.into()));
    }
}

fn draw_figure(name: &Text, value: &str, y: i32, canvas: &mut Canvas) {
    canvas.print((0, y), name, Color::DIM);
    canvas.print_right((canvas.area().width, y), value, Color::TEXT);
}

fn draw_callouts(game: &Blocks, top: i32, canvas: &mut Canvas) {
    let mut is_fresh = |at| effect_step(canvas, at, CALLOUT_TIME, 1).is_some();
    let mut lines = Vec::new();
    if game.is_in_danger() && game.status == Status::Playing {
        lines.push((Text::new("! DANGER !", "! 위험 !"), Color::DANGER));
    }
    if let Some((_, clear)) = game.recent.feat.filter(|&(at, _)| is_fresh(at)) {
        lines.extend(callouts(clear));
    }
    if game.recent.level_up.is_some_and(&mut is_fresh) {
        let level = game.level();
        lines.push((text!("Level {level}!", "레벨 {level}!"), Color::GOOD));
    }
    for (y, (words, ink)) in (top..).zip(lines) {
        canvas.print_centered(y, words, Style::new(ink).bold());
    }
}

fn callouts(clear: Clear) -> Vec<(Text, Color)> {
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
        (true, format!("+{}", grouped(clear.points)).into(), Color::DIM),
    ] {
        lines.extend(happened.then_some((words, ink)));
    }
    lines
}

/// Alone on plain lines, so that a terminal's selection takes nothing else with it.
fn draw_export(fumen: &str, canvas: &mut Canvas) {
    let lines = wrap(fumen, canvas.area().width - 4);
    let top = (canvas.area().height - lines.len() as i32) / 2;
    let title = Text::new("This position as a fumen", "지금 상황의 fumen");
    canvas.print_centered(top - 2, title, Style::new(Color::ACCENT).bold());
    let left = (canvas.area().width - canvas.measure(lines[0])) / 2;
    for (y, line) in (top..).zip(&lines) {
        canvas.print((left, y), line, Color::TEXT);
    }
    let note = Text::new(
        "It is printed again when you quit, ready to copy.",
        "프로그램을 끝낼 때 복사할 수 있게 다시 출력합니다.",
    );
    canvas.print_centered(top + lines.len() as i32 + 1, note, Color::DIM);
}
