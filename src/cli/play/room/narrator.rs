//! What the terminal prints of a room: only what the server has acknowledged.

use crate::cli::arguments::Play;
use crate::cli::play::{json, narration};
use crate::cli::review::Report;
use crate::cli::{Terminal, picture, show};
use crate::platform::machine;
use crate::play::Session;
use crate::rooms::{Chair, Client, Connection, Event, State, Stop};
use crate::store::UserData;
use crate::text::{self, Message};
use serde_json::json;
use std::io;

/// Prints each change, as sentences or as JSON.
pub struct Narrator<'a, 'b> {
    terminal: &'a mut Terminal<'b>,
    is_json: bool,
    is_host: bool,
    is_muted: bool,
    /// The room and its game, as last printed.
    told: Option<(State, Session)>,
    changed_at: f64,
    players: [bool; 2],
    is_lost: bool,
    trouble: Option<Message>,
}

impl<'a, 'b> Narrator<'a, 'b> {
    /// Has printed nothing yet.
    pub fn new(arguments: &Play, terminal: &'a mut Terminal<'b>) -> Self {
        Self {
            terminal,
            is_json: arguments.json,
            is_host: arguments.host.is_some(),
            is_muted: false,
            told: None,
            changed_at: 0.0,
            players: [false; 2],
            is_lost: false,
            trouble: None,
        }
    }

    /// Whether a person is typing.
    pub fn is_interactive(&self) -> bool {
        self.terminal.interactive
    }

    /// When the room last changed.
    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    /// Prints all that is new.
    pub fn tell(&mut self, client: &mut Client, data: &mut UserData, now: f64) -> io::Result<()> {
        self.tell_trouble(client, data);
        if let (Some(state), Some(session)) = (client.state(), client.session())
            && self.told.as_ref().is_none_or(|(told, _)| told.number != state.number)
        {
            self.changed_at = now;
            self.tell_state(client, state, data.with_own_profile(client, session.clone()))?;
        }
        for event in client.take_events() {
            match event {
                Event::Reacted(chair, reaction) if !self.is_muted => {
                    self.remark(text::room_says(self.name(chair), text::reaction(reaction.id())))?;
                }
                Event::Declined(cause) => self.refuse(&cause)?,
                Event::Reacted(..) | Event::Changed => {}
            }
        }
        let players = client.presence().players;
        for chair in Chair::BOTH.into_iter().filter(|&chair| Some(chair) != client.chair()) {
            match (self.players[chair.index()], players[chair.index()]) {
                (false, true) => self.remark(text::room_is_here(self.name(chair)))?,
                (true, false) => self.remark(text::room_is_away(self.name(chair)))?,
                _ => {}
            }
        }
        self.players = players;
        self.terminal.out.flush()
    }

    /// Says why a line changed nothing.
    pub fn refuse(&mut self, cause: &Message) -> io::Result<()> {
        if self.is_json { json::refuse(cause, self.terminal) } else { self.terminal.say(cause) }
    }

    /// Prints the room's link.
    pub fn link(&mut self, client: &Client) -> io::Result<()> {
        let link = client.link().to_string();
        if self.is_json {
            self.terminal.print_json(&json!({ "link": link }))
        } else {
            self.terminal.say(link)
        }
    }

    /// Lists the commands.
    pub fn help(&mut self, session: &Session) -> io::Result<()> {
        if self.is_json {
            return self.refuse(&text::play_not_with_json("help"));
        }
        writeln!(self.terminal.out, "{}", text::room_help(session.variant().notation()))
    }

    /// Judges each move of a game that has ended.
    pub fn review(&mut self, session: &Session) -> io::Result<()> {
        if self.is_json {
            return self.refuse(&text::play_not_with_json("review"));
        }
        let session = self.told.as_ref().map_or(session, |(_, named)| named);
        let lines = Report::of(session, &mut machine::engine()).lines(session);
        lines.into_iter().try_for_each(|line| self.terminal.say(line))
    }

    /// Hides reactions, or shows them again.
    pub fn toggle_muting(&mut self) -> io::Result<()> {
        self.is_muted = !self.is_muted;
        self.remark(if self.is_muted { text::room_muted() } else { text::room_unmuted() })
    }

    /// A program's output has no sentences, so there they are notices.
    fn remark(&mut self, words: Message) -> io::Result<()> {
        if self.is_json {
            self.terminal.notify(words);
            return Ok(());
        }
        self.terminal.say(words)
    }

    fn name(&self, chair: Chair) -> Message {
        self.told
            .as_ref()
            .map_or_else(text::friend, |(state, session)| session.name(state.side(chair)))
    }

