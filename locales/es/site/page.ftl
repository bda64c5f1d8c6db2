page-title = knight-moves: búsqueda en grafos, paso a paso
page-heading = ¿En cuántos movimientos llega el caballo a una casilla?
page-language = Idioma de la página
page-language-name = Español
page-searches = Búsquedas
page-code = Tu código
page-lesson = Lección
page-share = Compartir
page-chart = Gráfica del trabajo
close = Cerrar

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
