//! All that decides a game's rules.

use super::connect_four::ConnectFour;
use super::memory::Memory;
use super::numerical::Numerical;
use super::tic_tac_toe::TicTacToe;
use super::ultimate::Ultimate;
use super::{Attempt, Cell, Deck, Move, Player, Position, Setup, SetupError, Size, Token};
use crate::rng::{Rng, Stream};
use std::ops::Deref;

/// One game with its parameters. Only the game's own file looks inside; all else goes through [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Connect Four.
    ConnectFour(ConnectFour),
    /// Tic-Tac-Toe.
    TicTacToe(TicTacToe),
    /// Ultimate Tic-Tac-Toe, which counts as a variant of Tic-Tac-Toe.
    Ultimate(Ultimate),
    /// Numerical Tic-Tac-Toe.
    Numerical(Numerical),
    /// Memory.
    Memory(Memory),
}

impl Deref for Variant {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::ConnectFour(rules) => rules,
            Self::TicTacToe(rules) => rules,
            Self::Ultimate(rules) => rules,
            Self::Numerical(rules) => rules,
            Self::Memory(rules) => rules,
        }
    }
}

impl Variant {
    /// The shape of its board.
    pub fn size(&self) -> Size {
        self.setup(&mut Rng::new(0, Stream::Deal)).board.size()
    }
}

/// A variant as the command line's flags, the settings and version 1 of the formats spell it. Each
/// game reads the fields that concern it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantFlags {
    /// The digits 1 to 9 instead of 0 to 9.
    pub classic: bool,
    /// The rows and columns of cards.
    pub size: Size,
    /// How many cards are dealt, in reading order.
    pub cards: usize,
    /// For one player, where the game can be.
    pub solo: bool,
}

impl Default for VariantFlags {
    fn default() -> Self {
        Self { classic: false, size: Size::new(4, 5), cards: 20, solo: false }
    }
}

/// What is true of a variant whatever the position: its names, notation and beginning.
pub trait Rules {
    /// The game's name on the command line and in files.
    fn game_id(&self) -> &'static str;

    /// The variant's one canonical name, such as `7x6`.
    fn name(&self) -> String;

    /// The variant of the same game with this name.
    fn named(&self, name: &str) -> Option<Variant>;

    /// The variant of the same game that `flags` spell.
    fn with_flags(&self, flags: VariantFlags) -> Result<Variant, SetupError>;

    /// The same rules on a board of `size`, if they can be played on one.
    fn resized(&self, _size: Size) -> Option<Variant> {
        None
    }

    /// The flags that spell this variant.
    fn flags(&self) -> VariantFlags {
        VariantFlags::default()
    }

    /// The deck that it deals, if it has one.
    fn deck(&self) -> Option<&Deck> {
        None
    }

    /// The same dealt from `deck`, with fewer cards if that has too few; if the game has decks.
    fn with_deck(&self, _deck: Deck) -> Option<Variant> {
        None
    }

    /// The sides that take part.
    fn players(&self) -> &'static [Player] {
        &Player::BOTH
    }

    /// Whether there is only one.
    fn is_solo(&self) -> bool {
        self.players().len() == 1
    }

    /// A side's name on the command line and in files.
    fn player_id(&self, player: Player) -> &'static str {
        player.choose("1", "2")
    }

    /// The beginning of a new game.
    fn setup(&self, rng: &mut Rng) -> Setup;

    /// The position at `setup`, if it can be played.
    fn start(&self, setup: &Setup) -> Result<Position, SetupError>;

    /// How a token is written.
    fn symbol(&self, token: Token) -> String {
        self.player_id(Player::of_token(token)).to_owned()
    }

    /// What a token reads to a player: its symbol, or a card's own text.
    fn caption(&self, token: Token) -> String {
        self.deck().map_or_else(|| self.symbol(token), |deck| deck.text(token).to_owned())
    }

    /// The token that `symbol` stands for, in either case.
    fn token(&self, symbol: &str) -> Option<Token> {
        (0..2).find(|&token| self.symbol(token).eq_ignore_ascii_case(symbol))
    }

    /// Whose piece a token is.
    fn owner(&self, token: Token) -> Player {
        Player::of_token(token)
    }

    /// Whether a move names only a column.
    fn moves_are_columns(&self) -> bool {
        false
    }

    /// How a move is written.
    fn move_name(&self, played: Move) -> String {
        played.cell.to_string()
    }

    /// Reads a move as [`Rules::move_name`] writes it.
    fn parse_attempt(&self, text: &str) -> Option<Attempt> {
        Cell::parse(text).map(Attempt::at)
    }
}