    fn tell_trouble(&mut self, client: &Client, data: &mut UserData) {
        self.terminal.notify_reports(data);
        if data.trouble() != self.trouble {
            self.trouble = data.trouble();
            self.terminal.notify(self.trouble.clone().unwrap_or_else(text::play_saved_again));
        }
        let has_been_in = client.state().is_some() || client.chair().is_some();
        match client.connection() {
            Connection::Lost(cause) if has_been_in && !self.is_lost => {
                self.terminal.notify(text::two_sentences(cause.clone(), text::room_retrying()));
                self.is_lost = true;
            }
            Connection::Live if self.is_lost => {
                self.terminal.notify(text::room_back());
                self.is_lost = false;
            }
            _ => {}
        }
    }

    fn tell_state(&mut self, client: &Client, state: &State, session: Session) -> io::Result<()> {
        if self.told.is_none() && self.is_host {
            self.link(client)?;
        }
        let before = self.told.replace((state.clone(), session.clone()));
        let before = before.filter(|(told, _)| told.id == state.id);
        let has_moved = before
            .as_ref()
            .is_none_or(|(told, _)| told.moves != state.moves || told.stopped != state.stopped);
        let last_offer = before.as_ref().and_then(|(told, _)| told.offer);
        if self.is_json {
            if has_moved || last_offer != state.offer {
                self.terminal.print_json(&to_json(client, state, &session))?;
            }
            return Ok(());
        }
        match before {
            Some((_, earlier)) => self.tell_moves(earlier, &session)?,
            None => self.greet(client, state, &session)?,
        }
        if has_moved {
            self.print_board(state, &session)?;
        }
        match state.offer {
            Some(offer)
                if last_offer != state.offer && Some(offer.by.other()) == client.chair() =>
            {
                let question = offer.question(self.name(offer.by));
                self.terminal.say(text::two_sentences(question, text::room_type_answer()))
            }
            Some(offer) if last_offer != state.offer && Some(offer.by) == client.chair() => {
                self.terminal.say(text::room_asked(self.name(offer.by.other())))
            }
            None if last_offer.is_some() && !has_moved => self.terminal.say(text::room_declined()),
            _ => Ok(()),
        }
    }

    fn greet(&mut self, client: &Client, state: &State, session: &Session) -> io::Result<()> {
        let variant = session.variant();
        self.terminal.say(text::play_greeting(variant.title(), variant.notation()))?;
        self.terminal.say(match client.chair() {
            Some(chair) => text::room_you_play(session.variant().player_id(state.side(chair))),
            None => text::room_watching(),
        })?;
        if !state.has_guest {
            self.terminal.say(text::room_send_link())?;
        }
        Ok(())
    }

    fn tell_moves(&mut self, mut earlier: Session, session: &Session) -> io::Result<()> {
        let told = earlier.journal().len();
        earlier.follow(session);
        let entries = earlier.journal()[told..].iter();
        let mut lines = entries.flat_map(|entry| narration::lines(&earlier, entry));
        lines.try_for_each(|line| self.terminal.say(line))
    }

    fn print_board(&mut self, state: &State, session: &Session) -> io::Result<()> {
        if state.stopped == Some(Stop::Abandoned) {
            return self.terminal.say(text::room_abandoned());
        }
        write!(self.terminal.out, "\n{}", picture::draw(session, self.terminal.color))?;
        let [host, guest] = Chair::BOTH.map(|chair| self.name(chair));
        if state.to_move.is_none() {
            self.terminal.say(text::room_score(host, state.score[0], guest, state.score[1]))?;
        } else if state.clock.is_some() {
            let [first, second] = state.left.map(|left| text::clock(left as f64 / 1000.0));
            self.terminal.say(text::room_clocks(host, first, guest, second))?;
        }
        Ok(())
    }
}

/// The `show --json` object, with the room's own facts under `room`, by side.
fn to_json(client: &Client, state: &State, session: &Session) -> serde_json::Value {
    let side = |chair: Chair| session.variant().player_id(state.side(chair));
    let by_side =
        |[host, guest]: [u64; 2]| json!({side(Chair::Host): host, side(Chair::Guest): guest});
    let mut object = show::to_json(session);
    object["room"] = json!({
        "you": client.chair().map(side),
        "score": by_side(state.score.map(u64::from)),
        "clocks": state.clock.map(|_| by_side(state.left)),
        "offer": state.offer.map(|offer| json!({"kind": offer.kind, "by": side(offer.by)})),
    });
    if state.stopped == Some(Stop::Abandoned) {
        object["status"] = "abandoned".into();
        object["to_move"] = json!(null);
        object["legal"] = json!([]);
    }
    object
}
