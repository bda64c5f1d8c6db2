parse-map-large = Este mapa tiene más de { $count } casillas, que es el límite. Usa uno de hasta 1000 × 1000.
parse-left-out =
    { $count ->
        [one] { $piece } no se pudo leer y se deja fuera.
       *[other] { $count } partes no se pudieron leer y se dejan fuera. La primera es { $piece }.
    }
parse-short-row = { $text } es más corta que las demás filas, y se completa con suelo.
parse-off-board = { $text } contiene { $piece }, que está fuera del tablero de { $board }. Usa casillas del tablero.

parse-board-infinite = Tablero infinito
parse-summary = { $board }, de { $from } a { $to }{ $blocked ->
    [0] {""}
    [one] , { $blocked } bloqueada
   *[other] , { $blocked } bloqueadas
}{ $dropped ->
    [0] {""}
    [one] {" "}({ $dropped } ya no cabe)
   *[other] {" "}({ $dropped } ya no caben)
}
parse-with-costs = { $summary }, costes de { $least } a { $most }
parse-with-piece = { $summary }, con { $piece }
parse-counted = Contar desde { $base }: { $summary }

card-title = ¿Es esto lo que quieres decir?
card-question = Pregunta
card-next = Pregunta { $number }
card-use = Usar esto
card-space = espacio
card-floor = Suelo
card-all = Todas
card-unlisted = y { $count } más
card-cost = Coste
card-board = Tablero
card-leaper = Pieza
card-other = otro
card-other-board = Otro tamaño
card-other-leaper = Otra pieza
card-order = Orden de un par
card-origin = Primer número
card-xy = x, y
card-rowcol = fila, columna
card-from = desde { $origin }
card-fill = Rangos
card-rectangle = Rectángulo
card-diagonal = Diagonal
card-filled = Rellenos
card-corners = Solo extremos
card-keep = Conservar lo que hay ahora en el tablero
card-costs = Leer los números como costes
role-start = Origen
role-target = Destino
role-wall = Muro
role-ignore = Omitir
