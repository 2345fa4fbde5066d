//! Reviewing a person's latest games while nothing else needs the engine.

use super::Context;
use super::keeping::Awaited;
use crate::catalog::GameInfo;
use crate::coach::{Digest, Review};
use crate::games::Variant;
use crate::play::Session;
use crate::store::{Insights, Query, Record, Statistics, StoreError};
use crate::text::{self, Describe, Message};
use crate::ui::Ui;
use crate::uid::Uid;

/// The seconds for which the welcome screen must have been left alone.
const IDLE: f64 = 5.0;

/// One person's latest games, and how far their review has come.
#[derive(Default)]
pub struct OldGames {
    /// Whose were last asked for, and what that person's games added up to then.
    asked: Option<(Uid, Statistics)>,
    /// Whose have come.
    owner: Option<Uid>,
    /// Why they could not be read.
    failure: Option<Message>,
    /// Newest first.
    records: Vec<Record>,
    digests: Vec<Digest>,
    /// The places in `records` of the games still to be reviewed, the next one last.
    waiting: Vec<usize>,
    /// The review of the last of those.
    current: Option<(Session, Review)>,
    idle_since: Option<f64>,
    /// Grows whenever the insights may have changed.
    pub version: u32,
}

impl OldGames {
    /// Takes the store's answer about `profile`.
    pub fn receive(&mut self, profile: Uid, records: Vec<Record>, digests: Vec<Digest>) {
        let needs_review = |&place: &usize| {
            let record = &records[place];
            let key = record.key_after(record.moves_made());
            record.moves_made() > 0
                && record.info().is_some_and(GameInfo::is_solved)
                && !record.is_on_other_board()
                && digests.iter().all(|digest| digest.key != key)
        };
        self.waiting = (0..records.len()).rev().filter(needs_review).collect();
        self.owner = Some(profile);
        self.records = records;
        self.digests = digests;
        self.current = None;
        self.version += 1;
    }

    /// Takes the store's refusal.
    pub fn fail(&mut self, error: &StoreError) {
        self.failure = Some(text::old_games_failed(error.describe()));
        self.owner = None;
        self.version += 1;
    }

    /// Has games that could not be read asked for again, when they are next wanted.
    pub fn forget_failure(&mut self) {
        if self.failure.take().is_some() {
            self.asked = None;
        }
    }

    /// Why nothing can be said yet of `profile`'s games, if nothing can.
    pub fn obstacle(&self, profile: Option<Uid>) -> Option<Message> {
        if profile.is_none() || self.owner == profile {
            return None;
        }
        Some(self.failure.clone().unwrap_or(text::old_games_reading()))
    }

    /// What is known so far of `profile` on `board`.
    pub fn insights(&self, profile: Option<Uid>, board: &Variant) -> Insights {
        match profile {
            Some(id) if self.owner == profile => {
                Insights::of(id, board, &self.records, &self.digests)
            }
            _ => Insights::default(),
        }
    }

    /// How many games of `game` are still to be reviewed.
    pub fn waiting(&self, game: &GameInfo) -> usize {
        self.waiting.iter().filter(|&&place| self.records[place].game == game.id()).count()
    }
}

impl Context {
    /// Reviews the first person's games, once the app has been at home and left alone for a while.
    pub fn review_when_idle(&mut self, ui: &mut Ui, is_idle: bool) {
        let profile = self.data.chosen(0).map(|profile| profile.id);
        let has_work = |id| {
            let has_played = !self.data.statistics(id).games.is_empty();
            has_played && (self.is_stale(id) || !self.old_games.waiting.is_empty())
        };
        if !is_idle || !profile.is_some_and(has_work) {
            self.old_games.idle_since = None;
        } else if ui.has_come(*self.old_games.idle_since.get_or_insert(self.now) + IDLE) {
            self.review_old_games(profile);
        }
    }

    /// Goes on reviewing `profile`'s games, newest first. It must be called on every pass.
    pub fn review_old_games(&mut self, profile: Option<Uid>) {
        let Some(profile) = profile else { return };
        if self.is_stale(profile) {
            self.old_games.asked = Some((profile, self.data.statistics(profile).clone()));
            self.old_games.waiting.clear();
            let ticket = self.data.ask(Query::Reviewed(profile));
            self.awaited.push((ticket, Awaited::Reviewed(profile)));
        }
        let games = &mut self.old_games;
        while let Some(&place) = games.waiting.last() {
            let record = &games.records[place];
            if games.current.is_none() {
                games.current = record.session().ok().map(|session| {
                    let review = Review::new(&session);
                    (session, review)
                });
            }
            if let Some((session, review)) = &mut games.current {
                let key = record.key_after(record.moves_made());
                let consult = &mut |request| self.outbox.consult(request);
                let Some(digest) = Digest::of(key, session, review, consult) else { return };
                self.data.note_digest(digest.clone());
                games.digests.push(digest);
            }
            games.current = None;
            games.waiting.pop();
            games.version += 1;
        }
    }

    fn is_stale(&self, profile: Uid) -> bool {
        let is_current = |(id, statistics): &(Uid, Statistics)| {
            *id == profile && statistics == self.data.statistics(profile)
        };
        !self.old_games.asked.as_ref().is_some_and(is_current)
    }
}
