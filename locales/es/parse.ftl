parse-use-square = Usa dos números enteros, como "5, 5", o una casilla de ajedrez, como "e4".
parse-use-blocked = Usa una lista de hasta 1.000.000 casillas, como "2,1 1,2".
parse-use-costs = Usa casillas con costes enteros de 0 a 9999, como "2,1,5 3,1,5" o "c2:d4=5".
parse-use-board = Usa un ancho y un alto, como "8x8", con 1 a 16.777.216 casillas en total, o "infinite".
parse-use-leaper = Usa dos tramos de 0 a 100, no ambos 0, como "1, 3", o uno de knight, camel, zebra, giraffe, walker.
parse-use-switch = Usa true o false.
parse-use-area = Usa dos esquinas, como "-2,-2 6,6" o "a1 d4".

parse-line = { $row }, en la línea { $line },
parse-too-long = { $text } supera el límite de { $count } caracteres. { $advice }
parse-unknown = { $text } contiene { $piece }, que no se entiende. { $advice }
parse-sign = { $text } contiene un { $piece } que podría ser un signo o un separador. { $advice }
parse-not-whole = { $text } contiene { $piece }, que no es un número entero simple. { $advice }
parse-thousands = { $text } parece tener un separador de miles, que también separa x de y. { $advice }
parse-too-large = { $text } contiene { $piece }, que supera el límite de ±1.000.000.000. { $advice }
parse-not-name = { $text } contiene { $piece }, que no es ni un número ni una casilla de ajedrez. { $advice }
parse-label-or-name = { $text } contiene { $piece }, que podría ser una casilla o una etiqueta de lo que sigue. Quítalo, o une ambas con "->" o una coma.
parse-dangling = { $text } contiene { $piece } sin el valor que debería seguirle. { $advice }
parse-twice = { $text } contiene { $piece }, que repite algo ya indicado. Quita uno de los dos.
parse-lone-number = { $text } tiene { $piece } suelto, y una casilla necesita dos números. { $advice }
parse-axis-twice = { $text } da dos veces la misma coordenada, en { $piece }. { $advice }
parse-no-wall = { $text } dice que { $piece } no es un muro. Quita la fila.
parse-no-cost = { $text } no da un coste a { $piece }. { $advice }
parse-no-value = { $text } no da ningún valor. { $advice }
parse-unlabelled = { $text } contiene { $piece }, cuyo orden no está claro. Etiqueta cada número, o empieza con un encabezado como "x, y".
parse-not-pairs = { $text } tiene números que no forman parejas. Pon cada casilla entre paréntesis.
parse-row = { $text } no es una fila de dos números enteros. Da a cada casilla sus dos números, o quita la línea.
parse-many-squares = { $count ->
    [0] { $text } no nombra ninguna casilla. { $advice }
    [one] { $text } nombra { $count } casilla. { $advice }
   *[other] { $text } nombra { $count } casillas. { $advice }
}
parse-which-end = { $text } no dice qué casilla es el destino. Escríbelo como "a1 -> h8".
parse-range = { $text } contiene { $piece }, que no es un rango claro. Escribe una línea como "d1-d8" y un rectángulo como "c3:e5".
parse-diagonal = { $text } contiene { $piece }, que podría ser una diagonal o un rectángulo. Enumera las casillas de la diagonal, o escribe el rectángulo como "c3:e5".
parse-too-many = { $text } bloquea más casillas que el límite de { $count }. Bloquea menos.
parse-not-switch = { $text } no es ni activado ni desactivado. { $advice }

parse-use-object = Usa { "{" } algorithm, to { "}" }.
parse-use-option = Usa algorithm, to, from, leaper, board, blocked, window, memo, estimate.
parse-not-object = { $value } no es un objeto. { $advice }
parse-not-option = { $value } no es una opción. { $advice }
parse-not-boolean = { $value } no es un booleano. { $advice }
parse-not-list = { $value } no es una lista. { $advice }
parse-not-pair = { $value } no es un par de números enteros. { $advice }
parse-pair-too-large = { $value } supera el límite de ±1.000.000.000. { $advice }
parse-list-too-long = { $value } supera el límite. { $advice }
parse-no-target = falta el destino. { parse-use-square }
parse-start-twice = el origen se da dos veces, como { $first } y como { $second }. Usa solo uno.
