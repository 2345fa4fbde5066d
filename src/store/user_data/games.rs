//! Starting, saving and opening games, and the scores that follow from them.

use super::UserData;
use crate::catalog::{self, GameInfo};
use crate::engine::Level;
use crate::games::{Player, Variant};
use crate::order;
use crate::play::{GameConfig, Name, Seat, Session};
use crate::store::archive::SaveKind;
use crate::store::service::Change;
use crate::store::statistics::series_name;
use crate::store::{Answer, Counts, Loaded, Opened, Origin, Query, Record, StoreError, Ticket};
use crate::text;
use crate::uid::Uid;

/// One person's running score against one opponent on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    profile: Uid,
    name: String,
}

impl Series {
    /// The series that `profile` has in `variant` against `opponent`, if they can have one.
    pub fn new(profile: Uid, variant: &Variant, opponent: &Seat) -> Option<Self> {
        Some(Self { profile, name: series_name(&variant.results_key(), opponent)? })
    }

    /// The series that `session` belongs to, as `player` sees it.
    pub fn of(session: &Session, player: Player) -> Option<Self> {
        Self::new(session.seat(player).profile()?, &session.variant(), session.seat(player.other()))
    }
}

impl UserData {
    /// Starts a game under a new id, with the computer at `levels` and the chosen people in the other seats.
    pub fn begin(&mut self, config: GameConfig, levels: [Option<Level>; 2]) -> Session {
        let seats = self.seats(levels, config.variant.is_solo());
        Session::start_new(GameConfig { id: self.new_id(), seats, ..config })
    }

    /// Keeps a game as it now stands, if there is anything to lose. Its result counts if it has ended.
    pub fn save(&mut self, session: &Session) {
        if !session.has_begun() && session.forfeit().is_none() {
            return;
        }
        let mut record = Record::of(session, self.clock.now());
        if record.series.is_some() {
            let series = Player::BOTH.into_iter().find_map(|player| Series::of(session, player));
            record.series = Some(series.map_or(0, |series| self.resets(&series)));
        }
        let kind = if self.unused_id.take_if(|id| *id == record.id).is_some() {
            SaveKind::New
        } else if self.replayed.take_if(|id| *id == record.id).is_some() {
            SaveKind::Replay
        } else {
            SaveKind::Continued
        };
        self.change(Change::SaveGame { record, kind });
        self.note_daily_deal(session);
    }

    /// Whether `session` was opened in place of a stored game, and has yet to be saved.
    pub fn is_unsaved_replay(&self, session: &Session) -> bool {
        self.replayed == Some(session.id())
    }

    /// Seats people at a game from a file or a link, and asks how it goes with what is stored. With
    /// `levels` the computer takes those seats and the chosen people the rest, whatever the file says.
    pub fn open(&mut self, mut loaded: Loaded, levels: Option<[Option<Level>; 2]>) -> Ticket {
        let session = &mut loaded.session;
        let variant = session.variant();
        let is_solo = variant.is_solo();
        let levels = levels.map(|both| both.map(|level| Some(variant.nearest_level(level?))));
        let seats = match (loaded.origin, levels) {
            (Origin::Bookmark, _) => session.config().seats.clone(),
            (_, Some(levels)) => self.seats(if is_solo { [None; 2] } else { levels }, is_solo),
            (Origin::Link { .. }, None) => self.seats_for_link(session),
            (Origin::Save, None) if session.is_finished() => self.renamed(&session.config().seats),
            (_, None) => self.with_people_here(&session.config().seats, is_solo),
        };
        for &player in session.players() {
            let before = session.seat(player).person().and_then(|person| person.name.as_ref());
            let is_another = session.seat(player).profile() != seats[player.index()].profile();
            if is_another && let Some(name) = before.and_then(Name::given) {
                loaded
                    .notices
                    .push(text::opened_seat_taken(text::player_name(&seats, player), name));
            }
        }
        session.reseat(seats);
        let is_blank = !session.game().has_hidden_cards && !session.has_begun();
        if loaded.origin == Origin::Board && !is_blank {
            session.set_id(board_id(session));
        }
        if loaded.has_head_start() {
            loaded.session.mark_assisted();
        }
        self.ask(Query::Open(Box::new(loaded)))
    }

    /// The game that [`UserData::open`] asked about, once the reply has come. It has been saved.
    pub fn take_opened(&mut self, ticket: Ticket) -> Option<Result<Opened, StoreError>> {
        let mut opened = match self.take_answer(ticket)? {
            Ok(Answer::Opened(opened)) => *opened,
            Ok(_) => return None,
            Err(error) => return Some(Err(error)),
        };
        opened.session.reseat(self.renamed(&opened.session.config().seats));
        self.replayed = opened.is_replay.then(|| opened.session.id());
        if opened.must_save {
            self.save(&opened.session);
        }
        Some(Ok(opened))
    }

