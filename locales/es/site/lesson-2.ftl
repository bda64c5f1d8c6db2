### The English is in lesson-2.html. The markup is that of lesson.ftl.

routes-title = ¿Por dónde? Segunda lección de búsqueda en grafos
routes-heading = ¿Por dónde?
routes-lead = Pilas, laberintos y estimaciones: cómo obtener el camino mismo, y cómo puede equivocarse una búsqueda. Lleva unos diez minutos. Todas las figuras están vivas, y los números en negrita salen de ejecutar las búsquedas ahora mismo.

routes-graph = 1. Del tablero al grafo
routes-graph-1 = Una búsqueda nunca ve el tablero. Ve un *grafo*: un nodo por casilla, y una arista entre dos casillas que están a un movimiento. En 8×8 son 64 nodos y 168 aristas. Una esquina tiene 2 *vecinas*, y una casilla del centro tiene 8.
routes-graph-2 = No hace falta construir el grafo. Basta una función que dé las vecinas de una casilla: prueba cada movimiento y se queda con los que caen en el tablero. Solo con eso, la búsqueda en anchura (BFS) halla que de a1 a h8 hay { $a } movimientos. Todas las búsquedas siguientes usan esa función. Difieren en desde qué casilla continúan.

routes-stack = 2. Pila contra cola
routes-stack-1 = BFS usa una cola, así que continúa desde la casilla más antigua. La *búsqueda en profundidad* (DFS) usa una *pila*, así que continúa desde la más reciente. Apila la primera vecina que no ha visto, y solo desapila en un callejón sin salida. La pila es siempre un camino desde el origen. Reprodúcela hasta el final.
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

routes-greedy = 5. Búsqueda voraz
routes-greedy-1 = Nosotros sí lo sabemos, así que podemos calcular cuánto falta. Para un caminante, la *estimación* natural, o heurística, es la *distancia Manhattan*: casillas en horizontal más casillas en vertical, como si no hubiera muros. La *búsqueda voraz* continúa siempre desde la casilla de menor estimación. Donde cabe en las casillas, 4+10 son 4 movimientos hechos y una estimación de 10 más.
routes-greedy-2 = Solo expande { $a } casillas. Pero su camino tiene { $b } movimientos, y el mínimo es { $c }. Solo mira hacia delante, así que nunca nota lo largo que se ha hecho su camino.

routes-astar = 6. A*
routes-astar-1 = A* mira hacia atrás además de hacia delante. Continúa desde la casilla de menor suma: movimientos hechos + estimación. Un rodeo sube la suma, así que a una casilla postergada le llega su turno.
routes-astar-2 = Halla un camino de { $a } movimientos, como BFS, pero expande { $b } casillas donde BFS necesita { $c }. Todo el ahorro viene de la estimación. Con una estimación de cero vuelve a { $d }.
routes-astar-3 = ¿Por qué su camino es mínimo? Un movimiento baja esta estimación como mucho en 1, y en el destino vale 0, así que nunca se pasa. Cuando sale el destino, toda casilla que aún espera tiene una suma igual o mayor, y ningún camino que pase por ella puede mejorar esa suma.

routes-lie = 7. Una estimación que miente
routes-lie-1 = Dale la misma distancia Manhattan a un caballo y el argumento falla. El caballo cubre tres casillas en un movimiento, así que la estimación puede ser el triple de lo real.
routes-lie-2 = De a1 a d7 usa { $a } movimientos, y el mínimo es { $b }. Fíjate en b3, que muestra 1+6. En realidad está a 2 movimientos del destino, pero parece tan mala que sigue esperando cuando acaba la búsqueda. Una estimación que nunca se pasa se llama *admisible*. Con una admisible para el caballo, el camino vuelve a tener { $c }.
routes-try = Hazlas competir en un laberinto tuyo.
routes-lie-3 = Usa DFS cuando sirva cualquier camino, BFS cuando deba ser el más corto, y A* cuando además tengas una estimación fiable. { $a }
