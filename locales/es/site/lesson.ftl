### The English is in lesson.html. $a, $b, $c… are a paragraph's child elements, and *this* is stressed.

lesson-title = ¿Cuántos movimientos? Una lección de búsqueda en grafos
lesson-back = ← El visualizador
lesson-heading = ¿Cuántos movimientos?
lesson-lead = Tres maneras de buscar, en un pequeño acertijo. Lleva unos diez minutos. Todas las figuras están vivas, y los números en negrita salen de ejecutar las búsquedas ahora mismo.

lesson-question = 1. La pregunta
lesson-question-1 = Un caballo está en (0, 0), en un tablero sin bordes. Cada movimiento lo lleva dos casillas en una dirección y una en ángulo recto. ¿Cuántos movimientos necesita, como mínimo, para llegar a una casilla dada?
lesson-question-2 = La cercanía en el tablero engaña. El caballo llega a (4, 2) en { $a } movimientos, pero (1, 0), la casilla contigua a la suya, requiere { $b }. Antes de seguir, intenta llegar a (2, 2) con los menos movimientos posibles.
lesson-question-3 = Acabas de buscar en un *grafo*. Sus nodos son las casillas, y una arista une dos casillas que están a un movimiento. Todas las aristas cuestan lo mismo, así que la pregunta es la clásica: ¿cuál es el camino mínimo?

lesson-bfs = 2. Por qué la primera llegada es la más corta
lesson-bfs-1 = La *búsqueda en anchura* (BFS) mantiene una cola con las casillas descubiertas que aún no ha explorado: la *frontera*. Saca la del frente, prueba los ocho movimientos y pone al final cada casilla que no había visto, etiquetada con un movimiento más. Recórrela paso a paso.
lesson-bfs-2 = Sale el origen, y sus ocho vecinas entran en la cola con la etiqueta 1.
lesson-bfs-3 = Sale la primera de ellas, (2, 1). Sus siete vecinas nuevas entran con la etiqueta 2.
lesson-bfs-4 = Ya están hechas todas las casillas a distancia 1. Las que esperan llevan la etiqueta 2.
lesson-bfs-5 = El destino, (3, 3), sale con la etiqueta 2, y esa es la respuesta.
lesson-bfs-6 = Aquí está la cola sola. Fíjate en sus números pequeños.
lesson-bfs-7 = Los números nunca bajan del frente al final. Todas las casillas a distancia 1 salen de la cola antes que cualquiera a distancia 2, y así nivel a nivel. Cuando el destino sale con la etiqueta d, ya se han explorado todas las casillas a menos de d, y ninguna era el destino. No puede aparecer después un camino más corto.
lesson-bfs-8 = Ahora maneja tú la cola.

lesson-window = 3. La simetría y la ventana
lesson-window-1 = Por sí sola, BFS se extiende en todas direcciones, casi siempre lejos del destino. Dos observaciones ahorran gran parte de ese trabajo.
lesson-window-2 = Primero, el tablero es simétrico. Refleja un camino a (5, 3) y tendrás uno a (−5, 3). Así que el código puede *plegar* todo destino al cuadrante donde ni x ni y son negativos, y buscar solo ahí. Después, nuestras imágenes se reflejan de nuevo hacia la casilla que se pidió.
lesson-window-3 = Segundo, un camino mínimo nunca necesita alejarse mucho, así que cercamos la búsqueda con una *ventana*, la línea discontinua. No puede acabar en cero, porque los dos caminos de dos movimientos a (1, 1) salen del cuadrante. Un margen de una casilla basta para todo destino hasta (300, 300). El nuestro es el habitual, más holgado: dos casillas por detrás del inicio y cuatro más allá de la coordenada mayor del destino.
lesson-window-4 = Para (50, 50), la ventana reduce las casillas expandidas de { $a } a { $b }.

lesson-ends = 4. Buscar desde ambos extremos
lesson-ends-1 = El movimiento del caballo se puede deshacer, así que una segunda búsqueda puede partir del destino. En la *BFS bidireccional*, el lado con la frontera menor expande un nivel entero, una y otra vez, hasta que un movimiento cae en una casilla del otro lado. La respuesta es la suma de las dos distancias.
lesson-ends-2 = Los libros prometen un ahorro enorme: dos búsquedas de profundidad d/2 en lugar de una de profundidad d. Eso se cumple cuando el número de nodos se multiplica en cada nivel. Aquí no ocurre, porque caminos distintos caen una y otra vez en las mismas casillas. En d movimientos el caballo alcanza unas 14·d² casillas, no 8{ $a }.
lesson-ends-3 = La búsqueda es un octógono que crece, y la mitad del radio es un cuarto del área. Dos cuartos son una mitad, y eso es más o menos lo que se ahorra con un destino lejano. Sin ventana, (300, 0) cuesta { $a } expansiones desde un extremo y { $b } desde ambos. Los destinos cercanos ganan más: para (5, 5) son { $c } frente a { $d }.

