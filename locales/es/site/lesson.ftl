### The English is in lesson.html. $a, $b, $c… are a paragraph's child elements, and *this* is stressed.

lesson-title = ¿Cuántos movimientos? Una lección de búsqueda en grafos
lesson-heading = ¿Cuántos movimientos?
lesson-lead = Tres maneras de buscar, en un pequeño acertijo, de la idea al código. Lleva unos quince minutos. Todas las figuras están vivas, y los números en negrita salen de ejecutar las búsquedas ahora mismo.

lesson-question = 1. La pregunta
lesson-question-1 = Un caballo está en (0, 0), en un tablero sin bordes. Cada movimiento lo lleva dos casillas en una dirección y una en ángulo recto. ¿Cuántos movimientos necesita, como mínimo, para llegar a una casilla dada?
lesson-interview = Es la pregunta de entrevista *Minimum Knight Moves*, en la que el destino está a 300 casillas como mucho. El código de abajo la responde tal como se plantea allí.
lesson-question-2 = La cercanía en el tablero engaña. El caballo llega a (4, 2) en { $a } movimientos, pero (1, 0), la casilla contigua a la suya, requiere { $b }. Antes de seguir, intenta llegar a (2, 2) con los menos movimientos posibles.
lesson-question-3 = Acabas de buscar en un *grafo*. Sus nodos son las casillas, y una arista une dos casillas que están a un movimiento. Todas las aristas cuestan lo mismo, así que la pregunta es la clásica: ¿cuál es el camino mínimo?

lesson-bfs = 2. La búsqueda en anchura
lesson-idea = La idea
lesson-bfs-1 = La *búsqueda en anchura* (BFS) visita todas las casillas que están a un movimiento, luego todas las que están a dos, y así sucesivamente; por eso llega al destino por primera vez por un camino mínimo. Mantiene una cola con las casillas descubiertas que aún no ha explorado: la *frontera*.
lesson-steps = Los pasos
lesson-bfs-step-1 = Pon el origen en la cola, con la etiqueta 0.
lesson-bfs-step-2 = Saca la casilla del frente. Si es el destino, su etiqueta es la respuesta.
lesson-bfs-step-3 = Prueba los ocho movimientos desde ella. Pon al final cada casilla que aún no tenga etiqueta, con un movimiento más.
lesson-bfs-step-4 = Vuelve al paso 2.
lesson-walkthrough = Paso a paso
lesson-bfs-2 = Sale el origen, y sus ocho vecinas entran en la cola con la etiqueta 1.
lesson-bfs-3 = Sale la primera de ellas, (2, 1). Sus siete vecinas nuevas entran con la etiqueta 2.
lesson-bfs-4 = Ya están hechas todas las casillas a distancia 1. Las que esperan llevan la etiqueta 2.
lesson-bfs-5 = El destino, (3, 3), sale con la etiqueta 2, y esa es la respuesta.
lesson-bfs-6 = Aquí está la cola sola. Fíjate en sus números pequeños.
lesson-bfs-7 = Los números nunca bajan del frente al final. Todas las casillas a distancia 1 salen de la cola antes que cualquiera a distancia 2, y así nivel a nivel. Cuando el destino sale con la etiqueta d, ya se han explorado todas las casillas a menos de d, y ninguna era el destino. No puede aparecer después un camino más corto.
lesson-bfs-8 = Ahora maneja tú la cola.
lesson-window = Dos ahorros: la simetría y la ventana
lesson-window-1 = Por sí sola, BFS se extiende en todas direcciones, casi siempre lejos del destino. Dos observaciones ahorran gran parte de ese trabajo.
lesson-window-2 = Primero, el tablero es simétrico. Refleja un camino a (5, 3) y tendrás uno a (−5, 3). Así que el código puede *plegar* todo destino al cuadrante donde ni x ni y son negativos, y buscar solo ahí. Después, nuestras imágenes se reflejan de nuevo hacia la casilla que se pidió.
lesson-window-3 = Segundo, un camino mínimo nunca necesita alejarse mucho, así que cercamos la búsqueda con una *ventana*, la línea discontinua. No puede acabar en cero, porque los dos caminos de dos movimientos a (1, 1) salen del cuadrante. Un margen de una casilla basta para todo destino hasta (300, 300). El nuestro es el habitual, más holgado: dos casillas por detrás del inicio y cuatro más allá de la coordenada mayor del destino.
lesson-window-4 = Para (50, 50), la ventana reduce las casillas expandidas de { $a } a { $b }.
lesson-code = El código
lesson-cost = Tiempo y memoria
lesson-bfs-cost = Para un destino a d movimientos, la ventana tiene O(d²) casillas, y cada una entra en la cola una vez como mucho. Así que BFS tarda *O(d²)* y ocupa *O(d²) de memoria* con las etiquetas.

