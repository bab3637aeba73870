//! The screen of a match: two wells that face each other across the score.

mod attacks;
mod scoreboard;

use oraksil_engine::{Canvas, Color, Rect, Size, Status, Style, Text, text};

use super::grid::Grid;
use super::modern::BIG;
use super::well::{self, Well};
use super::{callouts, draw_nameplate, key_for, trays};
use crate::Blocks;
use crate::action::{self, Seat};
use crate::recent::DANGEROUS_HEIGHT;
use crate::versus::{Knockout, Match};

const NARROWEST_MIDDLE: i32 = 12;
const WIDEST_MIDDLE: i32 = 20;

#[derive(Clone, Copy)]
struct Layout {
    scale: i32,
    /// Whether each well has its hold at the left and its previews at the right, as when alone.
    /// If not, both stand on its outer side.
    is_roomy: bool,
}

impl Layout {
    fn fitting(room: Size) -> Self {
        let fits = |layout: &Self| {
            let height = if layout.scale == 2 { BIG.height } else { 0 };
            room.holds(Size::new(2 * layout.half() + NARROWEST_MIDDLE, height))
        };
        let layouts = [(2, true), (2, false), (1, true)];
        let mut layouts = layouts.into_iter().map(|(scale, is_roomy)| Self { scale, is_roomy });
        layouts.find(fits).unwrap_or(Self { scale: 1, is_roomy: false })
    }

    /// The width of a well with its trays.
    fn half(self) -> i32 {
        well::width(self.scale)
            + trays::narrow_width(self.scale) * if self.is_roomy { 2 } else { 1 }
    }
}

/// The colour of a seat's name, score and attacks.
fn seat_color(seat: Seat) -> Color {
    if seat == Seat::First { Color::CYAN } else { Color::PINK }
}

pub(super) fn draw(game: &Blocks, versus: &Match, canvas: &mut Canvas) {
    let room = canvas.area().size();
    let layout = Layout::fitting(room);
    let (half, tray) = (layout.half(), trays::narrow_width(layout.scale));
    let middle = ((room.width - 2 * half) / 2 * 2).min(WIDEST_MIDDLE);
    let second_x = half + middle + if layout.is_roomy { tray } else { 0 };
    let wells = [(Seat::First, tray), (Seat::Second, second_x)]
        .map(|(seat, x)| well_of(seat, game, versus, Grid::standing(x, room.height, layout.scale)));
    let stage = Size::new(2 * half + middle, wells[0].grid.height());
    let canvas = &mut canvas.centered(stage);

    let top = wells[0].area().y;
    scoreboard::draw(
        game,
        versus,
        &mut canvas.within(Rect::new(half, top, middle, stage.height - top)),
    );
    for (seat, well) in Seat::BOTH.into_iter().zip(&wells) {
        draw_board(seat, well, game, versus, canvas);
        draw_trays(seat, well, layout, canvas);
    }
    if versus.knockout.is_none() {
        attacks::draw_flying(versus, &wells, canvas);
    }
    // No attack may hide a piece in play.
    for (seat, well) in Seat::BOTH.into_iter().zip(&wells) {
        well.draw_piece(game.countdown, canvas);
        if let Some(knockout) = versus.knockout {
            draw_verdict(seat, knockout, well.area(), game, canvas);
        }
    }
}

fn well_of<'a>(seat: Seat, game: &'a Blocks, versus: &'a Match, grid: Grid) -> Well<'a> {
    let end = versus.knockout.and_then(|Knockout { loser, at }| match game.status {
        _ if loser == seat => Some((at, Status::Lost)),
        Status::Playing => None,
        Status::Won | Status::Lost => Some((at, Status::Won)),
    });
    let recent = if seat == Seat::First { &game.recent } else { &versus.second_recent };
    Well { rules: &game.rules, player: game.player_at(seat), recent, end, grid }
}

