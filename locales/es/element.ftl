app = Movimientos del caballo
working = Calculando…
status-cursor = Cursor en { $square }.
status-playing = Reproduciendo.
status-step = { $name }: { $narration }

question = { $pieceId ->
    [walker] ¿Cuál es el camino más corto de { $start } a { $target }?
   *[other] { $origin ->
        [said] ¿En cuántos saltos va { $piece } de { $start } a { $target }?
       *[unsaid] ¿En cuántos saltos llega { $piece } a { $target }?
    }
}
question-short = { $pieceId ->
    [walker] Camino más corto a { $target }
   *[other] Lleva { $piece } a { $target }
}
hint-piece = { $pieceId ->
    [knight] El caballo salta dos casillas en una dirección y una en la otra.
    [walker] El caminante avanza una casilla hacia arriba, abajo, la izquierda o la derecha.
   *[other] Aquí { $piece } salta { $long } en una dirección y { $short } en la otra.
}
hint-target = Pulsa una casilla o arrastra el aro.
hint-inspect = Pulsa una casilla para examinarla.
hint-start = Pulsa una casilla para salir de ella.
hint-block = Pulsa o arrastra para bloquear casillas, y otra vez para liberarlas.
hint-tap = Toca un tablero para ampliarlo, o una casilla para ir.
hint-enlarge = Toca un tablero pequeño para ampliarlo.

verdict-answer = { $answer }.
verdict-cheapest = El camino más barato cuesta { $cost }.
verdict-dearer = { verdict-cheapest } { $routes }.
verdict-paid = { $name } pagó { $cost }
verdict-and = { $first } y { $last }
verdict-sure = { $name } siempre funciona: { $work }.
verdict-most = { $name } necesita { $work }.
verdict-less =
    { $id ->
        [bidirectional] Desde dos extremos,
       *[other] { $names },
    } menos: { $work }.
verdict-level = { $names } empatan, con { $work }.
verdict-lucky =
    { $names } { $count ->
        [one] halló
       *[other] hallaron
    } el mejor camino por suerte.
verdict-quickest =
    { $id ->
        [dfs] La recursión
       *[other] { $name }
    } es lo más rápido, pero solo vale en el tablero libre.
verdict-open-board = { $name } necesita { $work }, y solo vale en el tablero libre.
verdict-longer = El mínimo es { answer-moves }. { $routes }.
verdict-took = { $name } usó { $moves }
work-squares = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
work-calls = { $count ->
    [one] { $count } llamada
   *[other] { $count } llamadas
}
work-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}

menu-all = Menú
menu-practise = Practicar
menu-more = Más
menu-key = Leyenda
change-problem = Cambiar el problema
mode-predict = Predecir el siguiente paso
mode-solve = Resolverlo tú
mode-watch = Volver a observar
stride-whole = Inicio y final
stride-level = Nivel
stride-moment = Momento clave
go-start = Ir al inicio
go-end = Ir al final
previous-level = Nivel anterior
next-level = Nivel siguiente
previous-moment = Momento clave anterior
next-moment = Momento clave siguiente
zoom = Zoom
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Encuadrar la búsqueda
full-screen = Pantalla completa
click-inspects = Examinar casillas
compare = Comparar las búsquedas

play = Reproducir
pause = Pausa
step = Paso
step-back = Paso atrás
step-forward = Paso adelante
position = paso { $step } de { $end }
position-short = { $step } / { $end }
speed = Velocidad
speed-auto = vel. auto
speed-rate = { $rate } / s

explain = Explicar
explain-name = Explicar { $name }
not-applicable = { $name } no se aplica aquí.
use-alternative = Usar { $name }
close-details = Cerrar detalles
enlarge = Ampliar { $name }
board = Tablero de { $name }. Intro muestra un cursor, las flechas lo mueven e Intro elige su casilla.
board-still = Tablero de { $name }
board-keys = Pulsa Intro para elegir una casilla
board-cursor-keys = Flechas: mover · Intro: elegir · Esc: salir
poster-title = { $name }: { $answer }
export-detached = toSVG: el elemento toma sus colores de una página. Ponlo antes en una.

