//! What a placement cost, against the bot's own.

use oraksil_engine::{Remark, Text, text};

use super::aim::Aim;
use super::network::{LOST, Network, ROW};
use super::outlook::Outlook;
use super::position::{Choice, Position};
use super::search::{Budget, Line, Search, search};
use crate::Blocks;
use crate::action::Seat;
use crate::reach::Placement;
use crate::scoring::Clear;

const BUDGET: Budget = Budget::Nodes(5000);
/// In hundredths of a row. Two searches of equally good placements can differ by this much.
const DOUBT: u32 = 50;

/// `before` is the game as a piece appears, and `after` the game once it has locked.
pub(crate) fn review(before: &Blocks, after: &Blocks) -> Option<Remark<Blocks>> {
    let position = Position::seen_from(before, Seat::First);
    let played = choice_made(&position, after)?;
    let aim = Aim::of(&before.rules);
    let best = search(&position, aim, BUDGET).lines.first()?.choice;

    // In a beam the better choice takes all the room, so each gets a search of its own.
    let follow = |choice| Search::new(&position, aim, Network::tuned()).follow(choice, BUDGET);
    let is_same = played.placement.piece.cells() == best.placement.piece.cells()
        && played.placement.spin == best.placement.spin;
    let fault = (!is_same).then(|| (follow(played), follow(best)));
    let piece = played.placement.piece;
    let Some((played, best)) = fault.filter(|&(played, best)| cost(played, best) >= DOUBT) else {
        let words = Text::new("As good as the bot's placement", "봇의 수만큼 좋은 수입니다");
        return Some(Remark::new(0, words, before.comparing(piece, piece)));
    };
    let better = before.comparing(piece, best.choice.placement.piece);
    Some(Remark::new(cost(played, best), words(&position, played, best), better))
}

/// There is none if an undo or a new round came between, and the lock was on another board.
fn choice_made(position: &Position, after: &Blocks) -> Option<Choice> {
    let lock = after.recent.lock.as_ref()?;
    let hold = lock.piece.kind != position.piece.kind;
    let from_hold = position.held.or(position.previews.first().copied());
    let mut board = position.board;
    lock.piece.cells().into_iter().for_each(|cell| board.fill(cell));
    let follows = position.board.fits(lock.piece)
        && board == *lock.uncleared.board()
        && (!hold || from_hold == Some(lock.piece.kind));
    let placement = Placement { piece: lock.piece, spin: lock.clear.spin };
    follows.then_some(Choice { hold, placement })
}

fn cost(played: Line, best: Line) -> u32 {
    let value =
        |line: Line| if line.depth < played.depth.max(best.depth) { LOST } else { line.value };
    ((value(best) - value(played)).max(0) * 100 / ROW) as u32
}

/// Names the plainest difference between the two.
fn words(position: &Position, played: Line, best: Line) -> Text {
    let result = |line: Line| {
        let mut outlook = Outlook::of(position);
        let clear = outlook.play(line.choice, &[position.piece.kind]);
        (outlook, clear)
    };
    let ((outlook, clear), (best_outlook, best_clear)) = (result(played), result(best));
    let holes_before = Outlook::of(position).holes();
    let kind = best.choice.placement.piece.kind.letter();
    if played.depth < best.depth {
        Text::new("This leads to a top-out", "이대로는 꼭대기에 닿습니다")
    } else if let Some(missed) = feat(&best_clear).filter(|_| best_clear.attack() > clear.attack())
    {
        missed
    } else if outlook.holes() > holes_before.max(best_outlook.holes()) {
        Text::new("This makes a hole", "빈칸을 덮어 구멍이 생겼습니다")
    } else if position.back_to_back && best_outlook.back_to_back && !outlook.back_to_back {
        Text::new("This breaks the back-to-back", "백투백이 끊겼습니다")
    } else if best.choice.hold && !played.choice.hold {
        text!("Better to hold, and play the {kind}", "홀드하고 {kind} 블록을 놓는 편이 낫습니다")
    } else if played.choice.hold && !best.choice.hold {
        text!("Better to play the {kind} than hold it", "{kind} 블록은 홀드하지 않는 편이 낫습니다")
    } else {
        Text::new(
            "Another place suits the next pieces better",
            "다음 블록에 더 잘 맞는 자리가 있습니다",
        )
    }
}

fn feat(clear: &Clear) -> Option<Text> {
    if clear.empties_board {
        Some(Text::new("This misses an all clear", "올 클리어를 놓쳤습니다"))
    } else if clear.spin.is_some() {
        Some(Text::new("This misses a T-spin", "T-스핀을 놓쳤습니다"))
    } else {
        (clear.rows >= 4).then(|| Text::new("This misses a quad", "쿼드를 놓쳤습니다"))
    }
}
