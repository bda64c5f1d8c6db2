page-title = knight-moves: búsqueda en grafos, paso a paso
page-heading = ¿En cuántos movimientos llega el caballo a una casilla?
page-language = Idioma de la página
page-language-name = Español
page-code = Tu código
page-lesson = Lección
page-share = Compartir
page-export = Exportar una imagen
page-chart = Gráfica del trabajo
close = Cerrar

share = Compartir esta vista
share-shape = Forma
share-shape-app = Aplicación entera
share-shape-figure = Figura
share-shape-loop = Bucle
share-exercise = Ejercicio
share-exercise-watch = Ninguno
share-exercise-predict = Predecir el siguiente paso
share-exercise-solve = Resolverlo tú
share-lock = Fijar el problema
share-names = Pedir el nombre a cada estudiante
share-names-vary = El nombre decide las preguntas y figura en el resultado.
share-names-same = Aquí todos reciben las mismas preguntas, y el nombre solo figura en el resultado. Con un destino más lejano u otra búsqueda hay más donde elegir.
share-preview = Vista previa
share-link = Enlace
share-element = Código del elemento
share-iframe = Código del iframe
share-copy-link = Copiar enlace
share-copy-element = Copiar elemento
share-copy-iframe = Copiar iframe
share-copy-failed = Seleccionado: cópialo a mano
share-local-link = Esta página es un archivo de tu equipo, así que el enlace solo funciona aquí.
share-needs-file = { $count ->
    [one] Pon el archivo { $files } junto a tu página.
   *[other] Pon los archivos { $files } junto a tu página.
}
share-too-long = Este enlace tiene { $length } caracteres, y muchos servidores rechazan los de más de unos { $limit }. Comparte mejor el archivo o el código del elemento.
share-file = Un solo archivo
share-file-note = La página entera, abierta en esta vista. Funciona sin conexión.
share-download = Descargar HTML

export = Exportar
export-step = Este paso
export-step-note = El PNG es lo bastante nítido para llenar una diapositiva. El SVG tiene formas y texto reales.
export-png = Guardar PNG
export-svg = Guardar SVG
export-run = La ejecución entera
export-run-note = De una ejecución de más de { $frames } pasos se toma una muestra.
export-run-exercise = No está disponible durante un ejercicio.
export-gif = Guardar GIF
export-progress = Progreso del GIF
cancel = Cancelar

chart = Cómo crece el trabajo con la distancia
chart-about = El trabajo de hallar el camino del caballo en el tablero libre, hacia destinos de la diagonal, { $window ->
    [on] con ventana
   *[off] sin ventana
} y { $memo ->
    [on] con memoización
   *[off] sin memoización
}. La escala es logarítmica. Los interruptores están en Comparar las búsquedas.
chart-numbers = Los números de la gráfica
chart-moves = Movimientos
chart-distance = Distancia en movimientos
chart-work = Trabajo: { $units }
chart-unit-squares = casillas expandidas
chart-unit-calls = llamadas
chart-unit-steps = pasos de la fórmula
chart-refused = rechazada
chart-longer = { $name }, con caminos más largos
