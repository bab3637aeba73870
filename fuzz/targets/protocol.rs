//! The online protocol. Each line goes to a room, from one of two players, and to a client, from
//! its server. An empty line lets half a second pass.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;

use oraksil_engine::{Frame, Lang, Millis, Text};
use oraksil_host::{Network, Socket};
use oraksil_net::client::{Client, Invitation};
use oraksil_net::protocol::{
    Handling, Hello, Join, Name, Request, Role, RoomCode, RoomLink, RoomRules, ScoreLink,
    ServerAddress, Ticket, encode,
};
use oraksil_net::room::{Arrival, BotQuota, ConnectionId, Output, Room, RoomSetup};

use crate::games::cabinets;

pub const PAUSE: Millis = Millis(500);

fn join() -> Join {
    Join { role: Role::Player, ticket: Ticket::Recover(Vec::new()), handling: Handling::default() }
}

pub fn room_link() -> RoomLink {
    RoomLink::find("http://localhost/r/A22222").unwrap().unwrap()
}

pub fn room(bytes: &[u8]) {
    let setup = RoomSetup {
        code: RoomCode::new('A', 0),
        rules: RoomRules::of(&cabinets()[0].contests()[0].mode),
        seed: None,
        cabinets: cabinets(),
        ssh_port: None,
        bots: BotQuota::new(1),
        random: Box::new(|| 7),
    };
    let (mut room, mut now) = (Room::new(Millis::ZERO, setup).unwrap(), Millis::ZERO);
    for number in 0..2 {
        let (connection, name) = (ConnectionId(number), Name::new("Mina").unwrap());
        room.join(now, Arrival { connection, name, address: Some(number), join: join() });
    }
    for (number, line) in (0..).zip(String::from_utf8_lossy(bytes).lines()) {
        if line.is_empty() {
            now += PAUSE;
            room.tick(now);
        } else if let Ok(hello) = Hello::parse(line, &cabinets()) {
            _ = Name::normalized(&hello.name);
            match hello.request {
                Request::Create(rules) => _ = rules.contest(&cabinets()),
                Request::Scores(board) => _ = board.mode(&cabinets()),
                _ => {}
            }
        } else {
            _ = RoomLink::find(line).map(|link| link.map(|it| (it.socket(), it.ssh_command(22))));
            _ = ScoreLink::find(line);
            _ = ServerAddress::parse(line).map(|it| (it.is_private(), it.lobby_socket()));
            room.receive(now, ConnectionId(number % 2), line);
        }
        for output in room.take_outputs() {
            if let Output::Send(_, message) = output {
                encode(&message);
            }
        }
    }
}

pub fn client(bytes: &[u8]) {
    let (server, mut now) = (ScriptedServer::default(), Millis::ZERO);
    let invitation = Invitation {
        network: Rc::new(server.clone()),
        link: room_link(),
        name: "Mina".into(),
        join: join(),
        cabinets: cabinets(),
        waker: Waker::noop().clone(),
    };
    let mut client = Client::new(now, invitation);
    for line in String::from_utf8_lossy(bytes).lines() {
        server.say(line);
        now += if line.is_empty() { PAUSE } else { Millis(1) };
        client.receive(now);
        if let Some(live) = client.live_mut() {
            let time = live.time(now);
            live.own_game().into_iter().for_each(|game| game.advance(time));
        }
        client.send_due(now);
    }
    if let Some(live) = client.live() {
        let seats: Vec<_> =
            (0..live.seat_count()).map(|seat| live.competitor(now, seat, 0)).collect();
        seats[0].draw_among(&seats[1..], &mut Frame::new(Frame::LEAST_SIZE).canvas(Lang::English));
        live.replay(0).to_string();
    }
}

/// A server that has at most one thing to say at a time.
#[derive(Clone, Default)]
pub struct ScriptedServer(Rc<RefCell<Option<String>>>);

impl ScriptedServer {
    pub fn say(&self, line: &str) {
        self.0.replace(Some(line.to_owned()).filter(|line| !line.is_empty()));
    }
}

impl Network for ScriptedServer {
    fn connect(&self, _: &str, _: Waker) -> Box<dyn Socket> {
        Box::new(self.clone())
    }

    fn home_server(&self) -> Option<String> {
        Some("http://localhost".to_owned())
    }
}

impl Socket for ScriptedServer {
    fn send(&mut self, _: String) {}

    fn receive(&mut self) -> Result<Option<String>, Text> {
        Ok(self.0.take())
    }
}
