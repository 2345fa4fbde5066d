//! Memory: turn cards two at a time and find the pairs.

use super::{
    Attempt, Cell, CellChange, Deck, Ending, Face, Grid, Move, Outcome, Player, Position,
    PositionRules, Refusal, Rules, Setup, SetupError, Size, Status, Step, Tally, Token, Variant,
    VariantFlags, View, lines,
};
use crate::rng::Rng;
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// How many cards a game may have. The number is also even.
pub const CARDS: RangeInclusive<usize> = 4..=100;

/// How many different cards there are.
pub const PAIRS: Token = 50;

/// What stands before the deck in a variant's name.
const DECK: &str = "-deck.";

/// What each [`deck_kind`] starts with.
pub const DECK_KIND: &str = "deck.";

/// A match scores this much times the length of the run that it extends.
const MATCH_POINTS: u32 = 10;

/// Refuses a number of cards that cannot be played.
pub fn check_count(cards: usize) -> Result<(), SetupError> {
    if CARDS.contains(&cards) && cards.is_multiple_of(2) {
        Ok(())
    } else {
        Err(SetupError::CardCount(cards))
    }
}

/// A nearly square board for `cards`: a full one where that is not too long, else one with a short last row.
pub fn size_for(cards: usize) -> Size {
    let side = cards.isqrt();
    let full =
        (1..=side).rev().find(|&rows| cards.is_multiple_of(rows) && cards / rows <= rows + 2);
    let cols = full.map_or(side + 1, |rows| cards / rows);
    Size::new(cards.div_ceil(cols) as u8, cols as u8)
}

/// What results with the variant of this name are counted under, if it has a deck: `deck.sums10`, or
/// `deck.own` for all of a player's own.
pub fn deck_kind(variant: &str) -> Option<String> {
    let (_, deck) = variant.split_once(DECK)?;
    Some(format!("{DECK_KIND}{}", deck.split('.').next()?))
}

/// The rules of Memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    size: Size,
    /// How many cards are dealt, in reading order.
    cards: usize,
    solo: bool,
    /// With none, each pair is two of one picture.
    deck: Option<Deck>,
}

impl Memory {
    /// Twenty cards, for one player.
    pub const STANDARD: Self = Self { size: Size::new(4, 5), cards: 20, solo: true, deck: None };
}

