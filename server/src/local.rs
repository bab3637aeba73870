//! Connections from inside the program: those of ssh visitors, and of the player who is hosting.
//! They use no socket, so they cannot lead to another machine.

use std::sync::Arc;
use std::task::Waker;

use axum::extract::ws::Utf8Bytes;
use oraksil_engine::Text;
use oraksil_host::{Network, Socket};
use oraksil_net::protocol::{RoomLink, ServerAddress};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};

use crate::connection::{self, Ending, Transport};
use crate::hub::Hub;
use crate::lobby::Peer;

const MOST_WAITING: usize = 256;

pub(crate) struct LocalNetwork {
    pub(crate) hub: Arc<Hub>,
    pub(crate) runtime: Handle,
    pub(crate) peer: Peer,
    /// The address that the others reach this server by.
    pub(crate) home: ServerAddress,
}

struct ClientEnd(UnboundedSender<String>, Receiver<Utf8Bytes>);

struct ServerEnd(UnboundedReceiver<String>, Sender<Utf8Bytes>, Waker);

impl Network for LocalNetwork {
    fn connect(&self, url: &str, waker: Waker) -> Box<dyn Socket> {
        let room = RoomLink::find(url).and_then(Result::ok).map(|link| link.code.to_string());
        let (up, down) = (mpsc::unbounded_channel(), mpsc::channel(MOST_WAITING));
        let transport = ServerEnd(up.1, down.0, waker);
        let task = connection::serve(Arc::clone(&self.hub), transport, self.peer, room);
        self.hub.tasks.spawn_on(task, &self.runtime);
        Box::new(ClientEnd(up.0, down.1))
    }

    fn home_server(&self) -> Option<String> {
        Some(self.home.to_string())
    }

    fn is_confined(&self) -> bool {
        true
    }

    fn reaches_a_lobby(&self) -> bool {
        self.peer.has_lobby(&self.hub)
    }
}

impl Socket for ClientEnd {
    fn send(&mut self, text: String) {
        // If the connection is over, `receive` says so.
        _ = self.0.send(text);
    }

    fn receive(&mut self) -> Result<Option<String>, Text> {
        match self.1.try_recv() {
            Ok(text) => Ok(Some(text.to_string())),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => {
                Err(Text::new("The connection was lost.", "연결이 끊어졌습니다."))
            }
        }
    }
}

impl Transport for ServerEnd {
    async fn receive(&mut self) -> Result<Utf8Bytes, Ending> {
        self.0.recv().await.map(Utf8Bytes::from).ok_or(Ending::Closed)
    }

    async fn send(&mut self, texts: &mut Vec<Utf8Bytes>) -> Result<(), Ending> {
        for text in texts.drain(..) {
            // A client that has gone may have left its last words to be read.
            _ = self.1.send(text).await;
            self.2.wake_by_ref();
        }
        Ok(())
    }

    async fn close(self) {
        drop(self.1);
        self.2.wake();
    }
}
