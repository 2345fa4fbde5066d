//! The order of mixed right-to-left and left-to-right text on one line.
//!
//! This is the Unicode Bidirectional Algorithm (UAX #9) over whole characters, without the
//! embedding and override controls. Classes come from a few ranges, because the full tables would
//! add much to the browser's download.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Left,
    Right,
    ArabicLetter,
    Number,
    ArabicNumber,
    /// Plus and minus.
    Sign,
    /// What may stand between digits.
    Separator,
    /// What may stand next to a number, such as a percent sign.
    Unit,
    Neutral,
}

use Class::*;

const LEFT_ISOLATE: char = '\u{2066}';
const RIGHT_ISOLATE: char = '\u{2067}';
const ANY_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
/// Isolates that are nested deeper are ignored.
const DEEPEST: u8 = 32;

/// Characters that face the other way in right-to-left text. The first three pairs are brackets.
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

fn class(character: char) -> Class {
    match character {
        '0'..='9' | '²' | '³' | '¹' | '\u{6f0}'..='\u{6f9}' | '０'..='９' => Number,
        '\u{660}'..='\u{669}' | '\u{66b}' | '\u{66c}' => ArabicNumber,
        '+' | '-' | '−' => Sign,
        ',' | '.' | '/' | ':' | '\u{a0}' | '\u{60c}' | '\u{202f}' => Separator,
        '#'..='%' | '¢'..='¥' | '°' | '±' | '\u{66a}' | '\u{20a0}'..='\u{20cf}' => Unit,
        '\u{600}'..='\u{7bf}'
        | '\u{860}'..='\u{8ff}'
        | '\u{fb50}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}' => ArabicLetter,
        '\u{590}'..='\u{85f}'
        | '\u{200f}'
        | '\u{fb1d}'..='\u{fb4f}'
        | '\u{10800}'..='\u{10fff}'
        | '\u{1e800}'..='\u{1efff}' => Right,
        '\u{900}'..='\u{1fff}' | '\u{200e}' => Left,
        _ if character.is_alphabetic() => Left,
        _ => Neutral,
    }
}

/// Whether `character` reads from right to left, if it has a direction of its own.
pub fn direction(character: char) -> Option<bool> {
    match class(character) {
        Left => Some(false),
        Right | ArabicLetter => Some(true),
        _ => None,
    }
}

/// Whether the first letter of `text` reads from right to left, if it has a letter.
pub fn starts_right_to_left(text: &str) -> Option<bool> {
    text.chars().find_map(direction)
}

/// Whether a sentence reads from right to left, given whether the `interface` around it does. It
/// follows the interface, unless all its letters outside isolates go the other way.
pub fn is_mainly_right_to_left(text: &str, interface: bool) -> bool {
    if !interface && text.is_ascii() {
        return false;
    }
    let characters: Vec<char> = text.chars().collect();
    let outer = outermost(&characters);
    let has = |wanted| outer.iter().any(|&at| direction(characters[at]) == Some(wanted));
    if has(true) == has(false) {
        // A number keeps its sign on its left.
        interface && (has(true) || !text.starts_with(['+', '-', '−']))
    } else {
        has(true)
    }
}

/// `character` as right-to-left text shows it.
pub fn mirrored(character: char) -> char {
    let both_ways = MIRRORED.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
    both_ways.into_iter().find(|&(from, _)| from == character).map_or(character, |(_, to)| to)
}

/// The level of each whole character, given by its first code point. An odd one reads from right to left.
pub fn levels(characters: &[char], is_right_to_left: bool) -> Vec<u8> {
    let mut levels = vec![0; characters.len()];
    resolve(characters, is_right_to_left.into(), &mut levels);
    levels
}

/// Puts `items`, which are in reading order, in order from left to right.
pub fn reorder<T>(items: &mut [T], level: impl Fn(&T) -> u8) {
    for least in (1..=items.iter().map(&level).max().unwrap_or(0)).rev() {
        items.split_mut(|item| level(item) < least).for_each(<[T]>::reverse);
    }
}

/// The places of the characters that are in no isolate.
fn outermost(characters: &[char]) -> Vec<usize> {
    let mut depth = 0_usize;
    let is_outside = |&index: &usize| {
        depth = depth.saturating_sub((characters[index] == END_ISOLATE).into());
        let is_outside = depth == 0;
        depth += usize::from((LEFT_ISOLATE..=ANY_ISOLATE).contains(&characters[index]));
        is_outside
    };
    (0..characters.len()).filter(is_outside).collect()
}

fn resolve(characters: &[char], base: u8, levels: &mut [u8]) {
    let places = outermost(characters);
    let outer: Vec<char> = places.iter().map(|&place| characters[place]).collect();
    let side = if base % 2 == 1 { Right } else { Left };
    let mut classes: Vec<Class> = outer.iter().map(|&character| class(character)).collect();
    resolve_numbers(&mut classes, side);
    resolve_brackets(&outer, &mut classes, side);
    resolve_neutrals(&mut classes, side);
    levels.fill(base);
    for (index, &place) in places.iter().enumerate() {
        levels[place] += match classes[index] {
            class if class == side => 0,
            Number | ArabicNumber if side == Left => 2,
            _ => 1,
        };
        let inside = place + 1..places.get(index + 1).copied().unwrap_or(characters.len());
        if !inside.is_empty() && base < DEEPEST {
            let isolated = &characters[inside.clone()];
            let first = || outermost(isolated).into_iter().find_map(|at| direction(isolated[at]));
            let is_right_to_left = outer[index] == RIGHT_ISOLATE
                || (outer[index] == ANY_ISOLATE && first() == Some(true));
            let level = if is_right_to_left { (base + 1) | 1 } else { (base + 2) & !1 };
            resolve(isolated, level, &mut levels[inside]);
        }
    }
}

