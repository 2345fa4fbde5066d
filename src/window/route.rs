//! Where the app can go, as plain data.

use super::files::{Export, Purpose};
use super::training::Training;
use crate::catalog::GameInfo;
use crate::games::{Deck, Player, Variant};
use crate::play::{Seat, Session};
use crate::rooms::RoomLink;
use crate::store::{Loaded, Record};
use crate::text::{self, Message};
use crate::uid::Uid;
use std::path::PathBuf;

/// The next screen. Welcome, Play, Room and Result replace all others; the rest open on top.
pub enum Route {
    /// Closes the top screen.
    Back,
    Welcome,
    Play,
    Result,
    MoveLog,
    /// The choices for a new room.
    Friend,
    JoinRoom,
    Server,
    Room,
    Setup(&'static GameInfo),
    /// The ladder, where a pick starts a game.
    Opponents(Variant),
    /// The ladder, where a pick fills this seat of the game's setup.
    SeatOpponent(Variant, Player),
    HowToPlay(Variant),
    /// What Memory's cards show.
    Decks,
    OwnDeck(Deck),
    /// The editor, on this deck or a new one.
    EditDeck(Option<Deck>),
    Settings,
    Language,
    /// The list of profiles, to choose one for the person at `place` if that is given.
    Profiles {
        place: Option<usize>,
    },
    NewProfile,
    RenameProfile(Uid),
    Statistics(Uid),
    /// Who sits in each seat of one game.
    Seats(Lineup),
    Share(Box<Session>),
    History,
    StoredGame(Box<Record>),
    Exit,
    LoadGame,
    /// The choice of a form for the game that is to be saved.
    SaveGame(Export),
    /// Our own file chooser.
    FileChooser(Purpose),
    Learn(&'static GameInfo),
    /// The progress of a profile, or of someone who has none yet.
    Progress {
        game: &'static GameInfo,
        profile: Option<Uid>,
    },
    Review(Box<Session>),
    /// The review, at the move that has `index` moves before it.
    ReviewMove {
        session: Box<Session>,
        index: usize,
    },
    /// The analysis board, on `session` after `moves`.
    Analysis {
        session: Box<Session>,
        moves: usize,
    },
    /// The ladder, where a pick plays on from this position.
    PlayOn(Box<Session>),
    /// Lessons, puzzles or mistakes.
    Train(Training),
    Dialog(Dialog),
}

impl Route {
    /// The analysis board, on `session` after `moves`.
    pub fn analysis(session: &Session, moves: usize) -> Self {
        Self::Analysis { session: Box::new(session.clone()), moves }
    }
}

/// The seats of one game, to be changed.
pub struct Lineup {
    /// The game's id.
    pub id: Uid,
    /// Its rules, if this release has them.
    pub variant: Option<Variant>,
    /// The sides that take part.
    pub players: &'static [Player],
    /// Who sits where.
    pub seats: [Seat; 2],
    /// Why they are shown.
    pub occasion: Occasion,
}

impl Lineup {
    /// The seats of `session`.
    pub fn of(session: &Session, occasion: Occasion) -> Self {
        Self {
            id: session.id(),
            variant: Some(session.variant()),
            players: session.players(),
            seats: session.config().seats.clone(),
            occasion,
        }
    }

    /// What a side is called, where that says more than the seat does.
    pub fn side_name(&self, player: Player) -> Option<Message> {
        text::side_name(self.variant.as_ref()?.game(), player)
    }
}

/// Why a game's seats are shown.
pub enum Occasion {
    /// It is in hand. A profile that has just been made is offered a seat.
    InHand { offered: Option<Uid> },
    /// It is in History.
    Stored,
    /// It has been read, and says nothing of who plays.
    Opening(Box<Loaded>),
}

/// Something to tell the player, or to ask before doing it.
pub struct Dialog {
    /// Its heading.
    pub title: Message,
    /// Its text.
    pub paragraphs: Vec<Message>,
    /// What its second button does, if it has one.
    pub offer: Option<Offer>,
}

/// What a dialog offers to do.
pub enum Offer {
    /// Choose another file to open.
    OpenAnother,
    /// Choose another place to save this.
    SaveElsewhere(Export),
    /// Close the file chooser, and write over this file.
    Overwrite(PathBuf, Export),
    /// Delete this profile, and close its statistics.
    DeleteProfile(Uid),
    /// Take the seat at the first link to the second, and enter there.
    MoveSeat(RoomLink, RoomLink),
}

impl Dialog {
    /// A dialog of one paragraph.
    pub fn new(title: Message, text: Message) -> Self {
        Self { title, paragraphs: vec![text], offer: None }
    }

    /// With a button for `offer`.
    pub fn offering(self, offer: Offer) -> Self {
        Self { offer: Some(offer), ..self }
    }
}

impl From<Dialog> for Route {
    fn from(dialog: Dialog) -> Self {
        Self::Dialog(dialog)
    }
}
