// Everything around the board that follows from the game: counters, buttons, coach and map.
import { enable, find, html } from "../common/dom";
import { letter, moveBetween, type Position } from "../common/position";
import { nMoves, say } from "../common/words";
import type { Game } from "./game";
import { MOST_MAPPED_DISKS, PositionMap } from "./map";
import { MOST_DISKS } from "./routes";
import { bestResult } from "./saved";

const TRAIL_MOVES = 8;

const button = (action: string) => find(`[data-action=${action}]`);

export const controls = {
  disks: find<HTMLSelectElement>("#disks"),
  fourPins: find<HTMLInputElement>("#four-pins"),
  speed: find<HTMLInputElement>("#speed"),
  coach: find<HTMLInputElement>("#coach-on"),
  map: find<HTMLInputElement>("#map-on"),
};

export const isMapped = (game: Game) =>
  controls.map.checked && game.pegs === 3 && game.disks <= MOST_MAPPED_DISKS;

export function tell(message: string, tone: "plain" | "wrong" | "won" = "plain"): void {
  const status = find("#status");
  status.textContent = message;
  status.dataset.tone = tone;
}

/** What the game asks of the player, or how it ended. */
export function summary(game: Game): string {
  const facts = { peg: letter(game.pegs - 1), moves: nMoves(game.moves), minimum: game.minimum };
  const elsewhere = game.moves > 0 && /^([^A])\1*$/.exec(game.position)?.[1];
  if (game.remaining > 0 && elsewhere && game.disks > 1)
    return say("wrongPin", { ...facts, here: elsewhere });
  if (game.remaining > 0) return say("task", { ...facts, moves: nMoves(game.minimum) });
  if (game.moves === 0) return say("alreadyThere");
  if (game.round.assisted) return say("wonAssisted", facts);
  return say(game.moves === game.minimum ? "wonPerfect" : "wonLonger", facts);
}

export class View {
  private readonly map: PositionMap;

  constructor(goTo: (position: Position) => void) {
    this.map = new PositionMap(find("#map svg"), goTo);
    // Where the map does not fit beside the board, it must not come between board and buttons.
    const wide = matchMedia("(min-width: 56rem)");
    const place = () => find(wide.matches ? "#board" : ".moves").after(find("#map"));
    wide.addEventListener("change", place);
    place();
  }

  show(game: Game, solving: boolean): void {
    const won = game.remaining === 0 && game.moves > 0;
    const result = game.round.assisted
      ? "assisted"
      : game.moves > game.minimum
        ? "longer"
        : "perfect";
    find("#game").dataset.result = won ? result : "";
    const best = bestResult(game);
    find("#moves").textContent = String(game.moves);
    find("#minimum").textContent = String(game.minimum);
    find("#best dd").textContent = String(best ?? "");
    find("#best").hidden = best === null;

    for (const option of controls.disks.options) {
      option.disabled = Number(option.value) > (MOST_DISKS[game.pegs] ?? 0);
    }
    controls.disks.value = String(game.disks);
    controls.fourPins.checked = game.pegs === 4;
    for (const action of ["step", "solve", "hint"]) enable(button(action), game.remaining > 0);
    enable(button("undo"), game.canUndo);
    enable(button("redo"), game.canRedo);
    button("solve").classList.toggle("playing", solving);
    find("span", button("solve")).textContent = say(solving ? "pause" : "solve");
    button("tower").hidden = game.fromTower;
    button("bigger").hidden = !won || result === "assisted" || game.disks === MOST_DISKS[game.pegs];

    find("#coach").hidden = !controls.coach.checked;
    if (controls.coach.checked) showCoach(game);
    find("#map").hidden = !isMapped(game);
    find("#no-map").hidden = !controls.map.checked || isMapped(game);
    if (isMapped(game)) this.map.show(game);
  }
}

function showCoach(game: Game): void {
  const { detour, path } = game;
  const advice = detour ? say("detour", { move: detour }) : game.moves ? say("onRoute") : "";
  find("#advice").textContent = `${say("toGo", { moves: nMoves(game.remaining) })} ${advice}`;
  button("back").hidden = !detour;
  const trail = path.flatMap((position, number) => {
    if (number !== detour && number <= game.moves - TRAIL_MOVES) return [];
    const move = moveBetween(path[number - 1] ?? position, position);
    if (!move) return [];
    const text = `${number}. ${letter(move.source)}→${letter(move.target)}`;
    return html("li", {}, number === detour ? html("mark", {}, `✕ ${text}`) : text);
  });
  find("#trail").replaceChildren(...trail);
}
