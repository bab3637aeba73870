//! What all of the arcade's screens have in common.

use oraksil_engine::{Canvas, Key, Millis, Point, Stroke, Wake};

use crate::hall::Hall;
use crate::widgets::KeyBar;

/// The longest that a system waits before it repeats a held key, with some to spare. Without
/// releases, a key that comes again within this time may never have come up.
pub(crate) const FIRST_REPEAT: Millis = Millis(750);

/// One of the things that can fill the frame: a menu, a game or a replay.
pub(crate) trait Screen {
    /// A key did something. Returns where to go, if elsewhere.
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit>;

    /// Draws all but the key bar.
    fn draw(&mut self, canvas: Canvas, hall: &Hall);

    /// The keys of the moment.
    fn key_bar(&self, hall: &Hall) -> KeyBar;

    /// Draws the bottom row, unless a notice has it.
    fn draw_bottom_row(&mut self, row: &mut Canvas, hall: &Hall) {
        self.key_bar(hall).draw(row);
    }

    /// The pointer moved to this cell of the clickable area.
    fn point(&mut self, _cell: Point, _hall: &mut Hall) {}

    /// This cell of the clickable area was clicked.
    fn click(&mut self, _cell: Point, _hall: &mut Hall) -> Option<Exit> {
        None
    }

    /// Time has passed, up to `hall.now`.
    fn catch_up(&mut self, _hall: &mut Hall) {}

    /// Where to go without being told, asked after every event that led nowhere.
    fn moves_on(&mut self, _hall: &mut Hall) -> Option<Exit> {
        None
    }

    /// The screen that stood [over](Exit::Over) this one has been left.
    fn uncovered(&mut self, _hall: &mut Hall) {}

    /// The player can no longer see the screen.
    fn pause(&mut self, _hall: &mut Hall) {}

    /// When to wake, given when the last drawing asked to be drawn again.
    fn schedule(&mut self, _redraw: Wake, _now: Millis) -> Wake {
        Wake::Never
    }

    /// Whether the screen needs a key that would otherwise be the arcade's.
    fn claims(&self, _key: Key) -> bool {
        false
    }

    /// The screen is being left.
    fn close(&mut self, _hall: &mut Hall) {}
}

/// The way out of a screen.
pub(crate) enum Exit {
    /// To a screen in place of this one.
    To(Box<dyn Screen>),
    /// To a screen that this one waits under.
    Over(Box<dyn Screen>),
    /// To a screen in place of this one and all under it.
    Afresh(Box<dyn Screen>),
    /// To the screen under this one, or out of the arcade if there is none.
    Back,
    /// To the screen under this one, or to another if there is none.
    BackOr(Box<dyn Screen>),
    Quit,
}

impl Exit {
    pub(crate) fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    pub(crate) fn over(screen: impl Screen + 'static) -> Self {
        Self::Over(Box::new(screen))
    }

    pub(crate) fn afresh(screen: impl Screen + 'static) -> Self {
        Self::Afresh(Box::new(screen))
    }
}

/// Whether a stroke is a new press, not a key that is merely still down.
pub(crate) fn is_press(stroke: Stroke) -> bool {
    matches!(stroke, Stroke::Down | Stroke::Tap)
}
