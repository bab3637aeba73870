//! Plays through a `PulseAudio` or `PipeWire` server.

use std::error::Error;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use crate::source::SharedSource;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;

/// What the server is asked to keep ahead, its device's buffer included.
const LATENCY_MS: u32 = 40;

/// A server that says nothing for this long counts as gone.
const TIMEOUT: Duration = Duration::from_secs(5);

/// `PulseAudio` itself takes no longer message than this (`FRAME_SIZE_MAX_ALLOW` in `pstream.c`).
const MOST_MESSAGE_BYTES: u32 = 16 << 20;

/// Returns once the source is done.
pub(crate) fn play(source: &SharedSource) -> Result<(), Box<dyn Error>> {
    let (mut source, mut server) = (source.lock(), Server::connect()?);
    let stream: CreatePlaybackStreamReply =
        server.request(&Command::CreatePlaybackStream(params()))?;
    let (mut wanted, mut samples) = (stream.requested_bytes, Vec::new());
    while !source.is_done() {
        samples.resize(checked_length(wanted)? / SAMPLE_BYTES as usize, 0.0);
        if !samples.is_empty() {
            source.fill(&mut samples, RATE);
            let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.next_request()?;
    }
    Ok(())
}

fn checked_length(bytes: u32) -> Result<usize, &'static str> {
    (bytes <= MOST_MESSAGE_BYTES).then_some(bytes as usize).ok_or("the server asks for too much")
}

fn params() -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: RATE / 1000 * LATENCY_MS * SAMPLE_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props: name(Prop::MediaName),
        ..PlaybackStreamParams::default()
    }
}

/// What the system's volume control calls the program.
fn name(property: Prop) -> Props {
    let mut props = Props::new();
    props.set(property, c"oraksil");
    props
}

/// The sockets to try, in order, as libpulse finds them. Servers on the network are left out.
fn socket_paths(variable: impl Fn(&str) -> Option<String>, machine_id: &str) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.trim().is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        // An address that starts with `{ID}` is only for the machine with that ID.
        let this_machine = format!("{{{machine_id}}}");
        let path_of = |address: &str| {
            let address = address.strip_prefix(&this_machine).unwrap_or(address);
            address
                .strip_prefix("unix:")
                .or(address.starts_with('/').then_some(address))
                .map(PathBuf::from)
        };
        return servers.split_whitespace().filter_map(path_of).collect();
    }
    let folders = [
        variable("PULSE_RUNTIME_PATH").map(PathBuf::from),
        variable("XDG_RUNTIME_DIR").map(|folder| Path::new(&folder).join("pulse")),
    ];
    folders.into_iter().flatten().map(|folder| folder.join("native")).collect()
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let machine = fs::read_to_string("/etc/machine-id").unwrap_or_default();
        let paths = socket_paths(|name| env::var(name).ok(), machine.trim());
        paths.iter().find_map(|path| Self::connect_to(path).ok()).ok_or("no server".into())
    }

    fn connect_to(path: &Path) -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting: AuthReply = server.request(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // The server wants one of this length even from its own user, whom it trusts.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);
        let _: SetClientNameReply =
            server.request(&Command::SetClientName(name(Prop::ApplicationName)))?;
        Ok(server)
    }

    fn request<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server asks for more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, Box<dyn Error>> {
        loop {
            // Each message is read whole, so that one that we do not know leaves the next intact.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = vec![0; checked_length(length)?];
            self.socket.read_exact(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return Err("no device".into()),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(variables: &[(&str, &str)]) -> String {
        let variable =
            |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        let paths = socket_paths(variable, "here");
        paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn pulse_server_is_a_list_of_which_only_local_sockets_count() {
        for (servers, expected) in [
            ("unix:/a", "/a"),
            ("/a", "/a"),
            (" unix:/a\t/b ", "/a /b"),
            ("{here}unix:/a {there}unix:/b tcp:host:4713 host /c", "/a /c"),
            ("tcp:host", ""),
        ] {
            assert_eq!(paths(&[("PULSE_SERVER", servers), ("XDG_RUNTIME_DIR", "/x")]), expected);
        }
    }

    #[test]
    fn without_it_the_runtime_folders_are_tried() {
        let variables =
            [("PULSE_SERVER", ""), ("PULSE_RUNTIME_PATH", "/p"), ("XDG_RUNTIME_DIR", "/x")];
        assert_eq!(paths(&variables), "/p/native /x/pulse/native");
    }

    #[test]
    fn a_message_longer_than_pulseaudio_allows_is_refused_unread() {
        let error_after_announcing = |length| {
            let (ours, mut theirs) = UnixStream::pair().unwrap();
            let flags = protocol::DescriptorFlags::empty();
            let descriptor = protocol::Descriptor { length, channel: u32::MAX, offset: 0, flags };
            protocol::write_descriptor(&mut theirs, &descriptor).unwrap();
            drop(theirs);
            let mut server =
                Server { socket: BufReader::new(ours), version: protocol::MAX_VERSION };
            server.next_request().unwrap_err()
        };
        // A length that is allowed fails only because the message never comes.
        assert!(error_after_announcing(16 * 1024 * 1024).is::<std::io::Error>());
        for length in [16 * 1024 * 1024 + 1, u32::MAX] {
            assert_eq!(error_after_announcing(length).to_string(), "the server asks for too much");
        }
    }
}
