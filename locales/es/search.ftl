# With its article, so that no sentence needs the piece's gender.
piece = { $piece ->
    [knight] el caballo
    [camel] el camello
    [zebra] la cebra
    [giraffe] la jirafa
    [walker] el caminante
   *[other] el saltador { $legs }
}

algorithm-bfs = BFS
algorithm-bfs-short = BFS
algorithm-bfs-idea = búsqueda en anchura
algorithm-bfs-step = Un paso es sacar una casilla de la cola.
algorithm-bfs-time = O(d²)
algorithm-bfs-space = O(d²)
algorithm-bidirectional = BFS bidireccional
algorithm-bidirectional-short = Bidireccional
algorithm-bidirectional-idea = desde ambos extremos
algorithm-bidirectional-step = Un paso es expandir una casilla.
algorithm-bidirectional-time = O(d²)
algorithm-bidirectional-space = O(d²)
algorithm-dfs = { $memo ->
   *[on] DFS + memo
    [off] DFS sin memo
}
algorithm-dfs-short = DFS
algorithm-dfs-idea = desde el destino
algorithm-dfs-step = Un paso es una llamada o un retorno.
algorithm-dfs-time = O(d²); exponencial sin memoización
algorithm-dfs-space = O(d²); O(d) sin memoización
objection-dfs-piece = La recurrencia solo vale para el caballo en el tablero libre e infinito: sus dos movimientos y sus casos base no sirven para { $piece }.
objection-dfs-edges = La recurrencia solo vale para el caballo en el tablero libre e infinito: los bordes rompen la simetría en la que se apoya.
objection-dfs-blocked = La recurrencia solo vale para el caballo en el tablero libre e infinito: las casillas bloqueadas rompen la simetría en la que se apoya.
algorithm-stack = DFS con pila
algorithm-stack-short = Pila
algorithm-stack-idea = primero la más reciente
algorithm-stack-step = Un paso es apilar o desapilar una casilla.
algorithm-stack-time = O(n)
algorithm-stack-space = O(n)
algorithm-dijkstra = Dijkstra
algorithm-dijkstra-short = Dijkstra
algorithm-dijkstra-idea = coste uniforme: primero la más barata
algorithm-dijkstra-step = Un paso es sacar una casilla de la cola de prioridad.
algorithm-dijkstra-time = O(n log n)
algorithm-dijkstra-space = O(n)
algorithm-greedy = Voraz
algorithm-greedy-short = Voraz
algorithm-greedy-idea = la que parece más cerca
algorithm-greedy-step = Un paso es sacar una casilla de la cola de prioridad.
algorithm-greedy-time = O(n log n) en el peor caso
algorithm-greedy-space = O(n) en el peor caso
algorithm-astar = A*
algorithm-astar-short = A*
algorithm-astar-idea = primero la más prometedora
algorithm-astar-step = Un paso es sacar una casilla de la cola de prioridad.
algorithm-astar-time = O(n log n) en el peor caso
algorithm-astar-space = O(n) en el peor caso

answer-moves = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}
answer-longer = { answer-moves }; el mínimo es { $fewest }
answer-none = Inalcanzable
overestimate = Llega a { $target }, pero la estimación se pasa: da { $estimate } desde { $square }, donde basta con { $left }. Por eso { $square } quedó esperando.
fold = { $target } es el mismo problema que { $goal }. El código resuelve ese, y la imagen se vuelve a reflejar.
window-classic = Un camino más corto puede tener que retroceder tras el origen o pasarse del destino. Siempre hay uno que no retrocede más de { $behind } casillas ni se pasa más de { $beyond }, así que la ventana va de −{ $behind } a la mayor coordenada del destino + { $beyond }.
window-margin = Un camino más corto puede tener que dar un rodeo. Siempre hay uno que no se aleja más de { $margin } casillas del rectángulo que abarca el origen, el destino y las casillas bloqueadas: esa es la ventana.
no-route = No hay camino: { $why }.
why-stride = { $piece } se mueve en múltiplos de { $stride }, y { $target } queda fuera de esa cuadrícula
why-colour = { $piece } nunca cambia de color, y { $target } es del otro color
why-wide-colour = { $piece } solo alcanza desplazamientos cuyo x + y es múltiplo de { $multiple }, y { $target } no lo es
why-no-move = { $side ->
   *[start] todo movimiento desde el origen { $start } sale del tablero
    [target] ninguna casilla de este tablero está a un movimiento del destino { $target }
}
why-walled-in = { $side ->
   *[start] el origen { $start } está encerrado
    [target] el destino { $target } está encerrado
}
why-apart = { $side ->
   *[start] el origen solo conecta con { $squares } casillas, y { $target } no está entre ellas
    [target] el destino solo conecta con { $squares } casillas, y { $start } no está entre ellas
}

