def hanoi(n, bron, doel, hulp):
    if n == 0:
        return []
    zetten = []
    zetten.append(hanoi(n - 1, bron, hulp, doel))
    zetten.append((bron, doel))
    zetten.append(hanoi(n - 1, hulp, doel, bron))
    return zetten
