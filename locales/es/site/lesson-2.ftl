### The English is in lesson-2.html. The markup is that of lesson.ftl.

routes-title = ¿Por dónde? Segunda lección de búsqueda en grafos
routes-heading = ¿Por dónde?
routes-lead = Pilas, laberintos, barro y estimaciones: cómo obtener el camino mismo, y cómo puede equivocarse una búsqueda. Lleva unos quince minutos. Todas las figuras están vivas, y los números en negrita salen de ejecutar las búsquedas ahora mismo.

routes-graph = 1. Del tablero al grafo
routes-graph-1 = Una búsqueda nunca ve el tablero. Ve un *grafo*: un nodo por casilla, y una arista entre dos casillas que están a un movimiento. En 8×8 son 64 nodos y 168 aristas. Una esquina tiene 2 *vecinas*, y una casilla del centro tiene 8.
routes-graph-2 = No hace falta construir el grafo. Basta una función que dé las vecinas de una casilla: prueba cada movimiento y se queda con los que caen en el tablero. Solo con eso, la búsqueda en anchura (BFS) halla que de a1 a h8 hay { $a } movimientos. Todas las búsquedas siguientes usan esa función. Difieren en desde qué casilla continúan.
routes-graph-3 = Al avanzar, una búsqueda cuelga cada casilla nueva de aquella de la que viene. Así se forma el *árbol de búsqueda*: el origen es su raíz, cada fila está un movimiento más lejos, y las casillas que aún esperan son sus hojas. Avanza para hacerlo crecer, y señala un nodo para ver su casilla.

routes-stack = 2. Pila contra cola
routes-stack-1 = BFS usa una cola, así que continúa desde la casilla más antigua. La *búsqueda en profundidad* (DFS) usa una *pila*, así que continúa desde la más reciente. Apila la primera vecina que no ha visto, y solo desapila en un callejón sin salida. La pila es siempre un camino desde el origen. Reprodúcela hasta el final.
routes-stack-3 = Mira los dos árboles. Una cola termina cada fila antes de empezar la siguiente, así que su árbol es ancho. Una pila baja una fila siempre que puede, así que su árbol es profundo.
routes-stack-2 = Las dos llegan a d4. BFS usa { $a } movimientos y DFS, { $b }. Tras su primer movimiento, DFS estaba a uno del destino, pero en su lista había otro antes. DFS te dice si hay camino, no lo corto que puede ser. Ahora maneja tú la pila.

routes-parents = 3. Volver por las predecesoras
routes-parents-1 = La mayoría de los ejercicios piden las casillas, no cuántas son. Una cola no es un camino, así que BFS debe recordar algo más. Al añadir una casilla, anota de cuál viene: su *predecesora*. Aquí cada flecha apunta a una predecesora.
routes-parents-2 = El origen añade c2 y b3, así que es su predecesora.
routes-parents-3 = c2 añade d4. Luego b3 también cae en d4, pero una casilla conserva su primera predecesora.
routes-parents-4 = Sale el destino. Sus flechas llevan de vuelta: f3, d4, c2, a1. Al revés, ese es el camino.
routes-parents-5 = Las predecesoras también dicen qué casillas se han visto, así que el código no necesita otra tabla.

routes-maze = 4. Un laberinto
routes-maze-1 = Cambia las vecinas y el mismo código resuelve un laberinto. Este *caminante* avanza una casilla hacia arriba, abajo, la izquierda o la derecha, y nunca pisa un muro. BFS inunda todos los pasillos a la vez. DFS sigue uno, y retrocede cuando se acaba.
routes-maze-2 = BFS expande { $a } casillas y halla un camino de { $b } movimientos. DFS solo expande { $c }, pero su camino tiene { $d }. Ninguna sabe dónde está el destino hasta que llega.

