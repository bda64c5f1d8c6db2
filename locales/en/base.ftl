# What holds other messages together.

verbatim = { $value }
list-pair = { $first }, { $second }
sentence-pair = { $first } { $second }

locale-bad-tag = addLocale: the tag is not a language tag. Use one such as "es" or "pt-BR".
locale-bad-text = addLocale: the messages are not text. Use the text of a Fluent file.