/// Rules W2 to W7: a number takes in its signs and separators, and follows the letter before it.
fn resolve_numbers(classes: &mut [Class], side: Class) {
    let after_letter = |classes: &mut [Class], letter: Class, number: Class| {
        let mut last = side;
        for class in classes {
            match *class {
                Left | Right | ArabicLetter => last = *class,
                Number if last == letter => *class = number,
                _ => {}
            }
        }
    };
    after_letter(classes, ArabicLetter, ArabicNumber);
    for index in 2..classes.len() {
        if let [Number, Sign | Separator, Number] | [ArabicNumber, Separator, ArabicNumber] =
            classes[index - 2..=index]
        {
            classes[index - 1] = classes[index];
        }
    }
    for stretch in classes.split_mut(|class| !matches!(class, Number | Unit)) {
        if stretch.contains(&Number) {
            stretch.fill(Number);
        }
    }
    after_letter(classes, Left, Left);
    for class in classes {
        match class {
            ArabicLetter => *class = Right,
            Sign | Separator | Unit => *class = Neutral,
            _ => {}
        }
    }
}

/// The side to which a character draws its neutral neighbours.
fn pull(class: &Class) -> Option<Class> {
    match class {
        Neutral => None,
        Left => Some(Left),
        _ => Some(Right),
    }
}

/// Rule N0: both brackets of a pair go the same way.
fn resolve_brackets(characters: &[char], classes: &mut [Class], side: Class) {
    let mut closings = vec![None; characters.len()];
    let mut open: Vec<usize> = Vec::new();
    for (index, &character) in characters.iter().enumerate() {
        if MIRRORED[..3].iter().any(|pair| pair[0] == character) {
            open.push(index);
        } else if let Some(depth) =
            open.iter().rposition(|&at| mirrored(characters[at]) == character)
        {
            closings[open[depth]] = Some(index);
            open.truncate(depth);
        }
    }
    for (opening, closing) in closings.into_iter().enumerate() {
        let Some(closing) = closing else { continue };
        let mut inside = classes[opening..closing].iter().filter_map(pull).peekable();
        if inside.peek().is_some() {
            let before = classes[..opening].iter().rev().find_map(pull).unwrap_or(side);
            let class = if inside.any(|class| class == side) { side } else { before };
            (classes[opening], classes[closing]) = (class, class);
        }
    }
}

/// Rules N1 and N2: spaces and punctuation go with their neighbours if those agree, or else with the line.
fn resolve_neutrals(classes: &mut [Class], side: Class) {
    let (mut before, mut start) = (side, 0);
    for index in 0..=classes.len() {
        if let Some(after) = classes.get(index).map_or(Some(side), pull) {
            classes[start..index].fill(if before == after { after } else { side });
            (before, start) = (after, index + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Rng, Stream};
    use unicode_bidi::{Level, ParagraphBidiInfo};

    #[test]
    fn the_order_is_that_of_the_full_algorithm() {
        let plain = "ab Я花क بحאב  157٣۴+-−,.:/،%$°!؟…“×😀()[]<«\u{200e}\u{200f}";
        let mut rng = Rng::new(1, Stream::Ids);
        for round in 0..20_000 {
            let isolates =
                if round % 2 == 0 { "" } else { "\u{2066}\u{2067}\u{2068}\u{2069}\u{2069}" };
            let alphabet: Vec<char> = plain.chars().chain(isolates.chars()).collect();
            let mut pick = |count: usize| rng.next_u64() as usize % count;
            let characters: Vec<char> =
                (0..=pick(14)).map(|_| alphabet[pick(alphabet.len())]).collect();
            let (text, base) = (String::from_iter(&characters), pick(2) as u8);
            let reference = ParagraphBidiInfo::new(&text, Some(Level::from(base)));
            let expected: Vec<Level> =
                text.char_indices().map(|(start, _)| reference.levels[start]).collect();
            let levels = levels(&characters, base == 1);
            let mut order: Vec<usize> = (0..characters.len()).collect();
            reorder(&mut order, |&index| levels[index]);
            assert_eq!(order, ParagraphBidiInfo::reorder_visual(&expected), "{text:?} at {base}");
        }
    }

    #[test]
    fn a_sentence_follows_the_interface_and_a_lone_name_its_own_script() {
        let both = |text| [false, true].map(|interface| is_mainly_right_to_left(text, interface));
        assert_eq!(both("أحمد wins!"), [false, true]);
        assert_eq!(both("أحمد 2"), [true, true]);
        assert_eq!(both("Zoë!"), [false, false]);
        assert_eq!(both("2 – 1"), [false, true]);
        assert_eq!(both("\u{2068}Zoë\u{2069}: 3"), [false, true]);
        assert_eq!(both("+12"), [false, false]);
    }
}
