//! Turns a Fluent pattern into a pack's, and notes what it is made of.

use super::{pack, plural};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use std::collections::BTreeSet;

/// A message's value.
#[derive(Clone, Default)]
pub struct Pattern {
    /// As a pack holds it.
    pub packed: String,
    /// Its text alone, with a space for everything else.
    pub text: String,
    /// The variables that it shows or selects by.
    pub variables: BTreeSet<String>,
    /// The variables that it shows.
    pub shown: BTreeSet<String>,
    /// Its selections, the nested ones too.
    pub selections: Vec<Selection>,
}

/// A choice between patterns.
#[derive(Clone)]
pub struct Selection {
    /// What selects.
    pub variable: String,
    /// The choices' names. The default is the last.
    pub names: Vec<String>,
}

impl Selection {
    /// Whether one of its choices is a plural form besides `other`.
    pub fn is_plural(&self) -> bool {
        self.names.iter().any(|name| name != "other" && plural::FORMS.contains(&name.as_str()))
    }
}

impl Pattern {
    /// Reads `source`. A variable's place is that in `order`, to which unknown ones are added.
    pub fn new(source: &ast::Pattern<String>, order: &mut Vec<String>) -> Result<Self, String> {
        let mut pattern = Self::default();
        pattern.add(source, order)?;
        Ok(pattern)
    }

    /// Whether `variable` picks a plural form.
    pub fn counts(&self, variable: &str) -> bool {
        self.selections.iter().any(|one| one.variable == variable && one.is_plural())
    }

    fn add(
        &mut self,
        source: &ast::Pattern<String>,
        order: &mut Vec<String>,
    ) -> Result<(), String> {
        for element in &source.elements {
            match element {
                PatternElement::TextElement { value } => self.add_text(value)?,
                PatternElement::Placeable { expression } => {
                    self.add_placeable(expression, order)?
                }
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) -> Result<(), String> {
        if text.contains(|character: char| character.is_control() && character != '\n') {
            return Err("it has a control character".to_owned());
        }
        self.packed += text;
        self.text += text;
        Ok(())
    }

    fn add_placeable(
        &mut self,
        expression: &Expression<String>,
        order: &mut Vec<String>,
    ) -> Result<(), String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.add_text(&fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name.clone());
                self.add_variable(pack::ARGUMENT, &id.name, order)
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.add_variable(pack::SELECT, &id.name, order)?;
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let mut names = Vec::new();
                for variant in variants {
                    let (VariantKey::Identifier { name }
                    | VariantKey::NumberLiteral { value: name }) = &variant.key;
                    if names.contains(name) {
                        return Err(format!("it has [{name}] twice"));
                    }
                    self.packed += &format!("{}{name}{}", pack::CHOICE, pack::THEN);
                    self.add(&variant.value, order)?;
                    self.text.push(' ');
                    names.push(name.clone());
                }
                self.packed.push(pack::END);
                self.selections.push(Selection { variable: id.name.clone(), names });
                Ok(())
            }
            _ => Err("only variables, strings and selections on a variable may be used".to_owned()),
        }
    }

    fn add_variable(
        &mut self,
        mark: char,
        name: &str,
        order: &mut Vec<String>,
    ) -> Result<(), String> {
        let place = order.iter().position(|known| known == name).unwrap_or_else(|| {
            order.push(name.to_owned());
            order.len() - 1
        });
        let digit = char::from_digit(place as u32, 10).ok_or("it has over ten variables")?;
        self.packed.extend([mark, digit]);
        self.text.push(' ');
        self.variables.insert(name.to_owned());
        Ok(())
    }
}
