share = Compartir esta vista
share-tab-page = Página
share-tab-pictures = Imágenes
share-tab-homework = Tarea

## The figure's editor

share-shape = Forma
share-shape-app = Aplicación entera
share-shape-figure = Figura
share-shape-loop = Bucle
share-preview = Vista previa
share-crop = Recorte
share-crop-reset = Quitar recorte
share-crop-how = Arrastra el tablero para moverlo.
share-range = Intervalo
share-range-first = Primer paso
share-range-last = Último paso
share-range-span = { $start }–{ $end }
share-captions = Leyendas
share-caption-at = Leyenda del paso { $step }
share-caption-step = Paso { $step }
share-walkthrough = Cada pulsación va a la siguiente
share-searches = Búsquedas
share-parts = Mostrar
share-part-board = Tablero
share-part-title = Título
share-part-counts = Recuentos
share-part-axes = Ejes
share-part-narration = Narración
share-part-legend = Clave
share-part-cost = Comparación
share-part-structure = Estructura de datos
share-part-moves = Movimientos probados
share-part-tree = Árbol
share-part-code = Código

## Links, snippets and files

share-link = Enlace
share-element = Código del elemento
share-iframe = Código del iframe
share-copy-link = Copiar enlace
share-copy-element = Copiar elemento
share-copy-iframe = Copiar iframe
share-copy-failed = Seleccionado: cópialo a mano
share-local-link = Esta página está en tu equipo o en tu red, así que el enlace solo funciona aquí.
share-too-long = Este enlace tiene { $length } caracteres, y el correo o un chat podrían cortarlo. Comparte mejor el archivo o el código del elemento.
share-needs-file = Pon el archivo { $file } junto a tu página.
share-script-optional = Carga { $file } desde este sitio. También puedes alojar tu propia copia.
share-download-script = Descargar script
share-file-note = El archivo se abre en esta vista y funciona sin conexión.
share-download = Descargar HTML
share-captions-note = Las leyendas van en el código del elemento y en el archivo HTML. En un enlace no caben.
share-fallback = Esta figura interactiva necesita JavaScript.

## Pictures

export-content = Mostrar
export-content-board = Solo el tablero
export-content-structure = Tablero y estructura
export-content-whole = Vista entera
export-all = Todas
export-theme = Tema
export-theme-light = Claro
export-theme-dark = Oscuro
export-step = Este paso
export-step-note = Cada imagen llena una diapositiva de 16:9. El SVG tiene formas y texto reales.
export-png = Guardar PNG
export-svg = Guardar SVG
export-series = Una serie numerada
export-zip = Guardar serie
export-each = Una imagen por cada
export-each-step = paso
export-each-level = nivel
export-each-caption = leyenda
export-series-note =
    { $count ->
        [one] Un zip con un PNG.
       *[other] Un zip con { $count } PNG.
    } El límite es { $limit }.
export-series-too-many = Son más de { $limit } imágenes. Acorta el intervalo, o toma una por nivel.
export-run = Una animación
export-run-note = De un intervalo de más de { $frames } pasos se toma una muestra.
export-gif = Guardar GIF
export-exercise = Durante un ejercicio solo se puede guardar este paso.
export-progress = Creando el archivo
export-failed = El navegador no pudo crear ese archivo.
cancel = Cancelar

## Homework

share-exercise = Ejercicio
share-exercise-predict = Predecir el siguiente paso
share-exercise-solve = Resolverlo tú
share-lock = Fijar el problema
share-names = Pedir el nombre a cada estudiante
share-names-vary = El nombre decide las preguntas y figura en el resultado.
share-names-same = Aquí todos reciben las mismas preguntas, y el nombre solo figura en el resultado. Con un destino más lejano u otra búsqueda hay más donde elegir.
share-names-label = El nombre figura en el resultado.
share-scorm = Notas en tu libro de calificaciones
share-scorm-download = Descargar paquete SCORM
share-scorm-note = Sube este zip SCORM 1.2 a tu plataforma, como Moodle. La plataforma conoce a cada estudiante, así que nadie escribe su nombre, y guarda su progreso y su nota. El problema queda siempre fijo.
share-scorm-title = { $exercise }: { $question }
share-no-questions = Estas búsquedas no dan ningún paso sobre el que preguntar. Elige otro destino u otra búsqueda.
