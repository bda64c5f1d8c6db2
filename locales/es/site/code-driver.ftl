code-driver-title = { $language } se ejecuta en tu propio equipo
code-driver-calls = Este programa de prueba llama a { $form }.
code-driver-save = 1. Guárdalo como { $file }. Tu código va dentro.
code-driver-write = 1. Escribe este esquema en { $language }, junto a tu función.
code-driver-copy = Copiar el programa
code-driver = Programa de prueba
code-driver-run = 2. Ejecútalo.
code-driver-paste = 3. Pega aquí toda su salida.
code-driver-output = Salida del programa de prueba
code-driver-again = Mostrar el programa de prueba
code-driver-no-function = El programa de prueba necesita una función que reciba el destino o las dos casillas y devuelva la respuesta, como minKnightMoves(x, y) o knightMoves(start, end). En el editor no se encontró ninguna que encaje con la tarea.

code-output-no-header = Falta la primera línea de la salida, que empieza por «knight-moves». Pega todo lo que imprimió el programa de prueba.
code-output-bad-line = Esta línea de la salida no encaja con su tarea: { $line }
code-output-too-long = La salida tiene más de { $count } casos.
code-output-other-task = Esa salida es de una tarea distinta de la que se pide aquí.
code-output-ends = No tiene línea para { $target } ni la última línea, «end». El programa se detuvo ahí, o no se pegó toda su salida.
