//! Whether a translated message can stand in for the English.

use super::pattern::{Pattern, Selection};
use super::{Original, plural};

/// A form that no count up to this takes may be left out, as French may leave out that of millions.
const LARGEST_COUNT: u64 = 1000;

/// The plural form of each count, or `None` if the rules cannot be read.
pub fn forms_of_counts(rules: &str) -> Option<Vec<&str>> {
    (0..=LARGEST_COUNT).map(|count| plural::form(rules, count)).collect()
}

/// The first thing that is wrong with `pattern`. `forms` is from [`forms_of_counts`].
pub fn check(pattern: &Pattern, original: &Original, forms: &[&str]) -> Result<(), String> {
    let english = &original.pattern;
    if let Some(name) = pattern.variables.difference(&english.variables).next() {
        return Err(format!("the English has no ${name}"));
    }
    // A count that only picks a form is of no use to a language with one form.
    let has_one_form = forms.iter().all(|&form| form == "other");
    let is_needed = |name: &&String| english.shown.contains(*name) || !english.counts(name);
    if let Some(name) = english.variables.difference(&pattern.variables).find(is_needed) {
        return Err(format!("it lacks ${name}"));
    }
    for selection in &english.selections {
        let variable = &selection.variable;
        let is_made = pattern.selections.iter().any(|own| own.variable == *variable);
        let is_optional = if selection.is_plural() { has_one_form } else { is_numeric(selection) };
        if !is_made && !is_optional {
            return Err(format!("it must select by ${variable}, as the English does"));
        }
    }
    for selection in &pattern.selections {
        let by_name = |one: &&Selection| one.variable == selection.variable && !one.is_plural();
        match english.selections.iter().find(by_name) {
            Some(model) if !selection.is_plural() => check_names(selection, english, model)?,
            _ => check_plural(selection, forms)?,
        }
    }
    match typed_words(&english.text).find(|typed| !pattern.text.contains(typed)) {
        Some(typed) => Err(format!("it must keep {typed}, which is typed")),
        None => Ok(()),
    }
}

fn is_numeric(selection: &Selection) -> bool {
    selection.names.iter().all(|name| name.parse::<u64>().is_ok())
}

/// `model` is the first of the selections that `english` makes by the same variable.
fn check_names(selection: &Selection, english: &Pattern, model: &Selection) -> Result<(), String> {
    let variable = &selection.variable;
    let is_same = |other: &Selection| {
        other.variable == *variable
            && other.names.last() == selection.names.last()
            && other.names.len() == selection.names.len()
            && other.names.iter().all(|name| selection.names.contains(name))
    };
    if english.selections.iter().any(is_same) {
        return Ok(());
    }
    let lacking = model.names.iter().find(|name| !selection.names.contains(name));
    let extra = selection.names.iter().find(|name| !model.names.contains(name));
    Err(match (lacking, extra) {
        (Some(name), _) => format!("${variable} lacks [{name}]"),
        (_, Some(name)) => format!("${variable} is never [{name}]"),
        _ => format!("the * of ${variable} must be where the English has it"),
    })
}

fn check_plural(selection: &Selection, forms: &[&str]) -> Result<(), String> {
    let Selection { variable, names } = selection;
    // This says that one wording fits every count.
    if names == &["other"] {
        return Ok(());
    }
    let is_known = |name: &str| {
        name.parse::<u64>().is_ok() || ["many", "other"].contains(&name) || forms.contains(&name)
    };
    if let Some(name) = names.iter().find(|name| !is_known(name)) {
        return Err(format!("[{name}] is not a plural form of this language"));
    }
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    let mut counts = forms.iter().enumerate();
    match counts.find(|&(count, form)| !has(form) && !has(&count.to_string())) {
        Some((count, form)) => Err(format!("${variable} lacks [{form}], the form of {count}")),
        None => Ok(()),
    }
}

/// The flags, and whatever is between backticks.
fn typed_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character: char| !character.is_alphanumeric() && character != '-');
    let flags = words.filter(|word| word.len() > 2 && word.starts_with("--"));
    flags.chain(text.split('`').skip(1).step_by(2).map(str::trim))
}
