//! The column between the wells: the score in rounds, the clock, and each side's figures.

use oraksil_engine::{Canvas, Color, Game, Millis, Point, Rect, Style, Text, text};

use super::seat_color;
use crate::Blocks;
use crate::action::Seat;
use crate::stats::decimal;
use crate::versus::Match;
use crate::view::digits;

pub(super) fn draw(game: &Blocks, versus: &Match, canvas: &mut Canvas) {
    let Rect { width, height, .. } = canvas.area();
    let (round, goal) = (versus.round, game.rules.wins);
    let wins = Seat::BOTH.map(|seat| versus.corner(seat).wins);
    canvas.print_centered(
        0,
        text!("Round {round}", "{round}라운드"),
        Style::new(Color::TEXT).bold(),
    );
    let below = draw_wins(wins, goal, canvas);
    if goal > 1 && wins.into_iter().max() == Some(goal - 1) {
        let style = Style::new(Color::WARNING).bold();
        canvas.print_centered(below, Text::new("Match point", "매치포인트"), style);
    } else {
        canvas.print_centered(below, text!("First to {goal}", "{goal}선승"), Color::DIM);
    }
    draw_clock(game, versus, below + 2, canvas);

    let tally = |seat| &game.player_at(seat).position.tally;
    let attack = Seat::BOTH.map(|seat| tally(seat).attack.to_string());
    // Beyond this there is no room for decimals, and no hand is that fast.
    let pace = Seat::BOTH.map(|seat| match versus.rates(seat, tally(seat)).0 {
        pace @ ..1000 => decimal(pace),
        pace => (pace / 100).min(9999).to_string(),
    });
    for (y, name, values) in [
        (height - 6, Text::new("Attack", "공격"), attack),
        (height - 3, Text::new("Pieces/s", "초당 블록"), pace),
    ] {
        canvas.print_centered(y, name, Color::DIM);
        canvas.print((1, y + 1), &values[0], seat_color(Seat::First));
        canvas.print_right((width - 1, y + 1), &values[1], seat_color(Seat::Second));
    }
}

/// Tells the row under it.
fn draw_wins(wins: [u32; 2], goal: u32, canvas: &mut Canvas) -> i32 {
    const ROOM_FOR_BLOCKS: i32 = 18;
    let width = canvas.area().width;
    let is_big = width >= ROOM_FOR_BLOCKS && goal < 10;
    let (middle, height) = (width / 2, if is_big { 7 } else { 3 });
    let [first, second] = Seat::BOTH.map(seat_color);
    canvas.fill(Rect::new(1, 1, width - 2, height), Color::SURFACE);
    if is_big {
        digits::draw(wins[0], first, Point::new(middle - 8, height), 1, canvas);
        digits::draw(wins[1], second, Point::new(middle + 2, height), 1, canvas);
    } else {
        canvas.print_right((middle - 2, 2), wins[0].to_string(), Style::new(first).bold());
        canvas.print((middle + 2, 2), wins[1].to_string(), Style::new(second).bold());
    }
    canvas.print((middle - 1, 1 + height / 2), "vs", Color::DIM);
    height + 1
}

fn draw_clock(game: &Blocks, versus: &Match, y: i32, canvas: &mut Canvas) {
    let clock = game.clock(canvas.now());
    canvas.print_centered(y, clock.clock(), Color::TEXT);
    if versus.knockout.is_none() && game.countdown.is_none() {
        let to_next_second = clock.next_multiple(Millis::seconds(1)) - clock;
        canvas.redraw_at(canvas.now() + to_next_second);
    }
}
