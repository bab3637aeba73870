//! A save: a line for the menu, a line with the game's state, and the replay so far.

use oraksil_engine::{Cabinet, Millis, Replay, Session};
use serde::{Deserialize, Serialize};

use super::folder::checksum;
use super::format::{Flaw, Versioned, of_one_line, parse_replay, split_line};
use super::{Origin, Stamp};

/// The first line of a save, which is all that a menu needs.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SaveCard {
    format: u64,
    /// The file's name gives this.
    #[serde(skip)]
    pub(super) id: String,
    pub(crate) saved: Stamp,
    pub(crate) origin: Origin,
    pub(crate) game: String,
    pub(crate) mode: String,
    pub(crate) time_ms: Millis,
    pub(crate) score: u64,
    /// Pieces or turns.
    pub(crate) steps: Option<u64>,
    pub(super) inputs: usize,
    /// Of the second line.
    checksum: String,
}

impl Versioned for SaveCard {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl SaveCard {
    /// A card is within this many bytes of the start of its file.
    pub(super) const REACH: u64 = 4096;

    pub(super) fn read(id: &str, save: &str) -> Result<Self, Flaw> {
        Ok(Self { id: id.to_owned(), ..Self::parse(split_line(save).0)? })
    }
}

pub(super) fn write(origin: Origin, session: &Session) -> String {
    let (state, replay) = (session.state().to_string(), session.replay());
    let card = SaveCard {
        format: SaveCard::FORMAT,
        id: String::new(),
        saved: Stamp::now(),
        origin,
        game: session.playable().about().name.to_owned(),
        mode: session.playable().name().to_owned(),
        time_ms: session.now(),
        score: session.score(),
        steps: session.steps(),
        inputs: replay.inputs().len(),
        checksum: checksum(state.as_bytes()),
    };
    let card = serde_json::to_string(&card).expect("a card is words and numbers");
    format!("{card}\n{state}\n{replay}")
}

pub(super) struct Resumed {
    pub(super) card: SaveCard,
    pub(super) session: Session,
    /// Whether both the inputs and the state were sound. One of them is enough.
    pub(super) was_whole: bool,
}

/// Plays the inputs again, and turns to the state only if they no longer give the saved result.
pub(super) fn resume(id: &str, save: &str, cabinets: &[Cabinet]) -> Result<Resumed, Flaw> {
    let card = SaveCard::read(id, save)?;
    let (state, replay) = split_line(split_line(save).1);
    let is_state_sound = checksum(state.as_bytes()) == card.checksum;
    let whole = match parse_replay(replay, cabinets) {
        Ok(whole) => Some(whole),
        Err(Flaw::Damaged) => None,
        Err(flaw) => return Err(flaw),
    };
    if let Some(mut session) = whole.as_ref().and_then(played_as_recorded) {
        session.take_cues();
        return Ok(Resumed { card, session, was_whole: is_state_sound });
    }
    let state = serde_json::from_str(state).ok().filter(|_| is_state_sound).ok_or(Flaw::Damaged)?;
    // Of inputs that are cut short or garbled, only the rules and the clock are needed.
    let replay = match whole.filter(|whole| whole.length() == card.time_ms) {
        Some(whole) => whole,
        None => of_one_line(split_line(replay).0, &format!("{} -wait", card.time_ms.0), cabinets)
            .ok_or(Flaw::Damaged)?,
    };
    let session = replay.restore(state).map_err(Flaw::Unplayable)?;
    Ok(Resumed { card, session, was_whole: false })
}

fn played_as_recorded(replay: &Replay) -> Option<Session> {
    let session = replay.play();
    session.outcome().confirm(replay.recorded()?).is_ok().then_some(session)
}