key = Leyenda de marcas
key-numbers = números: { $what }
key-numbers-of = { $what } ({ $names })
numbers-moves = movimientos
numbers-cost = coste acumulado
numbers-estimate = estimación
numbers-sum = movimientos + estimación
numbers-cost-sum = coste + estimación
numbers-least-cost = coste mínimo
numbers-map = mapa
numbers-full-moves = Los números cuentan movimientos.
numbers-full-cost = Dijkstra escribe el coste acumulado.
numbers-full-least-cost = El mapa, en las casillas que la búsqueda no ha alcanzado, escribe el coste mínimo desde el origen.
numbers-full-estimate = La búsqueda voraz escribe su estimación de los movimientos que faltan.
numbers-full-sum = A* escribe 2+3 para 2 movimientos hechos y una estimación de 3 más o, en una casilla pequeña, su suma.
numbers-full-cost-sum = A* escribe 2+3 para un coste acumulado de 2 y una estimación de 3 más o, en una casilla pequeña, su suma.
key-frontier = en espera
key-open-call = llamada abierta
key-on-stack = en la pila
key-now = ahora
key-done = hecha
key-back-frontier = del destino
key-back-done = hecha desde el destino
key-meeting = encuentro
key-base-case = caso base
key-memo-hit = en la tabla memo
key-start = origen
key-walker = { key-start }
key-target = destino
key-path = camino
key-longer = camino más largo
key-parent = a su predecesora
key-added = añadida
key-improved = mejorada
key-skipped = descartada
key-overlooked = se quedó esperando
key-window = ventana
key-wall = bloqueada
key-on-path = en un camino mínimo
key-bound = cota inferior
key-raised = cota subida
key-distance = de cerca a lejos
key-exception = excepción
key-full-bound = La cota de la fórmula hasta ahora
key-full-raised = Una cota que ha subido en este paso
key-full-distance = Distancia al origen: amarillo es cerca y violeta, lejos
key-full-exception = Una excepción a la cota de la fórmula
key-full-frontier = En espera: descubierta y aún en la cola
key-full-open-call = Llamada abierta: espera sus dos respuestas
key-full-on-stack = En la pila: parte del camino hecho
key-full-now = Ahora: la casilla de este paso
key-full-done = Hecha: ahí no queda nada por hacer
key-full-back-frontier = En espera, en la búsqueda desde el destino
key-full-back-done = Hecha, en la búsqueda desde el destino
key-full-meeting = Donde se encuentran las dos búsquedas
key-full-base-case = Caso base: su respuesta viene dada
key-full-memo-hit = En la tabla memo: su respuesta se reutilizó
key-full-start = La pieza, en el origen hasta que haya camino
key-full-walker = { key-full-start }
key-full-target = El destino
key-full-path = Un camino mínimo
key-full-longer = Un camino más largo que el mínimo
key-full-parent = Una flecha a la casilla desde la que se descubrió
key-full-added = Un movimiento que descubre una casilla
key-full-improved = Una casilla en espera a la que este paso da un camino mejor
key-full-skipped = Un movimiento que se descarta
key-full-overlooked = Está en un camino óptimo, pero se quedó esperando: su estimación es demasiado alta
key-full-window = La ventana: la búsqueda no sale de ella
key-full-wall = Bloqueada
key-full-on-path = En algún camino mínimo

tab-structure = Datos
tab-tree = Árbol
tab-moves = Movimientos
tab-code = Código
tally-squares = Expandidas: { $expanded }; guardadas: { $stored }; en espera: { $frontier }.
tally-calls = Llamadas: { $expanded }; en la tabla memo: { $stored }; abiertas: { $frontier }.
list-size = { $count ->
    [0] sin elementos
   *[other] tamaño { $count }
}
list-more = { $count } más
list-fewer = ver menos
list-left = acaba de salir
list-new = nueva
tree = Árbol de recursión
tree-picture = Árbol de recursión; la pila de debajo enumera sus llamadas abiertas
tree-open = ?
search-tree = Árbol de búsqueda
search-tree-picture = Árbol de búsqueda: cada casilla cuelga de aquella desde la que se descubrió. Casillas dibujadas: { $count }. Filas: { $rows }.
tree-partial = ▲ marca lo plegado
tree-branches = { $count ->
    [one] { $count } rama plegada
   *[other] { $count } ramas plegadas
}
tree-levels-above = { $count ->
    [one] { $count } nivel más arriba
   *[other] { $count } niveles más arriba
}
tree-call = = { $value }
tree-folded = = { $value } …
tree-base = base { $value }
tree-memo = memo { $value }
tree-above = { $count ->
    [one] { $count } llamada más arriba
   *[other] { $count } llamadas más arriba
}
tree-below = No se dibujan { $count } llamadas de debajo
moves = Movimientos probados
moves-none = Este paso no prueba movimientos.
previous-move = Movimiento anterior
next-move = Movimiento siguiente
language = Lenguaje
pseudocode = Pseudocódigo
pseudocode-return = devolver { $value }
pseudocode-and = y además
pseudocode-true = verdadero
pseudocode-is-free = (x, y) no está en BLOCKED
pseudocode-print = escribir { $value }
code-deep = Esta recursión puede superar el límite de Python de 1000 llamadas abiertas, así que la copia lo aumenta.
code-own-numbers = El código escribe las casillas como x, y desde 0.
variable-mirrored = { $text } en el código, { $onBoard } en el tablero
copy-code = Copiar código
select-returns = Devuelve
returns-moves = devuelve saltos
returns-route = devuelve camino
copied = Copiado
copy-by-hand = Texto para copiar a mano
inspector = Casilla { $square }
close-inspector = Cerrar el inspector
route = Camino:
route-too-long = Su camino es demasiado largo para escribirlo.
copy = Copiar
show-route = Mostrar el camino entero
copy-route = Copiar el camino de { $name }

