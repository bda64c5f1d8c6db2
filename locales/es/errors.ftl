error-memory = No hay memoria suficiente para esta búsqueda. Elige un destino más cercano.
error-crash = El motor de búsqueda ha fallado y se ha reiniciado. La consola tiene los detalles.
error-webassembly = knight-moves necesita WebAssembly, que no ha podido iniciarse aquí. Actívalo en el navegador; si la página tiene una Content-Security-Policy, añade 'wasm-unsafe-eval' a su script-src.
error-freed = Esta ejecución ya se ha liberado. Llama de nuevo a search() para obtener otra.
error-step = { $value } no es un paso de esta ejecución. Usa un número entero de 0 a { $last }.
error-unknown = { $value } no se reconoce. Usa uno de estos: { $ids }.
error-objection = { $reader ->
    [person] { $objection }
   *[program] "{ $id }" no es aplicable. { $objection }
}
error-coordinate = { $square } supera el límite. Usa coordenadas dentro de ±{ $limit }.
square-in-error = { $reader ->
    [person] { $name }
   *[program] { $square }
}

error-rowcol = "rowcol" cuenta las filas desde arriba, así que necesita un tablero finito.
error-chess = "chess" necesita un tablero finito de hasta { $limit } columnas.
error-leaper = { $reader ->
    [person] Ninguna pieza tiene el salto { $legs }. Cada tramo va de 0 a 100, y no pueden ser 0 los dos.
   *[program] { $legs } está fuera de rango. Usa dos tramos de 0 a 100, no ambos 0, como "1, 3", o uno de knight, camel, zebra, giraffe, walker.
}
error-board-empty = { $reader ->
    [person] Un tablero de { $size } no tiene casillas. Usa un tamaño como 8×8.
   *[program] { $size } no tiene casillas. Usa un ancho y un alto como "8x8", con 1 a { $limit } casillas en total, o "infinite".
}
error-board-large = { $reader ->
    [person] Un tablero de { $size } es demasiado grande. Puede tener hasta { $limit } casillas, o ser infinito.
   *[program] { $size } supera el límite. Usa un ancho y un alto como "8x8", con 1 a { $limit } casillas en total, o "infinite".
}
error-blocked-many = { $reader ->
    [person] No se pueden bloquear más de { $limit } casillas.
   *[program] una lista tan larga supera el límite. Usa una de hasta { $limit } casillas, como "2,1 1,2".
}
error-off-board = { $reader ->
    [person] { $changed ->
        [board] { $end ->
            [start] El origen, { $name }, quedaría fuera de un tablero de { $size }. Muévelo primero o elige un tablero mayor.
           *[target] El destino, { $name }, quedaría fuera de un tablero de { $size }. Muévelo primero o elige un tablero mayor.
        }
       *[other] { $name } está fuera del tablero de { $size }. Elige una casilla entre { $firstName } y { $lastName }.
    }
   *[program] { $end ->
        [start] el origen
       *[target] el destino
    } { $square } está fuera del tablero de { $size }. Usa una casilla entre (0, 0) y { $last }.
}
error-end-blocked = { $reader ->
    [person] { $changed ->
        [blocked] { $end ->
            [start] { $name } es el origen, así que no se puede bloquear.
           *[target] { $name } es el destino, así que no se puede bloquear.
        }
       *[other] { $end ->
            [start] { $name } está bloqueada, así que no puede ser el origen.
           *[target] { $name } está bloqueada, así que no puede ser el destino.
        }
    }
   *[program] { $end ->
        [start] el origen
       *[target] el destino
    } { $square } está bloqueado. Usa una casilla libre.
}
error-too-far = { $target } necesita un área de búsqueda de al menos { $squares } casillas, y el límite es { $limit }. { $walls ->
    [on] Acerca al origen el destino y las casillas bloqueadas
   *[off] Elige un destino más cercano al origen
}{ $window ->
   *[on] {"."}
    [off] , o activa la ventana.
}
error-paths = { $reader ->
    [person] Los caminos mínimos se pueden contar hasta { $most } movimientos, y este tiene { $moves }.
   *[program] contar los caminos mínimos de { $moves } movimientos requiere un área de búsqueda mayor que el límite de { $limit } casillas. Con esta pieza se pueden contar hasta { $most } movimientos.
}
error-paths-digits = Hay demasiados caminos más cortos para contarlos: su número tiene más de { $limit } cifras. Elige un destino más cercano.
error-endless = { $reader ->
    [person] Sin la ventana, esta búsqueda no terminaría nunca: { $why }.
   *[program] false iniciaría una búsqueda que no terminaría nunca: { $why }. Activa la ventana.
}
error-bottomless = { $reader ->
    [person] Sin la ventana, DFS con pila repetiría su primer movimiento para siempre, sin retroceder nunca.
   *[program] false dejaría que "stack" repitiera su primer movimiento para siempre en el tablero infinito. Activa la ventana o usa un tablero finito.
}
error-calls = { $reader ->
    [person] Sin memoización harían falta unas 10^{ $power } llamadas para llegar a { $target }, y el límite es { $limit }. Elige un destino más cercano o mantén la memoización.
   *[program] false necesitaría del orden de 10^{ $power } llamadas para llegar a { $target }, y el límite es { $limit }. Usa un destino más cercano o activa la memoización.
}
error-link-cut = Este enlace está cortado y le falta el laberinto. Pide el enlace entero, o la página como archivo.
