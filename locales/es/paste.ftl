parse-size-differs = { $text } da el tamaño { $piece }, pero el tablero dibujado tiene otro. Comprueba si falta una fila o una columna.
parse-ragged = { $count ->
    [one] { $text } no tiene { $count } casilla, como la primera fila. Haz todas las filas igual de largas.
   *[other] { $text } no tiene { $count } casillas, como la primera fila. Haz todas las filas igual de largas.
}
parse-many-symbols = { $text } es un mapa con más de { $count } símbolos. Usa . para libre, # para bloqueada, S para el origen y T para el destino.
parse-fen = { $text } contiene { $piece }, que no es una fila FEN de 8 casillas. Vuelve a copiar la posición.
parse-fen-ranks = { $text } es un FEN de { $count } filas, y un tablero de ajedrez tiene 8. Vuelve a copiar la posición.
parse-off-board = { $text } contiene { $piece }, que está fuera del tablero de { $board }. Usa casillas del tablero.
parse-off-board-from-1 = { $text } contiene { $piece }, que está fuera del tablero de { $board }, donde se cuenta desde 0. Si cuentas desde 1, añade "1-based".
parse-off-chessboard = { $text } contiene { $piece }, que está fuera del tablero de { $board } de la notación de ajedrez. Da primero un tamaño al tablero, o usa números.
parse-needs-start = { $text } no da un origen, y el actual no es una casilla libre de su tablero de { $board }. Añade uno, como "from a1".
parse-needs-target = { $text } no da un destino, y el actual no es una casilla libre de su tablero de { $board }. Añade uno, como "to b3".
parse-many-readings = { $text } se puede leer de más de { $count } maneras. Pega un solo problema, con un solo origen.

parse-ask-base = ¿Estas casillas se cuentan desde 0 o desde 1?
parse-ask-size = ¿El tamaño da primero el ancho o las filas?
parse-ask-knight = ¿Qué caballo sale?
parse-ask-diagonal = ¿El rango es un rectángulo o una diagonal?
parse-ask-walls = Este problema no tiene casillas bloqueadas. ¿Se mantienen las actuales?
parse-ask-chessboard = La notación de ajedrez supone un tablero de 8×8, pero el origen o el destino actual no cabe en él. ¿Qué tablero quieres?
parse-ask-board = ¿De qué tablero se trata?
parse-ask-piece = ¿Qué pieza recorre este mapa?

parse-board = { $size }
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
parse-with-piece = { $summary }, con { $piece }
parse-counted = Contar desde { $base }: { $summary }

card-title = ¿Es esto lo que quieres decir?
card-question = Pregunta
card-next = Pregunta { $number }
card-use = Usar esto
card-space = espacio
card-floor = Suelo
role-start = Origen
role-target = Destino
role-wall = Muro
role-piece = Pieza
role-size = Tamaño
role-ignore = Omitir
