//! HTTP requests, sent to a real server on a loopback port.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use oraksil_server::{Listen, Options, Server};

use crate::games::cabinets;
use crate::home::empty_home;

static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let loopback = Ipv4Addr::LOCALHOST.into();
    let options = Options {
        http: Listen::Exactly((loopback, 0).into()),
        ssh: None,
        proxies: vec![loopback],
        ..Options::new(cabinets, loopback, empty_home().data_folder().to_owned())
    };
    Server::start(options).unwrap()
});

static REQUESTS: AtomicU32 = AtomicU32::new(0);

/// The first line is the path, and the rest are headers. No request may be the server's fault.
pub fn request(bytes: &[u8]) {
    let (path, headers) = bytes.split_at(bytes.iter().take_while(|&&byte| byte != b'\n').count());
    // Each comes from a new address, or the rate limits would answer nearly all of them.
    let source = Ipv4Addr::from_bits(REQUESTS.fetch_add(1, Ordering::Relaxed));
    let forwarding = format!(" HTTP/1.1\r\nX-Forwarded-For: {source}");
    let request = [b"GET /", path, forwarding.as_bytes(), headers, b"\r\n\r\n"].concat();

    let mut stream = TcpStream::connect(SERVER.http_address).unwrap();
    stream.write_all(&request).unwrap();
    let mut status = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut status).unwrap();
    let status = String::from_utf8_lossy(&status);
    assert!(status.starts_with("HTTP/1.") && !status.contains(" 5"), "{status}");
}
