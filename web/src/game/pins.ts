// The pins as buttons. A click, a key and a drag all come down to: choose a pin, then another.
import type { Point } from "../board/drawing";
import { html } from "../common/dom";
import { letter, type Position, stack } from "../common/position";
import { say } from "../common/words";

export interface Hand {
  /** The pin whose top disk is in the hand. */
  held(): number | null;
  choose(peg: number): void;
  drag(to: Point): void;
  release(): void;
}

const DRAG_PIXELS = 4;
const TREMBLE_PIXELS = 14;

export class Pins {
  private readonly row = html("div", { class: "pins" });
  private buttons: HTMLButtonElement[] = [];
  private press: (Point & { peg: number; pointer: number; dragging: boolean }) | null = null;
  private dragged = false;

  constructor(
    board: HTMLElement,
    private readonly hand: Hand,
  ) {
    board.append(this.row);
    addEventListener("pointermove", (event) => this.onMove(event));
    addEventListener("pointerup", (event) => this.onUp(event));
    addEventListener("pointercancel", () => {
      if (this.press?.dragging) hand.release();
      this.press = null;
    });
    addEventListener("keydown", (event) => this.onKey(event));
  }

  show(position: Position, pegs: number, hint: number[]): void {
    if (this.buttons.length !== pegs) {
      this.buttons = Array.from({ length: pegs }, (_, peg) => this.button(peg));
      this.row.replaceChildren(...this.buttons);
    }
    this.buttons.forEach((button, peg) => {
      const disks = stack(position, peg).join(", ");
      const name = say(peg === pegs - 1 ? "goalPin" : "pin", { peg: letter(peg) });
      button.setAttribute("aria-label", `${name}: ${disks || say("empty")}`);
      button.setAttribute("aria-pressed", String(this.hand.held() === peg));
      button.classList.toggle("loaded", disks !== "");
      const role = ["hintFrom", "hintTo"][hint.indexOf(peg)];
      button.dataset.hint = role ? say(role) : "";
    });
  }

  private button(peg: number): HTMLButtonElement {
    const button = html("button", { type: "button", "data-peg": letter(peg) });
    button.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      const { clientX: x, clientY: y, pointerId: pointer } = event;
      const free = (this.hand.held() ?? peg) === peg && button.classList.contains("loaded");
      this.press = free ? { x, y, peg, pointer, dragging: false } : null;
      this.dragged = false;
    });
    button.addEventListener("click", (event) => {
      if (!(this.dragged && event.detail > 0)) this.hand.choose(peg);
    });
    return button;
  }

  private onMove({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== pointerId) return;
    if (!press.dragging && Math.hypot(x - press.x, y - press.y) >= DRAG_PIXELS) {
      press.dragging = this.dragged = true;
      if (this.hand.held() === null) this.hand.choose(press.peg);
    }
    if (press.dragging) this.hand.drag({ x, y });
  }

  private onUp({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== pointerId) return;
    this.press = null;
    if (!press.dragging || this.hand.held() !== press.peg) return;
    const box = this.row.getBoundingClientRect();
    const peg = Math.floor(((x - box.left) / box.width) * this.buttons.length);
    const near = y > box.top - 80 && y < box.bottom + 80 && peg in this.buttons;
    if (near && peg !== press.peg) {
      this.hand.choose(peg);
      return;
    }
    this.hand.release();
    // An unsteady click is still a click.
    if (Math.hypot(x - press.x, y - press.y) < TREMBLE_PIXELS) this.hand.choose(press.peg);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.hand.release();
    const focused = this.buttons.indexOf(document.activeElement as HTMLButtonElement);
    // Single keys work only on the board or with nothing in focus, so they never hijack a control.
    if (focused < 0 && document.activeElement !== document.body) return;
    const named = this.buttons.findIndex(
      (_, peg) => event.key === String(peg + 1) || event.key.toUpperCase() === letter(peg),
    );
    const step = focused < 0 ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (named >= 0) {
      this.buttons[named]?.focus({ preventScroll: true });
      if (!event.repeat) this.hand.choose(named);
    } else if (step) {
      event.preventDefault();
      this.buttons.at((focused + step) % this.buttons.length)?.focus();
    }
  }
}
