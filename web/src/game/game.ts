// A game is a list of turns and a cursor, so that everything can be undone, Restart included.
import { type Position, tower } from "../common/position";
import { distance } from "./routes";

/** One attempt from one start. Help counts for the whole round, also once it is undone. */
export interface Round {
  readonly start: Position;
  readonly pegs: number;
  assisted: boolean;
}

interface Turn {
  readonly round: Round;
  readonly position: Position;
  readonly moves: number;
}

function firstTurn(start: Position, pegs: number): Turn {
  return { round: { start, pegs, assisted: false }, position: start, moves: 0 };
}

export class Game {
  private turn: Turn;
  private readonly past: Turn[] = [];
  private future: Turn[] = [];

  constructor(start: Position, pegs: number) {
    this.turn = firstTurn(start, pegs);
  }

  get round(): Round {
    return this.turn.round;
  }

  get position(): Position {
    return this.turn.position;
  }

  get moves(): number {
    return this.turn.moves;
  }

  get pegs(): number {
    return this.round.pegs;
  }

  get disks(): number {
    return this.position.length;
  }

  get minimum(): number {
    return distance(this.round.start, this.pegs);
  }

  get remaining(): number {
    return distance(this.position, this.pegs);
  }

  get fromTower(): boolean {
    return this.round.start === tower(this.disks);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The positions of this round, from its start to now. */
  get path(): Position[] {
    const turns = [...this.past.slice(this.past.length - this.moves), this.turn];
    return turns.map((turn) => turn.position);
  }

  /** The number of the first move that left every shortest route, or 0. */
  get detour(): number {
    const off = (position: Position, moves: number) =>
      distance(position, this.pegs) !== this.minimum - moves;
    return Math.max(0, this.path.findIndex(off));
  }

  begin(start: Position, pegs = this.pegs): void {
    this.add(firstTurn(start, pegs));
  }

  play(position: Position): void {
    this.add({ round: this.round, position, moves: this.moves + 1 });
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private add(turn: Turn): void {
    this.future = [turn];
    this.redo();
  }

  private shift(from: Turn[], to: Turn[]): void {
    const turn = from.pop();
    if (!turn) return;
    to.push(this.turn);
    this.turn = turn;
  }
}
