//! `parlor serve`.

use super::arguments::Serve;
use super::{Failure, Terminal};
use crate::platform::machine;
use crate::platform::server::{Options, Server};
use crate::text;
use anstyle::{AnsiColor, Style};
use qrcodegen::{QrCode, QrCodeEcc};
use std::net::SocketAddr;

/// The light modules around a QR code.
const QUIET_ZONE: i32 = 4;

/// Serves until the process is interrupted or told to end.
pub fn run(arguments: Serve, terminal: &mut Terminal) -> Result<(), Failure> {
    let options = Options {
        address: SocketAddr::new(arguments.bind, arguments.port),
        site: arguments.site,
        data: arguments.data.unwrap_or_else(|| machine::data_folder().join("server")),
        proxy: arguments.proxy,
        stops_on_signal: true,
    };
    let server = Server::start(options).map_err(Failure::Input)?;
    // Whoever reads only the first line must not end the server.
    _ = announce(&server, terminal);
    server.wait();
    Ok(())
}

fn announce(server: &Server, terminal: &mut Terminal) -> std::io::Result<()> {
    let address = format!("http://{}", server.address());
    terminal.say(&address)?;
    if !server.address().ip().is_loopback() {
        terminal.say(text::serve_scan())?;
        draw_qr(&address, terminal)?;
    }
    terminal.out.flush()
}

/// Two rows of modules to a line. The light ones are inked, which suits a dark terminal with no colour.
fn draw_qr(address: &str, terminal: &mut Terminal) -> std::io::Result<()> {
    let Ok(code) = QrCode::encode_text(address, QrCodeEcc::Low) else { return Ok(()) };
    let style =
        if terminal.color { AnsiColor::BrightWhite.on(AnsiColor::Black) } else { Style::new() };
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    for y in span.clone().step_by(2) {
        let block = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        writeln!(terminal.out, "{style}{}{style:#}", span.clone().map(block).collect::<String>())?;
    }
    Ok(())
}
