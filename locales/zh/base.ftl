verbatim = { $value }
list-pair = { $first }、{ $second }
sentence-pair = { $first }{ $second }

locale-bad-tag = addLocale：这不是语言标签。请使用 "es" 或 "pt-BR" 这样的标签。
locale-bad-text = addLocale：消息不是文本。请传入 Fluent 文件的文本。
