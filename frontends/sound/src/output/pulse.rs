//! Plays through a `PulseAudio` or `PipeWire` server.

use std::error::Error;
use std::fs;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use crate::mixer::SharedMixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;

/// What the server is asked to keep ahead, its device's buffer included.
const LATENCY_MS: u32 = 40;

/// A server that says nothing for this long counts as gone.
const PATIENCE: Duration = Duration::from_secs(5);

/// Returns once the mixer is done.
pub(crate) fn play(mixer: &SharedMixer) -> Result<(), Box<dyn Error>> {
    let (mut mixer, mut server) = (mixer.lock(), Server::connect()?);
    let stream: CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(params()))?;
    let (mut wanted, mut samples) = (stream.requested_bytes, Vec::new());
    while !mixer.is_done() {
        samples.resize((wanted / SAMPLE_BYTES) as usize, 0.0);
        if !samples.is_empty() {
            mixer.fill(&mut samples, RATE);
            let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.next_request()?;
    }
    Ok(())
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

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // The server wants one of this length even from its own user, whom it trusts.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);
        let _: SetClientNameReply =
            server.ask(&Command::SetClientName(name(Prop::ApplicationName)))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server asks for more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, Box<dyn Error>> {
        loop {
            // Each message is read whole, so that one that we do not know leaves the next intact.
            let mut message = vec![0; protocol::read_descriptor(&mut self.socket)?.length as usize];
            self.socket.read_exact(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return Err("no device".into()),
                _ => {}
            }
        }
    }
}
