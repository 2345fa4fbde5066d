//! The library's autosaves, and the counting of results.

use super::UserData;
use crate::catalog::GameInfo;
use crate::play::Session;
use crate::store::profile::GameResult;
use crate::store::scores::Change;
use crate::store::{StoreError, saved_game};
use crate::text::counted;

const PREFIX: &str = "round-";

/// Past this many unfinished games, the one left longest is dropped.
const MOST_ROUNDS: usize = 200;

/// A game that can be continued.
#[derive(Clone)]
pub struct Unfinished {
    /// Its file's name.
    pub slot: String,
    /// Which game it is.
    pub game: &'static GameInfo,
    /// How far it is, and who plays.
    pub summary: String,
    /// When it was last played, in milliseconds since 1970.
    time: u64,
    text: String,
    /// What its file held when we last looked.
    stored: Option<String>,
}

impl Unfinished {
    fn new(
        slot: String,
        session: &Session,
        time: u64,
        text: String,
        stored: Option<String>,
    ) -> Self {
        let names: Vec<String> =
            session.players().iter().map(|&player| session.name(player).to_string()).collect();
        let moves = if session.game().has_hidden_cards {
            session.moves_made()
        } else {
            session.view().filled()
        };
        let summary = format!("{}, {}", counted(moves, "move"), names.join(" vs "));
        Self { slot, game: session.game(), summary, time, text, stored }
    }
}

impl UserData {
    /// The games that can be continued, the last played first, without the one in hand.
    pub fn unfinished(&self) -> impl Iterator<Item = &Unfinished> {
        self.rounds.iter().filter(|round| {
            Some(&round.slot) != self.in_hand.as_ref()
                && !self.backlog.removals.contains(&round.slot)
        })
    }

    /// Takes an unfinished game in hand.
    pub fn resume(&mut self, slot: &str) -> Option<Session> {
        let (mut session, _) =
            saved_game::read(&self.rounds.iter().find(|round| round.slot == slot)?.text).ok()?;
        self.update_names(&mut session);
        self.in_hand = Some(slot.to_owned());
        Some(session)
    }

    /// Takes a new or loaded game in hand. The one that was in hand stays among the unfinished.
    pub fn make_current(&mut self, session: &mut Session) {
        self.update_names(session);
        // Loading one file twice should not shelve it twice.
        let is_same = |round: &&Unfinished| {
            saved_game::write(session, Some(round.time)).is_ok_and(|text| text == round.text)
        };
        self.in_hand = self
            .rounds
            .iter()
            .filter(|round| round.game.id() == session.game().id())
            .find(is_same)
            .map(|round| round.slot.clone());
        if !session.status().is_over() {
            self.keep(session);
        }
    }

    /// Drops an unfinished game.
    pub fn discard(&mut self, slot: &str) {
        self.backlog.removals.push(slot.to_owned());
        self.flush();
        self.rounds.retain(|round| round.slot != slot);
    }

    /// Autosaves the game in hand, and counts its result if it has ended. Call it after every change.
    pub fn keep(&mut self, session: &Session) {
        if self.in_hand.is_none() && !session.has_begun() {
            return;
        }
        let time = self
            .vault
            .storage
            .now()
            .max(self.rounds.first().map_or(0, |newest| newest.time.saturating_add(1)));
        let text = match saved_game::write(session, Some(time)) {
            Ok(text) => text,
            Err(fault) => return self.trouble = Some(fault),
        };
        let slot = self.in_hand.take().unwrap_or_else(|| self.new_slot());
        let stored = self
            .rounds
            .iter()
            .position(|round| round.slot == slot)
            .and_then(|index| self.rounds.remove(index).stored);
        self.rounds.insert(0, Unfinished::new(slot.clone(), session, time, text, stored));
        if session.status().is_over() {
            self.count(session, slot, time);
        } else {
            self.in_hand = Some(slot);
        }
        self.backlog.removals.extend(
            self.rounds.drain(self.rounds.len().min(MOST_ROUNDS)..).map(|round| round.slot),
        );
        let finished = self.backlog.removals.clone();
        self.flush();
        self.rounds.retain(|round| {
            !finished.contains(&round.slot) || self.backlog.removals.contains(&round.slot)
        });
    }

    fn new_slot(&mut self) -> String {
        format!("{PREFIX}{}.json", self.new_id())
    }

    /// Adds a finished game to the profiles and the scores, and then has its autosave removed.
    fn count(&mut self, session: &Session, slot: String, time: u64) {
        for &player in session.players().iter().filter(|_| session.config().counts) {
            let Some(person) = session.seat(player).person() else { continue };
            let result = GameResult::of(session, player, time);
            if session.config().series || result.memory.is_some() {
                self.change_scores(Change::Finished(result.clone(), session.config().series));
            }
            if let Some(mut profile) = person.profile.and_then(|id| self.profile(id)).cloned() {
                profile.absorb([result]);
                profile.progress.daily_deals.extend(self.day_of(session));
                self.put_profile(profile, false);
            }
        }
        self.backlog.removals.push(slot);
    }

    /// Returns whether any autosave was of a finished game, whose result must now be written.
    pub(super) fn read_rounds(&mut self) -> bool {
        self.rounds.retain(|round| round.stored.as_ref() != Some(&round.text));
        let mut found_results = false;
        for slot in self.vault.names(PREFIX) {
            if self.rounds.iter().any(|round| round.slot == slot) {
                continue;
            }
            let Ok(Some(((session, time), text))) =
                self.vault.load(&slot, |text| Ok((saved_game::read(text)?, text.to_owned())))
            else {
                continue;
            };
            let time = time.unwrap_or(0);
            if session.status().is_over() {
                self.count(&session, slot, time);
                found_results = true;
            } else {
                self.rounds.push(Unfinished::new(slot, &session, time, text.clone(), Some(text)));
            }
        }
        self.rounds.sort_by_key(|round| std::cmp::Reverse(round.time));
        found_results
    }

    pub(super) fn write_rounds(&mut self) -> Result<(), StoreError> {
        for index in 0..self.rounds.len() {
            let Unfinished { slot, text, stored, .. } = &self.rounds[index];
            if stored.as_ref() == Some(text) {
                continue;
            }
            // If another copy has played on from this autosave, or it has been damaged, both are kept.
            let found =
                self.vault.storage.read(slot)?.map(|bytes| crate::store::decode::text(&bytes).ok());
            if found.is_some_and(|found| found.is_none() || found != *stored) {
                let new_slot = self.new_slot();
                let old_slot = std::mem::replace(&mut self.rounds[index].slot, new_slot.clone());
                for name in self
                    .in_hand
                    .iter_mut()
                    .chain(&mut self.backlog.removals)
                    .filter(|name| **name == old_slot)
                {
                    name.clone_from(&new_slot);
                }
            }
            let round = &mut self.rounds[index];
            self.vault.storage.write(&round.slot, &round.text)?;
            round.stored = Some(round.text.clone());
        }
        Ok(())
    }
}
