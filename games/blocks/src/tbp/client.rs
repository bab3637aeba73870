//! The front end's side of the protocol: asking another program for its moves, and judging them.

use oraksil_engine::{Millis, Text, quote, text};

use super::message::{self, FromBot, Move, Randomizer, Start, ToBot};
use super::situation::Situation;
use crate::board::ROWS;
use crate::bot::{Choice, Mind, Position};
use crate::forfeit::Foul;
use crate::piece::{Kind, Piece};
use crate::player::Player;
use crate::reach::{self, Gravity, Placement, Steering};
use crate::rules::Rules;
use crate::scoring::Spin;
use crate::stack::Block;

/// The least for each of `info` and `ready`. A bot may have a model to load.
const TIME_TO_START: Millis = Millis::seconds(10);
/// A bot that is asked too soon may have no move yet, and is asked again so often.
const RETRIES: u32 = 10;
const RETRY_AFTER: Millis = Millis(25);
/// The lines that may be passed over in one wait.
const MOST_CHATTER: usize = 1000;
/// Nonsense is a flood if it goes on at this rate.
const FLOOD_LINES_A_SECOND: usize = 100;
/// Far more than two pieces have placements.
const MOST_MOVES: usize = 1000;

/// How much time a bot gets.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The real time from telling it a position to asking for its move.
    pub thought: Millis,
    /// The real time that it may then take to answer.
    pub timeout: Millis,
    /// The game time that it takes a piece.
    pub pace: Millis,
}

/// The way to a bot, and the clock by which it is timed.
pub trait Line: Send {
    /// Sends a message, which lacks its line break. It does not wait for the bot to read it.
    fn send(&mut self, message: &str);

    /// Sets how long the calls of [`receive`](Self::receive) from now on may wait in all.
    fn set_timer(&mut self, time: Millis);

    /// Lets the bot run, and waits for its next line. `None` once the time is up.
    fn receive(&mut self) -> Result<Option<String>, Break>;

    /// Halts the bot until the next [`receive`](Self::receive), and tells whether it could. One
    /// that cannot be halted is told to stop, and so begins every move with no thoughts kept.
    fn freeze(&mut self) -> bool;

    /// The bot has forfeited, and will be asked nothing more.
    fn hang_up(&mut self, why: &Text);
}

/// What ends a [`Line`], with the words for it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Break {
    /// The bot is gone.
    Death(Text),
    /// It wrote more than can be read.
    Flood(Text),
}

type Fault = (Foul, Text);

pub(super) struct Client {
    line: Box<dyn Line>,
    timing: Timing,
    /// Known once it has been greeted.
    pub(super) name: Option<String>,
    /// Set when it forfeits.
    pub(super) foul: Option<Foul>,
    /// The situation that it is frozen in, and the move that it chose there.
    last_turn: Option<(Situation, Move)>,
}

impl Mind for Client {
    fn rank(
        &mut self,
        position: &Position,
        player: &Player,
        rules: &Rules,
    ) -> Result<Vec<Choice>, Text> {
        self.take_turn(Situation::of(position), player, rules).map_err(|(foul, why)| {
            self.foul = Some(foul);
            self.line.hang_up(&why);
            why
        })
    }
}

impl Client {
    pub(super) fn new(line: Box<dyn Line>, timing: Timing) -> Self {
        Self { line, timing, name: None, foul: None, last_turn: None }
    }

    /// The bot runs only inside this call, so it gains nothing by a pause or its opponent's time.
    fn take_turn(
        &mut self,
        situation: Situation,
        player: &Player,
        rules: &Rules,
    ) -> Result<Vec<Choice>, Fault> {
        if self.name.is_none() {
            self.greet(rules)?;
        }
        self.tell(&situation, player, rules);
        let mut moves = self.ask_after(self.timing.thought)?;
        for _ in 0..RETRIES {
            if moves.is_empty() {
                moves = self.ask_after(RETRY_AFTER)?;
            }
        }
        let steering = Steering { gravity: Gravity::Gentle, ..Steering::of(rules, rules.level) };
        let valid = |&wish: &Move| Some((wish, choice(wish, &situation, steering)?));
        let (valid, choices): (Vec<_>, _) = moves.iter().take(MOST_MOVES).filter_map(valid).unzip();
        let Some(&best) = valid.first() else {
            self.send(&ToBot::Stop);
            return Err(impossible(moves.first()));
        };
        if self.line.freeze() {
            self.last_turn = Some((situation, best));
        } else {
            self.send(&ToBot::Stop);
        }
        Ok(choices)
    }

    fn greet(&mut self, rules: &Rules) -> Result<(), Fault> {
        let time = self.timing.timeout.max(TIME_TO_START);
        self.name = Some(self.expect("info", time, |message| match message {
            FromBot::Info { name, .. } => Some(name),
            _ => None,
        })?);
        let randomizer = if deals_whole_bags(rules) { "seven_bag" } else { "unknown" };
        self.send(&ToBot::Rules { randomizer: randomizer.to_owned() });
        self.expect("ready", time, |message| matches!(message, FromBot::Ready).then_some(()))
    }

