//! Learns the network's weights by self-play. `examples/tune.rs` runs it.
//!
//! Before every move, the network's opinion of the stack is nudged toward what a search from that
//! stack finds, which is temporal-difference learning. Only the nudging uses floating point.

use std::array;

use oraksil_engine::{Rng, Seed};

use super::aim::Aim;
use super::network::{LOST, Network, ROW, SUMS, UNIT, Value};
use super::position::Position;
use super::search::{Budget, Findings, Search};
use super::senses::{self, MOST_NOTICED};
use super::sparring::{PREVIEWS, Sparring};

/// Games take turns, so that one lesson is unlike the next.
const TABLES: usize = 64;
/// The rows of garbage in a hundred pieces, from table to table.
const PRESSURES: [u32; 8] = [0, 0, 0, 20, 40, 50, 60, 70];
const PIECES_A_GAME: u32 = 600;
/// In rows. A greater surprise teaches no more than this one.
const GREATEST_SURPRISE: f32 = 12.0;
/// It keeps the network's total within 32 bits.
const GREATEST_OUTPUT: f32 = 3.9;

/// What some self-play came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Rows of attack made.
    pub attack: u64,
    /// Games lost.
    pub top_outs: u64,
    /// Stacks judged.
    pub nodes: u64,
}

/// A network, and the games that it learns from.
///
/// It is public only for this crate's example and benchmark, and may change in any release.
pub struct Tuner {
    network: Network,
    /// The same weights before rounding.
    rows: Vec<[f32; SUMS]>,
    output: [f32; SUMS],
    games: Vec<Sparring>,
    rng: Rng,
}

impl Tuner {
    /// Starts from small random weights.
    pub fn untaught(seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut network = Network::blank();
        network.rows.as_flattened_mut().fill_with(|| rng.range(-60..=70) as i16);
        network.output = array::from_fn(|sum| if sum % 2 == 0 { 70 } else { -70 });
        Self::of(network, seed)
    }

    /// Starts from the weights that the game comes with.
    pub fn tuned(seed: Seed) -> Self {
        Self::of(Network::tuned().clone(), seed)
    }

    /// Starts from the contents of a file of weights, if that is what they are.
    pub fn resume(weights: &[u8], seed: Seed) -> Option<Self> {
        Network::from_bytes(weights).map(|network| Self::of(network, seed))
    }

    fn of(network: Network, seed: Seed) -> Self {
        let exact = |row: &[i16; SUMS], one: i32| row.map(|weight| f32::from(weight) / one as f32);
        let mut rng = Rng::new(seed);
        Self {
            rows: network.rows.iter().map(|row| exact(row, ROW)).collect(),
            output: exact(&network.output, UNIT),
            games: (0..TABLES).map(|table| deal(table, &mut rng)).collect(),
            network,
            rng,
        }
    }

