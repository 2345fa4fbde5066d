//! How a game from a file or a link goes with what is stored, so that it stays one record and counts once.

use super::contents::Contents;
use crate::play::{Seat, Session};
use crate::store::{Loaded, Origin, Record, Storage};
use crate::text::{self, Message};
use std::io;

/// So many first moves are the start of many games, so with no id they match no finished one.
const COMMON_OPENING: usize = 2;

/// The game to play after opening a file or a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// The game.
    pub session: Session,
    /// What the player should know about it.
    pub notices: Vec<Message>,
    /// Whether it has something that the archive lacks.
    pub must_save: bool,
    /// Whether it takes the place of a stored game when it is next saved.
    pub is_replay: bool,
}

impl Opened {
    /// A game that the archive does not have. A finished one is only shown.
    pub(in crate::store) fn unrelated(loaded: Loaded) -> Self {
        Self {
            must_save: !loaded.session.is_finished(),
            session: loaded.session,
            notices: loaded.notices,
            is_replay: false,
        }
    }

    /// The stored game, in place of the one that was opened.
    fn stored(session: Session, notices: Vec<Message>) -> Self {
        Self { session, notices, must_save: false, is_replay: false }
    }

    fn noting(mut self, notice: Message) -> Self {
        self.notices.push(notice);
        self
    }
}

impl<S: Storage> Contents<'_, S> {
    /// `loaded` has been given its people, and the id that follows from them if it had none.
    pub(super) async fn open_game(&mut self, mut loaded: Loaded) -> io::Result<Opened> {
        let incoming = Record::of(&loaded.session, 0);
        let stored = match loaded.origin {
            Origin::Link { has_id: false } => self.extended_by(&incoming).await?,
            _ => self.archive.find(incoming.id).await?,
        };
        let Some(stored) = stored else { return Ok(Opened::unrelated(loaded)) };
        if stored.deleted {
            let must_save = loaded.origin != Origin::Bookmark && incoming.is_unfinished();
            return Ok(Opened { must_save, ..Opened::unrelated(loaded) });
        }
        let is_same_game = |session: &Session| {
            session.variant() == loaded.session.variant()
                && session.config().setup == loaded.session.config().setup
        };
        Ok(match (loaded.origin, stored.session().ok().filter(is_same_game)) {
            (Origin::Board, Some(kept)) => open_board(loaded, &stored, kept),
            (Origin::Link { .. } | Origin::Bookmark, Some(kept)) => {
                play_on(loaded, &incoming, &stored, kept)
            }
            (Origin::Showing, Some(kept)) if !is_of_others(&incoming, &stored) => {
                // Such a link does not say who played.
                loaded.session.take_identity(kept.config());
                open_save(loaded, &incoming, &stored)
            }
            (Origin::Save | Origin::Showing, Some(_)) => open_save(loaded, &incoming, &stored),
            // The first release kept the result of this very game, but not its moves.
            (Origin::Save, None) if stored.history.is_none() => {
                open_save(loaded, &incoming, &stored)
            }
            (_, None) => under_another_id(loaded, &stored.game),
        })
    }

    /// The game by links that a link with no id belongs to: the one that shares the most moves with it.
    async fn extended_by(&mut self, link: &Record) -> io::Result<Option<Record>> {
        let shared_moves = |record: &Record| {
            let is_by_link = record.seats.contains(&Seat::Friend);
            let has_computer = record.seats.iter().any(|seat| seat.level().is_some());
            let (ours, theirs) = (record.moves_made(), link.moves_made());
            if link.contains(record) && record.is_unfinished() {
                let is_answer = ours > 0 && theirs == ours + 1 && !has_computer;
                (is_by_link || is_answer).then_some(ours)
            } else {
                let is_telling =
                    theirs > COMMON_OPENING || (record.is_unfinished() && theirs + 1 >= ours);
                (is_by_link && is_telling && record.contains(link)).then_some(theirs)
            }
        };
        let mut best: Option<(usize, Record)> = None;
        self.archive
            .scan(|record| {
                if let Some(shared) = shared_moves(&record)
                    && best.as_ref().is_none_or(|(most, _)| shared > *most)
                {
                    best = Some((shared, record));
                }
                true
            })
            .await?;
        Ok(best.map(|(_, record)| record))
    }
}

/// The game as one of its own, beside the stored one that has its id.
fn under_another_id(mut loaded: Loaded, reason: &str) -> Opened {
    loaded.session.set_id(loaded.session.id().derive(reason));
    Opened::unrelated(loaded)
}

/// A board or a deal that these people have had before.
fn open_board(mut loaded: Loaded, stored: &Record, kept: Session) -> Opened {
    if stored.ended().is_some() && !loaded.session.is_finished() {
        loaded.session.exclude_from_results();
        loaded.session.mark_assisted();
        // Its seed is new, or else the same as that of the last practice.
        let practice = loaded.session.config().seed.to_string();
        under_another_id(loaded, &practice).noting(text::opened_finished_before())
    } else if kept.game().has_hidden_cards && kept.moves_made() > 0 {
        Opened::stored(kept, loaded.notices).noting(text::opened_in_progress())
    } else {
        Opened { must_save: false, is_replay: true, ..Opened::unrelated(loaded) }
    }
}

fn is_of_others(incoming: &Record, stored: &Record) -> bool {
    stored.profiles().next().is_some()
        && incoming.profiles().all(|profile| stored.side_of(profile).is_none())
}

/// A saved game opens as it was saved. The stored one changes only if it is played on.
fn open_save(mut loaded: Loaded, incoming: &Record, stored: &Record) -> Opened {
    if is_of_others(incoming, stored) {
        loaded.session.set_id(incoming.id_for_its_people());
        return Opened { must_save: false, is_replay: true, ..Opened::unrelated(loaded) };
    }
    let is_finished_here = stored.ended().is_some() && incoming.is_unfinished();
    if is_finished_here || stored.assisted {
        loaded.session.mark_assisted();
    }
    let must_save = stored.is_unfinished() && incoming.is_unfinished() && incoming.contains(stored);
    Opened { must_save, is_replay: true, ..Opened::unrelated(loaded) }
}

/// A link or a bookmark gives way to a stored game that has gone further, and otherwise carries it on.
fn play_on(loaded: Loaded, incoming: &Record, stored: &Record, kept: Session) -> Opened {
    let Loaded { mut session, origin, notices } = loaded;
    let is_further = incoming.contains(stored) && session.moves_made() > kept.moves_made();
    let is_bookmark = origin == Origin::Bookmark;
    let is_known = stored.contains(incoming);
    if (is_bookmark && !is_further) || (is_known && (is_bookmark || !is_further)) {
        let has_gone_on = !is_bookmark && kept.moves_made() > session.moves_made();
        let opened = Opened::stored(kept, notices);
        return if has_gone_on { opened.noting(text::opened_old_link()) } else { opened };
    }
    let seats = session.config().seats.clone();
    session.take_identity(kept.config());
    if !is_bookmark && !kept.config().is_by_link() {
        // It was played on one device until its first answer came.
        session.reseat(seats);
        session.include_in_results();
    }
    if kept.is_assisted() || !is_further {
        session.mark_assisted();
    }
    let opened = Opened { session, notices, must_save: true, is_replay: !is_further };
    if is_further { opened } else { opened.noting(text::opened_other_moves()) }
}
