//! One WebSocket: its limits and its heartbeat.

use super::door::Pass;
use super::keeper::{Keeper, Note};
use crate::rooms::{Allowance, Code, Delivery, Reason, Request, Update, Visitor, limits};
use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep, timeout};

const BEAT: Duration = Duration::from_secs(limits::BEAT_SECONDS);
const SILENCE: Duration = Duration::from_secs(limits::SILENCE_SECONDS);

/// A client that has been quiet for this long is asked whether it is there.
const QUIET: Duration = Duration::from_millis(4500);

/// A client that lets this many updates pile up is dropped.
const BACKLOG: usize = 256;

/// A client that sends this many messages past its allowance in one beat is dropped.
const MOST_EXCESS: u32 = 50;

/// Hanging up on unread input could destroy the last message, so that gets this long to arrive.
const LINGER: Duration = Duration::from_millis(500);

/// Answers a request for a room's WebSocket.
pub async fn upgrade(
    State(keeper): State<Keeper>,
    Path(code): Path<String>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    static CLIENTS: AtomicU64 = AtomicU64::new(0);
    let own_pass = pass.for_request(&headers);
    // Any other spelling could be hashed to another server.
    let code = Code::parse(&code).filter(|parsed| parsed.as_str() == code);
    let upgrade = upgrade
        .read_buffer_size(512)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        let last = match (code, &own_pass) {
            (None, _) => Some(Update::refusal(Reason::NoRoom)),
            (_, None) => Some(Update::refusal(Reason::Full)),
            (Some(code), Some(own_pass)) => {
                let client = CLIENTS.fetch_add(1, Ordering::Relaxed);
                let visitor = Visitor { client, code, address: own_pass.address };
                let last = converse(&mut socket, visitor, &keeper).await;
                keeper.tell(Note::Closed(visitor)).await;
                last
            }
        };
        if let Some(last) = &last {
            send(&mut socket, Message::text(last.write())).await;
        }
        if send(&mut socket, Message::Close(None)).await.is_some() && last.is_some() {
            sleep(LINGER).await;
        }
        drop(pass);
    })
}

/// Gives none if the client has gone, or has stopped reading.
async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SILENCE, socket.send(message)).await.ok()?.ok()
}

/// Carries messages both ways until the connection must end, and gives the refusal that says why.
async fn converse(socket: &mut WebSocket, visitor: Visitor, keeper: &Keeper) -> Option<Update> {
    let (outlet, mut deliveries) = mpsc::channel(BACKLOG);
    keeper.tell(Note::Opened(visitor.client, outlet)).await;
    let opened = Instant::now();
    let mut beats = interval_at(opened + BEAT, BEAT);
    beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut heard_at = opened;
    let mut has_spoken = false;
    let mut has_sent = false;
    let mut allowance = Allowance::default();
    let mut excess = 0;
    loop {
        tokio::select! {
            delivery = deliveries.recv() => match delivery? {
                Delivery::Last(update) => return Some(update),
                Delivery::Send(update) => {
                    has_sent = true;
                    send(socket, Message::text(update.write())).await?;
                }
            },
            message = socket.recv() => {
                let request = match message? {
                    Ok(Message::Text(text)) => Some(Request::read(&text)),
                    Ok(Message::Binary(_)) => Some(Err(Update::refusal(Reason::Malformed))),
                    Ok(Message::Ping(_) | Message::Pong(_)) => None,
                    Ok(Message::Close(_)) => return None,
                    Err(error) => return cause_of(error).map(Update::refusal),
                };
                let now = Instant::now();
                // Until its hello, answering pings keeps no connection open.
                has_spoken |= matches!(request, Some(Ok(_)));
                if has_spoken {
                    heard_at = now;
                }
                if !allowance.take(limits::MESSAGES, (now - opened).as_millis() as u64) {
                    excess += 1;
                    let refusal = too_fast(request);
                    if excess > MOST_EXCESS {
                        return Some(refusal);
                    }
                    send(socket, Message::text(refusal.write())).await?;
                    continue;
                }
                match request {
                    Some(Ok(request)) => keeper.tell(Note::Request(visitor, Box::new(request))).await,
                    Some(Err(refusal)) => send(socket, Message::text(refusal.write())).await?,
                    None => {}
                }
            }
            _ = beats.tick() => {
                excess = 0;
                if heard_at.elapsed() >= SILENCE {
                    return Some(Update::refusal(Reason::Silent));
                } else if heard_at.elapsed() >= QUIET {
                    send(socket, Message::Ping(Default::default())).await?;
                }
                // A page cannot see a ping.
                if !std::mem::take(&mut has_sent) {
                    send(socket, Message::text(Update::BEAT)).await?;
                }
            }
        }
    }
}

fn too_fast(request: Option<Result<Request, Update>>) -> Update {
    let answers = match request {
        Some(Ok(Request::Act { answers, .. })) => Some(answers),
        _ => None,
    };
    Update::refusal(Reason::TooFast).answering(answers)
}

/// What the client did wrong, unless it has simply gone.
fn cause_of(error: axum::Error) -> Option<Reason> {
    use tungstenite::error::{Error, ProtocolError};
    match *error.into_inner().downcast().ok()? {
        Error::Capacity(_) => Some(Reason::TooLarge),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) | Error::Utf8(_) => Some(Reason::Malformed),
        _ => None,
    }
}
