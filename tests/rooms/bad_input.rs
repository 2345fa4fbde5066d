//! What a server does with bad input, spoken as `docs/protocol.md` says.

use crate::common::Home;
use crate::harness::{PATIENCE, Server};
use serde_json::{Value, json};
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use tungstenite::{Message, WebSocket};

struct Wire(WebSocket<TcpStream>);

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

impl Wire {
    fn open(server: &Server, code: &str) -> Self {
        let address = format!("ws://127.0.0.1:{}/rooms/{code}", server.port);
        Self(tungstenite::client(address, connect(server)).unwrap().0)
    }

    /// The host and the guest of a new room, whose state has the number 2.
    fn pair(server: &Server, code: &str) -> [Self; 2] {
        let create = json!({"game": "tic-tac-toe", "variant": "3x3", "first": "host"});
        [("a", create), ("b", json!(null))].map(|(digit, create)| {
            let mut wire = Self::open(server, code);
            wire.send(
                json!({"hello": {"version": 1, "token": digit.repeat(32), "create": create}}),
            );
            wire.next("welcome");
            wire
        })
    }

    fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn play(&mut self, answers: u64, name: &str) {
        self.send(json!({"act": {"answers": answers, "action": {"move": name}}}));
    }

    /// The next update of this kind.
    fn next(&mut self, kind: &str) -> Value {
        let start = std::time::Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "no {kind} came");
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            if let Some(update) = serde_json::from_str::<Value>(&text).unwrap().get(kind) {
                return update.clone();
            }
        }
    }

    fn expect_refusal(&mut self, reason: &str) {
        let refusal = self.next("refused");
        assert_eq!(refusal["reason"], reason);
        assert!(refusal["message"].as_str().unwrap().len() > 10, "{refusal}");
    }
}

/// The head and the body of the answer.
fn get(server: &Server, path: &str) -> (String, Vec<u8>) {
    let mut stream = connect(server);
    let request = format!("GET {path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let body =
        answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(answer).unwrap(), body)
}

#[test]
fn each_bad_message_is_refused_and_other_rooms_play_on() {
    let server = Server::start();
    let [mut other_host, mut other_guest] = Wire::pair(&server, "BBBBBBBB");
    let [mut host, mut guest] = Wire::pair(&server, "CCCCCCCC");
    guest.play(2, "a1");
    guest.expect_refusal("not-your-turn");
    for malformed in
        ["", "{", "[]", r#"{"act": {"answers": -1}}"#, r#"{"react": "rude"}"#, &"[".repeat(2000)]
    {
        host.send(malformed);
        host.expect_refusal("malformed");
    }
    host.0.send(Message::binary(vec![0xff])).unwrap();
    host.expect_refusal("malformed");
    host.send("x".repeat(9000));
    host.expect_refusal("too-large");
    (0..140).for_each(|_| guest.play(0, "a1"));
    while guest.next("refused")["reason"] != "too-fast" {}
    for (code, hello, reason) in [
        ("CCCCCCCC", json!({"version": 1, "token": "c".repeat(32), "seat": "host"}), "wrong-token"),
        ("CCCCCCCC", json!({"version": 1, "token": "short"}), "malformed"),
        ("CCCCCCCC", json!({"version": 2, "token": 5}), "version"),
        ("DDDDDDDD", json!({"version": 1}), "no-room"),
        ("nonsense", json!({"version": 1}), "no-room"),
    ] {
        let mut stranger = Wire::open(&server, code);
        stranger.send(json!({ "hello": hello }));
        stranger.expect_refusal(reason);
    }
    other_host.play(2, "b2");
    assert_eq!(other_guest.next("state")["moves"], "b2");
}

#[test]
fn silent_connections_are_dropped_and_one_that_answers_pings_is_not() {
    let server = Server::start();
    let [mut host, _never_reads] = Wire::pair(&server, "BBBBBBBB");
    let mut no_hello = Wire::open(&server, "BBBBBBBB");
    let mut no_request = connect(&server);
    while host.next("here")["players"] != json!([true, true]) {}
    assert_eq!(host.next("here")["players"], json!([true, false]));
    // Its bytes are read as they are, because answering the pings among them would fail.
    let mut rest = Vec::new();
    no_hello.0.get_mut().read_to_end(&mut rest).unwrap();
    assert!(String::from_utf8_lossy(&rest).contains(r#""reason":"silent""#));
    assert_eq!(no_request.read(&mut [0]).unwrap(), 0);
    host.play(2, "b2");
    assert_eq!(host.next("state")["moves"], "b2");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_moves_until_there_is_space() {
    let server = Server::start();
    let limit_files = |bytes| {
        let limit = libc::rlimit { rlim_cur: bytes, rlim_max: libc::RLIM_INFINITY };
        let process = server.process.child.id() as i32;
        // SAFETY: the new limit is valid, and the old one is not asked for.
        let status =
            unsafe { libc::prlimit(process, libc::RLIMIT_FSIZE, &limit, std::ptr::null_mut()) };
        assert_eq!(status, 0);
    };
    let [mut host, mut guest] = Wire::pair(&server, "BBBBBBBB");
    limit_files(0);
    host.play(2, "a1");
    host.expect_refusal("storage");
    server.process.await_notice("cannot save");
    assert!(get(&server, "/health").0.contains(" 503 "));
    limit_files(libc::RLIM_INFINITY);
    host.play(2, "b2");
    assert_eq!(guest.next("state")["moves"], "b2");
    server.process.await_notice("can save again");
    assert!(get(&server, "/health").0.contains(" 200 "));
}

#[test]
fn the_site_is_compressed_and_cached_and_no_path_leaves_it() {
    let home = Home::new();
    fs::create_dir_all(home.path("site/0123456789ab")).unwrap();
    fs::write(home.path("site/index.html"), "<p>".repeat(100)).unwrap();
    fs::write(home.path("site/0123456789ab/parlor.wasm"), [0; 50_000]).unwrap();
    fs::write(home.path("secret"), "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.path("secret"), home.path("site/way-out")).unwrap();
    let server = Server::start_in(home, &["--site", "site"]);
    assert!(get(&server, "/").0.contains("cache-control: no-cache"));
    let (head, body) = get(&server, "/0123456789ab/parlor.wasm");
    for header in ["application/wasm", "content-encoding: gzip", "immutable"] {
        assert!(head.contains(header), "{head}");
    }
    assert!(body.len() < 1000);
    let absolute = format!("/{}", server.home.path("secret").display());
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/..\\secret",
        "/way-out",
        "/%00",
        &absolute,
    ] {
        assert!(get(&server, path).0.contains(" 404 "), "{path}");
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start();
    let port = server.port.to_string();
    for (flags, cause) in [
        (["--port", &port, "--data", "other"], "cannot listen"),
        (["--port", "0", "--data", "data/server"], "another server is using it"),
        (["--port", "0", "--site", "missing"], "cannot serve missing"),
        (["--port", "0", "--site", "."], "holds the data folder"),
    ] {
        let outcome = server.home.run(&[&["serve"], &flags[..]].concat(), "");
        assert_eq!(outcome.status, 1);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_that_is_told_to_end_says_goodbye() {
    let mut server = Server::start();
    let [mut host, _guest] = Wire::pair(&server, "BBBBBBBB");
    // SAFETY: the process is this test's own child.
    assert_eq!(unsafe { libc::kill(server.process.child.id() as i32, libc::SIGTERM) }, 0);
    while !host.0.read().unwrap().is_close() {}
    server.process.await_notice("stopped");
    server.process.finish();
    assert!(!server.home.path("data/server/rooms.sqlite-wal").exists());
}