lesson-ends = 3. Buscar desde ambos extremos
lesson-ends-1 = El movimiento del caballo se puede deshacer, así que una segunda búsqueda puede partir del destino. En la *BFS bidireccional* las dos se encuentran en el medio, y cada una recorre solo la mitad, más o menos.
lesson-ends-step-1 = Si el origen es el destino, la respuesta es 0. Si no, da a cada extremo su propia cola y sus propias etiquetas.
lesson-ends-step-2 = Elige el lado con la frontera menor y expande un nivel entero, como hace BFS.
lesson-ends-step-3 = Si un movimiento cae en una casilla del otro lado, la respuesta es la suma de sus dos distancias.
lesson-ends-step-4 = Vuelve al paso 2.
lesson-ends-cost = Tarda *O(d²)* y ocupa *O(d²) de memoria*, como BFS, pero con una constante menor.
lesson-ends-2 = Los libros prometen un ahorro enorme: dos búsquedas de profundidad d/2 en lugar de una de profundidad d. Eso se cumple cuando el número de nodos se multiplica en cada nivel. Aquí no ocurre, porque caminos distintos caen una y otra vez en las mismas casillas. En d movimientos el caballo alcanza unas 14·d² casillas, no 8{ $a }.
lesson-ends-3 = La búsqueda es un octógono que crece, y la mitad del radio es un cuarto del área. Dos cuartos son una mitad, y eso es más o menos lo que se ahorra con un destino lejano. Sin ventana, (300, 0) cuesta { $a } expansiones desde un extremo y { $b } desde ambos. Los destinos cercanos ganan más: para (5, 5) son { $c } frente a { $d }.

lesson-recurrence = 4. Una recursión con memoización
lesson-recurrence-1 = Demos la vuelta a la pregunta. Sea f(x, y) el mínimo de movimientos hasta (x, y). El último movimiento vino de una de ocho casillas, así que f es 1 más que el menor de sus ocho valores.
lesson-recurrence-2 = La simetría reduce esas ocho a dos. Refleja la casilla para que x ≥ y ≥ 0; el origen queda entonces a su izquierda y debajo. Los movimientos de un camino se pueden hacer en cualquier orden, así que basta con uno que esté en algún camino mínimo, y lejos del origen siempre hay uno que va directo hacia él, por (2, 1) o por (1, 2). Los otros seis avanzan menos o pierden terreno.
lesson-recurrence-3 = Una recursión necesita dónde parar, y f(0, 0) = 0 no basta. Junto al origen, los dos movimientos se pasan de largo. Desde (1, 1) ambos llevan a un reflejo de (1, 0), y desde (1, 0) uno vuelve a un reflejo de (1, 1). Cada una esperaría a la otra para siempre. Por eso ambas son *casos base*, con su respuesta dada: f(1, 0) = { $a } y f(1, 1) = { $b }.
lesson-recurrence-4 = Se llama DFS (búsqueda en profundidad) porque las llamadas bajan primero hasta el fondo. No es un recorrido en profundidad del tablero, que no encontraría caminos mínimos.
lesson-recurrence-step-1 = Refleja la casilla para que x ≥ y ≥ 0.
lesson-recurrence-step-2 = Si es un caso base, o su respuesta ya está anotada, devuélvela.
lesson-recurrence-step-3 = Si no, llama a f para las dos casillas más cercanas al origen.
lesson-recurrence-step-4 = Anota la menor de las dos respuestas más 1, y devuélvela.
lesson-memo-1 = En el árbol de arriba se pide dos veces f(4, 3). Más lejos, casi todas las llamadas son repetidas, y su número crece exponencialmente. La *memoización* guarda en una tabla las respuestas ya halladas. Con ella, cada casilla se calcula una sola vez. Reproduce ambas y mira las cuentas.
lesson-memo-2 = Para (10, 10), la memoización reduce { $a } llamadas a { $b }. Para (20, 20), reduce { $c } a { $d }.
lesson-recurrence-cost = Cada una de las O(d²) casillas se calcula una vez como mucho, así que tarda *O(d²)* y ocupa *O(d²) de memoria* con la tabla. Las llamadas bajan hasta una profundidad O(d).

