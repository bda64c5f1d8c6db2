ask-next = ¿Qué casilla sale ahora de la cola?
ask-front = ¿Qué casilla sale ahora de la cola? La más antigua vino de { $parent }, cuyos movimientos van en sentido { $clockwise ->
    [on] horario
   *[off] antihorario
} desde las { $hour } en punto.
ask-best = ¿Cuál de estas sale ahora de la cola de prioridad? Cada una muestra sus movimientos + su estimación. En un empate gana la menor estimación.
ask-nearest = ¿Cuál de estas sale ahora de la cola de prioridad? Cada una muestra su estimación de los movimientos que faltan.
choice-estimate = ≈{ $estimate }
choice-sum = { $moves }+{ $estimate }
choice-estimated = { $square } · { $sum }
because-front = { $front } es la que más ha esperado, así que está al frente.
because-lowest = { $front } tiene el total menor, { $best }.
because-nearest = { $front } tiene la estimación menor, { $best }.
slip-farther = Esa parece más lejana; la búsqueda voraz toma la estimación menor: { $front }, con { $best }.
slip-higher = Esa suma { $total }; una cola de prioridad atiende a la menor, { $front }, con { $best }.
slip-tie = Esa empata con { $front }; en un empate gana la menor estimación.
slip-rear = Esa casilla está al final; una cola atiende primero a su frente, que es { $front }.
slip-behind = Esa casilla entró después; una cola atiende primero a su frente, que es { $front }.
slip-has-left = Esa casilla ya ha salido de la cola; la siguiente es { $front }.
slip-not-waiting = Esa casilla aún no se ha descubierto; la siguiente es { $front }.
choice-empty = Ninguna: la cola está vacía
slip-not-empty = Una búsqueda empieza con el origen en la cola.
stray-not-offered = { $square } no es una de las casillas marcadas.
stray-has-left = { $square } ya ha salido de la cola.
stray-not-waiting = { $square } no está en la cola.
stray-not-a-move = { $square } no está a un movimiento de { $current }.

ask-adds = { $square } prueba sus movimientos. Marca todas las casillas que añade.
because-adds = { $count ->
    [one] { $current } añade { $count } casilla.
   *[other] { $current } añade { $count } casillas.
}
slip-missed = Te faltó marcar { $squares }: toda casilla nueva se añade, lleve adonde lleve.
slip-missed-shorter = Te faltó marcar { $squares }: una casilla vuelve a entrar cuando la alcanza un camino más corto.
slip-no-shorter = { $count ->
    [one] { $squares } ya tiene un camino al menos igual de corto, así que se descarta.
   *[other] { $squares } ya tienen caminos al menos igual de cortos, así que se descartan.
}
slip-taken = { $count ->
    [one] { $squares } ya ha salido de la cola, y ninguna casilla sale dos veces.
   *[other] { $squares } ya han salido de la cola, y ninguna casilla sale dos veces.
}
slip-itself = La pieza está en { $squares }, y ningún movimiento se queda en el sitio.
slip-seen = { $count ->
    [one] { $squares } ya estaba vista; una casilla cuenta como vista desde que entra.
   *[other] { $squares } ya estaban vistas; una casilla cuenta como vista desde que entra.
}
slip-barred = { $count ->
    [one] { $squares } está { $verdict }, así que se descarta.
   *[other] { $squares } están { $verdict }, así que se descartan.
}
ask-push = { $square } está en la cima de la pila. ¿Qué casilla apila, si apila alguna? Sus movimientos van en sentido { $clockwise ->
    [on] horario
   *[off] antihorario
} desde las { $hour } en punto.
choice-pop = Ninguna: se desapila
because-push = { $square } es la primera casilla nueva entre sus movimientos.
because-pop = { $square } no puede ir a ninguna casilla nueva, así que se desapila.
slip-later-move = { $squares } es nueva, pero un movimiento anterior también encuentra una casilla nueva.
slip-no-dead-end = Una casilla solo se desapila cuando ninguno de sus movimientos es nuevo.