begin-end = { $folded ->
    [on] ; por simetría, el destino { $target } se refleja en { $goal }.
   *[off] {"."}
}
begin-same = El origen es el destino, así que la respuesta es 0 movimientos.
begin-queue = La cola solo contiene el origen, { $start }{ begin-end }
begin-priority = La cola de prioridad solo contiene el origen, { $start }{ begin-end }
begin-stack = La pila solo contiene el origen, { $start }{ begin-end }
begin-sides = Una frontera empieza en { $start } y la otra en { $goal }{ begin-end }
begin-recursion = { $shifted ->
    [on] La recursión avanza desde { $goal }, con desplazamientos respecto al origen { $start }{ begin-end }
   *[off] La recursión empieza en { $goal } y avanza hacia { $start }{ begin-end }
}

step-take = { $take } y se prueban sus movimientos.
step-expand = { $take }: { $tally }.
step-expand-last = { $take }: { $tally }; no queda nada, así que no hay camino.
take-level = Empieza el nivel { $distance }: { $square } sale del frente de la cola
take-front = Sale { $square }, a distancia { $distance }, del frente de la cola
take-best = Sale { $square }, cuyo total es el menor ({ $distance } + { $estimate } = { $total })
take-nearest = Sale { $square }, cuya estimación es la menor ({ $estimate })
take-tie = Hay empate ({ $ours } a { $theirs }) y va el lado del origen: se expande { $square }
take-smaller = { $side ->
   *[start] El lado del origen es menor ({ $ours } frente a { $theirs }) y se expande { $square }
    [target] El lado del destino es menor ({ $ours } frente a { $theirs }) y se expande { $square }
}
take-turn = Se expande { $square }, a distancia { $distance } { $side ->
   *[start] del origen
    [target] del destino
}
tally = { $count } { $verdict }
tally-improved = { $landing } mejora de { $known } a { $distance }
verdict-added = { $count ->
    [one] añadida
   *[other] añadidas
}
verdict-improved = { $count ->
    [one] mejorada
   *[other] mejoradas
}
verdict-no-shorter = sin acortar
verdict-taken = { $count ->
    [one] ya sacada
   *[other] ya sacadas
}
verdict-seen = { $count ->
    [one] ya vista
   *[other] ya vistas
}
verdict-outside = fuera de la ventana
verdict-off-board = fuera del tablero
verdict-blocked = { $count ->
    [one] bloqueada
   *[other] bloqueadas
}
verdict-meets = toca el otro lado
step-try-added = El movimiento { $jump } desde { $square } cae en { $landing }, que es nueva y se añade con distancia { $distance }.
step-try-improved = El movimiento { $jump } desde { $square } cae en { $landing }, cuya distancia mejora a { $distance }.
step-try-reached = El movimiento { $jump } desde { $square } cae en { $landing }, que es nueva y se añade como movimiento { $distance } de su camino.
step-try-shortened = El movimiento { $jump } desde { $square } cae en { $landing }, cuyo camino se acorta a { $distance }.
step-try-no-shorter = El movimiento { $jump } desde { $square } cae en { $landing }, que ya tiene un camino al menos igual de corto, así que se descarta.
step-try-skipped = El movimiento { $jump } desde { $square } cae en { $landing } ({ $verdict }), así que se descarta.
step-meet = Los lados se tocan en { $landing }: { $side ->
   *[start] a { $distance } del origen, por { $square }, y a { $theirs } del destino
    [target] a { $distance } del destino, por { $square }, y a { $theirs } del origen
}. En total, { $distance } + { $theirs } = { answer-moves }.
step-arrive = { $folded ->
    [on] { $square } sale de la cola y es el reflejo del destino: { $outcome }.
   *[off] { $square } sale de la cola y es el destino: { $outcome }.
}
outcome-answer = la respuesta es { answer-moves }
outcome-lucky = su camino tiene { answer-moves }, que resulta ser el mínimo
outcome-longer = su camino tiene { answer-longer }

