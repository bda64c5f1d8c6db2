question-cost = ¿Cuál es el camino más barato de { $start } a { $target }?
question-short-cost = Camino más barato a { $target }
objection-costs = Cuenta movimientos, y no puede sumar lo que cuestan las casillas.
costs-ignored = { $count ->
    [one] Esta búsqueda ignora los costes.
   *[other] Estas búsquedas ignoran los costes.
}
add-search = Añadir { $name }

answer-cost = cuesta { $cost }
answer-dearer = cuesta { $cost }; lo más barato es { $cheapest }
outcome-cheapest = el camino más barato cuesta { $cost }
outcome-lucky-cost = su camino cuesta { $cost }, que resulta ser lo más barato
outcome-dearer = su camino { answer-dearer }
step-meet-cost = Ese camino { $answer }.

take-cheapest = Sale { $square }, cuyo coste acumulado es el menor ({ $distance })
step-try-priced = El movimiento { $jump } desde { $square } cae en { $landing }, que es nueva y se añade con coste { $soFar } + { $entry } = { $distance }.
step-try-cheaper = { $landing } esperaba con coste { $known }. Por { $square } cuesta { $soFar } + { $entry } = { $distance }, así que toma este camino más barato.
step-try-no-cheaper = { $landing } espera con coste { $known }. Por { $square } cuesta { $soFar } + { $entry } = { $distance }, que no es más barato, así que se descarta.
verdict-no-cheaper = sin abaratar
rule-cheapest = Primero el menor coste acumulado. En un empate gana la más antigua.
rule-priority-cost = Primero el total menor: coste acumulado + estimación del resto.

inspect-entry = Entrar en ella cuesta { $cost }.
inspect-least-cost = El camino más barato hasta ella cuesta { $cost }.
inspect-cheapest = El camino más barato hasta ella cuesta { $cost }; { $parent }.
inspect-route-cost = Esta búsqueda la alcanza con coste { $cost }; { $parent }.
inspect-cheaper = Hay un camino que solo cuesta { $cost } y que esta búsqueda no encuentra.

ask-cheapest = ¿Cuál de estas sale ahora de la cola de prioridad? Cada una muestra su coste acumulado.
ask-best-cost = ¿Cuál de estas sale ahora de la cola de prioridad? Cada una muestra su coste acumulado + su estimación. En un empate gana la menor estimación.
because-cheapest = { $front } tiene el menor coste acumulado, { $best }.
slip-dearer = Esa cuesta { $total }; una cola de prioridad atiende a la menor, { $front }, con { $best }.
slip-missed-cheaper = Te faltó marcar { $squares }: una casilla en espera vuelve a entrar cuando la alcanza un camino más barato.
slip-no-cheaper = { $count ->
    [one] { $squares } ya tiene un camino al menos igual de barato, así que se descarta.
   *[other] { $squares } ya tienen caminos al menos igual de baratos, así que se descartan.
}
solve-progress-cost = Gana a la búsqueda · coste: { $cost }
solve-prompt-cost = Lleva { $piece } hasta { $target } con el menor coste. Se paga por cada casilla en la que entra.
solve-cheapest = Un camino de coste mínimo:
review-cheapest = Tu camino cuesta { $cost }, y no hay otro más barato.
review-dearer = Tu camino { answer-dearer }.
review-route-cost = Sí hay camino, y el más barato cuesta { $cheapest }.
review-wrong-claim-cost = Has dicho que no hay camino, pero hay uno que cuesta { $cheapest }.

error-cost = { $square } no puede costar { $value }. Usa un número entero de 0 a { $limit }.
error-costs-many = No puede haber más de { $limit } casillas con coste.
error-costs-infinite = { $reader ->
    [person] { $changed ->
        [board] El tablero infinito no puede tener costes. Bórralos primero.
       *[other] Los costes necesitan un tablero finito. Dale primero un tamaño.
    }
   *[program] necesitan un tablero finito. Da a "board" un tamaño, como "8x8".
}
error-costs-list = { $value } no es una lista. { $advice }
error-costs-entry = { $value } no es una casilla con su coste. { $advice }
error-costs-advice = Usa una lista de [x, y, coste], como [[2, 1, 5]].
error-paths-costs = Los caminos más cortos solo se cuentan en un tablero sin costes.

key-mud = coste de entrar
key-full-mud = Barro: el número de su esquina es lo que cuesta entrar. Las demás cuestan 1
key-free = entrada gratis
key-full-free = Entrar no cuesta nada
key-cheapest = camino más barato
key-full-cheapest = Un camino de coste mínimo
key-dearer = camino más caro
key-full-dearer = Un camino que cuesta más que el más barato
key-least-cost = de barato a caro
key-full-least-cost = El coste mínimo desde el origen: amarillo es bajo, violeta es alto

tool-mud = Barro
hint-mud = Pulsa o arrastra para poner barro, y otra vez para quitarlo.
mud-cost = El barro cuesta
error-mud-cost = El coste del barro es un número entero de 0 a { $limit }.
preset-mud = Por el barro, o rodeándolo
