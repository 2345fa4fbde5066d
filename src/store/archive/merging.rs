//! Two copies of one game become one record, and no line of play is lost.

use super::{Archive, SaveKind, changes_the_computer, pages};
use crate::games::Player;
use crate::order;
use crate::play::Seat;
use crate::store::{Record, Storage};
use crate::uid::Uid;
use std::collections::HashMap;
use std::io;

/// `record` as a game of its own. The same line of play always gets the same id.
fn set_aside(record: &Record) -> Record {
    let moves = record.history.as_ref().map_or("", |history| &history.moves);
    Record { id: record.id.derive(moves), reopened: None, ..record.clone() }
}

/// The ids under which the last positions of `record` would have been set aside.
pub fn ids_set_aside(record: &Record) -> Vec<Uid> {
    let moves: Vec<&str> = record.history.iter().flat_map(|history| history.played()).collect();
    let lengths = moves.len().saturating_sub(2)..=moves.len();
    lengths.map(|length| record.id.derive(&moves[..length].join(" "))).collect()
}

/// What is stored when `old` is saved again as `new`. If `old` had gone on in another way, it is
/// returned too, as a game of its own.
pub fn played_on(old: &Record, mut new: Record, kind: SaveKind) -> (Record, Option<Record>) {
    let has_diverged = old.history.is_some() && !new.contains(old);
    let is_other_copy = has_diverged && kind != SaveKind::Replay;
    if is_other_copy && old.contains(&new) {
        // This copy is only behind.
        return (old.clone(), None);
    }
    new.revision = new.revision.max(old.revision.saturating_add(1));
    new.unknown = old.unknown.clone();
    if old.deleted {
        return (new, None);
    }
    new.started = old.started;
    new.practice &= old.practice;
    if is_other_copy && old.result.is_some() {
        return (new, Some(set_aside(old)));
    }
    new.assisted |= old.assisted;
    new.assisted |= old.moves_made() > 0 && changes_the_computer(&old.seats, &new.seats);
    if old.result.is_some() && new.history == old.history {
        new.time = old.time;
        new.series = old.series;
    } else if let Some(ended) = old.ended() {
        // The last ending replaces the first, which counts until then.
        new.assisted = true;
        if new.result.is_none() {
            new.reopened = Some(Box::new(ended.clone()));
        }
    }
    if new.assisted
        && let Some(result) = &mut new.result
    {
        result.memory = None;
        new.first_result = old.ended().and_then(Record::rated_result);
    }
    // A file counts once, however often it is opened.
    let practice = old.practice || !is_other_copy;
    let displaced =
        (old.is_unfinished() && has_diverged).then(|| Record { practice, ..set_aside(old) });
    (new, displaced)
}

/// Whether other people made `theirs` from the same file or link as `ours`.
fn is_of_other_people(ours: &Record, theirs: &Record) -> bool {
    let shares_profile = theirs.profiles().any(|profile| ours.side_of(profile).is_some());
    let is_other_side = (ours.seats.iter().zip(&theirs.seats))
        .any(|(own, other)| *own == Seat::Friend && other.profile().is_some());
    let can_merge = !ours.deleted
        && !theirs.deleted
        && (is_other_side || ours.history.is_none() || theirs.history.is_none());
    // The same start means the same record, whose seats have since been changed.
    !shares_profile && !can_merge && ours.started != theirs.started
}

/// The union of what two devices know of one game, and a game of its own where they cannot be one.
fn union(ours: &Record, theirs: &Record) -> (Record, Option<Record>) {
    let (mut later, earlier) = if theirs.revision > ours.revision {
        (theirs.clone(), ours)
    } else {
        (ours.clone(), theirs)
    };
    if ours.deleted || theirs.deleted {
        return (later, None);
    } else if theirs.history.is_none() {
        return with_bare_result(ours, theirs);
    } else if ours.history.is_none() {
        return with_bare_result(theirs, ours);
    }
    let mut displaced = None;
    if later.ended().is_none()
        && earlier.contains(&later)
        && earlier.moves_made() > later.moves_made()
        && later.history.as_ref().is_some_and(|history| history.reversed.is_empty())
    {
        // It was saved later, but has fewer of the same moves.
        return (Record { revision: later.revision, ..earlier.clone() }, None);
    } else if earlier.is_unfinished() && !later.contains(earlier) {
        displaced = Some(set_aside(earlier));
    }
    if later.ended().is_none() {
        later.reopened = earlier.ended().cloned().map(Box::new);
    } else if later.result.is_some() && later.assisted && later.first_result.is_none() {
        later.first_result = earlier.ended().and_then(Record::rated_result);
    }
    // Each side of a game by links knows only its own player.
    if later.result.is_some() {
        for (seat, other) in later.seats.iter_mut().zip(&earlier.seats) {
            if *seat == Seat::Friend && other.profile().is_some() {
                *seat = other.clone();
            }
        }
    }
    (later, displaced)
}