lesson-choice = 5. Cuál escribir
lesson-choice-1 = Aquí compiten. Pulsa cualquier casilla para fijar otro destino.
lesson-choice-2 = Hasta (50, 50), BFS expande { $a } casillas y la BFS bidireccional { $b }, mientras que la recursión hace { $c } llamadas. Con destinos lejanos, las tres crecen como d² en el peor caso; difieren en un factor constante.
lesson-choice-3 = La *BFS* es la primera opción. Es breve, y es correcta en cualquier grafo cuyas aristas cuesten lo mismo.
lesson-choice-4 = La *BFS bidireccional* compensa cuando conoces el destino, puedes deshacer los movimientos y la frontera crece deprisa.
lesson-choice-5 = La *recurrencia* es la que menos trabaja con destinos lejanos, porque es la que más sabe de este problema concreto. Esa es también su debilidad.
lesson-choice-6 = *En una entrevista, escribe BFS,* con el plegado y la ventana. Puedes explicar en una frase por qué es correcta, y sigue valiendo cuando la siguiente pregunta añade muros o bordes: basta quitar el plegado y cambiar qué casillas se permiten. Después ofrece las otras dos como maneras de trabajar menos.

lesson-obstacles = 6. Qué falla con obstáculos
lesson-obstacles-1 = Bloquea una casilla, (−2, 1), y el tablero deja de ser simétrico. (4, 2) sigue requiriendo { $a } movimientos, pero su reflejo (−4, 2) requiere { $b }. Plegar daría ahora una respuesta errónea, y con ello cae la recurrencia, que pliega en cada llamada. Los bordes hacen lo mismo: desde la esquina de un tablero de ajedrez, ir de a1 a b2 requiere { $c } movimientos.
lesson-obstacles-2 = También hay que ensanchar la ventana, pues un rodeo puede bordear los obstáculos. Lo que sobrevive es la propia BFS: su argumento solo usaba el orden de la cola. { $a }
lesson-build = Construye tu propio muro.

lesson-formula = 7. Sin buscar nada
lesson-formula-1 = En el tablero libre, escribe en cada casilla su distancia. Cerca del origen los números van a saltos, pero desde lejos se ordenan en octógonos.
lesson-formula-2 = Los lados del octógono son dos *cotas inferiores*. Refleja el destino para que x ≥ y ≥ 0. Un salto avanza como mucho 2 en un eje, así que un camino tiene al menos ⌈x / 2⌉ movimientos: son los lados rectos. Avanza como mucho 3 en x + y, así que tiene al menos ⌈(x + y) / 3⌉: los inclinados. Y cada salto cambia de color, así que el número de movimientos es impar justo cuando lo es x + y. Recórrelas paso a paso.
lesson-formula-3 = f(x, y) = max(⌈x / 2⌉, ⌈(x + y) / 3⌉), más 1 si la paridad no coincide
lesson-formula-4 = Esa cota se alcanza siempre, salvo en (1, 0) y (2, 2), las casillas con borde rojo de arriba, que requieren 2 más. Así, (10{ $a }, 7) requiere { $b } movimientos, y averiguarlo no lleva más tiempo que con (9, 8). Prueba tú con una.

lesson-yours = 8. Te toca
lesson-next = Aquí todas las búsquedas hallaron un camino mínimo. Siguen algunas que no, y el camino mismo: { $a }.
lesson-second = la segunda lección
lesson-yours-1 = Pero antes escribe tú una de las tres, sin mirar. Tu código se comprueba con muchos destinos, y los errores se muestran en el tablero.
lesson-check = Comprueba tu código
lesson-teachers = Para docentes: esta página es HTML sencillo con un script y algunas etiquetas { $a }. Mira su código fuente y toma lo que quieras.
