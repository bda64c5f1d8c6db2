### Spanish. Model-written, and awaiting review by native speakers.
### casilla, origen, destino, movimiento, cola, pila, frontera, ventana, memoización, tabla memo.

verbatim = { $value }
list-pair = { $first }, { $second }
sentence-pair = { $first } { $second }
locale-bad-tag = addLocale: la etiqueta no es de un idioma. Usa una como "es" o "pt-BR".
locale-bad-text = addLocale: los mensajes no son texto. Usa el texto de un archivo Fluent.
