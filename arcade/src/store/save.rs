//! A save: a line for the menu, a line with the game's state, and the replay so far.

use oraksil_engine::{Cabinet, Millis, Replay, Session};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::folder::checksum;
use super::format::{Flaw, Versioned, of_one_line, parse_replay, split_line};
use super::record::Gist;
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
    pub(super) time_ms: Millis,
    clock_ms: Option<Millis>,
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

    /// The time by the game's own clock, where that was kept.
    pub(crate) fn clock(&self) -> Millis {
        self.clock_ms.unwrap_or(self.time_ms)
    }

    /// Makes a damaged card anew from the replay at the end of the whole file.
    pub(super) fn salvage(id: &str, save: &str) -> Option<Self> {
        let replay = replay_in(save);
        let header: Value = serde_json::from_str(split_line(replay).0).ok()?;
        let Gist { game, mode, time_ms, score, .. } =
            serde_json::from_str(replay.trim_end().lines().last()?).ok()?;
        let is_named = |origin: &Origin| save.contains(&format!("\"origin\":{}", json!(origin)));
        let origin = [Origin::Seeded, Origin::Daily, Origin::Practice].into_iter().find(is_named);
        Some(Self {
            format: Self::FORMAT,
            id: id.to_owned(),
            saved: Stamp::now(),
            origin: origin.unwrap_or(Origin::Fresh),
            game,
            mode,
            time_ms,
            clock_ms: None,
            score,
            steps: None,
            inputs: header["inputs"].as_u64()? as usize,
            checksum: String::new(),
        })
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
        clock_ms: Some(session.clock()),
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
    let card = match SaveCard::read(id, save) {
        Err(Flaw::Damaged) => SaveCard::salvage(id, save).ok_or(Flaw::Damaged)?,
        card => card?,
    };
    let (state, after_it) = split_line(split_line(save).1);
    let is_state_sound = checksum(state.as_bytes()) == card.checksum;
    let replay = if is_state_sound { after_it } else { replay_in(save) };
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

/// Finds the replay by its header, since damage before it may have added or removed lines.
fn replay_in(save: &str) -> &str {
    save.rfind(r#"{"format":1,"game":"#).map_or("", |start| &save[start..])
}

fn played_as_recorded(replay: &Replay) -> Option<Session> {
    let session = replay.play();
    session.outcome().confirm(replay.recorded()?).is_ok().then_some(session)
}
