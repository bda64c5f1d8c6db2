outside-step = Un paso es una visita a una casilla.
outside-cost = desconocido
begin-touches = Aún no se ha visitado ninguna casilla.
step-touch = { $times ->
    [1] { $square } se visita por primera vez.
   *[other] { $square } se visita de nuevo: ya van { $times } veces.
}
inspect-touched = { $times ->
    [one] Se visita una vez.
   *[other] Se visita { $times } veces.
}
key-again = visitada de nuevo
key-full-again = Visitada de nuevo: más roja con cada visita
