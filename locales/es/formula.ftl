algorithm-formula = Fórmula
algorithm-formula-short = Fórmula
algorithm-formula-idea = sin buscar nada
algorithm-formula-step = Un paso es una línea de la fórmula.
algorithm-formula-time = O(1)
algorithm-formula-space = O(1)
objection-formula = La fórmula solo vale para el caballo en el tablero libre e infinito: cuenta con sus saltos y con sitio para darlos.
formula-rule = Cada línea solo puede subir la cota.
inspect-bound = La cota de la fórmula para ella es { $bound }{ $exception ->
    [on] , pero es una de las excepciones.
   *[off] .
}
formula-mirror = Por simetría solo importan las dos distancias, primero la mayor: x = { $x } e y = { $y }.
formula-far = BFS expandiría unas { $squares } casillas. A la fórmula le bastan x = { $x } e y = { $y }.
formula-axis = Un salto avanza como mucho 2 en un eje, así que hacen falta al menos ⌈{ $x } / 2⌉ = { $moves }.
formula-sum = { $raised ->
    [on] Un salto avanza como mucho 3 en x + y, así que hacen falta al menos ⌈{ $sum } / 3⌉ = { $third }, que es más.
   *[off] Un salto avanza como mucho 3 en x + y, así que hacen falta al menos ⌈{ $sum } / 3⌉ = { $third }. La cota sigue en { $moves }.
}
formula-parity = Cada salto cambia de color, así que el total debe ser { $odd ->
    [on] impar
   *[off] par
}{ $raised ->
    [on] . { $before } no lo es, y se suma 1: { $moves }.
   *[off] , como lo es { $moves }.
}
formula-exception = { $raised ->
    [on] Es una de las dos excepciones, (1, 0) y (2, 2), donde todos esos caminos se pasan de largo. Se suma 2: { $moves }.
   *[off] Solo (1, 0) y (2, 2) necesitan más que esta cota, así que sigue en { $moves }.
}
formula-count = { $count } × { $jump }
formula-jumps = { $moves ->
    [0] El origen es el destino, así que la respuesta es 0 movimientos.
    [one] Basta { $moves } movimiento: { $jumps }.
   *[other] Bastan { $moves } movimientos: { $jumps }.
}
far-target = Está demasiado lejos para buscar, así que responde la fórmula: { $answer }. { $remark }
