//! Real servers on loopback, and real terminals that talk to them.

use crate::common::Home;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// How long anything is awaited. Only a failing test waits so long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A process that is killed when this is dropped.
pub struct Process {
    pub child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
    notices: Receiver<String>,
}

fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).for_each(|line| _ = sender.send(line))
    });
    lines
}

impl Process {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let lines = lines_of(child.stdout.take().unwrap());
        let notices = lines_of(child.stderr.take().unwrap());
        Self { input: child.stdin.take(), child, lines, notices }
    }

    pub fn type_in(&mut self, lines: &str) {
        writeln!(self.input.as_mut().unwrap(), "{lines}").unwrap();
    }

    pub fn line(&self) -> String {
        let line = self.lines.recv_timeout(PATIENCE);
        line.unwrap_or_else(|_| {
            panic!("no line came: {:?}", Vec::from_iter(self.notices.try_iter()))
        })
    }

    pub fn line_with(&self, words: &str) -> String {
        std::iter::repeat_with(|| self.line()).find(|line| line.contains(words)).unwrap()
    }

    pub fn object(&self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    pub fn object_where(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.object()).find(is_wanted).unwrap()
    }

    pub fn await_notice(&self, words: &str) {
        while !self.notices.recv_timeout(PATIENCE).expect(words).contains(words) {}
    }

    /// Ends its input, and waits for it to end by itself.
    pub fn finish(&mut self) {
        self.input = None;
        while self.lines.recv_timeout(PATIENCE).is_ok() {}
        assert!(self.child.wait().unwrap().success());
    }

    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// `parlor serve`, with a folder of its own.
pub struct Server {
    pub process: Process,
    pub home: Home,
    pub port: u16,
}

impl Server {
    pub fn start() -> Self {
        Self::start_in(Home::new(), &[])
    }

    pub fn start_in(home: Home, flags: &[&str]) -> Self {
        let process = Process::start(home.command(&[&["serve", "--port", "0"], flags].concat()));
        let port = process.line().strip_prefix("http://127.0.0.1:").unwrap().parse().unwrap();
        Self { process, home, port }
    }

    pub fn start_again(&mut self) {
        self.process =
            Process::start(self.home.command(&["serve", "--port", &self.port.to_string()]));
        self.process.line();
    }
}

/// What players are given the address of: one server, or several behind a proxy.
pub struct Service {
    pub address: String,
    pub servers: Vec<Server>,
    /// The proxy, with the certificate that players must trust.
    pub proxy: Option<(Process, PathBuf)>,
}

impl Service {
    pub fn one_server() -> Self {
        let server = Server::start();
        Self {
            address: format!("http://127.0.0.1:{}", server.port),
            servers: vec![server],
            proxy: None,
        }
    }

    fn play(&self, home: &Home, arguments: &[&str]) -> Process {
        let mut command = home.command(&[&["play"], arguments].concat());
        if let Some((_, certificate)) = &self.proxy {
            command.env("SSL_CERT_FILE", certificate);
        }
        Process::start(command)
    }

    /// Opens a room with `--json`, and gives its link.
    pub fn host(&self, home: &Home, arguments: &[&str]) -> (Process, String) {
        let host = self.play(home, &[arguments, &["--json", "--host", &self.address]].concat());
        let link = host.object()["link"].as_str().unwrap().to_owned();
        (host, link)
    }

    pub fn join(&self, home: &Home, link: &str, flags: &[&str]) -> Process {
        self.play(home, &[&["--join", link], flags].concat())
    }
}
