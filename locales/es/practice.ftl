name-heading = Antes de empezar
name-prompt = ¿Cómo te llamas?
name-why = Tu nombre aparece en el resultado.
name-start = Empezar
name-change = ¿No eres { $name }?
quiz-progress = Pregunta { $number } de { $total } · aciertos: { $score }
quiz-finished = Terminado · intento { $attempt }
quiz-score = Tu puntuación: { $score } de { $total }.
quiz-missed = Para repasar:
quiz-missed-link = Pregunta { $number } (paso { $step })
quiz-empty = No hay preguntas
quiz-no-steps = Esta búsqueda no da ningún paso, así que no hay nada que predecir.
answers = Respuestas
check = Comprobar
show-me = Ver respuesta
next-question = Siguiente pregunta
see-score = Ver mi puntuación
try-again = Repetir
progress-unsaved = Este navegador no guarda tu progreso: se perderá si recargas.
progress-unsure = Dentro de la página de otro sitio, tu navegador puede olvidar tu progreso. Termínalo sin cerrar la página.
progress-reset = No se pudo leer tu progreso guardado, así que este es un intento nuevo.
progress-no-platform = No se encontró la plataforma del curso, así que no se guarda nada. Al final, pulsa Copiar resultado y entrégalo.
progress-refused = La plataforma del curso no guardó tu trabajo. Al final, pulsa Copiar resultado y entrégalo también.
progress-review = Esto es un repaso. Nada de lo que hagas aquí se guarda.
progress-handed-in = ✓ Entregado. Puedes cerrar esta página.
hand-in = Entregar
quiz-use-buttons = Esta pregunta se responde con sus botones.
copy-result = Copiar resultado
feedback-right = ✓ Correcto. { $feedback }
feedback-wrong = ✗ No del todo. { $feedback }
feedback-shown = La respuesta: { $feedback }
tag-slip = pierde terreno

your-route = Tu camino
solve-progress = Gana a la búsqueda · movimientos: { $moves }
solve-prompt = Lleva { $piece } hasta { $target } en el menor número de movimientos.
solve-how = Pulsa un punto del tablero, o elige aquí la siguiente casilla:
solve-moves = Movimientos
solve-no-route = No hay camino
solve-there = Ya está ahí
solve-no-move = De { $from } a { $to } no llega { $piece } en un solo movimiento.
solve-blocked = { $to } está bloqueada.
solve-yours = Tu camino:
solve-shortest = Un camino mínimo:

result = knight-moves, { $mode ->
    [solve] resolver
   *[predict] predecir
} ({ $problem }): aciertos, { $score } de { $total }. { $detail } Semilla: { $seed }. Intento { $attempt }.
result-searches = Preguntas sobre { $searches }.
result-shown = Pidió ver la respuesta.
result-no-seed = ninguna
