//! Plural rules, in the notation of the Unicode CLDR. The build script shares this file.

/// The names of the plural forms.
pub const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The form that `rules` give a whole number, or `None` if they cannot be read.
///
/// They are such as `one: i = 1 and v = 0; few: n % 10 = 2..4`, or just `other`.
pub fn form(rules: &str, number: u64) -> Option<&str> {
    let mut found = None;
    for rule in rules.split(';').map(str::trim).filter(|&rule| rule != "other") {
        let (name, condition) = rule.split_once(':')?;
        if !FORMS.contains(&name) {
            return None;
        }
        if holds(condition, number)? {
            found = found.or(Some(name));
        }
    }
    Some(found.unwrap_or("other"))
}

/// Every relation is read, so that a fault in any of them shows with any number.
fn holds(condition: &str, number: u64) -> Option<bool> {
    let mut any_holds = false;
    for alternative in condition.split(" or ") {
        let mut all_hold = true;
        for relation in alternative.split(" and ") {
            all_hold &= relation_holds(relation, number)?;
        }
        any_holds |= all_hold;
    }
    Some(any_holds)
}

fn relation_holds(relation: &str, number: u64) -> Option<bool> {
    let whole = |text: &str| text.trim().parse::<u64>().ok();
    let (left, ranges) = relation.split_once('=')?;
    let is_negated = left.ends_with('!');
    let mut terms = left.trim_end_matches('!').splitn(2, '%');
    let mut value = match terms.next()?.trim() {
        "n" | "i" => number,
        // These describe a fraction or an exponent.
        "v" | "w" | "f" | "t" | "c" | "e" => 0,
        _ => return None,
    };
    if let Some(modulus) = terms.next() {
        value = value.checked_rem(whole(modulus)?)?;
    }
    let mut is_within = false;
    for range in ranges.split(',') {
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        is_within |= (whole(low)?..=whole(high)?).contains(&value);
    }
    Some(is_within != is_negated)
}
