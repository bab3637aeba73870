//! A beam search. Piece after piece, it plays on from the best stacks for as long as that piece's
//! share of the budget lasts.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::iter;

use super::aim::Aim;
use super::network::{LOST, Network, ROW, Value, delayed};
use super::outlook::Outlook;
use super::position::{Choice, Position, entering};
use crate::board::Board;
use crate::piece::{Kind, Piece};
use crate::reach;

/// Looking further makes the beam too narrow to pay.
const DEEPEST: usize = 12;
/// It takes this many nodes to make one more piece worth looking at.
const NODES_A_PIECE: u32 = 150;
/// Every stack that is judged takes memory, so even a clock that never moves is spent by this many.
const MOST_NODES: u32 = 5_000_000;

/// How long to think.
#[derive(Clone, Copy)]
pub(crate) enum Budget<'a> {
    /// Until about this many stacks are judged. The same position then gives the same answer.
    Nodes(u32),
    /// Until this clock, which tells the thousandths of the time that are gone, reaches 1000.
    /// It is read every few microseconds, and may jump to the end.
    Clock(&'a dyn Fn() -> u32),
}

impl Budget<'_> {
    fn depth(self) -> usize {
        match self {
            Self::Nodes(nodes) => (1 + nodes / NODES_A_PIECE) as usize,
            Self::Clock(_) => DEEPEST,
        }
    }

    pub(super) fn is_spent(self, nodes: u32, shares: usize, out_of: usize) -> bool {
        let (spent, all) = match self {
            Self::Nodes(all) => (nodes, all),
            Self::Clock(clock) => (clock().max(nodes / (MOST_NODES / 1000)), 1000),
        };
        u64::from(spent) * out_of as u64 >= u64::from(all) * shares as u64
    }
}

/// A choice, and the best that was found to follow from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) choice: Choice,
    /// For how many pieces it stayed in the beam and in the game.
    pub(crate) depth: usize,
    pub(crate) value: Value,
}

pub(crate) struct Findings {
    /// Every choice that there is, the best first.
    pub(crate) lines: Vec<Line>,
    pub(crate) nodes: u32,
}

/// Ranks the choices of a position.
pub(crate) fn search(position: &Position, aim: Aim, budget: Budget) -> Findings {
    Search::new(position, aim, Network::tuned()).run(budget)
}

/// A stack that is played on from.
struct Node {
    board: Board,
    outlook: Outlook,
    /// What was gained on the way here.
    earned: Value,
    /// The line that it belongs to. The position itself belongs to none.
    line: Option<usize>,
}

/// A stack that is judged, and waits for a place in the beam.
struct Leaf {
    parent: u32,
    line: u16,
    choice: Choice,
    earned: Value,
}

