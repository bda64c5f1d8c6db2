# Each follows listings/<id>/solution.txt label for label. Variables keep their names, which the
# values beside the running line use.

pseudocode-bfs =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; distance[start] ← 0

        mientras queue no esté vacía
            # @expand
            square ← sacar la primera de queue
            moves ← distance[square]
            # @found
            si square = target, devolver moves
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing ya tiene distancia, saltarla
                # @add
                distance[landing] ← moves + 1
                poner landing la última de queue
        # @fail
        devolver que no hay camino

pseudocode-bfs-route =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función knightRoute(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; parent[start] ← ninguna

        mientras queue no esté vacía
            # @expand
            square ← sacar la primera de queue
            # @found
            si square = target
                route ← [target]
                mientras route no empiece por start
                    anteponer el parent de su primera casilla
                # @unfold
                si target es un reflejo de (x, y), reflejar route de vuelta
                # @found
                devolver route
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing está en parent, saltarla
                # @add
                parent[landing] ← square
                poner landing la última de queue
        # @fail
        devolver que no hay camino

pseudocode-bidirectional =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @same
        si start = target, devolver 0
        # @init
        forward ← un lado con frontier [start], a distancia 0
        backward ← un lado con frontier [target], a distancia 0

        mientras ninguna frontier esté vacía
            # @choose
            ours ← el lado con menor frontier (forward si empatan)
            theirs ← el otro lado
            repetir una vez por cada casilla que hay ahora en ours.frontier
                # @expand
                square ← sacar la primera de ours.frontier
                moves ← ours.distance[square]
                # @try
                para cada (dx, dy) de JUMPS
                    landing ← square + (dx, dy)
                    # @outside
                    si no permitida(landing, target), saltarla
                    # @meet
                    si theirs tiene landing
                        devolver moves + 1 + theirs.distance[landing]
                    # @seen
                    si ours tiene landing, saltarla
                    # @add
                    ours.distance[landing] ← moves + 1
                    poner landing la última de ours.frontier
        # @fail
        devolver que no hay camino

pseudocode-dfs =
    función f(x, y)
        # @mirror
        x, y ← max(abs(x), abs(y)), min(abs(x), abs(y))
        # @base
        si (x, y) es (0, 0), devolver 0
        si (x, y) es (1, 0), devolver 3
        si (x, y) es (1, 1), devolver 2
        # @memo
        si memo tiene (x, y), devolver memo[x, y]
        # @enter
        first ← f(x - 2, y - 1)
        second ← f(x - 1, y - 2)
        # @return
        moves ← 1 + min(first, second)
        # @store
        memo[x, y] ← moves
        # @return
        devolver moves

    función minKnightMoves(x, y)
        # @table
        memo ← una tabla vacía
        # @offset
        # @init
        devolver f(x, y)

pseudocode-greedy =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función estimate(square, target)
        # @apart
        dx, dy ← su separación en horizontal y en vertical
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        si long + short es impar y moves + dx + dy es impar, sumar 1 a moves
        devolver moves

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; length[start] ← 0

        mientras queue no esté vacía
            # @expand
            square ← sacar la de menor estimate (luego la más antigua)
            moves ← length[square]
            # @found
            si square = target, devolver moves
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing ya tiene length, saltarla
                # @add
                length[landing] ← moves + 1
                meter landing en queue
        # @fail
        devolver que no hay camino

pseudocode-stack =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        stack ← [start]; visited ← [start]

        mientras stack no esté vacía
            # @expand
            square ← la cima de stack
            # @found
            si square = target, devolver el tamaño de stack - 1
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing está en visited, saltarla
                # @add
                añadir landing a visited
                apilar landing en stack y no probar más saltos
            # @pop
            si no se apiló nada, desapilar square
        # @fail
        devolver que no hay camino

pseudocode-astar =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función estimate(square, target)
        # @apart
        dx, dy ← su separación en horizontal y en vertical
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        si long + short es impar y moves + dx + dy es impar, sumar 1 a moves
        devolver moves

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; distance[start] ← 0

        mientras queue no esté vacía
            # @expand
            square ← sacar la de menor distance + estimate
                     (luego la de menor estimate, luego la más antigua)
            moves ← distance[square]
            # @found
            si square = target, devolver moves
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing ya salió de queue, saltarla
                si landing tiene distancia <= moves + 1, saltarla
                # @add
                distance[landing] ← moves + 1
                meter landing en queue
        # @fail
        devolver que no hay camino

pseudocode-astar-costs =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)
    # @costs
    COSTS ← (2, 1): 5
    # @least
    LEAST_COST ← 1

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función estimate(square, target)
        # @apart
        dx, dy ← su separación en horizontal y en vertical
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        si long + short es impar y moves + dx + dy es impar, sumar 1 a moves
        devolver moves

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; best[start] ← 0

        mientras queue no esté vacía
            # @expand
            square ← sacar la de menor best + LEAST_COST × estimate
                     (luego la de menor estimate, luego la más antigua)
            cost ← best[square]
            # @found
            si square = target, devolver cost
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing ya salió de queue, saltarla
                newCost ← cost + COSTS[landing], o + 1 si no figura
                si best[landing] <= newCost, saltarla
                # @add
                best[landing] ← newCost
                meter landing en queue
        # @fail
        devolver que no hay camino

pseudocode-dijkstra =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)
    # @costs
    COSTS ← (2, 1): 5

    función permitida((x, y), target (tx, ty))
        # @allowed
        devolver min(x, y) >= -2 y max(x, y) <= max(tx, ty) + 4

    función minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; best[start] ← 0

        mientras queue no esté vacía
            # @expand
            square ← sacar la de menor best
                     (luego la más antigua)
            cost ← best[square]
            # @found
            si square = target, devolver cost
            # @try
            para cada (dx, dy) de JUMPS
                landing ← square + (dx, dy)
                # @outside
                si no permitida(landing, target), saltarla
                # @seen
                si landing ya salió de queue, saltarla
                newCost ← cost + COSTS[landing], o + 1 si no figura
                si best[landing] <= newCost, saltarla
                # @add
                best[landing] ← newCost
                meter landing en queue
        # @fail
        devolver que no hay camino

pseudocode-formula =
    función minKnightMoves(x, y)
        # @offset
        # @mirror
        a, b ← max(abs(x), abs(y)), min(abs(x), abs(y))
        # @axis
        moves ← ⌈a / 2⌉
        # @sum
        moves ← max(moves, ⌈(a + b) / 3⌉)
        # @parity
        si moves + a + b es impar, sumar 1 a moves
        # @exception
        si (a, b) es (1, 0) o (2, 2), sumar 2 a moves
        # @return
        devolver moves
