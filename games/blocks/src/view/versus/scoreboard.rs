//! The column between the wells: the score in rounds, the clock, and each side's figures.

use oraksil_engine::{Canvas, Color, Millis, Rect, Style, Text, text};

use super::seat_color;
use crate::Blocks;
use crate::action::Seat;
use crate::stats::decimal;
use crate::versus::Match;

pub(super) fn draw(game: &Blocks, versus: &Match, canvas: &mut Canvas) {
    let Rect { width, height, .. } = canvas.area();
    let (round, goal) = (versus.round, game.rules.wins);
    let wins = Seat::BOTH.map(|seat| versus.corner(seat).wins);
    canvas.print_centered(
        0,
        text!("Round {round}", "{round}라운드"),
        Style::new(Color::TEXT).bold(),
    );
    canvas.fill(Rect::new(1, 1, width - 2, 3), Color::SURFACE);
    let [first, second] = Seat::BOTH.map(|seat| Style::new(seat_color(seat)).bold());
    canvas.print_right((width / 2 - 2, 2), wins[0].to_string(), first);
    canvas.print((width / 2 - 1, 2), "vs", Color::DIM);
    canvas.print((width / 2 + 2, 2), wins[1].to_string(), second);
    if goal > 1 && wins.into_iter().max() == Some(goal - 1) {
        canvas.print_centered(
            4,
            Text::new("Match point", "매치포인트"),
            Style::new(Color::WARNING).bold(),
        );
    } else {
        canvas.print_centered(4, text!("First to {goal}", "{goal}선승"), Color::DIM);
    }
    draw_clock(game, versus, canvas);

    let tally = |seat| &game.player_at(seat).position.tally;
    let attack = Seat::BOTH.map(|seat| tally(seat).attack.to_string());
    // Beyond this there is no room for decimals, and no hand is that fast.
    let pace = Seat::BOTH.map(|seat| match versus.rates(seat, tally(seat)).0 {
        pace @ ..1000 => decimal(pace),
        pace => (pace / 100).min(9999).to_string(),
    });
    for (y, name, values) in [
        (height - 5, Text::new("Attack", "공격"), attack),
        (height - 2, Text::new("Pieces/s", "초당 블록"), pace),
    ] {
        canvas.print_centered(y, name, Color::DIM);
        canvas.print((1, y + 1), &values[0], Color::TEXT);
        canvas.print_right((width - 1, y + 1), &values[1], Color::TEXT);
    }
}

fn draw_clock(game: &Blocks, versus: &Match, canvas: &mut Canvas) {
    let clock = game.clock(canvas.now());
    canvas.print_centered(6, clock.clock(), Color::TEXT);
    if versus.knockout.is_none() && game.countdown.is_none() {
        let to_next_second = clock.next_multiple(Millis::seconds(1)) - clock;
        canvas.redraw_at(canvas.now() + to_next_second);
    }
}
