//! Visitors with OpenSSH.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use oraksil_testkit::key::{ENTER, ESCAPE};
use oraksil_testkit::{Program, Tty};

use crate::support::{ORAKSIL, Server, get, new_duel, until};

fn options(port: &str, key: Option<&Path>) -> Vec<String> {
    let settings = [
        "StrictHostKeyChecking=no",
        "UserKnownHostsFile=/dev/null",
        "IdentitiesOnly=yes",
        "LogLevel=ERROR",
        "SendEnv=LANG",
    ];
    let key = key.map_or("PubkeyAuthentication=no".to_owned(), |key| {
        format!("IdentityFile={}", key.display())
    });
    let settings = settings.into_iter().chain([key.as_str()]).map(|setting| format!("-o{setting}"));
    ["-F/dev/null".to_owned(), format!("-p{port}")].into_iter().chain(settings).collect()
}

fn ssh(port: &str, user: &str, key: Option<&Path>) -> Program {
    Program::new("ssh").args(options(port, key)).args([format!("{user}@127.0.0.1")])
}

fn new_key(server: &Server, kind: &str) -> PathBuf {
    let path = server.home.path().join(kind);
    assert!(
        Command::new("ssh-keygen")
            .args(["-q", "-N", "", "-t", kind, "-f"])
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    path
}

fn start_blocks(tty: &Tty) {
    tty.wait_for("No saved game");
    tty.send(ENTER);
    tty.wait_for("Marathon");
    tty.send(ENTER);
    tty.wait_for("NEXT");
}

#[test]
fn a_key_keeps_its_saves_even_when_the_link_is_cut_and_no_other_sees_them() {
    let server = Server::start(&[]);
    let keys = ["ed25519", "rsa", "ecdsa"].map(|kind| new_key(&server, kind));
    let first = ssh(&server.ssh_port, "mina", Some(&keys[0])).start();
    start_blocks(&first);
    first.send(" ");
    first.settle();
    drop(first);
    until("the visit to end", || {
        get(&server.url, "/metrics").contains("\noraksil_ssh_visitors 0\n").then_some(())
    });

    let server = server.crash_and_restart();
    ssh(&server.ssh_port, "other", Some(&keys[0])).start().wait_for("Continue");
    for key in [Some(&*keys[1]), Some(&keys[2]), None] {
        ssh(&server.ssh_port, "mina", key).start().wait_for("No saved game");
    }
}

#[test]
fn a_guest_gets_their_language_and_size_and_their_terminal_back() {
    let server = Server::start(&[]);
    let guest = ssh(&server.ssh_port, "guest", None).env("LANG", "ko_KR.UTF-8").start();
    guest.wait_for("온라인");
    guest.resize(30, 10);
    guest.wait_for("지금은 30x10");
    guest.resize(80, 24);
    guest.wait_for("온라인");
    guest.send(ESCAPE);
    assert_eq!(guest.exit_code(), 0);
    assert!(guest.is_as_found());
    assert!(!server.home.path().join("server/visitors").exists());
}

#[test]
fn there_is_no_command_no_file_transfer_and_no_forwarding() {
    let server = Server::start(&[]);
    let (marker, own_port) =
        (server.home.path().join("marker"), server.url.trim_start_matches("http://"));
    let (touch, reverse) =
        (format!("touch {}", marker.display()), format!("127.0.0.1:0:{own_port}"));
    for (before, after, why) in [
        (&[][..], &[touch.as_str()][..], "runs no commands"),
        (&["-T"], &[], "runs no commands"),
        (&["-s"], &["sftp"], "subsystem request failed"),
        (&["-W", own_port], &[], "forwarding failed"),
        (&["-N", "-oExitOnForwardFailure=yes", "-R", &reverse], &[], "forwarding failed"),
    ] {
        let mut command = Command::new("ssh");
        command
            .args(options(&server.ssh_port, None))
            .args(before)
            .arg("guest@127.0.0.1")
            .args(after);
        let output = command.env("LANG", "C").stdin(Stdio::null()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(why), "{before:?}: {said}");
    }
    assert!(!marker.exists());
}

#[test]
fn a_visitor_reaches_neither_the_servers_files_nor_another_server() {
    let (server, other) = (Server::start(&[]), Server::start(&[]));
    let replay = server.home.path().join("game.replay").display().to_string();
    assert!(server.run(&["sim", "runner", "--seconds", "5", "--record", &replay]).status.success());
    let guest = ssh(&server.ssh_port, "guest", None).start();
    guest.wait_for("Online");
    guest.send(format!("\x1b[200~{replay}\x1b[201~"));
    guest.wait_for("This is not a link");
    guest.send(format!("\x1b[200~{}\x1b[201~", new_duel(&other.url)));
    guest.wait_for("There is no room");
}

#[test]
fn a_hosted_room_takes_only_its_code() {
    let host = Program::new(ORAKSIL).env("ORAKSIL_LISTEN", "127.0.0.1").start();
    host.wait_for("Online");
    host.send("o");
    host.wait_for("> Host");
    host.send(ENTER);
    let screen = host.wait_for("ssh -p");
    let mut words = screen.split("ssh -p").nth(1).unwrap().split([' ', '@']).skip(1);
    let (port, code) = (words.next().unwrap(), words.next().unwrap());

    let stranger = ssh(port, "guest", None).start();
    stranger.wait_for("This room is private");
    assert_eq!(stranger.exit_code(), 1);
    let friend = ssh(port, code, None).start();
    friend.wait_for("2 here");

    // A guest who leaves is offered only what a hosted room can do, such as coming back.
    friend.send(ESCAPE);
    friend.wait_for("> Leave");
    friend.send(ENTER);
    assert!(!friend.wait_for("> Join").contains("Quick match"));
    friend.send(ENTER);
    friend.wait_for("type its code");
    friend.send(format!("{code}{ENTER}"));
    friend.wait_for("2 here");
    host.quit();
    friend.wait_for("The host has closed the room.");
    assert_eq!(friend.exit_code(), 0);
}
