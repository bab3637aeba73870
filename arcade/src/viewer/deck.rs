//! All that stands under the game. It takes the rows that the game can spare:
//!
//! ```text
//! 24 rows        Replay 0:12 / 2:05   ====o--------    ←  ↑ [Space]   ? Keys
//!
//! 25 rows        Replay 0:12 / 2:05   ====o--------          ←  ↑ [Space]
//!                Space Pause   ←→ Step   ↓↑ Speed   T Take over   ? Keys
//!
//! more           Replay 0:12 / 2:05               ←  ↑ [Space]  Hard drop
//!                ==========o---------------------------------------------
//!                Space Pause   ←→ Step   ↓↑ Speed   T Take over   ? Keys
//! ```

use oraksil_engine::{Canvas, Color, Key, Millis, Point, Rect, Stroke, Style, Text, text, wrap};

use super::keys::Command;
use super::review::Review;
use super::{Speed, Viewer, timeline};
use crate::widgets::KeyBar;

/// Wider than this, the eye has too far to go.
const WIDEST: i32 = 120;
const KEYS_WIDTH: i32 = 34;
const ACTION_WIDTH: i32 = 24;
const HELP_WIDTH: i32 = 9;

/// A cost this high is that of the whole game, and its figure means nothing.
const PRICELESS: u32 = 10_000;

const REPLAY: Text = Text::new("Replay", "리플레이");
const PAUSED: Text = Text::new("Paused", "일시 정지");

/// How many rows it takes from the game's area.
pub(super) fn rows_above_bottom(area: Rect) -> i32 {
    (area.height - Canvas::GAME_SIZE.height).min(2)
}

/// What a click can hit, in cells of the frame.
#[derive(Default)]
pub(super) struct Targets {
    game: Rect,
    bottom_row: i32,
    pointer: Option<Point>,
    timeline: Rect,
    keys: Vec<(Rect, Key)>,
}

impl Targets {
    pub(super) fn new(game: Rect, bottom_row: i32, pointer: Option<Point>) -> Self {
        Self { game, bottom_row, pointer, ..Self::default() }
    }

    pub(super) fn command_at(&self, cell: Point) -> Option<Command> {
        if self.timeline.contains(cell) {
            let (part, of) = (cell.x - self.timeline.x, self.timeline.width - 1);
            return Some(Command::Seek { part: part as u64, of: of as u64 });
        }
        let key = self.keys.iter().find(|(area, _)| area.contains(cell)).map(|&(_, key)| key);
        Command::of(key.or(self.game.contains(cell).then_some(Key::Space))?, Stroke::Tap)
    }

    fn has_one_row(&self) -> bool {
        self.game.bottom() == self.bottom_row
    }

    /// Draws a key bar on these columns of the bottom row.
    fn add_keys(&mut self, bar: KeyBar, row: &mut Canvas, area: Rect) {
        bar.draw_noting(&mut row.within(area), |columns, key| {
            let place = Rect::new(area.x + columns.start, self.bottom_row, columns.len() as i32, 1);
            self.keys.push((place, key));
        });
    }
}

/// The columns of row `y` that the deck uses.
fn span(canvas: &Canvas, y: i32) -> Rect {
    let room = canvas.area().width;
    let width = (room - 2).min(WIDEST);
    Rect::new((room - width) / 2, y, width, 1)
}

