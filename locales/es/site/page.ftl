page-title = knight-moves: búsqueda en grafos, paso a paso
page-heading = ¿En cuántos movimientos llega el caballo a una casilla?
page-language = Idioma de la página
page-language-name = Español
page-searches = Búsquedas
page-code = Tu código
page-lesson = Lección
page-share = Compartir
close = Cerrar

chart-about = Trabajo del caballo en el tablero libre, en escala logarítmica, hasta 100 movimientos por la diagonal.
chart-numbers = Los números de la gráfica
chart-moves = Movimientos
chart-refused = rechazada
chart-longer = { $name }, con caminos más largos