ask-side = { $forward ->
    [one] La frontera del origen tiene { $forward } casilla y la del destino, { $backward }.
   *[other] La frontera del origen tiene { $forward } casillas y la del destino, { $backward }.
} { $midway ->
   *[none] ¿A qué lado le toca? En un empate va el origen.
    [start] El lado del origen va por la mitad de un nivel. ¿A qué lado le toca?
    [target] El lado del destino va por la mitad de un nivel. ¿A qué lado le toca?
}
choice-side = { $side ->
   *[start] Al del origen
    [target] Al del destino
}
because-side = { $side ->
   *[start] Le toca al lado del origen: { $why }.
    [target] Le toca al lado del destino: { $why }.
}
ask-total = { $square } está a distancia { $ours } { $side ->
   *[start] del origen. Su siguiente movimiento cae en { $landing }, que está a { $theirs } del destino.
    [target] del destino. Su siguiente movimiento cae en { $landing }, que está a { $theirs } del origen.
} ¿Cuántos movimientos tiene el camino entero?
because-total = El camino tiene { $ours } + 1 + { $theirs } = { $total }.
slip-no-link = Así falta el movimiento que une los dos lados.
slip-squares = Eso cuenta casillas; un camino tiene un movimiento menos que casillas.
slip-one-side = Eso es solo la parte de uno de los lados.
slip-twice = Cada movimiento cuenta una vez, en un lado o en el otro.

ask-kind = La siguiente llamada es { $square }. ¿Es un caso base, está en la tabla memo o es trabajo nuevo?
choice-base = Caso base
choice-memo = En la tabla memo
choice-new = Trabajo nuevo
because-base = { $square } es un caso base: devuelve { $moves } de inmediato.
because-memo = { $square } ya retornó antes, así que la tabla memo da { $moves }.
because-new = { $square } es trabajo nuevo: hace dos llamadas propias.
slip-not-base = Solo el origen y las casillas que lo tocan son casos base.
slip-memo-off = La memoización está desactivada.
slip-base-first = Los casos base se comprueban antes y nunca entran en la tabla memo.
slip-not-returned = La tabla memo solo guarda llamadas que ya han retornado.
slip-known = Una llamada solo hace otras si no se conoce su respuesta.
ask-value = Las dos llamadas de { $square } devolvieron { $first } y { $second }. ¿Qué devuelve ella?
because-value = Devuelve 1 + min({ $first }, { $second }) = { $value }.
slip-no-move = Así olvidas el movimiento que lleva a la respuesta menor.
slip-larger = Así tomas la respuesta mayor; un camino mínimo toma la menor.
slip-both = Así sumas ambas respuestas, pero el caballo solo sigue uno de los dos caminos.
slip-two-moves = Solo un movimiento separa una llamada de sus llamadas internas.

## The formula's bounds

ask-bound = Aquí x = { $x } e y = { $y }. { $line ->
   *[axis] Un salto avanza como mucho 2 en un eje. ¿Cuántos movimientos exige eso, como mínimo?
    [sum] Un salto avanza como mucho 3 en x + y. ¿Cuál es ahora la mejor cota?
    [parity] Cada salto cambia de color. ¿Cuál es ahora la mejor cota?
}
slip-too-low = Con tan pocos movimientos no se puede llegar.
slip-too-high = Eso es más de lo que demuestra esta línea.

review-no-route = Correcto, no hay camino: { $why }.
review-best = { $played ->
    [one] Has hecho { $played } movimiento, y no hay camino más corto.
   *[other] Has hecho { $played } movimientos, y no hay camino más corto.
}
review-longer = Has hecho { $played } movimientos; el mínimo es { $fewest }.
review-route = { $fewest ->
    [one] Sí hay camino, y es de { $fewest } movimiento.
   *[other] Sí hay camino, y es de { $fewest } movimientos.
}
review-wrong-claim = { $fewest ->
    [one] Has dicho que no hay camino, pero hay uno de { $fewest } movimiento.
   *[other] Has dicho que no hay camino, pero hay uno de { $fewest } movimientos.
}
review-slip = El movimiento { $number }, de { $from } a { $to }, fue el primero en perder terreno.