impl Rules for Memory {
    fn game_id(&self) -> &'static str {
        "memory"
    }

    /// `4x5`; then `-18cards` if the last row is short, `-duel` for two players, and `-deck.NAME`.
    fn name(&self) -> String {
        let mut name = format!("{}x{}", self.size.rows, self.size.cols);
        if self.cards != self.size.area() {
            name += &format!("-{}cards", self.cards);
        }
        if !self.solo {
            name += "-duel";
        }
        if let Some(deck) = &self.deck {
            name += DECK;
            name += deck.name();
        }
        name
    }

    fn named(&self, name: &str) -> Option<Variant> {
        let (table, deck) = match name.split_once(DECK) {
            Some((table, deck)) => (table, Some(Deck::named(deck)?)),
            None => (name, None),
        };
        let mut parts = table.split('-');
        let size = Size::parse(parts.next()?)?;
        let cards = match parts.next().and_then(|part| part.strip_suffix("cards")) {
            Some(count) => count.parse().ok()?,
            None => size.area(),
        };
        let flags = VariantFlags { size, cards, solo: !table.ends_with("-duel"), classic: false };
        Self { deck, ..Self::STANDARD }
            .with_flags(flags)
            .ok()
            .filter(|variant| variant.name() == name)
    }

    fn with_flags(&self, flags: VariantFlags) -> Result<Variant, SetupError> {
        let VariantFlags { size, cards, solo, .. } = flags;
        check_count(cards)?;
        if cards > size.area() || size.area() - cards >= usize::from(size.cols) {
            return Err(SetupError::WrongSize(size_for(cards)));
        }
        if let Some(deck) = &self.deck
            && cards > 2 * deck.most_pairs()
        {
            return Err(SetupError::DeckTooSmall(2 * deck.most_pairs()));
        }
        Ok(Variant::Memory(Self { size, cards, solo, deck: self.deck.clone() }))
    }

    fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    fn with_deck(&self, deck: Deck) -> Option<Variant> {
        let cards = self.cards.min(2 * deck.most_pairs());
        let size = if cards == self.cards { self.size } else { size_for(cards) };
        Some(Variant::Memory(Self { size, cards, solo: self.solo, deck: Some(deck) }))
    }

    fn flags(&self) -> VariantFlags {
        VariantFlags { size: self.size, cards: self.cards, solo: self.solo, classic: false }
    }

    fn players(&self) -> &'static [Player] {
        if self.solo { &[Player::First] } else { &Player::BOTH }
    }

    fn setup(&self, rng: &mut Rng) -> Setup {
        let mut deal: Vec<Token> = match &self.deck {
            Some(deck) => deck.draw(self.cards / 2, rng),
            None => (0..self.cards).map(|card| (card / 2) as Token).collect(),
        };
        rng.shuffle(&mut deal);
        Setup::new(Grid::from_fn(self.size, |cell| deal.get(self.size.index(cell)).copied()))
    }

    fn start(&self, setup: &Setup) -> Result<Position, SetupError> {
        let deal = &setup.board;
        if deal.size() != self.size || deal.values().iter().flatten().count() != self.cards {
            return Err(SetupError::WrongSize(self.size));
        }
        let cards: Vec<Token> = deal.values().iter().flatten().copied().collect();
        let misfit = self.deck.as_ref().map(|deck| deck.misfit(&cards));
        for (cell, token) in deal.iter().take(self.cards) {
            let token = token.ok_or(SetupError::Gap(cell))?;
            let is_unpaired = match misfit {
                Some(misfit) => misfit == Some(token),
                None => cards.iter().filter(|&&other| other == token).count() != 2,
            };
            if is_unpaired {
                return Err(SetupError::Unpaired(cell));
            }
        }
        Ok(Position::Memory(Board {
            deal: Arc::new(deal.clone()),
            deck: self.deck.clone(),
            pairs: (self.cards / 2) as u8,
            to_move: if self.solo { Player::First } else { setup.to_move },
            won_by: [0; 2],
            up: Up::None,
            tally: Tally { shared: !self.solo, ..Tally::default() },
        }))
    }

    /// `A` to `Z`, then `AA`, `BB` and so on. A deck's cards are `1a`, `1b`, `2a` and so on.
    fn symbol(&self, token: Token) -> String {
        if self.deck.is_some() {
            return format!("{}{}", token / 2 + 1, char::from(b'a' + token % 2));
        }
        char::from(b'A' + token % 26).to_string().repeat(usize::from(token / 26) + 1)
    }

    fn token(&self, symbol: &str) -> Option<Token> {
        let tokens = self.deck.as_ref().map_or(PAIRS, |deck| 2 * deck.pairs().len() as Token);
        (0..tokens).find(|&token| self.symbol(token).eq_ignore_ascii_case(symbol))
    }
}

/// The unmatched cards that are face up. There is no way to say three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Up {
    None,
    One(Cell),
    Miss([Cell; 2]),
}

/// A position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    deal: Arc<Grid<Option<Token>>>,
    deck: Option<Deck>,
    pairs: u8,
    to_move: Player,
    /// One bit for each card that a player has matched, in reading order.
    won_by: [u128; 2],
    up: Up,
    tally: Tally,
}

