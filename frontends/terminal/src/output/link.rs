//! Keeps a slow link from falling behind.
//!
//! Writes go on succeeding while ssh piles up megabytes, so they tell nothing. A question does:
//! its answer shows that all before it has arrived. While one is overdue, frames are dropped.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::sequence::ASK_ANYTHING;

const BYTES_BETWEEN_QUESTIONS: usize = 512;

/// How much later than the quickest an answer may be.
const GRACE: Duration = Duration::from_millis(40);

/// An answer is lost if it has not come by the time that the slowest link would bring it.
const LOST_AFTER: Duration = Duration::from_secs(1);
const SLOWEST_BYTE: Duration = Duration::from_millis(1);

/// Only a terminal that has answered this often is waited for.
const ANSWERS_TO_TRUST: usize = 2;

/// After this many losses in a row it is no outage: the terminal has stopped answering.
const LOSSES_TO_DISTRUST: usize = 10;

#[derive(Default)]
pub(crate) struct Link {
    /// When each open question was asked, and how many bytes went before it.
    open: VecDeque<(Instant, usize)>,
    unasked_bytes: usize,
    answers: usize,
    losses_in_a_row: usize,
    /// After a loss, an answer may be to an older question than it seems, and times nothing.
    has_lost: bool,
    quickest: Option<Duration>,
}

impl Link {
    /// Adds the first questions, which measure the link while it is still empty.
    pub(crate) fn greet(&mut self, output: &mut Vec<u8>, now: Instant) {
        self.open.clear();
        for _ in 0..ANSWERS_TO_TRUST {
            self.ask(output, now);
        }
    }

    /// Counts output that is about to be sent, and adds a question to it if one is due.
    pub(crate) fn carry(&mut self, output: &mut Vec<u8>, now: Instant) {
        const MOST_OPEN: usize = 256;
        self.unasked_bytes += output.len();
        if self.unasked_bytes >= BYTES_BETWEEN_QUESTIONS && self.open.len() < MOST_OPEN {
            self.ask(output, now);
        }
    }

    /// Adds a last question, after whose answer nothing more will come.
    pub(crate) fn take_leave(&mut self, output: &mut Vec<u8>, now: Instant) {
        if self.is_trusted() {
            self.ask(output, now);
        }
    }

    pub(crate) fn answered(&mut self, now: Instant) {
        if let Some((asked, _)) = self.open.pop_front() {
            (self.answers, self.losses_in_a_row) = (self.answers + 1, 0);
            if !self.has_lost {
                self.quickest = Some(self.quickest.unwrap_or(Duration::MAX).min(now - asked));
            }
        }
    }

    pub(crate) fn round_trip(&self) -> Option<Duration> {
        self.quickest
    }

    /// Whether another frame may go now.
    pub(crate) fn is_clear(&mut self, now: Instant) -> bool {
        if self.gives_up_at().is_some_and(|lost| lost <= now) {
            self.open.clear();
            (self.has_lost, self.losses_in_a_row) = (true, self.losses_in_a_row + 1);
        }
        let allowed = self.quickest.unwrap_or_default() + GRACE;
        self.oldest().is_none_or(|(asked, _)| now - asked <= allowed)
    }

    /// Whether no answer is still to come.
    pub(crate) fn is_settled(&self) -> bool {
        self.oldest().is_none()
    }

    /// When the oldest question will count as lost.
    pub(crate) fn gives_up_at(&self) -> Option<Instant> {
        let (asked, _) = self.oldest()?;
        let in_flight: usize = self.open.iter().map(|&(_, bytes)| bytes).sum();
        Some(asked + self.quickest? + LOST_AFTER + SLOWEST_BYTE * in_flight as u32)
    }

    fn is_trusted(&self) -> bool {
        self.answers >= ANSWERS_TO_TRUST && self.losses_in_a_row < LOSSES_TO_DISTRUST
    }

    fn oldest(&self) -> Option<(Instant, usize)> {
        self.open.front().copied().filter(|_| self.is_trusted())
    }

    fn ask(&mut self, output: &mut Vec<u8>, now: Instant) {
        output.extend_from_slice(ASK_ANYTHING.as_bytes());
        self.open.push_back((now, std::mem::take(&mut self.unasked_bytes)));
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    /// Offers a 300-byte frame every 16 ms for a minute, during part of which no answer gets
    /// through, and returns how many went and the
    /// longest that one took to arrive.
    fn offer_frames(bytes_a_second: u64, latency_ms: u64, outage: Range<u64>) -> (usize, u64) {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let (mut link, mut coming) = (Link::default(), VecDeque::from([2 * latency_ms; 2]));
        link.greet(&mut Vec::new(), at(0));
        let (mut busy_until, mut sent, mut longest) = (0, 0, 0);
        for now in (0..60_000).step_by(16) {
            while let Some(&time) =
                coming.front().filter(|&&time| time <= now && !outage.contains(&now))
            {
                link.answered(at(time));
                coming.pop_front();
            }
            if link.is_clear(at(now)) {
                let mut frame = vec![b' '; 300];
                link.carry(&mut frame, at(now));
                busy_until = busy_until.max(now) + 300 * 1000 / bytes_a_second;
                if frame.ends_with(ASK_ANYTHING.as_bytes()) {
                    coming.push_back(busy_until + 2 * latency_ms);
                }
                (sent, longest) = (sent + 1, longest.max(busy_until - now));
            }
        }
        (sent, longest)
    }

    #[test]
    fn a_narrow_link_drops_frames_and_stays_current() {
        let (sent, longest) = offer_frames(4000, 10, 0..0);
        assert!((600..=810).contains(&sent), "the link has room for 800 frames, and took {sent}");
        assert!(longest < 600, "a frame waited {longest} ms");
    }

    #[test]
    fn a_distant_but_wide_link_loses_no_frame() {
        assert_eq!(offer_frames(1_000_000, 150, 0..0).0, 3750);
    }

    #[test]
    fn an_outage_piles_up_little_and_leaves_no_mark() {
        let (during, _) = offer_frames(1_000_000, 10, 40_000..60_000);
        assert!(during < 2500 + 100, "{} frames went into the outage", during - 2500);
        let (around, _) = offer_frames(1_000_000, 150, 10_000..20_000);
        assert!(around > 3750 - 625, "frames were still dropped after it: {around}");
    }

    #[test]
    fn a_silent_terminal_is_never_waited_for() {
        assert_eq!(offer_frames(1_000_000, 1, 0..60_000).0, 3750);
    }
}