lesson-recurrence = 5. Una recurrencia
lesson-recurrence-1 = Demos la vuelta a la pregunta. Sea f(x, y) el mínimo de movimientos hasta (x, y). El último movimiento vino de una de ocho casillas, así que f es 1 más que el menor de sus ocho valores.
lesson-recurrence-2 = La simetría reduce esas ocho a dos. Refleja la casilla para que x ≥ y ≥ 0; el origen queda entonces a su izquierda y debajo. Los movimientos de un camino se pueden hacer en cualquier orden, así que basta con uno que esté en algún camino mínimo, y lejos del origen siempre hay uno que va directo hacia él, por (2, 1) o por (1, 2). Los otros seis avanzan menos o pierden terreno.
lesson-recurrence-3 = Una recursión necesita dónde parar, y f(0, 0) = 0 no basta. Junto al origen, los dos movimientos se pasan de largo. Desde (1, 1) ambos llevan a un reflejo de (1, 0), y desde (1, 0) uno vuelve a un reflejo de (1, 1). Cada una esperaría a la otra para siempre. Por eso ambas son *casos base*, con su respuesta dada: f(1, 0) = { $a } y f(1, 1) = { $b }.
lesson-recurrence-4 = Se llama DFS (búsqueda en profundidad) porque las llamadas bajan primero hasta el fondo. No es un recorrido en profundidad del tablero, que no encontraría caminos mínimos.

lesson-memo = 6. Lo que ahorra la memoización
lesson-memo-1 = En el árbol de arriba se pide dos veces f(4, 3). Más lejos, casi todas las llamadas son repetidas, y su número crece exponencialmente. La *memoización* guarda en una tabla las respuestas ya halladas. Con ella, cada casilla se calcula una sola vez. Reproduce ambas y mira las cuentas.
lesson-memo-2 = Para (10, 10), la memoización reduce { $a } llamadas a { $b }. Para (20, 20), reduce { $c } a { $d }.

lesson-choice = 7. Cuál elegir
lesson-choice-1 = Aquí compiten. Pulsa cualquier casilla para fijar otro destino.
lesson-choice-2 = Hasta (50, 50), BFS expande { $a } casillas y la BFS bidireccional { $b }, mientras que la recursión hace { $c } llamadas. Con destinos lejanos, las tres crecen como d² en el peor caso; difieren en un factor constante.
lesson-choice-3 = La *BFS* es la primera opción. Es breve, y es correcta en cualquier grafo cuyas aristas cuesten lo mismo.
lesson-choice-4 = La *BFS bidireccional* compensa cuando conoces el destino, puedes deshacer los movimientos y la frontera crece deprisa.
lesson-choice-5 = La *recurrencia* es la que menos trabaja con destinos lejanos, porque es la que más sabe de este problema concreto. Esa es también su debilidad.

lesson-obstacles = 8. Qué falla con obstáculos
lesson-obstacles-1 = Bloquea una casilla, (−2, 1), y el tablero deja de ser simétrico. (4, 2) sigue requiriendo { $a } movimientos, pero su reflejo (−4, 2) requiere { $b }. Plegar daría ahora una respuesta errónea, y con ello cae la recurrencia, que pliega en cada llamada. Los bordes hacen lo mismo: desde la esquina de un tablero de ajedrez, ir de a1 a b2 requiere { $c } movimientos.
lesson-obstacles-2 = También hay que ensanchar la ventana, pues un rodeo puede bordear los obstáculos. Lo que sobrevive es la propia BFS: su argumento solo usaba el orden de la cola. { $a }
lesson-build = Construye tu propio muro.

lesson-formula = 9. Sin buscar nada
lesson-formula-1 = En el tablero libre, escribe en cada casilla su distancia. Cerca del origen los números van a saltos, pero desde lejos se ordenan en octógonos.
lesson-formula-2 = Los lados del octógono son dos *cotas inferiores*. Refleja el destino para que x ≥ y ≥ 0. Un salto avanza como mucho 2 en un eje, así que un camino tiene al menos ⌈x / 2⌉ movimientos: son los lados rectos. Avanza como mucho 3 en x + y, así que tiene al menos ⌈(x + y) / 3⌉: los inclinados. Y cada salto cambia de color, así que el número de movimientos es impar justo cuando lo es x + y. Recórrelas paso a paso.
lesson-formula-3 = f(x, y) = max(⌈x / 2⌉, ⌈(x + y) / 3⌉), más 1 si la paridad no coincide
lesson-formula-4 = Esa cota se alcanza siempre, salvo en (1, 0) y (2, 2), las casillas con borde rojo de arriba, que requieren 2 más. Así, (10{ $a }, 7) requiere { $b } movimientos, y averiguarlo no lleva más tiempo que con (9, 8). Prueba tú con una.

lesson-next = Aquí todas las búsquedas hallaron un camino mínimo. Siguen algunas que no, y el camino mismo: { $a }.
lesson-second = la segunda lección
lesson-teachers = Para docentes: esta página es HTML sencillo con un script y algunas etiquetas { $a }. Mira su código fuente y toma lo que quieras.
