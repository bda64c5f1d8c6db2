code-title = Tu código · knight-moves
code-heading = ¿Encuentra tu código el mínimo de movimientos?
code-task = Escribe minKnightMoves(x, y): el mínimo de movimientos que llevan al caballo de (0, 0) a (x, y) en un tablero infinito.
code-more = Más
code-to-searches = Las búsquedas
code-to-lesson = Lección

code-editor = Tu código
code-check = Comprobar
code-check-keys = Ctrl + Intro, o ⌘ + Intro
code-stop = Detener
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
code-examples = Ejemplos
code-example-own = Mi solución
code-example-starter = Un primer intento
code-solutions = Nuestras soluciones
code-mistakes = Errores clásicos
code-example-late = Marcar tarde las visitadas
code-example-unvisited = Sin conjunto de visitadas
code-example-clamped = No bajar de cero
code-example-signs = Olvidar los signos
code-example-base = Un caso base erróneo

code-invitation = Pega tal cual tu solución en Python o JavaScript y pulsa Comprobar. Cada casilla de aquí es un destino con el que se probará.
code-privacy = Tu código se ejecuta en este navegador y no se envía a ningún sitio.
code-fetching = Descargando Python…
code-starting = Iniciando Python…
code-judging = Comprobando…
code-stopped = Detenido.
code-other-language = Esto parece { $language }. Aquí solo se ejecutan Python y JavaScript. Si es uno de ellos, elígelo bajo el editor.
code-needs-server = Python no puede cargarse en una página abierta como archivo. Ejecuta «python3 -m http.server» en la carpeta de esta página y abre http://localhost:8000/code.html. JavaScript sí funciona así.
code-cannot-start = { $language ->
    [python] No se pudo iniciar Python ({ $reason }). Revisa la conexión y vuelve a pulsar Comprobar.
   *[javascript] El navegador no pudo iniciar el entorno aislado que ejecuta tu código ({ $reason }).
}

code-verdict-right = Correcto
code-verdict-wrong = { $count ->
    [one] Incorrecto en { $count } destino
   *[other] Incorrecto en { $count } destinos
}
code-verdict-slow = Demasiado lento
code-verdict-error = { $count ->
    [0] No se ejecutó
    [one] Un error en { $count } destino
   *[other] Un error en { $count } destinos
}
code-all-right = Las { $count } respuestas son correctas, hasta (300, 0). La más lenta fue { $target }, con { $milliseconds } ms.
code-over-budget = { $count ->
    [one] El primer destino tardó más de { $seconds } s, así que no se probó el resto.
   *[other] Los primeros { $count } destinos tardaron más de { $seconds } s en total, así que no se probó el resto.
}
code-called = La función evaluada es { $name }(x, y).
code-outdated = El código ha cambiado desde esta comprobación.
code-no-function = { $language ->
    [python] No hay ninguna función a la que llamar. Empieza una con «def minKnightMoves(x, y):».
   *[javascript] No hay ninguna función a la que llamar. Empieza una con «function minKnightMoves(x, y)».
}
code-syntax = El código tiene un error de sintaxis.
code-load-error = El código de fuera de tu función lanzó un error antes de probar ningún destino.
code-load-slow = { $limit ->
    [memory] El código de fuera de tu función agotó la memoria.
   *[time] El código de fuera de tu función seguía en marcha tras { $seconds } s.
} Si prueba destinos lejanos, quita esas líneas y comprueba de nuevo.
code-line = Línea { $line }
code-too-deep = Las llamadas se anidaron demasiado. ¿Toda cadena de llamadas llega a un caso base?
code-reads-input = Aquí no hay entrada que leer. El destino llega en los dos argumentos de la función.
code-missing-module = necesita «{ $name }», que no se puede importar aquí. Si es un archivo tuyo, pégalo en lugar de la importación.
code-output = Lo que imprimió tu código
code-output-cut = Solo se muestran los primeros { $count } caracteres.

code-at-right = { $moves ->
    [one] { $target } requiere { $moves } movimiento, como dice tu código.
   *[other] { $target } requiere { $moves } movimientos, como dice tu código.
}
code-at-wrong = { $moves ->
    [one] { $target } requiere { $moves } movimiento, pero tu código devuelve { $answer }.
   *[other] { $target } requiere { $moves } movimientos, pero tu código devuelve { $answer }.
}
code-at-slow = Tu código no tenía respuesta para { $target } tras { $seconds } s.
code-at-memory = Tu código agotó la memoria con { $target }.
code-at-error = Tu código lanzó un error con { $target }.
code-untried = { $target } no se ha probado.

code-cause-state = { $target } sale bien cuando es la primera llamada. Por tanto, algo se conserva de una llamada a otra, como una variable global o un argumento por defecto.
code-cause-nothing = Tu función no devuelve nada para ningún destino. Imprimir la respuesta no es devolverla.
code-cause-start = Solo falla (0, 0). Ahí el caballo ya está en el destino antes de moverse.
code-cause-above = Fuera del origen, todas las respuestas se pasan exactamente en { $gap }.
code-cause-below = Fuera del origen, todas las respuestas se quedan cortas exactamente en { $gap }.
code-cause-jump = { $target } está a un solo salto del origen, y tu código no lo da. El caballo tiene ocho saltos.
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
code-cause-gives-up = Siempre que se equivoca, tu código no encuentra camino. En un tablero infinito toda casilla tiene uno.
code-cause-odd = El caballo cambia de color en cada movimiento, así que todo camino a { $target } tiene un número impar de movimientos.
code-cause-even = El caballo cambia de color en cada movimiento, así que todo camino a { $target } tiene un número par de movimientos.

code-near = Destinos cercanos
code-far = Destinos lejanos
code-key-right = correcto
code-key-wrong = incorrecto: el tuyo y el verdadero
code-key-slow = demasiado lento
code-key-error = error
code-key-route = un camino mínimo
code-pick = Elige un destino para ver cómo lo busca tu código.

code-watch = Míralo buscar { $target }
code-trace-tracing = Grabando…
code-trace-stopped = Se detuvo la grabación. Elige un destino para intentarlo de nuevo.
code-trace-blank = En esta ejecución no se encontró ninguna cola ni recursión sobre casillas, así que no hay imagen. Para obtenerla, llama a visit(x, y) en cada casilla que procese tu código.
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
code-waste = { $kind ->
    [called] El mismo trabajo se repite una y otra vez: solo { $square } se llama { $count } veces.
   *[other] El mismo trabajo se repite una y otra vez: solo { $square } aparece { $count } veces.
}
code-turned = Tu código resuelve { $image }, un reflejo de { $target }. Su imagen se vuelve a reflejar para que coincida con la nuestra.
code-pane = Tu código
code-pane-taken = casillas sacadas
code-pane-queued = casillas encoladas
code-pane-stored = casillas añadidas a un conjunto
code-pane-called = llamadas
code-pane-visited = casillas pasadas a visit()
code-pane-returned = Devuelve { $answer }
code-pane-threw = Error
code-pane-stopped = Detenido
