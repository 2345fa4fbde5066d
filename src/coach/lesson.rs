//! Lessons, as `assets/lessons` has them. `docs/learning.md` describes the files.

use super::{Goal, material};
use crate::catalog::GameInfo;
use crate::engine::Idea;
use crate::play::{GameConfig, Session};
use crate::uid::Uid;

/// A few steps on one theme.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Which game.
    pub game: &'static GameInfo,
    /// Its name in its file.
    pub name: &'static str,
    /// What it is called.
    pub title: &'static str,
    /// The part of the path that it is in.
    pub chapter: &'static str,
    /// The ideas whose mistakes lead here.
    pub ideas: Vec<Idea>,
    /// At least one.
    pub steps: Vec<Step>,
}

/// One position to play, and what is said of it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// The moves that lead to it.
    pub moves: &'static str,
    /// The name of its board, if that is not the game's usual one.
    board: &'static str,
    /// The cards, in a game of cards.
    deal: &'static str,
    /// What is asked. Only a step that is still being read has none.
    goal: Option<Goal>,
    /// The right first moves. The engine judges; a test holds that it agrees with these.
    pub answer: &'static str,
    /// Whether both sides' threats are marked.
    pub shows_threats: bool,
    /// What is said first.
    pub prompt: &'static str,
    /// Wrong first moves, with the reply to them.
    pub replies: Vec<(&'static str, &'static str)>,
    /// The reply to any other wrong move.
    pub hint: &'static str,
    /// What is said once it is solved.
    pub praise: &'static str,
}

impl Lesson {
    /// A game's lessons in order, once they have been downloaded.
    pub fn all(game: &'static GameInfo) -> Option<Vec<Self>> {
        let file = material::file(&format!("lessons/{}.txt", game.id()))?;
        Some(Self::parse(game, file).expect("a test has read every lesson"))
    }

    /// Reads a file. An error is the number of the first line that makes no sense where it stands.
    pub(super) fn parse(game: &'static GameInfo, file: &'static str) -> Result<Vec<Self>, usize> {
        let mut lessons: Vec<Self> = Vec::new();
        for (line, number) in file.lines().map(str::trim).zip(1_usize..) {
            let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
            if keyword == "lesson" {
                let (ideas, steps) = (Vec::new(), Vec::new());
                lessons.push(Self { game, name: rest, title: "", chapter: "", ideas, steps });
            } else if !line.is_empty() && !line.starts_with('#') {
                lessons.last_mut().and_then(|last| last.read(keyword, rest)).ok_or(number)?;
            }
        }
        Ok(lessons)
    }

    fn read(&mut self, keyword: &str, rest: &'static str) -> Option<()> {
        match keyword {
            "title" => self.title = rest,
            "chapter" => self.chapter = rest,
            "teaches" => self.ideas = rest.split(' ').map(Idea::find).collect::<Option<_>>()?,
            "step" => self.steps.push(Step { moves: rest, ..Step::default() }),
            _ => return self.steps.last_mut()?.read(keyword, rest),
        }
        Some(())
    }

    /// Names it in a profile.
    pub fn id(&self) -> Uid {
        Uid(0).derive(self.game.id()).derive(self.name)
    }
}

impl Step {
    fn read(&mut self, keyword: &str, rest: &'static str) -> Option<()> {
        match keyword {
            "board" => self.board = rest,
            "deal" => self.deal = rest,
            "goal" => self.goal = Some(Goal::parse(rest)?),
            "answer" => self.answer = rest,
            "threats" => self.shows_threats = true,
            "say" => self.prompt = rest,
            "wrong" => self.replies.push(rest.split_once(": ")?),
            "hint" => self.hint = rest,
            "done" => self.praise = rest,
            _ => return None,
        }
        Some(())
    }

    /// What is asked.
    pub fn goal(&self) -> Goal {
        self.goal.expect("a test has proved every step")
    }

    /// The reply to the wrong first move with this name.
    pub fn reply(&self, name: &str) -> &'static str {
        let names_it = |(names, _): &&(&str, &str)| names.split(' ').any(|one| one == name);
        self.replies.iter().find(names_it).map_or(self.hint, |(_, reply)| reply)
    }

    /// A game of `game` between guests that has reached it.
    pub fn session(&self, game: &GameInfo) -> Session {
        let variant = game.standard.named(self.board).unwrap_or(game.standard.clone());
        let config = GameConfig::from_rows(variant, game.standard.flags(), self.deal);
        let mut session = Session::start(config).expect("a step's deal is whole");
        session.replay(self.moves.split_whitespace()).expect("a step's moves are legal");
        session
    }
}
