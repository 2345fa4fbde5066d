//! What passes between the screens and the store: requests go out as effects, and replies come back as events.

use super::files::{Export, Purpose, sentence};
use super::people::Newcomer;
use super::route::Dialog;
use super::{Context, Effect, Route};
use crate::engine::Level;
use crate::play::Command;
use crate::store::{
    Answer, Loaded, Opened, Origin, ProfileFile, Query, Reply, StoreError, Ticket, UserData,
};
use crate::text::{self, Describe};
use crate::ui::Ui;
use crate::uid::Uid;

/// What is to be done with an answer.
pub enum Awaited {
    /// Play the stored game.
    Resume,
    /// Play the game from a file or a link, and say that it was loaded unless it only comes back after a restart.
    Open { is_quiet: bool },
    /// Follow another copy that has played on, unless the journal here has grown past this length.
    Follow { journal: usize },
    /// Say what this profile has gained.
    Import(Uid),
    /// Ask where to save the file of this name.
    Export(String),
    /// Review the latest games of this profile.
    Reviewed(Uid),
}

impl Context {
    /// Goes on with the stored game that has this id.
    pub fn resume(&mut self, id: Uid) {
        let ticket = self.data.ask(Query::Game(id));
        self.awaited.push((ticket, Awaited::Resume));
    }

    /// Plays a game from a file or a link. With `levels` the computer takes those seats, and the people here the rest.
    pub fn open_game(&mut self, loaded: Loaded, levels: Option<[Option<Level>; 2]>) {
        let is_quiet = loaded.origin == Origin::Bookmark;
        let ticket = self.data.open(loaded, levels);
        self.awaited.push((ticket, Awaited::Open { is_quiet }));
    }

    /// Adds a profile from a file.
    pub fn import_profile(&mut self, file: Box<ProfileFile>) {
        let id = file.profile.id;
        let ticket = self.data.import_profile(file);
        self.newcomer = Some(Newcomer { id, is_new: false });
        self.awaited.push((ticket, Awaited::Import(id)));
    }

    /// Asks where to save a profile, with its games.
    pub fn save_profile(&mut self, id: Uid) {
        if let Some(name) = self.data.profile(id).map(|profile| profile.file_name()) {
            let ticket = self.data.ask(Query::Export(id));
            self.awaited.push((ticket, Awaited::Export(name)));
        }
    }

    /// Takes in what another running copy may have written, moves in the game in hand included.
    pub fn catch_up(&mut self) {
        let followed = self.session().filter(|session| !self.data.is_unsaved_replay(session));
        let Some(session) = followed.cloned() else { return self.data.refresh() };
        let journal = session.journal().len();
        let ticket =
            self.data.open(Loaded { session, origin: Origin::Bookmark, notices: Vec::new() }, None);
        self.awaited.push((ticket, Awaited::Follow { journal }));
    }

    /// Takes a reply from the store, and acts on its answer.
    pub fn stored(&mut self, reply: Reply) {
        self.data.receive(reply);
        self.replies = self.replies.wrapping_add(1);
        for (ticket, awaited) in std::mem::take(&mut self.awaited) {
            match self.take_answer(ticket, &awaited) {
                Some(Ok(())) => {}
                Some(Err(error)) => {
                    self.go(Dialog::new(text::data_not_read(), sentence(error.describe())))
                }
                None => self.awaited.push((ticket, awaited)),
            }
        }
        if self.data.is_up_to_date() {
            self.update_names();
            self.enter_awaited_room();
        }
    }

    /// Asks for a frame when what could not be written is to be tried again, and then tries it.
    pub fn retry_saving(&mut self, ui: &mut Ui) {
        if self.data.trouble().is_none() || !self.data.is_up_to_date() {
            self.retry_at = None;
        } else if ui.has_come(*self.retry_at.get_or_insert(self.now + UserData::RETRY_AFTER)) {
            self.retry_at = None;
            self.data.refresh();
        }
    }

