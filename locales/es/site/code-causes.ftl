code-cause-state = { $target } sale bien cuando es la primera llamada. Por tanto, algo se conserva de una llamada a otra, como una variable global o un argumento por defecto.
code-cause-start = Solo ocurre cuando el caballo ya está en el destino antes de moverse.
code-cause-above = Fuera del origen, todas las respuestas se pasan exactamente en { $gap }.
code-cause-below = Fuera del origen, todas las respuestas se quedan cortas exactamente en { $gap }.
code-cause-negative = { $verdict ->
    [slow] Solo es lento donde x o y es negativo.
    [error] Solo lanza errores donde x o y es negativo.
   *[wrong] Solo se equivoca donde x o y es negativo.
} El tablero es simétrico, así que |x| e |y| dan la misma respuesta.
code-cause-quadrant = Todo camino mínimo a { $target } sale del cuadrante. Tu respuesta, { $moves }, es la mejor que no sale de él.
code-cause-base = { $reach ->
    [far] Lejos del origen, cada respuesta tuya se deduce de dos más cercanas, como en la recursión habitual. Así que el valor erróneo de { $square } se propaga: revisa los casos base.
   *[near] Solo se equivoca junto al origen, donde una recursión tiene sus casos base. Revisa el valor de { $square }.
}
code-waste = { $kind ->
    [called] El mismo trabajo se repite una y otra vez: solo { $square } se llama { $count } veces.
   *[other] El mismo trabajo se repite una y otra vez: solo { $square } aparece { $count } veces.
}
code-cause-nothing = Tu función no devuelve ni imprime una respuesta en ningún caso.
code-cause-no-route = Solo ocurre donde no se puede llegar al destino. Ahí la cola se vacía y la respuesta es −1.
code-cause-backwards = Todos los caminos son mínimos, pero van del destino al origen. Inviértelos.
code-cause-short = A todos los caminos les falta el último movimiento: no incluyen el destino.
code-cause-quadrant-or-base = Tus respuestas son justo las de un caballo que no puede salir del cuadrante, como hace todo camino mínimo a { $target }. Una búsqueda debe dejar un margen; una recursión necesita ahí un caso base.
code-cause-exception = Solo se equivoca en las pocas casillas junto al origen que exigen un rodeo, como { $target }. Una fórmula o una recursión necesita un caso especial para ellas.
code-cause-flat = Ninguna respuesta pasa de { $most }, por lejos que esté el destino. ¿Se cuenta cada movimiento?
code-cause-gives-up = Siempre que se equivoca, tu código no encuentra camino, aunque lo hay.
code-cause-off = Todas tus respuestas son las de un caballo que puede salirse del tablero. Revisa la comprobación de los bordes.
code-cause-edge = Todas tus respuestas son las de un caballo que no puede caer en una fila o columna del borde. Revisa la comprobación de los bordes.
code-cause-origin = Todas tus respuestas son las de un tablero desplazado una casilla. ¿Tu código cuenta desde 0 o desde 1?
code-cause-swapped = Todas tus respuestas son las de un tablero con el ancho y el alto intercambiados.
code-cause-fixed-size = Todas tus respuestas son las de un tablero de 8×8, sea cual sea el tamaño dado.
code-cause-jump = Todas tus respuestas son las de un caballo al que le falta el salto { $jump }. El caballo tiene ocho.
code-cause-two-jumps = Todas tus respuestas son las de un caballo al que le faltan los saltos { $jump } y { $other }. El caballo tiene ocho.
code-cause-typo = Todas tus respuestas son las de una pieza que tiene el salto { $jump } en lugar de uno de los del caballo.
code-cause-some-jump = Todas tus respuestas son las de un caballo con un salto de menos o mal escrito. Comprueba que haya ocho distintos.

code-rule-illegal = Desde { $square } tu código encola { $to }, que no está a un salto de caballo.
code-rule-off = Tu código sigue buscando desde { $square }, que está fuera del tablero.
code-rule-order = Tu código saca { $square } mientras { $older }, más antigua y a menos movimientos, sigue esperando. La BFS saca la casilla más antigua, no la más nueva.
code-rule-passes-over = Tu código saca { $square } mientras { $older }, que está a menos movimientos, sigue esperando, y luego llega al destino dando un rodeo. Si una estimación ordena tu cola, nunca debe pasarse.
code-rule-jump = Tu código nunca da el salto { $jump }. Desde { $square } lleva a { $to }, en un camino mínimo.
code-rule-skip = Desde { $square } tu código no encola { $to }, aunque un camino mínimo pasa por ahí. Revisa qué le hace saltarse una casilla.
code-rule-twice = Tu código saca { $square } por segunda vez y vuelve a buscar desde ella. Marca cada casilla como visitada al encolarla.
code-rule-unnoticed = Tu código saca el destino, { $square }, y aun así no da respuesta. Revisa cómo reconoce el destino y qué devuelve.
code-rule-no-stop = Tu código saca el destino, { $square }, y sigue buscando. Revisa cómo reconoce el destino.
code-rule-early = Tu código se rinde tras { $square }, con { $count } aún en la cola.
code-rule-elsewhere = Tu código se detiene en { $square }, que no es el destino. Revisa cómo reconoce el destino.
code-rule-route = Tu búsqueda llega al destino a la profundidad correcta, { $moves }. Falla al reconstruir el camino.
code-rule-count = Tu búsqueda llega al destino a la profundidad correcta, { $moves }. Falla al contar los movimientos.
code-rule-stuck = Tu cola nunca avanza: la búsqueda no pasa de las vecinas del origen. ¿Llegas a sacar la casilla que examinas?
code-rule-dive = Tu código pasa a { $square } antes de haber estado en todas las casillas a un movimiento del origen. Va primero en profundidad, así que el primer camino que halla a una casilla no tiene por qué ser mínimo.
code-rule-keys = Tu código responde { $square } sin calcularla, después de haber calculado { $other }. Con las cifras juntas, ambas son «{ $key }»: pon un separador en la clave de la memoria.
