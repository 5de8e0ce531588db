def hanoi(n, source, target, spare):
    if n == 0:
        return []
    moves = []
    moves += hanoi(n - 1, source, spare, target)
    moves += [(source, target)]
    moves += hanoi(n - 1, spare, target, source)
    return moves
