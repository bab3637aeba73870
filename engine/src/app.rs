use crate::{Frame, Key, Millis, Point, Stroke};

/// What a front end runs: it is told what happens, and draws itself.
///
/// A front end loops: it hands over every event that has come, or [`Event::Time`] if none has,
/// calls [`draw`](Self::draw), and sleeps until the next event or until [`wake`](Self::wake).
pub trait App {
    /// Takes an event. `now` is the front end's clock, which never runs backward.
    fn handle(&mut self, now: Millis, event: Event);

    /// Draws on a blank frame. A front end that is behind need not show it.
    fn draw(&mut self, frame: &mut Frame);

    /// When it next needs an [`Event::Time`].
    fn wake(&self) -> Wake;

    /// Whether the player has left.
    fn is_finished(&self) -> bool;
}

/// Something that a front end noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Only time has passed.
    Time,
    /// A key did something.
    Key(Key, Stroke),
    /// The pointer is over this cell of the frame, or has left it.
    Pointer(Option<Point>),
    /// This cell of the frame was clicked.
    Click(Point),
    /// A Korean input method is taking the letter keys.
    KoreanInput,
    /// The player is elsewhere: focus was lost or the program suspended. Every key is up.
    Away,
}

/// When to wake. An earlier variant, or an earlier time, is the more urgent and sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// As often as the display can show a picture.
    EveryFrame,
    /// At this time.
    At(Millis),
    /// Only for an event.
    #[default]
    Never,
}

impl From<Option<Millis>> for Wake {
    fn from(time: Option<Millis>) -> Self {
        time.map_or(Self::Never, Self::At)
    }
}