cost = Trabajo de cada búsqueda
cost-run = Ejecución entera
cost-route = Camino
cost-expanded = Expandidas
cost-stored = Guardadas
cost-time = Tiempo
cost-space = Espacio
cost-not-applicable = No es aplicable
cost-note = d es el mínimo de movimientos y n, las casillas del tablero o de la ventana. En d movimientos el caballo alcanza unas 14·d² casillas, no 8ᵈ. En la recursión, expandidas cuenta llamadas y guardadas, entradas de la tabla memo.
switch-window = Ventana
switch-memo = Memoización
switch-distances = Ver todas las distancias
switch-paths = Todos los caminos mínimos
paths-count = { $count ->
    [one] { $count } camino mínimo
   *[other] { $count } caminos mínimos
}
close-compare = Cerrar la comparación

box-to = Destino
box-from = Origen
box-board = Tamaño
box-leaper = Salto
box-blocked = Bloqueadas
box-costs = Costes
select-board = Tablero
select-leaper = Pieza
select-notation = Casillas
select-estimate = Estimación
estimate-bound = Cota inferior
estimate-manhattan = Manhattan
estimate-zero = Cero
estimate-bound-is = Movimientos que faltarían si cada uno avanzara lo máximo. Nunca se pasa.
estimate-manhattan-is = Casillas en horizontal más casillas en vertical. Puede pasarse, salvo con el caminante.
estimate-zero-is = Ninguna estimación, así que A* busca como Dijkstra.
notation-chess = a1
notation-xy = x, y desde { $origin }
notation-rowcol = fila, columna desde { $origin }
choice-infinite = Infinito
choice-chess = 8×8
choice-knight = Caballo
choice-camel = Camello
choice-zebra = Cebra
choice-giraffe = Jirafa
choice-walker = Caminante
choice-other = Otro…
many-blocked = { $count } casillas, demasiadas para listarlas
clear = Vaciar
tools = Qué hace pulsar una casilla
tool-target = Destino
tool-start = Origen
tool-block = Bloquear
preset = Ejemplo
preset-own = El tuyo
preset-classic = El clásico
preset-corner = Tan cerca y tan lejos: de a1 a b2
preset-mirror = Un bloqueo rompe la simetría
preset-camel = El camello no cambia de color
preset-centre = El centro del 3×3
preset-detour = Un largo rodeo: (3, 4)
preset-wall = Rodeando un muro
preset-maze = Un laberinto
preset-stack = Pila contra cola
preset-lie = Una estimación que miente
close-editor = Cerrar el editor
undo = Deshacer
dismiss = Descartar

option-fault = { $option }: { $said }
option-unknown = { $value } no se reconoce. Usa uno de estos: { $allowed }.
option-empty = { $reader ->
    [person] Deja activada al menos una búsqueda.
   *[program] { $value } está vacío. Usa algunos de estos: { $allowed }.
}
option-not-step = { $value } no está permitido. Usa un número entero o "end".
option-not-speed = { $value } no está permitido. Usa pasos por segundo, hasta 10000000, o "auto".
option-not-text = { $value } no está permitido. Usa un texto de hasta { $limit } caracteres.
option-not-corners = { $value } no son dos esquinas. Usa dos casillas, como "-2,-2 6,6".
option-not-range = { $value } no son dos pasos. Usa el primero y el último, como "3-12" o "40-end".
option-range-backward = { $value } termina antes de empezar. Pon primero el paso anterior.