    /// Goes on from its last move if that is all that happened. Garbage takes a new `start`.
    fn tell(&mut self, situation: &Situation, player: &Player, rules: &Rules) {
        if let Some((mut expected, played)) = self.last_turn.take() {
            let new = expected.play(played).ok().and_then(|()| expected.pieces_until(situation));
            if let Some(pieces) = new {
                self.send(&ToBot::Play { r#move: played });
                return pieces.into_iter().for_each(|piece| self.send(&ToBot::NewPiece { piece }));
            }
            self.send(&ToBot::Stop);
        }
        self.send(&ToBot::Start(start(situation, player, rules)));
    }

    fn ask_after(&mut self, time: Millis) -> Result<Vec<Move>, Fault> {
        self.listen(time, |_| None::<()>)?;
        self.send(&ToBot::Suggest);
        self.expect("suggestion", self.timing.timeout, |message| match message {
            FromBot::Suggestion { moves, .. } => Some(moves),
            _ => None,
        })
    }

    fn send(&mut self, message: &ToBot) {
        self.line.send(&message::write(message));
    }

    fn expect<T>(
        &mut self,
        name: &str,
        time: Millis,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Fault> {
        self.listen(time, pick)?.ok_or_else(|| {
            let seconds = time.0 as f64 / 1000.0;
            let why = text!(
                "The bot hung: no \"{name}\" came in {seconds} seconds",
                "봇이 응답하지 않습니다: {seconds}초 동안 \"{name}\" 메시지가 오지 않았습니다"
            );
            (Foul::Hung, why)
        })
    }

    /// Waits for a message that `pick` takes, and passes over all others as the protocol asks.
    fn listen<T>(
        &mut self,
        time: Millis,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.line.set_timer(time);
        for _ in 0..MOST_CHATTER {
            let Some(line) = self.line.receive().map_err(Break::fault)? else { return Ok(None) };
            match message::read(&line) {
                Ok(FromBot::Error { reason }) => return Err(refusal(&reason)),
                Ok(message) => {
                    if let Some(picked) = pick(message) {
                        return Ok(Some(picked));
                    }
                }
                Err(_) if line.trim().is_empty() => {}
                Err(why) => return Err(if self.floods() { flood() } else { nonsense(&why) }),
            }
        }
        Err(flood())
    }

    fn floods(&mut self) -> bool {
        (0..MOST_CHATTER).all(|count| {
            if count % FLOOD_LINES_A_SECOND == 0 {
                self.line.set_timer(Millis::seconds(1));
            }
            matches!(self.line.receive(), Ok(Some(_)) | Err(Break::Flood(_)))
        })
    }
}

/// Pieces that are named in advance come from no bag.
fn deals_whole_bags(rules: &Rules) -> bool {
    rules.queue.is_empty()
}

fn start(situation: &Situation, player: &Player, rules: &Rules) -> Start {
    let Situation { board, hold, combo, back_to_back, .. } = *situation;
    let cell = |spot| {
        player.position.stack.block(spot).map(|block| match block {
            Block::Garbage => 'G',
            Block::Of(kind) => kind.letter(),
        })
    };
    let row = |y| (0..board.width()).map(|x| cell((x, y))).collect();
    // What is left of the bag, in an order that gives nothing away. An empty one is refilled.
    let unseen: Vec<_> = player.position.queue.upcoming().skip(situation.queue.len() - 1).collect();
    let is_left = |kind: &Kind| unseen.is_empty() || unseen.contains(kind);
    let bag = Randomizer::SevenBag { bag_state: Kind::ALL.into_iter().filter(is_left).collect() };
    Start {
        hold,
        queue: situation.queue.clone().into(),
        combo,
        back_to_back,
        board: (0..ROWS as i8).map(row).collect(),
        randomizer: if deals_whole_bags(rules) { bag } else { Randomizer::Unknown },
    }
}

/// The cells must be within reach. The spin is only a wish, since games judge spins differently.
///
/// The protocol has pieces appear at "roughly" row 19, and ours need room a row higher. A bot that
/// counts on a piece which has room only in row 19 is not at fault, though its move is not played.
fn choice(wish: Move, situation: &Situation, steering: Steering) -> Option<Choice> {
    let board = &situation.board;
    let piece = wish.piece().filter(|&piece| board.fits(piece) && board.supports(piece))?;
    let hold = situation.needs_hold(piece.kind)?;
    let start = board.spawn(piece.kind).unwrap_or(Piece::entered(piece.kind));
    [wish.spin(), Some(Spin::Full), Some(Spin::Mini), None]
        .into_iter()
        .map(|spin| Placement { piece, spin })
        .find(|&placement| reach::keys(board, start, placement, steering).is_some())
        .map(|placement| Choice { hold, placement })
}

impl Break {
    fn fault(self) -> Fault {
        match self {
            Self::Death(how) => (Foul::Died, how),
            Self::Flood(how) => (Foul::Flooded, how),
        }
    }
}

fn flood() -> Fault {
    let why = text!(
        "The bot flooded its output with {MOST_CHATTER} lines that answer nothing",
        "봇이 답이 아닌 줄을 {MOST_CHATTER}개나 쏟아냈습니다"
    );
    (Foul::Flooded, why)
}

fn nonsense(why: &str) -> Fault {
    (
        Foul::Nonsense,
        text!("The bot answered with nonsense: {why}", "봇이 엉뚱한 답을 했습니다: {why}"),
    )
}

fn refusal(reason: &str) -> Fault {
    let reason = quote(reason);
    (
        Foul::Nonsense,
        text!("The bot refused to play: {reason}", "봇이 플레이를 거부했습니다: {reason}"),
    )
}

fn impossible(wish: Option<&Move>) -> Fault {
    let why = match wish.map(|wish| wish.describe()) {
        Some(wish) => text!(
            "The bot chose an impossible move: {wish}",
            "봇이 둘 수 없는 수를 두었습니다: {wish}"
        ),
        None => Text::new("The bot suggested no move", "봇이 아무 수도 내놓지 않았습니다"),
    };
    (Foul::ImpossibleMove, why)
}
