//! The screen of the modern and NES modes: the well, and what stands on either side of it.

use oraksil_engine::{Canvas, Color, Game, Millis, Rect, Size, Status, Style, Text, text, wrap};

use super::grid::Grid;
use super::well::{self, Well};
use super::{callouts, coach, color, draw_figure, key_for, splits, trays};
use crate::Blocks;
use crate::action::{EXPORT, REDO, UNDO, Verb};
use crate::advice::Advice;
use crate::challenge::{Challenge, Practice};
use crate::figures::{Figure, grouped};
use crate::piece::Kind;
use crate::rules::Goal;
use crate::system::System;

const SIDE: i32 = 16;
/// Leaves a margin around a big I.
const WIDE_SIDE: i32 = 20;
/// Between a wall and a side.
const GAP: i32 = 2;
/// The least room in which the tiles are doubled: one hidden row must show.
pub(super) const BIG: Size = Size::new(80, 43);

pub(super) fn draw(game: &Blocks, best: Option<&Blocks>, canvas: &mut Canvas) {
    if let Some(fumen) = game.shown_export() {
        return draw_export(fumen, canvas);
    }
    let room = canvas.area().size();
    let scale = if room.holds(BIG) { 2 } else { 1 };
    let spare = (room.width - well::width(scale)) / 2 - GAP;
    let side_width = if scale == 2 && spare >= WIDE_SIDE { WIDE_SIDE } else { SIDE };
    let well = Well::of(game, Grid::standing(side_width + GAP, room.height, scale));
    let stage = Size::new(2 * (side_width + GAP) + well::width(scale), well.grid.height());
    let canvas = &mut canvas.centered(stage);
    draw_well(game, &well, canvas);

    let top = well.area().y;
    let side = |x| Rect::new(x, top, side_width, stage.height - top);
    draw_left(game, best, scale, &mut canvas.within(side(0)));
    draw_right(game, best, scale, &mut canvas.within(side(stage.width - side_width)));
    if let Challenge::Drill(drill) = &game.challenge {
        coach::draw_count(game, drill, &mut canvas.within(side(0)));
    }
}

fn draw_well(game: &Blocks, well: &Well, canvas: &mut Canvas) {
    let progress = game.challenge.progress(&game.player, &game.rules);
    well.draw_frame(progress, game.is_in_danger() && game.status != Status::Won, canvas);
    well.draw_stack(canvas);
    if game.status != Status::Playing {
        return callouts::draw_forfeit(game, well.area(), canvas);
    }
    well.draw_ghost(canvas);
    if let Advice::Place(place) = game.advice {
        well.draw_hint(place, canvas);
    }
    if let Challenge::Drill(drill) = &game.challenge {
        well.draw_target(drill.target.landing(game.player.board()), canvas);
        let area = well.area();
        let air = Rect::new(area.x, area.y + 5 * well.grid.scale, area.width, area.height / 2);
        coach::draw_lesson(drill, &mut canvas.within(air));
    }
    well.draw_piece(game.countdown, canvas);
}

fn draw_left(game: &Blocks, best: Option<&Blocks>, scale: i32, canvas: &mut Canvas) {
    if Verb::Hold.exists(&game.rules) {
        trays::draw_hold(&game.player, &game.rules, scale, canvas);
    }
    draw_callouts(game, best, 4 + 2 * scale, canvas);
    draw_figures(game, scale, canvas);
}

fn draw_right(game: &Blocks, best: Option<&Blocks>, scale: i32, canvas: &mut Canvas) {
    trays::draw_next(&game.player, &game.rules, scale, canvas);
    let bottom = canvas.area().height - 1;
    if game.rules.goal == Goal::Lines {
        splits::draw(game, best, 3 * scale as usize, canvas);
    }
    if game.rules.system == System::Nes {
        draw_kind_counts(game, 4 + 2 * scale, scale, canvas);
    }
    if game.is_assisted {
        canvas.print((0, bottom - 3 * scale), Text::new("Assisted", "도움 받음"), Color::WARNING);
    }
    let is_for_points = Figure::in_results(&game.rules).first() == Some(&Figure::Score)
        && game.practice().is_none();
    if let Some(best) = canvas.best().filter(|_| is_for_points) {
        draw_figure(&Text::new("Best", "최고"), &grouped(best), bottom, canvas);
    }
    if let Some(practice) = game.practice() {
        draw_practice_keys(practice, bottom, scale, canvas);
    }
}

/// The keys that only zen has, for which the key bar has no room.
fn draw_practice_keys(practice: &Practice, bottom: i32, scale: i32, canvas: &mut Canvas) {
    let (past, future) = practice.depth();
    for (y, action, name, steps) in [
        (bottom - 2 * scale, UNDO, Text::new("Undo", "되돌리기"), Some(past)),
        (bottom - scale, REDO, Text::new("Redo", "되살리기"), Some(future)),
        (bottom, EXPORT, Text::new("Export", "내보내기"), None),
    ] {
        let key = key_for(action, canvas).map_or(String::new(), |key| key.to_string());
        let end = canvas.print((0, y), key, Color::ACCENT);
        canvas.print((end + 1, y), name, Color::DIM);
        if let Some(steps) = steps {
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

fn draw_callouts(game: &Blocks, best: Option<&Blocks>, top: i32, canvas: &mut Canvas) {
    let mut lines = Vec::new();
    if game.status == Status::Playing {
        lines.extend(game.is_in_danger().then(callouts::danger));
        lines.extend(coach::hint_words(game));
    }
    if let Some((at, clear)) = game.recent.feat.filter(|&(at, _)| callouts::is_fresh(at, canvas)) {
        lines.extend(callouts::of(clear));
        let gap = best.and_then(|best| splits::callout(game, best, at));
        lines.push(
            gap.unwrap_or_else(|| (format!("+{}", grouped(clear.points)).into(), Color::DIM)),
        );
    }
    if game.recent.level_up.is_some_and(|at| callouts::is_fresh(at, canvas)) {
        let level = game.level();
        lines.push((text!("Level {level}!", "레벨 {level}!"), Color::GOOD));
    }
    callouts::draw(lines, top, canvas);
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