/// `record`, with a result that has no moves and is told from its first seat.
fn with_bare_result(record: &Record, bare: &Record) -> (Record, Option<Record>) {
    let mut merged = record.clone();
    let Some(ended) = record.ended() else {
        merged.reopened = Some(Box::new(bare.clone()));
        return (merged, None);
    };
    let is_counted = |profile: Uid| !ended.practice && ended.side_of(profile).is_some();
    if bare.profiles().all(is_counted) {
        return (merged, None);
    }
    let is_free = |player: &Player| {
        ended.seats[player.index()] == Seat::Friend
            && ended.verdict(*player) == bare.verdict(Player::First)
            && ended.against(*player) == bare.against(Player::First)
            && ended.assisted == bare.assisted
    };
    match ended.players().iter().copied().find(is_free) {
        Some(side) if !ended.practice && bare.profiles().count() == 1 => {
            let seats = match &mut merged.reopened {
                Some(ended) => &mut ended.seats,
                None => &mut merged.seats,
            };
            seats[side.index()] = bare.seats[0].clone();
            (merged, None)
        }
        _ => (merged, Some(Record { id: bare.id_for_its_people(), ..bare.clone() })),
    }
}

/// One line of the archive, with its record's time. A line that cannot be read has the time 0.
struct Line {
    time: u64,
    bytes: Vec<u8>,
}

impl Line {
    fn of(record: &Record) -> Self {
        Self { time: record.time, bytes: pages::line(record) }
    }
}

/// The whole archive in memory. Lines that have been taken out are none.
#[derive(Default)]
struct Lines {
    lines: Vec<Option<Line>>,
    places: HashMap<Uid, usize>,
    /// How many lines were there to begin with. Those after them have yet to be put in order.
    old: usize,
}

impl Lines {
    fn get(&self, id: Uid) -> Option<Record> {
        pages::record(&self.lines[*self.places.get(&id)?].as_ref()?.bytes)
    }

    fn put(&mut self, record: &Record) {
        if let Some(&place) = self.places.get(&record.id)
            && self.lines[place].take().is_some_and(|line| line.time == record.time)
        {
            self.lines[place] = Some(Line::of(record));
        } else {
            self.places.insert(record.id, self.lines.len());
            self.lines.push(Some(Line::of(record)));
        }
    }

    /// Each new line goes after the last old one that is no later.
    fn in_order(mut self) -> Vec<Line> {
        let mut new: Vec<Line> = self.lines.split_off(self.old).into_iter().flatten().collect();
        order::sort_by_key(&mut new, |line| line.time);
        let mut ordered = Vec::new();
        for old in self.lines.into_iter().flatten().rev() {
            while let Some(line) = new.pop_if(|line| line.time >= old.time) {
                ordered.push(line);
            }
            ordered.push(old);
        }
        ordered.extend(new.into_iter().rev());
        ordered.reverse();
        ordered
    }
}

impl<S: Storage> Archive<'_, S> {
    /// Takes in records from elsewhere.
    pub async fn merge(&mut self, records: &[Record]) -> io::Result<()> {
        let mut lines = self.read_lines(|_| true).await?;
        for record in records {
            let mut theirs = record.clone();
            if lines.get(theirs.id).is_some_and(|ours| is_of_other_people(&ours, &theirs)) {
                theirs.id = theirs.id_for_its_people();
            }
            let Some(ours) = lines.get(theirs.id) else {
                lines.put(&theirs);
                continue;
            };
            let (merged, displaced) = union(&ours, &theirs);
            lines.put(&merged);
            if let Some(displaced) = displaced.filter(|record| lines.get(record.id).is_none()) {
                lines.put(&displaced);
            }
        }
        self.write_lines(lines).await
    }

    /// Removes the games that `profile` played and that none of `others` did.
    pub async fn remove_games_of(&mut self, profile: Uid, others: &[Uid]) -> io::Result<()> {
        let is_kept = |record: &Record| {
            record.side_of(profile).is_none()
                || record.profiles().any(|player| others.contains(&player))
        };
        let lines = self.read_lines(is_kept).await?;
        self.write_lines(lines).await
    }

    async fn read_lines(&mut self, is_kept: impl Fn(&Record) -> bool) -> io::Result<Lines> {
        let mut all = Lines::default();
        for number in self.page_numbers().await? {
            for bytes in pages::lines(&self.page(number).await?) {
                let record = pages::record(bytes);
                if record.as_ref().is_none_or(&is_kept) {
                    all.places.extend(record.as_ref().map(|record| (record.id, all.lines.len())));
                    let time = record.map_or(0, |record| record.time);
                    all.lines.push(Some(Line { time, bytes: bytes.to_vec() }));
                }
            }
        }
        all.old = all.lines.len();
        Ok(all)
    }

    async fn write_lines(&mut self, lines: Lines) -> io::Result<()> {
        let mut last = 0;
        for chunk in lines.in_order().chunks(pages::LINES) {
            last += 1;
            let mut page = Vec::new();
            for line in chunk {
                pages::push(&mut page, &line.bytes);
            }
            if page != self.page(last).await? {
                self.write_page(last, page);
            }
        }
        for number in self.page_numbers().await? {
            if number > last {
                self.write_page(number, Vec::new());
            }
        }
        self.recount().await
    }
}