pub(super) struct Search<'a> {
    position: &'a Position,
    aim: Aim,
    network: &'a Network,
    /// The piece in play and the previews.
    known: Vec<Kind>,
    lines: Vec<Line>,
    nodes: u32,
    /// How many pieces the leaves have placed.
    depth: usize,
    /// What a row of attack counts for at that depth.
    weight: Value,
    leaves: Vec<Leaf>,
    /// The value and index of each leaf that is not lost. Of equal ones, the first is best.
    ranks: Vec<(Value, Reverse<u32>)>,
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a Position, aim: Aim, network: &'a Network) -> Self {
        let previews = position.previews.iter().copied().take(DEEPEST);
        let known = iter::once(position.piece.kind).chain(previews).collect();
        let (lines, leaves, ranks) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            position,
            aim,
            network,
            known,
            lines,
            nodes: 0,
            depth: 1,
            weight: ROW,
            leaves,
            ranks,
        }
    }

    /// Searches every choice.
    pub(super) fn run(mut self, budget: Budget) -> Findings {
        self.expand(&self.root(), 0, self.position.piece, self.position.can_hold);
        self.finish(budget)
    }

    /// Spends the whole budget on one choice.
    pub(super) fn follow(mut self, choice: Choice, budget: Budget) -> Line {
        self.judge(&self.root(), 0, choice);
        self.finish(budget).lines[0]
    }

    fn root(&self) -> Node {
        let (board, outlook) = (self.position.board, Outlook::of(self.position));
        Node { board, outlook, earned: 0, line: None }
    }

    fn finish(mut self, budget: Budget) -> Findings {
        // Filling an empty hold uses up a piece.
        let last =
            (self.known.len() - usize::from(self.position.held.is_none())).min(budget.depth());
        let mut beam = vec![self.root()];
        while self.depth < last && !self.ranks.is_empty() {
            beam = self.deepen(&beam, budget, last);
        }
        self.lines.sort_by_key(|line| Reverse((line.depth, line.value)));
        Findings { lines: self.lines, nodes: self.nodes }
    }

    /// Plays one more piece on the best leaves of `parents`, and tells which those were.
    fn deepen(&mut self, parents: &[Node], budget: Budget, last: usize) -> Vec<Node> {
        let leaves = std::mem::take(&mut self.leaves);
        let mut ranks = BinaryHeap::from(std::mem::take(&mut self.ranks));
        let (mut beam, mut seen) = (Vec::new(), HashSet::new());
        (self.depth, self.weight) = (self.depth + 1, delayed(self.weight));
        while let Some((_, Reverse(index))) = ranks.pop() {
            let leaf = &leaves[index as usize];
            let node = self.grow(&parents[leaf.parent as usize], leaf);
            // Many orders of the same pieces give the same stack.
            if !seen.insert(node.outlook) {
                continue;
            }
            let piece = entering(&node.board, self.known[usize::from(node.outlook.dealt)]);
            self.expand(&node, beam.len(), piece, true);
            beam.push(node);
            if budget.is_spent(self.nodes, self.depth - 1, last - 1) {
                break;
            }
        }
        beam
    }

    fn grow(&self, parent: &Node, leaf: &Leaf) -> Node {
        let Node { mut board, mut outlook, .. } = *parent;
        outlook.play(leaf.choice, &self.known);
        board.place(leaf.choice.placement.piece);
        Node { board, outlook, earned: leaf.earned, line: Some(leaf.line.into()) }
    }

    /// Judges every place for `piece`, and for the piece that hold would bring.
    fn expand(&mut self, node: &Node, parent: usize, piece: Piece, can_hold: bool) {
        let next = self.known.get(usize::from(node.outlook.dealt) + 1).copied();
        let other = node.outlook.held().or(next).filter(|&kind| can_hold && kind != piece.kind);
        let other = other.map(|kind| (true, entering(&node.board, kind)));
        for (hold, start) in iter::once((false, piece)).chain(other) {
            reach::placements(&node.board, start, self.position.gravity, |placement| {
                self.judge(node, parent, Choice { hold, placement });
            });
        }
    }

    fn judge(&mut self, node: &Node, parent: usize, choice: Choice) {
        self.nodes += 1;
        let index = node.line.unwrap_or_else(|| {
            self.lines.push(Line { choice, depth: 0, value: LOST });
            self.lines.len() - 1
        });
        let mut outlook = node.outlook;
        let clear = outlook.play(choice, &self.known);
        if outlook.is_lost(choice) {
            return;
        }
        let coming = &self.known[usize::from(outlook.dealt)..];
        let earned = node.earned + self.aim.reward(&clear) * self.weight / ROW;
        let worth = delayed(self.aim.worth(&outlook, coming, self.network));
        let value = earned + worth * self.weight / ROW;

        let line = &mut self.lines[index];
        (line.depth, line.value) = (line.depth, line.value).max((self.depth, value));
        self.ranks.push((value, Reverse(self.leaves.len() as u32)));
        self.leaves.push(Leaf { parent: parent as u32, line: index as u16, choice, earned });
    }
}
