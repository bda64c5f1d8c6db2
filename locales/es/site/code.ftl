code-title = Tu código · knight-moves
code-heading = ¿Encuentra tu código el mínimo de movimientos?
code-task-auto = Pega una función que halle el mínimo de movimientos de un caballo: en un tablero infinito, en uno de ajedrez o en uno de cualquier tamaño.
code-task-infinite = Escribe minKnightMoves(x, y): el mínimo de movimientos que llevan al caballo de (0, 0) a (x, y) en un tablero infinito.
code-task-chessboard = Escribe knightMoves(start, end): el camino mínimo de un caballo entre dos casillas de un tablero de ajedrez, o su número de movimientos.
code-task-board = Escribe minSteps(start, end, n): el mínimo de movimientos de un caballo entre dos casillas de un tablero de n×n, o −1 si no hay camino.
code-bad-setting = La dirección tiene un «{ $name }» desconocido. Puede ser uno de estos: { $values }.

code-editor = Tu código
code-check = Comprobar
code-check-keys = Ctrl + Intro, o ⌘ + Intro
code-stop = Detener
code-indent = Ctrl + ] aumenta la sangría y Ctrl + [ la reduce (⌘ en Mac)
code-tasks = Tarea
code-task-name-auto = Cualquier tarea
code-task-name-infinite = Tablero infinito
code-task-name-chessboard = Tablero de ajedrez
code-task-name-board = Tablero de cualquier tamaño
code-language = Lenguaje
code-recognised = Auto: { $language }
code-language-python = Python
code-language-javascript = JavaScript
code-language-typescript = TypeScript
code-language-java = Java
code-language-cpp = C++
code-language-csharp = C#
code-language-rust = Rust
code-language-go = Go
code-language-ruby = Ruby
code-language-kotlin = Kotlin
code-language-swift = Swift
code-language-php = PHP
code-language-other = Otro lenguaje
code-examples = Ejemplos
code-example-own = Mi solución
code-draft-earlier = { $lines ->
    [one] Anterior: { $name }, { $lines } línea
   *[other] Anterior: { $name }, { $lines } líneas
}
code-draft-delete = Borrar
code-draft-delete-title = Borrar este borrador
code-draft-restore = Deshacer
code-unsaved = Este navegador no está guardando tu código: su almacenamiento está lleno o desactivado.
code-download = Guardarlo como archivo
code-draft-edited = { $name }, con cambios
code-example-starter = Un primer intento
code-solutions = Nuestras soluciones
code-mistakes = Errores clásicos
code-example-late = Marcar tarde las visitadas
code-example-unvisited = Sin conjunto de visitadas
code-example-clamped = No bajar de cero
code-example-signs = Olvidar los signos
code-example-base = Un caso base erróneo

code-invitation = Pega tal cual tu solución y pulsa Comprobar. Aquí se ejecutan Python, JavaScript y TypeScript; para otros lenguajes recibes un programa de prueba. Cada casilla de abajo es un destino que probar.
code-privacy = Tu código se ejecuta en este navegador y no se envía a ningún sitio.
code-fetching = Descargando Python…
code-starting = Iniciando Python…
code-judging = Comprobando…
code-stopped = Detenido.
code-needs-server = Python no puede cargarse en una página abierta como archivo. Ejecuta «python3 -m http.server» en la carpeta de esta página y abre http://localhost:8000/code.html. JavaScript sí funciona así.
code-cannot-start = { $language ->
    [python] No se pudo iniciar Python ({ $reason }). Revisa la conexión y vuelve a pulsar Comprobar.
   *[javascript] El navegador no pudo iniciar el entorno aislado que ejecuta tu código ({ $reason }).
}
code-stalled = La descarga de Python se ha quedado parada. Revisa la conexión.
code-forbidden = La Content-Security-Policy de este sitio no deja ejecutar tu código. Quien lo administra tiene que permitir: { $directive }
code-retry = Reintentar

code-verdict-right = Correcto
code-count-targets = { $count ->
    [one] { $count } destino
   *[other] { $count } destinos
}
code-count-cases = { $count ->
    [one] { $count } caso
   *[other] { $count } casos
}
code-verdict-wrong = Incorrecto en { $failures }
code-verdict-slow = Demasiado lento
code-verdict-error = { $count ->
    [0] No se ejecutó
   *[other] Un error en { $failures }
}
code-verdict-unfinished = Sin terminar
code-all-right = { $count ->
    [one] La única respuesta probada es correcta.
   *[other] Las { $count } respuestas probadas son correctas.
}
code-slowest = La más lenta fue { $target }, con { $milliseconds } ms.
code-over-budget = { $count ->
    [one] El primer caso tardó más de { $seconds } s, así que no se probó el resto.
   *[other] Los primeros { $count } casos tardaron más de { $seconds } s en total, así que no se probó el resto.
}
code-verdict-unjudged = Sin evaluar
code-no-task = Ninguna de las llamadas probadas dio respuestas con sentido, así que no se sabe nada en contra de este código. Puede que resuelva otra tarea. Si no es así, corrige la línea que lo llama.
code-tried = Esto es lo que dio un intento.
code-other-task = Este código resuelve una tarea distinta de la que se pide aquí.
code-takes-grid = Este código recibe una cuadrícula o una lista de obstáculos. Aquí todas las tareas tienen un tablero vacío, y solo dan sus casillas y su tamaño.
code-only-input = Este programa lee sus casillas de la entrada estándar o de la línea de órdenes, y no tiene ninguna función que las reciba. Pon la búsqueda en una, como knightMoves(start, end).
code-other-board = Este programa usa un tablero que no es de 8×8, y su tamaño no es un argumento de la llamada. Ponlo a 8, o pasa el tamaño a la función. Si el tablero es infinito, escribe 0, 0 en lugar de sx, sy en la línea de abajo.
code-global-input = Este programa lee «{ $name }» de la entrada estándar, y aquí no hay ninguna. Pásalo a la función como argumento.
code-no-answer = La llamada devuelve { $answer }, que no es un número de movimientos ni un camino. Edita la línea de abajo para que devuelva o imprima uno.
code-no-call = No se ha encontrado ninguna función que reciba el destino o las dos casillas. Si la hay, escribe su llamada en la línea de abajo.
code-namespace = Un namespace de TypeScript no se puede ejecutar aquí. Saca el código de él y vuelve a comprobar.
code-bad-line = La línea que llama a tu código debe usar los nombres de un caso, como knightMoves([sx, sy], [x, y]), y corresponder a la tarea. Vacíala para que se busque de nuevo la llamada.
code-printed = Eso es lo que imprime como respuesta.
code-call = Llamada
code-call-help = sx, sy: la salida. x, y: el destino. n, o width y height: el tablero. Para «a1» usa startName y targetName; para 0 a 63, startIndex y targetIndex.
code-origin = Primera fila y columna
code-origin-from = desde { $origin }
code-origin-either = desde 0 o 1
code-result = knight-moves, Tu código. { $task }: correcto en los { $count } casos probados.
code-outdated = El código ha cambiado desde esta comprobación.
code-no-function = { $language ->
    [python] No hay ninguna función a la que llamar. Empieza una con «def minKnightMoves(x, y):».
   *[javascript] No hay ninguna función a la que llamar. Empieza una con «function minKnightMoves(x, y)».
}
code-syntax = El código tiene un error de sintaxis.
code-load-error = El código lanzó un error antes de poder evaluar ningún caso.
code-load-slow = { $limit ->
    [memory] El código de fuera de tu función agotó la memoria.
   *[time] El código de fuera de tu función seguía en marcha tras { $seconds } s.
}
code-line = Línea { $line }
code-too-deep = Las llamadas se anidaron demasiado. ¿Toda cadena de llamadas llega a un caso base?
code-reads-input = Aquí no hay entrada que leer. Cada caso llega en los argumentos de la función.
code-missing-module = necesita «{ $name }», que no se puede importar aquí. Si es un archivo tuyo, pégalo en lugar de la importación.
code-output = Lo que imprimió tu código
code-output-cut = Solo se muestran los primeros { $count } caracteres.

code-at-right = { $fact }, como dice tu código.
code-case = { $from } a { $to }
code-case-sized = { $from } a { $to } en { $size }
code-takes = { $moves ->
    [one] { $target } requiere { $moves } movimiento
   *[other] { $target } requiere { $moves } movimientos
}
code-has-no-route = { $target } no tiene camino
code-at-wrong = { $fact }, pero tu código { $gave }.
code-at-bad-route = { $fact }, como dice tu código, pero su camino es incorrecto.
code-gave-value = devuelve { $answer }
code-gave-count = dice { $moves }
code-gave-route = da un camino de { $moves }
code-gave-nothing = no da respuesta
code-at-slow = { $seconds ->
    [0] Tu código no respondió a tiempo para { $target }.
   *[other] Tu código no tenía respuesta para { $target } tras { $seconds } s.
}
code-at-memory = Tu código agotó la memoria con { $target }.
code-at-error = Tu código lanzó un error con { $target }.
code-untried = { $target } no se ha probado.
code-flaw-backwards = Tu camino va al revés, desde el destino.
code-flaw-start = Tu camino empieza en { $square }, que no es el origen.
code-flaw-illegal = El movimiento { $move }, de { $before } a { $square }, no es de caballo.
code-flaw-off = El movimiento { $move } cae en { $square }, fuera del tablero.
code-flaw-wasted = El movimiento { $move }, a { $square }, es el primero que sobra.
code-flaw-end = Tu camino termina en { $square }, que no es el destino.
code-route-yours = El tuyo: { $moves }
code-route-shortest = Mínimo: { $moves }

code-near = Destinos cercanos
code-far = Destinos lejanos
code-maps = Tablero y origen
code-map-from = { $size } desde { $from }
code-key-right = correcto
code-key-wrong = incorrecto: el tuyo y el verdadero
code-key-slow = demasiado lento
code-key-error = error
code-key-route = un camino mínimo
code-pick = Elige un destino para ver su búsqueda.

code-watch = { $from ->
    [given] Míralo buscar de { $target }
   *[origin] Míralo buscar { $target }
}
code-violation = En pausa en el paso { $step }, donde falla.
code-trace-tracing = Grabando…
code-trace-stopped = Se detuvo la grabación. Elige un destino para intentarlo de nuevo.
code-trace-blank = En esta ejecución no se vio añadir ni sacar ninguna casilla, ni una llamada recursiva, así que no hay imagen. Para obtenerla, llama a visit(x, y) en cada casilla que procese tu código.
code-trace-unread = Tu código tiene una cola, una lista o una recursión, pero sus valores no se pudieron leer como casillas de una búsqueda. Para obtener una imagen, llama a visit(x, y) en cada casilla que procese tu código.
code-trace-no-visits = Para obtener una imagen, imprime una línea «visit x y» por cada casilla que saque tu código. Los comentarios del programa de prueba explican cómo.
code-compare-taken = { $count ->
    [one] Tu código saca { $count } casilla de su cola; nuestra BFS saca { $ours }.
   *[other] Tu código saca { $count } casillas de su cola; nuestra BFS saca { $ours }.
}
code-compare-queued = { $count ->
    [one] Tu código encola { $count } casilla; nuestra BFS saca { $ours } de su cola.
   *[other] Tu código encola { $count } casillas; nuestra BFS saca { $ours } de su cola.
}
code-compare-stored = { $count ->
    [one] Tu código añade { $count } casilla a un conjunto; nuestra BFS saca { $ours } de su cola.
   *[other] Tu código añade { $count } casillas a un conjunto; nuestra BFS saca { $ours } de su cola.
}
code-compare-called = { $count ->
    [one] Tu código hace { $count } llamada; nuestra BFS saca { $work } de su cola.
   *[other] Tu código hace { $count } llamadas; nuestra BFS saca { $work } de su cola.
}
code-compare-visited = { $count ->
    [one] Tu código visita { $count } casilla; nuestra BFS saca { $ours } de su cola.
   *[other] Tu código visita { $count } casillas; nuestra BFS saca { $ours } de su cola.
}
code-cut-short = La grabación se detuvo ahí, antes de que terminara tu código.
code-repeats = { $different ->
    [one] Todas son la misma casilla.
   *[other] Solo { $different } son distintas: cada número de tu tablero cuenta las veces que salió esa casilla.
}
code-turned = Tu código resuelve { $image }, un reflejo de { $target }. Su imagen se vuelve a reflejar para que coincida con la nuestra.
code-pane = Tu código
code-pane-taken = casillas sacadas
code-pane-queued = casillas encoladas
code-pane-stored = casillas añadidas a un conjunto
code-pane-called = llamadas
code-pane-visited = casillas pasadas a visit()
code-pane-returned = Devuelve { $answer }
code-pane-moves = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}
code-pane-no-route = Sin camino
code-pane-threw = Error
code-pane-stopped = Detenido
