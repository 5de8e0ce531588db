/* The peer for `hanoi solve --format pairs`: the textbook recursion, with its own buffer. */
#include <stdio.h>
#include <stdlib.h>

static char buffer[1 << 16];
static size_t used;

static void flush(void) {
    fwrite(buffer, 1, used, stdout);
    used = 0;
}

static void tower(int disks, char source, char target, char spare) {
    if (disks == 0) return;
    tower(disks - 1, source, spare, target);
    if (used == sizeof buffer) flush();
    char *line = buffer + used;
    line[0] = source, line[1] = ' ', line[2] = target, line[3] = '\n';
    used += 4;
    tower(disks - 1, spare, target, source);
}

int main(int count, char **arguments) {
    tower(count > 1 ? atoi(arguments[1]) : 3, '1', '3', '2');
    flush();
}