routes-mud = 5. Barro
routes-mud-1 = Hasta ahora todos los movimientos costaban lo mismo. Ahora entrar en una casilla de barro cuesta el número de su esquina, y en cualquier otra, 1. BFS solo cuenta movimientos, así que lo cruza en línea recta. El *algoritmo de Dijkstra*, también llamado búsqueda de coste uniforme, usa una *cola de prioridad*: continúa siempre desde la casilla de menor coste acumulado.
routes-mud-2 = BFS usa { $a } movimientos, que cuestan { $b }. Dijkstra da un rodeo y solo paga { $c }. Ningún coste es negativo, así que, cuando sale una casilla, nada de lo que aún espera puede llevar a ella por menos. Pero Dijkstra también se extiende hacia todos lados: expande { $d } casillas.

routes-greedy = 6. Búsqueda voraz
routes-greedy-1 = Sabemos dónde está el destino, así que podemos calcular cuánto falta. Para un caminante, la *estimación* natural, o heurística, es la *distancia Manhattan*: casillas en horizontal más casillas en vertical, como si no hubiera muros. La *búsqueda voraz* continúa siempre desde la casilla de menor estimación. De vuelta en el laberinto, cada casilla muestra su estimación.
routes-greedy-2 = Solo expande { $a } casillas. Pero su camino tiene { $b } movimientos, y el mínimo es { $c }. Solo mira hacia delante, así que nunca nota lo largo que se ha hecho su camino.

routes-astar = 7. A*
routes-astar-1 = A* combina las dos: mira hacia atrás como Dijkstra, y hacia delante como la búsqueda voraz. Continúa desde la casilla de menor suma: coste acumulado + estimación. En el laberinto cada movimiento cuesta 1, así que 4+10 son 4 movimientos hechos y una estimación de 10 más. Un rodeo sube la suma, así que a una casilla postergada le llega su turno.
routes-astar-2 = Halla un camino de { $a } movimientos, como BFS, pero expande { $b } casillas donde BFS necesita { $c }. Todo el ahorro viene de la estimación. Con una estimación de cero vuelve a { $d }.
routes-astar-3 = ¿Por qué su camino es mínimo? Un movimiento baja esta estimación como mucho en 1, y en el destino vale 0, así que nunca se pasa. Cuando sale el destino, toda casilla que aún espera tiene una suma igual o mayor, y ningún camino que pase por ella puede mejorar esa suma.
routes-astar-4 = De vuelta en el barro, A* puede llegar primero a una casilla por un camino caro, porque ese camino apunta al destino. Cuando aparece uno más barato, la casilla que espera lo adopta.
routes-improve-1 = A* entra en el barro por c4 y añade c5 con coste 7.
routes-improve-2 = Desde b5, c5 solo cuesta 5. Toma ese coste menor, y b5 pasa a ser su predecesora.
routes-improve-3 = Sale el destino, por un camino de coste mínimo.
routes-astar-5 = Su camino cuesta { $a }, como el de Dijkstra, pero solo expande { $b } casillas. El código de Dijkstra hace la misma comprobación, y la necesita cuando cada arista tiene su propio coste. Aquí nunca mejora una casilla: entrar cuesta lo mismo por cualquier lado, y la vecina más barata sale primero.

routes-lie = 8. Una estimación que miente
routes-lie-1 = Dale la misma distancia Manhattan a un caballo y el argumento falla. El caballo cubre tres casillas en un movimiento, así que la estimación puede ser el triple de lo real.
routes-lie-2 = De a1 a d7 usa { $a } movimientos, y el mínimo es { $b }. Fíjate en b3, que muestra 1+6. En realidad está a 2 movimientos del destino, pero parece tan mala que sigue esperando cuando acaba la búsqueda. Una estimación que nunca se pasa se llama *admisible*. Con una admisible para el caballo, el camino vuelve a tener { $c }.
routes-try = Hazlas competir en un laberinto tuyo.
routes-lie-3 = Usa DFS cuando sirva cualquier camino, BFS cuando deba ser el más corto, Dijkstra cuando deba ser el más barato, y A* cuando además tengas una estimación fiable. { $a }