    /// A stored game, with its people under their present names. An error says why it cannot be played.
    pub fn session_of(&self, record: &Record) -> Result<Session, StoreError> {
        let mut session = record.session()?;
        session.reseat(self.renamed(&record.seats));
        Ok(session)
    }

    /// The unfinished games of `game` that were played last, newest first.
    pub fn unfinished(&self, game: &GameInfo) -> &[Record] {
        self.summary.unfinished.get(game.id()).map_or(&[], |unfinished| &unfinished.latest)
    }

    /// The boards of `game` on which `profile`, or with none anyone, has played, after its usual
    /// one. There are none until another than the usual one has been played.
    pub fn boards_played(&self, game: &GameInfo, profile: Option<Uid>) -> Vec<Variant> {
        let people =
            self.summary.people.iter().filter(|(id, _)| profile.is_none_or(|one| one == **id));
        let mut keys: Vec<String> =
            people.flat_map(|(_, figures)| figures.games.keys().cloned()).collect();
        if profile.is_none() {
            keys.extend(self.unfinished(game).iter().map(Record::results_key));
        }
        order::sort_by_key(&mut keys, String::clone);
        keys.dedup();
        let mut boards: Vec<Variant> =
            keys.iter().filter_map(|key| catalog::find_board(key)).collect();
        boards.retain(|board| board.game() == game && board.is_other_board());
        if !boards.is_empty() {
            boards.insert(0, game.standard.clone());
        }
        boards
    }

    /// Changes who played a stored game.
    pub fn reseat_game(&mut self, id: Uid, seats: [Seat; 2]) {
        self.change(Change::ReseatGame { id, seats, revision: self.clock.now() });
    }

    /// Deletes a stored game.
    pub fn delete_game(&mut self, id: Uid) {
        self.change(Change::DeleteGame { id, revision: self.clock.now() });
    }

    /// Brings back a game that has been deleted.
    pub fn restore_game(&mut self, record: Record) {
        self.change(Change::RestoreGame { record, revision: self.clock.now() });
    }

    /// The best score with this many cards, or 0.
    pub fn high_score(&self, cards: usize) -> u32 {
        let earlier = self.profiles().filter_map(|profile| profile.earlier.high_scores.get(&cards));
        earlier.chain(self.summary.high_scores.get(&cards)).copied().max().unwrap_or(0)
    }

    /// The score of a series since it last began.
    pub fn series_score(&self, series: &Series) -> Counts {
        let resets = self.resets(series);
        let scores = self.statistics(series.profile).series.get(&series.name);
        let score = scores.and_then(|scores| scores.get(&resets)).copied().unwrap_or_default();
        match self
            .profile(series.profile)
            .and_then(|profile| profile.earlier.series.get(&series.name))
        {
            Some(&earlier) if resets == 0 => score.plus(earlier),
            _ => score,
        }
    }

    /// Starts a series from nought.
    pub fn reset_series(&mut self, series: &Series) {
        self.set_resets(series, self.resets(series).saturating_add(1));
    }

    /// Takes back [`UserData::reset_series`].
    pub fn undo_series_reset(&mut self, series: &Series) {
        self.set_resets(series, self.resets(series).saturating_sub(1));
    }

    fn resets(&self, series: &Series) -> u32 {
        let profile = self.profile(series.profile);
        profile.and_then(|profile| profile.series_resets.get(&series.name)).copied().unwrap_or(0)
    }

    fn set_resets(&mut self, series: &Series, resets: u32) {
        self.revise_profile(series.profile, |profile| {
            profile.series_resets.insert(series.name.clone(), resets);
        });
    }

    /// Whoever opens a link answers the last move in it.
    fn seats_for_link(&mut self, session: &Session) -> [Seat; 2] {
        let answering = session.standing_moves().last().map(|made| made.player.other());
        let side = session.status().to_move().or(answering).unwrap_or(Player::First);
        let mut seats = [Seat::Friend, Seat::Friend];
        seats[side.index()] = Seat::Person(self.person(0));
        seats
    }
}

/// The same whenever the same people open the same board or deal, so that it counts once.
fn board_id(session: &Session) -> Uid {
    let config = session.config();
    let board = crate::store::formats::saved_game::board_line(&config.setup, &config.variant);
    let mut people: Vec<String> =
        config.seats.iter().filter_map(Seat::profile).map(String::from).collect();
    order::sort_by_key(&mut people, String::clone);
    let turn = config.variant.player_id(config.setup.to_move);
    let parts = [
        config.variant.game_id(),
        &config.variant.name(),
        &board,
        turn,
        &session.move_names().join(" "),
        &people.concat(),
    ];
    Uid(0).derive(&parts.join("\n"))
}