/// Takes so many columns off the right of an area.
fn split_off(area: &mut Rect, width: i32) -> Rect {
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

/// As many of the words as fit.
fn fitted(words: &str, columns: i32) -> &str {
    wrap(words, columns).first().copied().unwrap_or_default()
}

impl Viewer {
    /// Draws the rows above the bottom one.
    pub(super) fn draw_deck(&self, canvas: &mut Canvas, mut targets: Targets) -> Targets {
        let top = targets.game.bottom();
        let mut line = span(canvas, top);
        let rows = targets.bottom_row - top;
        if rows == 2 {
            self.draw_timeline(canvas, span(canvas, top + 1), 0, &mut targets);
        }
        if rows == 0 || self.draw_remark(&mut canvas.within(line)) {
            return targets;
        }
        if rows == 2 {
            let mut action = canvas.within(split_off(&mut line, ACTION_WIDTH));
            if let Some(label) = self.playback().last_action().map(|it| it.get(action.lang())) {
                // What a label adds in brackets or after a comma is for the key help.
                let name = label.split([',', '(']).next().unwrap_or(label);
                action.print((1, 0), fitted(name, ACTION_WIDTH - 1), Color::TEXT);
            }
        }
        let status = self.draw_status(&mut canvas.within(line));
        line = Rect { x: line.x + status, width: line.width - status, ..line };
        let keys = if rows == 2 { line.width } else { KEYS_WIDTH.min(line.width / 2) };
        self.playback().draw_keys(&mut canvas.within(split_off(&mut line, keys)));
        if rows == 1 {
            self.draw_timeline(canvas, line, 0, &mut targets);
        }
        targets
    }

    pub(super) fn draw_foot(&self, row: &mut Canvas, bar: KeyBar, mut targets: Targets) -> Targets {
        if self.shows_help || !targets.has_one_row() {
            targets.add_keys(bar, row, row.area());
            return targets;
        }
        let mut line = span(row, 0);
        if self.mistake_shown().is_some() {
            let next = KeyBar::default().with(&[Key::Tab], Text::new("Next", "다음"));
            let bar = next.with(&[Key::Char('t')], Text::new("Try it", "해 보기"));
            targets.add_keys(bar, row, split_off(&mut line, 2 * HELP_WIDTH + 1));
            self.draw_remark(&mut row.within(line));
            return targets;
        }
        let mut right = split_off(&mut line, KEYS_WIDTH);
        let status = self.draw_status(&mut row.within(line));
        let between = Rect { x: line.x + status, width: line.width - status - 1, ..line };
        self.draw_timeline(row, between, targets.bottom_row, &mut targets);
        if let Some(bar) = self.short_key_bar() {
            targets.add_keys(bar, row, right);
        } else {
            targets.add_keys(with_help(KeyBar::default()), row, split_off(&mut right, HELP_WIDTH));
            self.playback().draw_keys(&mut row.within(right.inset(1, 0)));
        }
        targets
    }

    /// `top` is the row of the frame on which the canvas begins.
    fn draw_timeline(&self, canvas: &mut Canvas, area: Rect, top: i32, targets: &mut Targets) {
        const SHORTEST: i32 = 10;
        if area.width >= SHORTEST {
            targets.timeline = area.moved(Point::new(0, top));
            let pointer = targets.pointer.filter(|&cell| targets.timeline.contains(cell));
            let column = pointer.map(|cell| cell.x - area.x);
            timeline::draw(&mut canvas.within(area), &self.transport, self.mistakes(), column);
        }
    }

    /// Returns the columns that it keeps for itself, which do not change while the replay plays.
    fn draw_status(&self, row: &mut Canvas) -> i32 {
        let playback = self.playback();
        let (state, color) = self.state();
        let mut end = row.print((0, 0), state, Style::new(color).bold());
        let [now, length] =
            [playback.tape.session.clock(), self.transport.clock_at(playback.length())]
                .map(Millis::clock);
        end = row.print((end + 1, 0), format!("{now} / {length}"), Color::TEXT);
        let speed = self.transport.speed();
        if speed != Speed::NORMAL && !playback.is_over() {
            end = row.print((end + 1, 0), format!("x{speed}"), Color::ACCENT);
        }
        let longest = row.measure(REPLAY).max(row.measure(PAUSED))
            + row.measure(format!(" {length} / {length} x0.25"));
        end.max(longest) + 1
    }

    fn state(&self) -> (Text, Color) {
        let playback = self.playback();
        let differs = |recorded| playback.tape.session.outcome().confirm(recorded).is_err();
        if self.transport.is_winding() {
            (Text::new("Seek", "찾는 중"), Color::DIM)
        } else if !playback.is_over() {
            if self.transport.is_paused() { (PAUSED, Color::CYAN) } else { (REPLAY, Color::DIM) }
        } else if playback.replay.recorded().is_some_and(differs) {
            (Text::new("Not the recorded result", "기록과 다른 결과"), Color::WARNING)
        } else {
            (Text::new("End of replay", "리플레이 끝"), Color::DIM)
        }
    }

    /// Draws what the coach says of the mistake that is shown, if one is.
    fn draw_remark(&self, row: &mut Canvas) -> bool {
        let Some(index) = self.mistake_shown() else { return false };
        // Until the review is done, the count would change under the eye.
        let count = match self.review.as_ref().and_then(Review::percent) {
            Some(percent) => reviewing(percent).get(row.lang()).to_owned(),
            None => format!("{}/{}", index + 1, self.mistakes().len()),
        };
        let x = row.print((0, 0), format!("! {count}"), Style::new(Color::DANGER).bold()) + 1;
        let verdict = &self.mistakes()[index].verdict;
        let words = match verdict.cost() {
            cost @ ..PRICELESS => {
                let cost = format!("{}.{:02}", cost / 100, cost % 100);
                let cost = text!("cost {cost}", "손해 {cost}");
                format!("{} ({})", verdict.words().get(row.lang()), cost.get(row.lang()))
            }
            _ => verdict.words().get(row.lang()).to_owned(),
        };
        row.print((x, 0), fitted(&words, row.area().width - x), Color::TEXT);
        true
    }

    fn is_review_refused(&self) -> bool {
        let is_asked =
            matches!(self.last_command, Some(Command::NextMistake | Command::EarlierMistake));
        is_asked && !self.can_review()
    }

    fn with_review(&self, bar: KeyBar) -> KeyBar {
        let label = match self.review.as_ref().map(Review::percent) {
            None if self.is_review_refused() => {
                return bar.with(&[], Text::new("Mode has no review", "복기가 없는 모드"));
            }
            None if !self.can_review() => return bar,
            None => Text::new("Review", "복기"),
            Some(Some(percent)) => reviewing(percent),
            Some(None) if self.mistakes().is_empty() => {
                return bar.with(&[], Text::new("No mistakes", "실수 없음"));
            }
            Some(None) => Text::new("Next mistake", "다음 실수"),
        };
        bar.with(&[Key::Tab], label)
    }

    pub(super) fn keys_of_the_moment(&self) -> KeyBar {
        let bar = KeyBar::default();
        if self.shows_help {
            return bar.with(&[Key::Escape], Text::new("Close", "닫기"));
        }
        let bar = match (self.playback().is_over(), self.transport.is_paused()) {
            (true, _) => with_restart(bar),
            (false, true) => bar.with(&[Key::Space], Text::new("Play", "재생")),
            (false, false) => with_pause(bar),
        };
        let bar = with_step(self.with_review(bar));
        let bar = if self.can_take_over() { with_take_over(bar) } else { bar };
        with_help(with_back(bar.with(&[Key::Down, Key::Up], Text::new("Speed", "속도"))))
    }

    /// The few keys that matter most now, or `None` when the game's own keys matter more.
    fn short_key_bar(&self) -> Option<KeyBar> {
        let (bar, playback) = (KeyBar::default(), self.playback());
        let is_reviewing = self.review.as_ref().is_some_and(|review| review.percent().is_some());
        // Whoever is stepping through a game wants to see its keys more than the viewer's.
        let is_stepping =
            matches!(self.last_command, Some(Command::StepBack | Command::StepForward));
        let is_still = self.transport.is_paused() && !is_stepping;
        let is_studied = self.review.is_some() && (is_still || playback.is_over());
        Some(if is_reviewing || is_studied || self.is_review_refused() {
            with_help(self.with_review(bar))
        } else if playback.is_over() && self.can_review() {
            with_back(with_take_over(self.with_review(bar)))
        } else if playback.is_over() {
            with_back(with_restart(bar))
        } else if is_still {
            with_help(with_take_over(with_step(bar)))
        } else if !is_stepping && !playback.has_pressed_a_key() {
            with_help(with_back(with_pause(bar)))
        } else {
            return None;
        })
    }
}

fn reviewing(percent: usize) -> Text {
    text!("Reviewing {percent}%", "복기 중 {percent}%")
}

fn with_pause(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Space], Text::new("Pause", "정지"))
}

fn with_step(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Left, Key::Right], Text::new("Step", "한 단계"))
}

fn with_restart(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Enter], Text::new("From the start", "처음부터"))
}

fn with_take_over(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Char('t')], Text::new("Take over", "직접 하기"))
}

fn with_back(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Escape], Text::new("Back", "뒤로"))
}

fn with_help(bar: KeyBar) -> KeyBar {
    bar.with(&[Key::Char('?')], Text::new("Keys", "조작법"))
}
