//! What the coach says: a hint, and in the finesse drill the count of keys and the right ones.

use oraksil_engine::{Canvas, Color, Rect, Style, Text, text};

use super::callouts::Callout;
use super::{key_for, titled_box};
use crate::Blocks;
use crate::action::{Action, Seat, Verb};
use crate::advice::Advice;
use crate::challenge::{Attempt, Drill};
use crate::piece::{Piece, Side, Turn};

pub(super) fn hint_words(game: &Blocks) -> Option<Callout> {
    let landing = || game.player.piece().map(|piece| game.player.board().landing(piece).cells());
    let is_over = |place: Piece| landing() == Some(place.cells());
    let words = match game.advice {
        Advice::Wanted(_) => Text::new("Hint...", "힌트..."),
        Advice::Place(place) if game.needs_hold_for(place) => {
            Text::new("Hint: hold first", "힌트: 먼저 홀드")
        }
        Advice::Place(place) if is_over(place) => Text::new("Hint: drop now", "힌트: 지금 낙하"),
        Advice::Place(_) => Text::new("Hint: drop on <>", "힌트: <>에 놓기"),
        Advice::Hopeless => Text::new("Hint: no way out", "힌트: 길이 없음"),
        Advice::Unasked | Advice::Comparison { .. } => return None,
    };
    Some((words, Color::ACCENT))
}

pub(super) fn draw_count(game: &Blocks, drill: &Drill, canvas: &mut Canvas) {
    let (used, fewest) = (game.player.key_count.steering, drill.target.keys.len() as u32);
    let width = canvas.area().width;
    titled_box(&Text::new("KEYS", "키 입력"), 5, canvas);
    let ink = if used > fewest { Color::DANGER } else { Color::TEXT };
    for (y, name, count, ink) in [
        (2, Text::new("Fewest", "최소"), fewest, Color::TEXT),
        (3, Text::new("So far", "지금까지"), used, ink),
    ] {
        canvas.print((2, y), name, Color::DIM);
        canvas.print_right((width - 2, y), count.to_string(), Style::new(ink).bold());
    }
    if drill.last_attempt == Some(Attempt::Hit) {
        canvas.print_centered(
            6,
            Text::new("Perfect!", "완벽해요!"),
            Style::new(Color::GOOD).bold(),
        );
    }
}

/// Stands in the air of the well.
pub(super) fn draw_lesson(drill: &Drill, canvas: &mut Canvas) {
    let verdict = match drill.last_attempt {
        Some(Attempt::Hit) => return,
        Some(Attempt::WrongPlace) => Text::new("Wrong place", "자리가 다릅니다"),
        Some(Attempt::TooManyKeys(keys)) => text!("Too many keys: {keys}", "키가 많아요: {keys}번"),
        None => {
            canvas.fill(Rect::new(0, 0, canvas.area().width, 4), Color::RAISED);
            canvas.print_centered(1, Text::new("Fill the marks", "표시된 자리에"), Color::TEXT);
            canvas.print_centered(
                2,
                Text::new("in the fewest keys", "최소 키로 놓으세요"),
                Color::TEXT,
            );
            return;
        }
    };
    let steps = drill.target.keys.iter().copied().chain([Verb::HardDrop]);
    let width = canvas.area().width;
    canvas.fill(Rect::new(0, 0, width, 4 + drill.target.keys.len() as i32), Color::RAISED);
    canvas.print_centered(0, verdict, Style::new(Color::WARNING).bold());
    canvas.print_centered(1, Text::new("Again, like this:", "이렇게 해 보세요:"), Color::DIM);
    for (y, verb) in (2..).zip(steps) {
        let (pressed, words) = match verb {
            Verb::Wall(side) => (Verb::Shift(side), Text::new("hold to wall", "벽까지 꾹")),
            Verb::Shift(Side::Left) => (verb, Text::new("tap left", "왼쪽 한 번")),
            Verb::Shift(Side::Right) => (verb, Text::new("tap right", "오른쪽 한 번")),
            Verb::Turn(Turn::Clockwise) => (verb, Text::new("clockwise", "시계 방향")),
            Verb::Turn(Turn::Counter) => (verb, Text::new("anticlockwise", "반시계 방향")),
            Verb::Turn(Turn::Half) => (verb, Text::new("turn 180", "180도 회전")),
            _ => (verb, Text::new("drop", "낙하")),
        };
        if let Some(key) = key_for(Action::of(Seat::First, pressed), canvas) {
            canvas.print_right(
                (width / 2 - 4, y),
                key.to_string(),
                Style::new(Color::ACCENT).bold(),
            );
        }
        canvas.print((width / 2 - 3, y), words, Color::TEXT);
    }
}
