// The tree of all calls, and the stack of those that are busy.
import { find, html, reveal } from "../common/dom";
import { describe, stackOf, type Trace } from "./trace";

export class CallsView {
  private readonly tree: HTMLElement;
  private readonly stack: HTMLElement;
  private buttons: HTMLElement[] = [];
  private starts: number[] = [];

  constructor(
    root: HTMLElement,
    private readonly jump: (step: number) => void,
  ) {
    this.tree = find(".tree", root);
    this.stack = find(".stack", root);
    // The tree is one tab stop; the arrows move through it.
    this.tree.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const next = step && this.buttons[this.buttons.indexOf(event.target as HTMLElement) + step];
      if (!next) return;
      event.preventDefault();
      next.click();
      next.focus();
    });
  }

  load(trace: Trace): void {
    this.starts = trace.calls.map((_, call) => trace.steps.findIndex((step) => step.call === call));
    this.buttons = trace.calls.map((call, index) => {
      const button = html("button", { type: "button" }, describe(call, false));
      button.style.setProperty("--depth", String(stackOf(trace, index).length - 1));
      button.addEventListener("click", () => this.jump((this.starts[index] ?? 0) + 1));
      return button;
    });
    this.tree.replaceChildren(...this.buttons);
  }

  show(trace: Trace, done: number): void {
    const current = trace.steps[done - 1]?.call ?? null;
    const busy = stackOf(trace, current);
    this.buttons.forEach((button, call) => {
      const started = (this.starts[call] ?? 0) < done;
      button.className = busy.includes(call) ? "busy" : started ? "done" : "";
      button.tabIndex = call === (current ?? 0) ? 0 : -1;
      button.setAttribute("aria-current", String(call === current));
    });
    reveal(this.tree, this.buttons[current ?? 0]);
    const frames = busy.flatMap((call) => trace.calls[call] ?? []);
    this.stack.replaceChildren(...frames.map((call) => html("li", {}, describe(call, true))));
    reveal(this.stack, this.stack.lastElementChild);
  }
}
