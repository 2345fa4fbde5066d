//! Memory's decks of text cards: the built-in sums, and a player's own pairs.
//!
//! A card's token is twice its pair's place in the deck, plus one for the answer.

use super::Token;
use crate::rng::Rng;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// How many pairs a deck may have.
pub const PAIRS: RangeInclusive<usize> = 2..=100;

/// The most characters on a card, or in a title.
pub const CARD_CHARACTERS: usize = 60;

/// The most bytes of text in a deck. It travels whole in links, saves and a room's messages.
pub const TEXT_BYTES: usize = 5000;

/// The ids of the built-in decks, easiest first in each kind.
pub const BUILT_IN: [&str; 6] = ["sums10", "sums20", "sums100", "times5", "times10", "times12"];

/// What the name of a player's own deck starts with.
const OWN: &str = "own.";

/// A card and its answer.
pub type Pair = [String; 2];

/// Why some pairs are not a deck. Pairs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckError {
    /// There are this many pairs, which is too few or too many.
    Count(usize),
    /// This pair lacks a card.
    EmptyCard(usize),
    /// A card of this pair has this many characters.
    LongCard(usize, usize),
    /// A card of this pair holds a control character.
    ControlCharacter(usize),
    /// The text passes [`TEXT_BYTES`] with this pair.
    TooMuchText(usize),
    /// The title is too long, or holds a control character.
    BadTitle,
    /// No two pairs can be dealt together.
    Tangled,
}

/// A set of a deck's cards: one bit a pair, for the first cards and for the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cards([u128; 2]);

impl Cards {
    fn insert(&mut self, card: Token) {
        self.0[usize::from(card % 2)] |= 1 << (card / 2);
    }

    fn contains(self, card: Token) -> bool {
        self.0[usize::from(card % 2)] >> (card / 2) & 1 == 1
    }