    /// The contents of a file of weights.
    pub fn weights(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    /// Plays some pieces, and learns from each at `rate`.
    ///
    /// It looks one piece ahead. A deeper search would pass over the garbage that comes meanwhile,
    /// and teach it to be reckless.
    pub fn learn(&mut self, pieces: u32, rate: f32) {
        for table in (0..TABLES).cycle().take(pieces as usize) {
            let (position, Findings { lines, .. }) = self.think(&self.games[table], 1);
            self.nudge(table, lines.first().map_or(LOST, |line| line.value), rate);

            // A slip now and then shows it the stacks that good play never makes.
            let among = match self.rng.below(400) {
                0 => lines.len(),
                1..=10 => lines.len().min(6),
                _ => 1,
            };
            let line = lines.get(self.rng.below(among.max(1) as u32) as usize);
            let game = &mut self.games[table];
            let attack = line.and_then(|line| game.play(&position, line.choice));
            game.risk(pressure_at(table));
            if attack.is_none() || self.rng.chance(1, PIECES_A_GAME) {
                *game = deal(table, &mut self.rng);
            }
        }
    }

    /// Plays alone, without learning or slips, always from the same seed.
    pub fn examine(&self, pieces: u32, nodes: u32) -> Score {
        let mut score = Score::default();
        let mut game = Sparring::new(Aim::Attack, Seed(0));
        for _ in 0..pieces {
            let (position, found) = self.think(&game, nodes);
            score.nodes += u64::from(found.nodes);
            let attack = found.lines.first().and_then(|line| game.play(&position, line.choice));
            if let Some(attack) = attack {
                score.attack += u64::from(attack.made);
            } else {
                score.top_outs += 1;
                game = Sparring::new(Aim::Attack, Seed(score.top_outs));
            }
        }
        score
    }

    /// How many games it wins against `rival`, piece for piece, taking turns to go first.
    pub fn duel(&self, rival: &Self, games: u64, nodes: u32) -> u64 {
        let wins = |&seed: &u64| {
            let mut boards = [0, 1].map(|side| Sparring::new(Aim::Duel, Seed(2 * seed + side)));
            let mut side = seed as usize % 2;
            loop {
                let (position, found) = [self, rival][side].think(&boards[side], nodes);
                match found.lines.first().and_then(|it| boards[side].play(&position, it.choice)) {
                    Some(attack) => boards[1 - side].receive(attack.sent),
                    None => return side == 1,
                }
                side = 1 - side;
            }
        };
        (0..games).filter(wins).count() as u64
    }

    fn think(&self, game: &Sparring, nodes: u32) -> (Position, Findings) {
        let position = game.position();
        let found = Search::new(&position, game.aim, &self.network).run(Budget::Nodes(nodes));
        (position, found)
    }

    /// One step of gradient descent on the error in the value of a game's last stack.
    fn nudge(&mut self, table: usize, target: Value, rate: f32) {
        let game = &self.games[table];
        // The deeper a stack lies in a search, the fewer of its pieces are known.
        let known = self.rng.below(PREVIEWS as u32 + 1) as usize;
        let coming: Vec<_> = game.queue.upcoming().take(known).collect();
        let mut cells = Vec::with_capacity(MOST_NOTICED);
        senses::look(&game.judged, &coming, game.aim.company(), |cell| cells.push(cell));

        let mut sums = [0.0; SUMS];
        for &cell in &cells {
            sums = array::from_fn(|sum| sums[sum] + self.rows[cell][sum]);
        }
        let sums = sums.map(|sum: f32| sum.max(0.0));
        let value: f32 = sums.iter().zip(self.output).map(|(sum, weight)| sum * weight).sum();
        let surprise = target as f32 / ROW as f32 - value;
        let step = rate * surprise.clamp(-GREATEST_SURPRISE, GREATEST_SURPRISE);

        let slopes: [f32; SUMS] =
            array::from_fn(|sum| if sums[sum] > 0.0 { self.output[sum] } else { 0.0 });
        for cell in cells {
            self.rows[cell] = array::from_fn(|sum| self.rows[cell][sum] + step * slopes[sum]);
            self.network.rows[cell] = rounded(&self.rows[cell], ROW);
        }
        for (weight, sum) in self.output.iter_mut().zip(sums) {
            *weight = (*weight + step * sum / 8.0).clamp(-GREATEST_OUTPUT, GREATEST_OUTPUT);
        }
        self.network.output = rounded(&self.output, UNIT);
    }
}

fn pressure_at(table: usize) -> u32 {
    PRESSURES[table % PRESSURES.len()]
}

fn deal(table: usize, rng: &mut Rng) -> Sparring {
    let aim = if pressure_at(table) == 0 { Aim::Attack } else { Aim::Duel };
    Sparring::new(aim, Seed(rng.below(u32::MAX).into()))
}

/// Adding 1.5 × 2²³ leaves a small number, rounded, in the low bits: a cast is many times slower.
fn rounded(weights: &[f32; SUMS], one: i32) -> [i16; SUMS] {
    array::from_fn(|sum| (weights[sum] * one as f32 + 12_582_912.0).to_bits() as i16)
}