fn draw_board(seat: Seat, well: &Well, game: &Blocks, versus: &Match, canvas: &mut Canvas) {
    let (corner, area) = (versus.corner(seat), well.area());
    let height = well.player.board().height() as u32 + game.incoming(seat);
    let is_in_danger = versus.knockout.is_none() && height >= DANGEROUS_HEIGHT as u32;
    well.draw_frame(None, is_in_danger, canvas);
    draw_nameplate(&versus.name(seat, &game.rules), seat_color(seat), area, canvas);
    if versus.knockout.is_some() {
        return well.draw_stack(canvas);
    }
    // Words stand in the air of the well, and the stack covers them.
    let air = &mut canvas.within(area);
    let mut lines = Vec::from_iter(is_in_danger.then(callouts::danger));
    if let Some((_, clear)) = well.recent.feat.filter(|&(at, _)| callouts::is_fresh(at, air)) {
        let cancelled = if clear.rows > 0 { corner.cancelled } else { 0 };
        let passed = clear.attack().saturating_sub(cancelled);
        lines.extend(callouts::of(clear));
        lines.extend(
            (cancelled > 0)
                .then(|| (text!("Blocked {cancelled}", "{cancelled}줄 상쇄"), Color::GOOD)),
        );
        lines.extend(
            (passed > 0).then(|| (text!("Sent {passed}", "{passed}줄 공격"), seat_color(seat))),
        );
    }
    callouts::draw(lines, 2 * well.grid.scale, air);
    if game.rules.has_two_people() && well.player.position.tally.pieces == 0 {
        draw_keys(seat, 9 * well.grid.scale, air);
    }
    well.draw_stack(canvas);
    if let Some((at, rows)) = corner.risen {
        well.draw_rise(at, rows, canvas);
    }
    well.draw_ghost(canvas);
    attacks::draw_meter(seat, &corner.garbage, well, canvas);
}

/// Each of two people sees their keys until they have placed a piece.
fn draw_keys(seat: Seat, top: i32, canvas: &mut Canvas) {
    let rows = [
        (&[action::LEFT, action::RIGHT][..], Text::new("Move", "이동")),
        (&[action::LEFT_WALL, action::RIGHT_WALL], Text::new("To a wall", "벽까지")),
        (&[action::CW, action::CCW], Text::new("Turn", "회전")),
        (&[action::DOWN, action::SINK], Text::new("Down", "내리기")),
        (&[action::DROP], Text::new("Drop", "낙하")),
        (&[action::HOLD], Text::new("Hold", "홀드")),
    ];
    let Rect { width, .. } = canvas.area();
    canvas.fill(Rect::new(0, top, width, rows.len() as i32), Color::RAISED);
    for (y, (actions, name)) in (top..).zip(rows) {
        let keys = actions.iter().filter_map(|action| key_for(action.shared(seat), canvas));
        let keys = keys.map(|key| key.to_string()).collect::<Vec<_>>().join(" ");
        let end = (width / 2 - 2).max(canvas.measure(&keys));
        canvas.print((width / 2, y), name, Color::TEXT);
        canvas.print_right((end, y), keys, Style::new(Color::ACCENT).bold());
    }
}

fn draw_trays(seat: Seat, well: &Well, layout: Layout, canvas: &mut Canvas) {
    let Well { player, rules, .. } = *well;
    let (area, scale) = (well.area(), layout.scale);
    let width = trays::narrow_width(scale);
    let [left, right] = [area.x - 2 - width, area.right() + 2].map(|x| Rect { x, width, ..area });
    if layout.is_roomy {
        trays::draw_hold(player, rules, scale, &mut canvas.within(left));
        trays::draw_next(player, rules, scale, &mut canvas.within(right));
    } else {
        let outer = if seat == Seat::First { left } else { right };
        let outer = Rect { y: 1, height: area.bottom(), ..outer };
        trays::draw_stacked(player, rules, scale, &mut canvas.within(outer));
    }
}

fn draw_verdict(seat: Seat, knockout: Knockout, well: Rect, game: &Blocks, canvas: &mut Canvas) {
    let round = game.round();
    let verdict = match game.status {
        _ if knockout.loser == seat && game.forfeit.foul.is_some() => {
            return callouts::draw_forfeit(game, well, canvas);
        }
        _ if knockout.loser == seat => (Text::new("K.O.", "K.O."), Color::DANGER),
        Status::Playing => (text!("Wins round {round}", "{round}라운드 승리"), Color::GOOD),
        Status::Won | Status::Lost => (Text::new("WINNER", "최종 승리"), Color::GOOD),
    };
    callouts::draw_banner(&[verdict], well, canvas);
}
