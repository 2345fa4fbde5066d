### The language itself, and choosing one.

# What the language calls itself, as the list of languages shows it.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr
# The language's cardinal rules from the Unicode CLDR, with a semicolon between them. With one form, write: other
language-plurals = one: i = 1 and v = 0

# The title of the list of languages, and the name of the button that opens it.
language-title = Language
# The first line of that list.
language-of-system = Same as this device
# $name is a language's own name for itself, such as Deutsch.
language-loading = Loading { $name }…
language-not-loaded = { $name } could not be loaded. Check the connection, and try again.
help-lang = The language of the sentences [default: the system's in a terminal, English in a pipe]
# $codes is a list such as: en es pt
bad-language = the languages are { $codes }