    /// Turns the frame's changes and questions into effects. They come first, because another may close the program.
    pub fn send_requests(&mut self) {
        let requests =
            self.data.take_requests().into_iter().map(|request| Effect::Store(Box::new(request)));
        self.outbox.effects.splice(..0, requests);
    }

    /// Shows each profile under its present name in the game in hand.
    pub fn update_names(&mut self) {
        if let Some(game) = &mut self.game {
            let seats = self.data.renamed(&game.session().config().seats);
            game.handle(Command::Reseat(seats), self.now, &mut self.outbox);
        }
    }

    /// Acts on the answer with this ticket, if it has come.
    fn take_answer(&mut self, ticket: Ticket, awaited: &Awaited) -> Option<Result<(), StoreError>> {
        Some(match *awaited {
            Awaited::Open { is_quiet } => {
                self.data.take_opened(ticket)?.map(|opened| self.show_opened(opened, is_quiet))
            }
            Awaited::Follow { journal } => {
                // If the storage cannot be read, the game simply goes on.
                if let Ok(Answer::Opened(opened)) = self.data.take_answer(ticket)? {
                    self.follow(*opened, journal);
                }
                Ok(())
            }
            Awaited::Reviewed(profile) => {
                match self.data.take_answer(ticket)? {
                    Ok(Answer::Reviewed(records, digests)) => {
                        self.old_games.receive(profile, records, digests)
                    }
                    Ok(_) => {}
                    // Nobody asked for these, so there is no dialog. The screens that need them say so.
                    Err(error) => self.old_games.fail(&error),
                }
                Ok(())
            }
            _ => self.data.take_answer(ticket)?.and_then(|answer| self.act_on(answer, awaited)),
        })
    }

    fn act_on(&mut self, answer: Answer, awaited: &Awaited) -> Result<(), StoreError> {
        match (awaited, answer) {
            (Awaited::Resume, Answer::Games(page)) => {
                let record =
                    page.records.first().ok_or_else(|| StoreError::new(text::game_is_deleted()))?;
                self.show_game(self.data.session_of(record)?);
            }
            (Awaited::Import(id), Answer::Imported(added)) => {
                let Some(profile) = self.data.profile(*id) else { return Ok(()) };
                let summary = text::open_profile_done(profile.label(), added as usize);
                let paragraphs = [summary].into_iter().chain(self.data.trouble()).collect();
                self.go(Dialog { title: text::open_profile_done_title(), paragraphs, offer: None });
            }
            (Awaited::Export(name), Answer::File(json)) => {
                self.choose_file(Purpose::Save(Export::profile(name.clone(), json)));
            }
            _ => {}
        }
        Ok(())
    }

    fn show_opened(&mut self, Opened { session, notices, .. }: Opened, is_quiet: bool) {
        if session.forfeit().is_some() {
            // It ended away from the board, so there is nothing to play.
            self.toast(text::headline(&session));
            return self.go(Route::Review(Box::new(session)));
        }
        self.show_game(session);
        self.routes.append(&mut self.screens_to_restore);
        match notices.into_iter().reduce(text::two_sentences) {
            Some(notice) => self.tell(notice),
            None if is_quiet => {}
            None => self.tell(text::open_game_done()),
        }
    }

    fn follow(&mut self, opened: Opened, journal: usize) {
        let Some(session) = self.session() else { return };
        let is_untouched =
            session.id() == opened.session.id() && session.journal().len() == journal;
        if !is_untouched {
            return;
        }
        if session.standing_moves() == opened.session.standing_moves() {
            if let Some(game) = &mut self.game {
                game.handle(
                    Command::Reseat(opened.session.config().seats.clone()),
                    self.now,
                    &mut self.outbox,
                );
            }
            return;
        }
        if session.status().is_over() {
            self.go(Route::Play);
        }
        self.game = Some(super::live_game::LiveGame::new(opened.session, self.now));
    }
}
