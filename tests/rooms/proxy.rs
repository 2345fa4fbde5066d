//! The shipped nginx file, with HTTPS, in front of two servers.

use crate::common::Home;
use crate::harness::{PATIENCE, Process, Server, Service};
use crate::terminals;
use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn two_servers_behind_nginx(folder: &Home) -> Service {
    let servers = vec![Server::start(), Server::start()];
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let here = folder.path("").display().to_string();
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test \
        -keyout privkey.pem -out fullchain.pem -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let made = Command::new("openssl").args(certify.split_whitespace()).current_dir(&here).output();
    assert!(made.unwrap().status.success());
    let upstream = |port: u16| format!("server 127.0.0.1:{port} max_fails=0;");
    let site = include_str!("../../packaging/nginx.conf")
        .replace(&upstream(8000), &(upstream(servers[0].port) + &upstream(servers[1].port)))
        .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
        .replace("/etc/letsencrypt/live/parlor.example.org/", &here);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {here};"));
    let whole = format!(
        "daemon off; master_process off; pid {here}pid; events {{}} http {{ {} {site} }}",
        scratch.concat()
    );
    fs::write(folder.path("nginx.conf"), whole).unwrap();
    let mut nginx = Command::new("nginx");
    nginx
        .args(["-e", "stderr", "-c"])
        .arg(folder.path("nginx.conf"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let proxy = Some((Process::start(nginx), folder.path("fullchain.pem")));
    let start = Instant::now();
    while TcpStream::connect(("127.0.0.1", port)).is_err() {
        assert!(start.elapsed() < PATIENCE, "nginx did not start");
        std::thread::sleep(Duration::from_millis(20));
    }
    Service { address: format!("https://127.0.0.1:{port}"), servers, proxy }
}

#[test]
fn two_servers_behind_nginx_pass_the_same_tests() {
    if Command::new("nginx").arg("-v").output().is_err() {
        // Not `eprintln!`, which the test runner hides when a test passes.
        return std::io::stderr()
            .write_all(b"the proxy's test skipped: there is no nginx\n")
            .unwrap();
    }
    let folder = Home::new();
    let mut service = two_servers_behind_nginx(&folder);
    terminals::play_each_game(&service);
    terminals::play_memory(&service);
    terminals::survive_a_kill(&mut service);

    let has_rooms = |server: &Server| {
        let log = fs::read(server.home.path("data/server/rooms.sqlite-wal")).unwrap();
        log.windows(9).any(|bytes| bytes == b"has_guest")
    };
    for opened in 0.. {
        if service.servers.iter().all(has_rooms) {
            break;
        }
        assert!(opened < 40, "every room went to one server");
        service.host(&folder, &["tic-tac-toe"]);
    }
    let untrusting = folder.run(&["play", "tic-tac-toe", "--host", &service.address], "");
    assert!(untrusting.err.contains("certificate"), "{}", untrusting.err);
}
