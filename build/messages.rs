//! Turns the English Fluent files into one typed function a message. `src/text` includes the result.
//!
//! A message that does not parse, is defined twice or misstates its variables fails the build. One
//! that nothing calls is dead code, which the lints refuse.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::{fs, io};

/// Where the messages are.
pub const FOLDER: &str = "assets/locales/en";

/// The source of every message's function.
pub fn generate() -> io::Result<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let mut source = String::new();
    for file in files {
        let failure = |cause: String| io::Error::other(format!("{}: {cause}", file.display()));
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            failure(format!("line {line}: {}", errors[0]))
        })?;
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                source += &function(message)
                    .map_err(|cause| failure(format!("{}: {cause}", message.id.name)))?;
            }
        }
    }
    Ok(source)
}

/// The variables of one message.
#[derive(Default)]
struct Variables<'a> {
    /// In the order of the function's parameters.
    names: Vec<&'a str>,
    used: BTreeSet<&'a str>,
    /// Those that choose a plural form.
    counts: BTreeSet<&'a str>,
}

impl<'a> Variables<'a> {
    fn index(&mut self, name: &'a str) -> usize {
        self.used.insert(name);
        if !self.names.contains(&name) {
            self.names.push(name);
        }
        self.names.iter().position(|&known| known == name).unwrap_or_default()
    }
}

/// The variables that a comment such as `# $name, $row` lists. They fix the order of the parameters,
/// so that rewording a sentence cannot swap two of them.
fn declared<'a>(message: &Message<&'a str>) -> Vec<&'a str> {
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    lines
        .filter(|line| line.starts_with('$'))
        .flat_map(|line| line.split(", "))
        .map(|name| name.trim_start_matches('$'))
        .collect()
}

fn function(message: &Message<&str>) -> Result<String, String> {
    let pattern = message.value.as_ref().ok_or("it has no value")?;
    let declared = declared(message);
    let mut variables = Variables { names: declared.clone(), ..Variables::default() };
    let parts = parts(pattern, &mut variables)?;
    if variables.names.len() > 1 && variables.names != declared {
        return Err("list all its variables in a comment above it, as `# $a, $b`".to_owned());
    }
    if let Some(unused) = declared.iter().find(|name| !variables.used.contains(*name)) {
        return Err(format!("${unused} is listed but not used"));
    }
    let mut parameters = String::new();
    let mut arguments = String::new();
    for name in &variables.names {
        let kind = if variables.counts.contains(name) { "usize" } else { "impl Into<Argument>" };
        let _ = write!(parameters, "r#{name}: {kind}, ");
        let _ = write!(arguments, "r#{name}.into(), ");
    }
    let key = message.id.name;
    Ok(format!(
        "/// The message `{key}`.\npub fn r#{}({parameters}) -> Message {{ \
         Message::new(&Template {{ key: {}, parts: {parts} }}, [{arguments}]) }}\n",
        key.replace('-', "_"),
        hash(key),
    ))
}

/// FNV-1a, so that the program need not carry the keys' text.
fn hash(key: &str) -> u32 {
    key.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn parts<'a>(pattern: &Pattern<&'a str>, variables: &mut Variables<'a>) -> Result<String, String> {
    let mut source = "&[".to_owned();
    for element in &pattern.elements {
        source += &match element {
            PatternElement::TextElement { value } => format!("Part::Text({value:?})"),
            PatternElement::Placeable { expression } => placeable(expression, variables)?,
        };
        source += ", ";
    }
    Ok(source + "]")
}

fn placeable<'a>(
    expression: &Expression<&'a str>,
    variables: &mut Variables<'a>,
) -> Result<String, String> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            let text = fluent_syntax::unicode::unescape_unicode_to_string(value);
            Ok(format!("Part::Text({text:?})"))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Ok(format!("Part::Argument({})", variables.index(id.name)))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let index = variables.index(id.name);
            let mut variants: Vec<_> = variants.iter().collect();
            variants.sort_by_key(|variant| variant.default);
            let mut choices = String::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                if key == "one" {
                    variables.counts.insert(id.name);
                }
                let _ = write!(choices, "({key:?}, {}), ", parts(&variant.value, variables)?);
            }
            Ok(format!("Part::Select({index}, &[{choices}])"))
        }
        _ => Err("only variables, strings and selections on a variable may be used".to_owned()),
    }
}
