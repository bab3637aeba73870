use std::rc::Rc;
use std::task::Waker;

use oraksil_engine::Text;

/// Makes connections to servers. It does nothing until the player goes online.
pub trait Network {
    /// Starts opening a WebSocket at a `ws://` or `wss://` address, and returns at once.
    /// `waker` is woken whenever the socket has something to [receive](Socket::receive).
    fn connect(&self, url: &str, waker: Waker) -> Box<dyn Socket>;

    /// The server that the arcade came from, such as the site of a web page.
    fn home_server(&self) -> Option<String> {
        None
    }

    /// Whether every connection leads to the [home server](Self::home_server), as for its visitors
    /// over ssh.
    fn is_confined(&self) -> bool {
        false
    }

    /// Whether a server is within reach that makes rooms and keeps leaderboards. For the guest of
    /// a hosted room, over ssh, none is.
    fn reaches_a_lobby(&self) -> bool {
        true
    }

    /// Whether [`host`](Self::host) is worth offering.
    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server for one room on this machine. The network that it returns leads to that
    /// server, and has it as its home. The server stops when that network is dropped.
    fn host(&self) -> Result<Rc<dyn Network>, Text> {
        Err(Text::new("A room cannot be hosted here.", "여기서는 방을 열 수 없습니다."))
    }
}

/// A connection that carries whole texts, in order. Dropping it closes it, after what was sent.
pub trait Socket {
    /// Sends a text without waiting. Until the connection is open, texts are queued.
    fn send(&mut self, text: String);

    /// The next text that has come. An error means that the connection is over, and says why.
    fn receive(&mut self) -> Result<Option<String>, Text>;
}
