//! The requests that get one answer: making and finding rooms, and the leaderboards.

use std::sync::Arc;
use std::time::Duration;

use oraksil_engine::{Text, text};
use oraksil_net::protocol::{
    Listing, MOST_REPLAY_BYTES, Message, Name, Period, Request, RoomCode, RoomRules, Visibility,
};
use oraksil_net::room::short_seed;

use crate::hub::{Hub, NO_LOBBY, random};
use crate::leaderboards::{self, BoardKey, today};
use crate::limits::{Source, locked};
use crate::options::Audience;
use crate::rooms::{self, Plan};
use crate::text::cause;

const MOST_LISTED: usize = 200;

/// How often one of several servers tells the others of its public rooms.
const PUBLISH_INTERVAL: Duration = Duration::from_secs(1);

/// Who is asking.
#[derive(Clone, Copy)]
pub(crate) enum Peer {
    /// Over the network.
    Remote(Source),
    /// Over ssh. They can reach only this server's rooms.
    Visitor(Source),
    /// The player whose program this server is part of.
    Host,
}

impl Peer {
    /// Where a room is hosted, only its host may ask for anything but that room.
    pub(crate) fn has_lobby(self, hub: &Hub) -> bool {
        hub.options.audience == Audience::Everyone || matches!(self, Self::Host)
    }

    pub(crate) fn source(self) -> Source {
        match self {
            Self::Remote(source) | Self::Visitor(source) => source,
            // No connection comes from this address, so nobody else's guesses count against it.
            Self::Host => std::net::IpAddr::from([127, 0, 0, 0]).into(),
        }
    }
}

pub(crate) async fn answer(
    hub: &Arc<Hub>,
    peer: Peer,
    name: Name,
    request: Request,
) -> Result<Message, Text> {
    if !peer.has_lobby(hub) {
        return Err(NO_LOBBY);
    }
    Ok(match request {
        Request::Create(rules) => {
            let plan = plan(hub, rules).await?;
            Message::Go(rooms::open(hub, &mut locked(&hub.rooms), plan, peer.source())?)
        }
        Request::QuickMatch(rules) => Message::Go(quick_match(hub, peer, &rules).await?),
        Request::Rooms => {
            let mut rooms = [hub.listings(), rooms_elsewhere(hub, peer).await].concat();
            rooms.sort_by_cached_key(order);
            rooms.truncate(MOST_LISTED);
            Message::Rooms(rooms)
        }
        Request::Scores(board) => {
            let key = BoardKey::current(&board, today(), &hub.cabinets())?;
            Message::Scores(key.scores(hub).await?)
        }
        Request::Replay(id) => Message::Replay(leaderboards::replay(hub, &id).await?),
        Request::Submit(replay) if replay.len() > MOST_REPLAY_BYTES => {
            return Err(too_long(MOST_REPLAY_BYTES));
        }
        Request::Submit(replay) => {
            hub.limits.note_upload(peer.source())?;
            Message::Notice(leaderboards::submit(hub, name, replay).await?.into())
        }
        Request::Join(_) => {
            return Err(Text::new(
                "A room is joined by its own link.",
                "방에는 방 링크로 들어갑니다.",
            ));
        }
    })
}

pub(crate) fn too_long(limit: usize) -> Text {
    let kib = limit >> 10;
    text!(
        "The message is too long: the limit is {kib} KiB.",
        "메시지가 너무 깁니다: 한도는 {kib} KiB입니다."
    )
}

async fn plan(hub: &Hub, rules: RoomRules) -> Result<Plan, Text> {
    let Some(board) = rules.board() else { return Ok(Plan { rules, seed: None, board: None }) };
    let (database, today) = (hub.database()?, today());
    let key = BoardKey::current(&board, today, &hub.cabinets())?;
    let seed = match board.period {
        Period::Daily => Some(database.daily_seed(&today.to_string(), short_seed(random())).await?),
        Period::AllTime => None,
    };
    Ok(Plan { rules, seed, board: Some(key) })
}

async fn quick_match(hub: &Arc<Hub>, peer: Peer, wanted: &RoomRules) -> Result<RoomCode, Text> {
    let mode = wanted.contest(&hub.cabinets()).map_err(cause)?.mode;
    let rules = RoomRules { visibility: Visibility::Public, ..RoomRules::of(&mode) };
    let elsewhere = rooms_elsewhere(hub, peer).await;
    // It stays locked until any new room is listed, so that two who ask at once meet.
    let mut rooms = locked(&hub.rooms);
    let listings = rooms.values().filter_map(|room| room.listing.as_ref()).chain(&elsewhere);
    let suits = |it: &&Listing| {
        (&it.game, &it.mode) == (&rules.game, &rules.mode)
            && it.takes_quick_match
            && it.players < it.seats
            && !it.is_playing
    };
    match listings.filter(suits).min_by_key(|listing| order(listing)) {
        Some(listing) => Ok(listing.code.clone()),
        None => {
            rooms::open(hub, &mut rooms, Plan { rules, seed: None, board: None }, peer.source())
        }
    }
}

/// Rooms that are waiting come first, and of those the fullest.
fn order(listing: &Listing) -> impl Ord + use<> {
    (listing.is_playing, std::cmp::Reverse(listing.players), listing.code.to_string())
}

/// Without the database, this server's own rooms are still worth listing.
async fn rooms_elsewhere(hub: &Hub, peer: Peer) -> Vec<Listing> {
    match (peer, hub.options.shard, hub.database()) {
        (Peer::Remote(_), Some(shard), Ok(database)) => {
            database.rooms_elsewhere(shard).await.unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// Tells the other servers of this one's public rooms, until it stops.
pub(crate) async fn publish_rooms(hub: Arc<Hub>) {
    let (Some(shard), Ok(database)) = (hub.options.shard, hub.database()) else { return };
    let mut has_published_any = true;
    while hub.stopping.run_until_cancelled(tokio::time::sleep(PUBLISH_INTERVAL)).await.is_some() {
        let rooms = hub.listings();
        if (has_published_any || !rooms.is_empty())
            && database.publish_rooms(shard, &rooms).await.is_ok()
        {
            has_published_any = !rooms.is_empty();
        }
    }
    // If this fails, the list soon expires.
    _ = database.publish_rooms(shard, &[]).await;
}
