// Shortest routes to the goal. The largest board has 4^8 positions, so one search covers it all.
import { neighbours, type Position, tower } from "../common/position";

export const MOST_DISKS: Record<number, number> = { 3: 10, 4: 8 };

const tables = new Map<string, Map<Position, number>>();

export function distances(disks: number, pegs: number): Map<Position, number> {
  const goal = tower(disks, pegs - 1);
  let table = tables.get(goal);
  if (!table) {
    table = new Map([[goal, 0]]);
    // A Map also iterates over what is added meanwhile: it is its own queue.
    for (const [position, moves] of table) {
      for (const next of neighbours(position, pegs)) {
        if (!table.has(next)) table.set(next, moves + 1);
      }
    }
    tables.set(goal, table);
  }
  return table;
}

export function distance(position: Position, pegs: number): number {
  return distances(position.length, pegs).get(position) ?? 0;
}

export function nextPosition(position: Position, pegs: number): Position | undefined {
  const closer = distance(position, pegs) - 1;
  return neighbours(position, pegs).find((next) => distance(next, pegs) === closer);
}

export function isPlayable(position: unknown, pegs: unknown): position is Position {
  if (typeof position !== "string" || (pegs !== 3 && pegs !== 4)) return false;
  return new RegExp(`^[A-${pegs === 3 ? "C" : "D"}]{1,${MOST_DISKS[pegs]}}$`).test(position);
}