impl Board {
    fn face(&self, cell: Cell) -> Face {
        let Some(token) = self.deal[cell] else { return Face::Empty };
        let has_won = |player: &Player| self.won_by[player.index()] & self.bit(cell) != 0;
        let winner = Player::BOTH.into_iter().find(has_won);
        match (winner, self.up) {
            (Some(player), _) => Face::Matched(token, player),
            (_, Up::One(up)) if up == cell => Face::Shown(token),
            (_, Up::Miss(up)) if up.contains(&cell) => Face::Shown(token),
            _ => Face::Hidden,
        }
    }

    fn card(&self, cell: Cell) -> Token {
        self.deal[cell].expect("a card that was turned has been dealt")
    }

    fn bit(&self, cell: Cell) -> u128 {
        1 << self.deal.size().index(cell)
    }

    fn is_pair(&self, first: Cell, second: Cell) -> bool {
        super::deck::is_pair(self.deck.as_ref(), self.card(first), self.card(second))
    }

    fn turn_back_miss(&mut self) -> Vec<CellChange> {
        let Up::Miss(cells) = self.up else { return Vec::new() };
        self.up = Up::None;
        cells.map(|cell| CellChange::Hidden(cell, self.card(cell))).to_vec()
    }

    fn take_pair(&mut self, first: Cell, second: Cell) {
        let seat = self.to_move.index();
        self.won_by[seat] |= self.bit(first) | self.bit(second);
        self.tally.run += 1;
        self.tally.pairs[seat] += 1;
        self.tally.scores[seat] += MATCH_POINTS * u32::from(self.tally.run);
        self.up = Up::None;
    }
}

impl PositionRules for Board {
    fn status(&self) -> Status {
        let [first, second] = self.tally.pairs;
        if first + second < self.pairs {
            return Status::Playing(self.to_move);
        }
        let winner = match first.cmp(&second) {
            Ordering::Greater => Some(Player::First),
            Ordering::Less => Some(Player::Second),
            Ordering::Equal => None,
        };
        Status::Over(Outcome { winner, ending: Ending::AllPairs })
    }

    fn view(&self) -> View {
        let board = Grid::from_fn(self.deal.size(), |cell| self.face(cell));
        let legal = board
            .iter()
            .filter(|&(_, face)| face == Face::Hidden)
            .map(|(cell, _)| Move::at(cell))
            .collect();
        View {
            board,
            status: self.status(),
            legal,
            lines: Vec::new(),
            small_boards: Vec::new(),
            digits_left: Vec::new(),
            tally: Some(self.tally),
            deck: self.deck.clone(),
        }
    }

    fn check(&self, attempt: Attempt) -> Result<Move, Refusal> {
        lines::mover(self.status(), self.deal.size(), attempt)?;
        match self.face(attempt.cell) {
            _ if attempt.symbol.is_some() => Err(Refusal::NeedlessSymbol),
            Face::Empty => Err(Refusal::NoCard),
            Face::Shown(_) => Err(Refusal::FaceUp),
            Face::Matched(..) => Err(Refusal::Matched),
            Face::Hidden => Ok(Move::at(attempt.cell)),
        }
    }

    fn play(&self, Move { cell, .. }: Move) -> Step {
        let mut next = self.clone();
        let mut changes = next.turn_back_miss();
        let token = self.card(cell);
        changes.push(CellChange::Shown(cell, token));
        next.tally.moves += 1;
        match next.up {
            Up::One(first) if self.is_pair(first, cell) => {
                changes.extend(
                    [first, cell]
                        .map(|card| CellChange::Matched(card, self.card(card), self.to_move)),
                );
                next.take_pair(first, cell);
            }
            Up::One(first) => {
                next.up = Up::Miss([first, cell]);
                next.tally.run = 0;
                if self.tally.shared {
                    next.to_move = self.to_move.other();
                }
            }
            _ => next.up = Up::One(cell),
        }
        Step { position: Position::Memory(next), changes }
    }

    fn settle(&self) -> Option<Step> {
        let mut next = self.clone();
        let changes = next.turn_back_miss();
        (!changes.is_empty()).then_some(Step { position: Position::Memory(next), changes })
    }
}
