//! `parlor match`.

mod bot;
mod folder;
mod score;

use super::arguments::{Contestant, Match, level_on};
use super::progress::Progress;
use super::{Failure, Terminal};
use crate::engine::Engine;
use crate::games::{Player, Variant};
use crate::platform::machine::{self, fresh_seed};
use crate::play::{Forfeit, GameConfig, Name, Pairing, Person, Seat, Session};
use crate::rng;
use crate::store::Profile;
use crate::text::{self, Message, printable};
use crate::uid::Uid;
use bot::Bot;
use folder::Folder;
use score::Score;
use serde_json::json;
use std::io::{self, IsTerminal};

/// Two bots could turn the same cards for ever. Random play finds a pair in far fewer moves than this for each cell.
const MOST_MISSES_FOR_EACH_CELL: usize = 40;

/// Plays the games, and prints the score.
pub fn run(arguments: &Match, terminal: &mut Terminal) -> Result<(), Failure> {
    let variant = arguments.flags.variant(arguments.game, false, terminal)?;
    let seed = arguments.flags.seed.unwrap_or_else(fresh_seed);
    let mut arena = Arena::new(arguments, &variant, terminal)?;
    let folder = arguments.save.as_deref().map(|path| Folder::open(path, arguments.games));
    let folder = folder.transpose()?;
    for number in 0..arguments.games {
        let config = GameConfig::new(variant.clone(), rng::mix(seed, number.into()));
        let session = arena.play(config, arguments.swap && number % 2 == 1);
        folder.as_ref().map_or(Ok(()), |folder| folder.save(number + 1, &session))?;
    }
    Ok(report(arena.close(), arguments, terminal)?)
}

/// A match in progress. Its arrays are in the order in which the players were named.
struct Arena<'a, 'b> {
    arguments: &'a Match,
    seats: [Seat; 2],
    bots: [Option<Bot<'a>>; 2],
    engine: Engine,
    score: Score,
    progress: Progress,
    terminal: &'a mut Terminal<'b>,
}

impl<'a, 'b> Arena<'a, 'b> {
    /// Checks the levels and starts the bots.
    fn new(
        arguments: &'a Match,
        variant: &Variant,
        terminal: &'a mut Terminal<'b>,
    ) -> Result<Self, Failure> {
        let (mut bots, mut seats) = ([None, None], [Seat::GUEST; 2]);
        for (place, contestant) in arguments.contestants().into_iter().enumerate() {
            seats[place] = match contestant {
                Contestant::Level(level) => Seat::Computer(level_on(variant, *level, terminal)?),
                Contestant::Bot { name, words } => {
                    bots[place] = Some(Bot::new(words, arguments.move_time));
                    seat_of_bot(name)
                }
            };
        }
        for bot in bots.iter_mut().flatten() {
            bot.start().map_err(Failure::Input)?;
        }
        let (engine, progress) = (machine::engine(), Progress::start());
        Ok(Self { arguments, seats, bots, engine, score: Score::default(), progress, terminal })
    }

    /// Plays one game, which the second player starts if `is_swapped`, and counts it.
    fn play(&mut self, config: GameConfig, is_swapped: bool) -> Session {
        let place = |side: Player| side.index() ^ usize::from(is_swapped);
        let seats = Player::BOTH.map(|side| self.seats[place(side)].clone());
        let id = Uid(fresh_seed());
        let mut session = Session::start_new(GameConfig { id, seats, counts: false, ..config });
        while let Some(mover) = session.status().to_move()
            && !session.is_finished()
            && !self.is_stuck(&session)
        {
            self.show_progress();
            self.take_turn(&mut session, mover, place(mover));
        }
        match session.winner() {
            Some(winner) => self.score.wins[place(winner)] += 1,
            None => self.score.draws += 1,
        }
        session
    }

    fn take_turn(&mut self, session: &mut Session, mover: Player, place: usize) {
        let Some(bot) = &mut self.bots[place] else {
            assert!(session.let_computer_move(&mut self.engine), "a level always has a move");
            return;
        };
        let played = bot.play(session, mover);
        self.show_log(place);
        if let Err(offence) = played {
            let name = text::match_player(self.arguments.contestants()[place].name(), place + 1);
            self.notify(text::match_forfeit(self.score.games() + 1, name, offence.words));
            self.score.forfeits[place] += 1;
            session.end_by(Forfeit { loser: mover, cause: offence.cause });
        }
    }

    /// Whether two bots have gone so long with no pair that the game is called a draw. It says so.
    fn is_stuck(&mut self, session: &Session) -> bool {
        let most = MOST_MISSES_FOR_EACH_CELL * session.view().board.size().area();
        let moves = session.standing_moves().iter().rev();
        let is_stuck = self.bots.iter().all(Option::is_some)
            && moves.take_while(|made| made.pairing != Some(Pairing::Match)).count() >= most;
        if is_stuck {
            self.notify(text::match_stuck(self.score.games() + 1, most));
        }
        is_stuck
    }

    /// Ends the bots, and gives the score.
    fn close(mut self) -> Score {
        for place in 0..2 {
            self.bots[place].iter_mut().for_each(Bot::dismiss);
            self.show_log(place);
        }
        self.score
    }

    fn show_progress(&self) {
        let Score { wins: [first, second], draws, .. } = self.score;
        let (done, all) = (self.score.games(), self.arguments.games);
        self.progress.show(|| text::progress_games(done, all, first, second, draws));
    }

    fn show_log(&mut self, place: usize) {
        for line in self.bots[place].as_mut().map(Bot::take_log).unwrap_or_default() {
            self.notify(text::match_bot_says(place + 1, line));
        }
    }

    fn notify(&mut self, notice: Message) {
        self.progress.above(|| self.terminal.notify(notice));
    }
}

/// A bot sits as a person who is named after its command, of which the end says the most.
fn seat_of_bot(name: &str) -> Seat {
    let name: Vec<char> = printable(name).chars().collect();
    let name = name[name.len().saturating_sub(Profile::LONGEST_NAME)..].iter().collect();
    Seat::Person(Person { name: Some(Name::Given(name)), profile: None })
}

fn report(score: Score, arguments: &Match, terminal: &mut Terminal) -> io::Result<()> {
    let Score { wins, forfeits, draws } = score;
    let (games, rating) = (score.games(), score.rating());
    if arguments.json {
        return terminal.print_json(&json!({
            "games": games,
            "first_wins": wins[0],
            "second_wins": wins[1],
            "draws": draws,
            "first_forfeits": forfeits[0],
            "second_forfeits": forfeits[1],
            "rating_difference": rating.map(|rating| rating.difference),
            "rating_error": rating.map(|rating| rating.error),
        }));
    }
    let [first, second] = arguments.contestants().map(Contestant::name);
    terminal.say(text::match_score(games as usize, first, wins[0], second, wins[1], draws))?;
    // Scripts read the one line that such a match has always printed.
    let is_plain = !arguments.swap
        && arguments.contestants().iter().all(|side| matches!(side, Contestant::Level(_)));
    match rating.filter(|_| !is_plain || io::stdout().is_terminal()) {
        Some(rating) => {
            let difference = format!("{:+}", rating.difference);
            terminal.say(text::match_rating(difference, rating.error))
        }
        None => Ok(()),
    }
}
