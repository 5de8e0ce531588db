def hanoi(n, source, target, spare):
    if n == 0:
        return []
    moves = []
    moves.append(hanoi(n - 1, source, spare, target))
    moves.append((source, target))
    moves.append(hanoi(n - 1, spare, target, source))
    return moves