step-top = { $square } está en la cima de la pila y prueba sus movimientos.
step-push = Se apila { $landing }, la primera casilla nueva a la que puede ir { $square }.
step-push-last = { $folded ->
    [on] Se apila { $landing }, que es el reflejo del destino: { $outcome }.
   *[off] Se apila { $landing }, que es el destino: { $outcome }.
}
step-pop = { $square } no tiene salida: { $tally }. Se desapila y se retrocede.
step-pop-last = { $square } no tiene salida. Se desapila y la pila queda vacía, así que no hay camino.

step-caller = { $mirrors ->
    [on] { $asked } se refleja en { $square }, que
   *[off] { $square }
}
step-enter = { step-caller } es trabajo nuevo: necesita { $first } y { $second }.
step-base = { $moves ->
    [0] { step-caller } es un caso base: el origen requiere 0 movimientos.
    [2] { step-caller } es un caso base: una casilla en diagonal con el origen requiere 2 movimientos.
   *[3] { step-caller } es un caso base: una casilla contigua al origen requiere 3 movimientos.
}
step-memo = { step-caller } ya está en la tabla memo: devuelve { $moves } sin más trabajo.
step-return = { $square } devuelve 1 + min({ $first }, { $second }) = { $moves }, que se guarda en la tabla memo.
step-return-forgotten = { $square } devuelve 1 + min({ $first }, { $second }) = { $moves }, que sin memoización se olvida.
step-return-last = { $square } devuelve 1 + min({ $first }, { $second }) = { $moves }: la respuesta es { answer-moves }.

list-queue = Cola
list-priority = Cola de prioridad
list-route-stack = Pila
list-start = Frontera del origen
list-target = Frontera del destino
list-stack = Pila de llamadas
list-memo = Tabla memo
end-front = frente
end-rear = final
end-best = mejor
end-worst = peor
end-bottom = fondo
end-top = cima
end-oldest = primera
end-newest = última
rule-queue = La primera en entrar es la primera en salir. El número pequeño es su distancia.
rule-sides = Avanza la frontera menor, un nivel entero cada vez.
rule-priority = Primero el total menor: movimientos hechos + estimación del resto.
rule-greedy = Primero la estimación menor, por largo que sea el camino hecho.
rule-depth-first = La última en entrar es la primera en salir. Del fondo a la cima, la pila es el camino hecho.
rule-stack = Cada llamada espera en la pila a que retornen sus dos llamadas internas.
rule-next-side = { $side ->
   *[start] Le toca al lado del origen: { $why }.
    [target] Le toca al lado del destino: { $why }.
}
side-whole-level = un turno es un nivel entero
side-tie = ambas fronteras tienen { $smaller }, y en un empate va el origen
side-smaller = su frontera es menor, { $smaller } frente a { $larger }

inspect-reached = { $side ->
   *[start] A distancia { $moves } del origen; { $parent }.
    [target] A distancia { $moves } del destino; { $parent }.
}
inspect-route = { $side ->
   *[start] Esta búsqueda la alcanza en { answer-moves } desde el origen; { $parent }.
    [target] Esta búsqueda la alcanza en { answer-moves } desde el destino; { $parent }.
}
inspect-parent = su predecesora es { $parent }
inspect-caller = la llama { $parent }
inspect-no-parent = no tiene predecesora
inspect-shorter = Hay un camino de solo { $moves } que esta búsqueda no encuentra.
inspect-never-expanded = Nunca se expande.
inspect-off-board = Está fuera del tablero.
inspect-blocked = Está bloqueada.
inspect-outside = Está fuera de la ventana.
inspect-unreached = Esta búsqueda nunca la alcanza.
inspect-on-route = Está en el camino.
inspect-mirrored = Se resuelve como su reflejo, { $image }.
calls-are-offsets = Los números de f( ) se cuentan desde el inicio, { $start }.
inspect-distance = A distancia { $moves } del origen.
inspect-found = Descubierta en el paso { $step }
inspect-expanded = Expandida en el paso { $step }
inspect-called = Llamada en el paso { $step }
inspect-returned = Retorna en el paso { $step }