    fn among(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

#[derive(Debug)]
struct Contents {
    name: String,
    title: String,
    pairs: Vec<Pair>,
    /// For each card, those that it matches.
    partners: Vec<Cards>,
    /// The pairs that can be dealt together when they are taken in the deck's order.
    safe_pairs: Vec<Token>,
}

/// Pairs of text cards. A card matches every card that reads as one of its answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deck(Arc<Contents>);

impl Deck {
    /// A player's own deck.
    pub fn new(title: &str, pairs: Vec<Pair>) -> Result<Self, DeckError> {
        check(title, &pairs)?;
        let lines: Vec<String> = pairs.iter().map(|pair| pair.join("\t")).collect();
        let written = format!("{title}\n{}", lines.join("\n"));
        let deck = Self::build(format!("{OWN}{}", URL_SAFE_NO_PAD.encode(written)), title, pairs);
        if deck.most_pairs() < *PAIRS.start() { Err(DeckError::Tangled) } else { Ok(deck) }
    }

    /// The deck that has this [`Deck::name`].
    pub fn named(name: &str) -> Option<Self> {
        let Some(encoded) = name.strip_prefix(OWN) else {
            return Some(Self::build(name.to_owned(), "", arithmetic(name)?));
        };
        let written = String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()?;
        let mut lines = written.split('\n');
        let title = lines.next()?;
        let pair = |line: &str| {
            let (card, answer) = line.split_once('\t')?;
            Some([card.to_owned(), answer.to_owned()])
        };
        Self::new(title, lines.map(pair).collect::<Option<_>>()?).ok()
    }

    fn build(name: String, title: &str, pairs: Vec<Pair>) -> Self {
        let texts = pairs.as_flattened();
        let reading = |text: &String| -> Vec<usize> {
            (0..texts.len()).filter(|&card| texts[card] == *text).collect()
        };
        let mut partners = vec![Cards::default(); texts.len()];
        for pair in &pairs {
            let [cards, answers] = pair.each_ref().map(reading);
            for &card in &cards {
                for &answer in &answers {
                    partners[card].insert(answer as Token);
                    partners[answer].insert(card as Token);
                }
            }
        }
        let safe_pairs = take_safely(&partners, 0..pairs.len() as Token, pairs.len());
        Self(Arc::new(Contents { name, title: title.to_owned(), pairs, partners, safe_pairs }))
    }

    /// One word from which [`Deck::named`] makes it again. An own deck's holds all its text.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether it is a player's own, and not built in.
    pub fn is_own(&self) -> bool {
        self.name().starts_with(OWN)
    }

    /// What its maker called it, which may be nothing.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// Its pairs.
    pub fn pairs(&self) -> &[Pair] {
        &self.0.pairs
    }

    /// What `card` reads.
    pub fn text(&self, card: Token) -> &str {
        &self.pairs().as_flattened()[usize::from(card)]
    }

    /// Whether one card is a right answer to the other.
    pub fn matches(&self, card: Token, other: Token) -> bool {
        self.0.partners[usize::from(card)].contains(other)
    }

    /// The most pairs that it deals.
    pub fn most_pairs(&self) -> usize {
        self.0.safe_pairs.len()
    }

    /// Both cards of `count` pairs that can be dealt together.
    pub(super) fn draw(&self, count: usize, rng: &mut Rng) -> Vec<Token> {
        let mut order: Vec<Token> = (0..self.pairs().len() as Token).collect();
        rng.shuffle(&mut order);
        let mut drawn = take_safely(&self.0.partners, order.into_iter(), count);
        if drawn.len() < count {
            drawn.clone_from(&self.0.safe_pairs);
            rng.shuffle(&mut drawn);
            drawn.truncate(count);
        }
        drawn.into_iter().flat_map(|pair| [2 * pair, 2 * pair + 1]).collect()
    }

    /// A card of `deal` that is there twice or without its pair, or that a match could leave with no partner.
    pub(super) fn misfit(&self, deal: &[Token]) -> Option<Token> {
        let mut dealt = Cards::default();
        for &card in deal {
            let is_in_deck = usize::from(card) < self.0.partners.len();
            if !is_in_deck || dealt.contains(card) || !deal.contains(&(card ^ 1)) {
                return Some(card);
            }
            dealt.insert(card);
        }
        at_risk(&self.0.partners, dealt)
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Deck {}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl From<Deck> for String {
    fn from(deck: Deck) -> Self {
        deck.name().to_owned()
    }
}

impl TryFrom<String> for Deck {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("not the name of a deck")
    }
}

/// As much of `words` as can be a title.
pub fn title_from(words: &str) -> String {
    words.chars().filter(|character| !character.is_control()).take(CARD_CHARACTERS).collect()
}

/// Whether two cards are a pair. With no deck, they must be two of a kind.
pub(super) fn is_pair(deck: Option<&Deck>, card: Token, other: Token) -> bool {
    deck.map_or(card == other, |deck| deck.matches(card, other))
}

fn check(title: &str, pairs: &[Pair]) -> Result<(), DeckError> {
    if title.chars().count() > CARD_CHARACTERS || title.contains(char::is_control) {
        return Err(DeckError::BadTitle);
    }
    let mut bytes = title.len();
    for (index, pair) in pairs.iter().enumerate().take(*PAIRS.end()) {
        for card in pair {
            let characters = card.chars().count();
            bytes += card.len();
            if card.trim().is_empty() {
                return Err(DeckError::EmptyCard(index));
            } else if characters > CARD_CHARACTERS {
                return Err(DeckError::LongCard(index, characters));
            } else if card.contains(char::is_control) {
                return Err(DeckError::ControlCharacter(index));
            } else if bytes > TEXT_BYTES {
                return Err(DeckError::TooMuchText(index));
            }
        }
    }
    if PAIRS.contains(&pairs.len()) { Ok(()) } else { Err(DeckError::Count(pairs.len())) }
}

/// A dealt card whose partners are not all alike. With none, no order of matches can strand a card.
fn at_risk(partners: &[Cards], dealt: Cards) -> Option<Token> {
    let dealt_partners = |card: Token| partners[usize::from(card)].among(dealt);
    let cards = || (0..partners.len() as Token).filter(|&card| dealt.contains(card));
    cards().find(|&card| {
        let (own, of_its_answer) = (dealt_partners(card), dealt_partners(card ^ 1));
        cards().any(|other| own.contains(other) && dealt_partners(other) != of_its_answer)
    })
}

/// Up to `count` of the pairs in `order`, leaving out each that would put a card at risk.
fn take_safely(partners: &[Cards], order: impl Iterator<Item = Token>, count: usize) -> Vec<Token> {
    let (mut taken, mut dealt) = (Vec::new(), Cards::default());
    for pair in order {
        if taken.len() == count {
            break;
        }
        let cards = [2 * pair, 2 * pair + 1];
        let mut with_it = dealt;
        cards.into_iter().for_each(|card| with_it.insert(card));
        let has_only_its_answer = |&card: &Token| {
            let mut answer = Cards::default();
            answer.insert(card ^ 1);
            partners[usize::from(card)].among(with_it) == answer
        };
        if cards.iter().all(has_only_its_answer) || at_risk(partners, with_it).is_none() {
            taken.push(pair);
            dealt = with_it;
        }
    }
    taken
}

/// The pairs of a built-in deck. Links and saves name these decks, so their pairs never change.
fn arithmetic(id: &str) -> Option<Vec<Pair>> {
    let all = |left: RangeInclusive<u32>, right: RangeInclusive<u32>| {
        left.flat_map(move |a| right.clone().map(move |b| (a, b)))
    };
    let sum = |(a, b): (u32, u32)| [format!("{a} + {b}"), (a + b).to_string()];
    let product = |(a, b): (u32, u32)| [format!("{a} × {b}"), (a * b).to_string()];
    Some(match id {
        "sums10" => all(1..=9, 1..=9).filter(|(a, b)| a + b <= 10).map(sum).collect(),
        "sums20" => {
            all(2..=12, 2..=9).filter(|(a, b)| (10..=20).contains(&(a + b))).map(sum).collect()
        }
        "sums100" => {
            all(0..=9, 0..=6).map(|(a, b)| sum((11 + 4 * a + b % 3, 12 + 6 * b + a % 4))).collect()
        }
        "times5" => all(1..=10, 1..=5).map(product).collect(),
        "times10" => all(2..=10, 2..=10).map(product).collect(),
        "times12" => all(3..=12, 6..=12).map(product).collect(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Stream;
    use proptest::prelude::*;

    fn deck(pairs: &[[&str; 2]]) -> Result<Deck, DeckError> {
        Deck::new("", pairs.iter().map(|pair| pair.map(str::to_owned)).collect())
    }

    /// Whether every order of right matches clears `cards`, judged by their texts alone.
    fn always_clears(deck: &Deck, cards: &[Token]) -> bool {
        let is_right = |a: Token, b: Token| {
            let (a, b) = (deck.text(a), deck.text(b));
            deck.pairs().iter().any(|pair| *pair == [a, b] || *pair == [b, a])
        };
        let mut has_match = false;
        for (index, &a) in cards.iter().enumerate() {
            for &b in &cards[..index] {
                assert_eq!(deck.matches(a, b), is_right(a, b));
                let left: Vec<Token> =
                    cards.iter().copied().filter(|&c| c != a && c != b).collect();
                if is_right(a, b) && !always_clears(deck, &left) {
                    return false;
                }
                has_match |= is_right(a, b);
            }
        }
        has_match || cards.is_empty()
    }

    #[test]
    fn a_sum_takes_either_of_its_answers_but_no_other_sum() {
        let sums = deck(&[["5 + 7", "12"], ["6 + 6", "12"], ["1 + 1", "2"]]).unwrap();
        let partners = |card| (0..6).filter(|&other| sums.matches(card, other)).collect::<Vec<_>>();
        assert_eq!(partners(0), [1, 3]);
        assert_eq!(partners(3), [0, 2]);
        assert_eq!(partners(4), [5]);
        assert_eq!(sums.most_pairs(), 3);
    }

    #[test]
    fn pairs_that_could_strand_a_card_are_not_dealt_together() {
        let words = deck(&[["bank", "Ufer"], ["bank", "Bank"], ["bench", "Bank"]]).unwrap();
        assert_eq!(words.most_pairs(), 2);
        assert!(words.misfit(&[0, 1, 4, 5]).is_some());
        assert_eq!(words.misfit(&[0, 1, 2, 3]), None);
        assert_eq!(deck(&[["a", "a"], ["a", "b"]]), Err(DeckError::Tangled));
    }

    #[test]
    fn the_built_in_answers_are_right() {
        for id in BUILT_IN {
            let deck = Deck::named(id).unwrap();
            assert_eq!(check("", deck.pairs()), Ok(()));
            assert_eq!(deck.most_pairs(), deck.pairs().len());
            let largest: u32 = id.trim_start_matches(char::is_alphabetic).parse().unwrap();
            for [question, answer] in deck.pairs() {
                let [a, sign, b] = question.split(' ').collect::<Vec<_>>()[..] else { panic!() };
                let (a, b): (u32, u32) = (a.parse().unwrap(), b.parse().unwrap());
                let (right, bounded) = if sign == "+" { (a + b, a + b) } else { (a * b, b) };
                assert_eq!(*answer, right.to_string());
                assert!(bounded <= largest, "{id}: {question}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::with_cases(300)
        })]

        #[test]
        fn a_deal_can_always_be_cleared(
            pairs in prop::collection::vec(prop::array::uniform2("[a-f]"), 2..5),
            seed: u64,
        ) {
            let Ok(deck) = Deck::new("ü", pairs) else { return Ok(()) };
            assert_eq!(Deck::named(deck.name()).unwrap().pairs(), deck.pairs());
            let deal = deck.draw(deck.most_pairs(), &mut crate::rng::Rng::new(seed, Stream::Deal));
            assert_eq!(deal.len(), 2 * deck.most_pairs());
            assert_eq!(deck.misfit(&deal), None);
            assert!(always_clears(&deck, &deal));
        }
    }
}
