// Shows a report. All that came from the student's program goes in as text.

import { find, html } from "../common/dom";
import { say } from "../common/words";
import { Replay } from "../replay/replay";
import { highlightedLines } from "./editor";
import type { Report } from "./protocol";

const result = find("#result");
const replay = new Replay(find(".replay", result));
export const size = find<HTMLSelectElement>(".size", result);

export function clearResult(): void {
  result.hidden = true;
  delete result.dataset.verdict;
  delete result.dataset.cause;
  replay.load(null);
  find("#announcer").textContent = "";
}

export function showResult(report: Report, source: string): void {
  const passed = report.verdict === "pass";
  const cases = report.cases.map(({ name, passed }) => {
    const state = passed ? "passed" : "failed";
    return html("li", { class: state }, name, html("span", { class: "unseen" }, `: ${say(state)}`));
  });
  const folded = (title: string, content: HTMLElement) =>
    html("details", {}, html("summary", {}, say(title)), content);
  const text = (content: string) => html("pre", { class: "printed", tabindex: 0 }, content);
  const parts = [
    html("p", { class: "message" }, report.message),
    report.traceback && text(report.traceback),
    report.hint && folded("showHint", html("p", { class: "hint" }, report.hint)),
    report.output && folded("output", text(report.output)),
    ...report.notes.map((note) => html("p", { class: "aside" }, note)),
    cases.length > 0 && html("ul", { class: "cases row", "aria-label": say("cases") }, ...cases),
  ];
  find("#verdict").textContent = report.title;
  find("#findings").replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
  find("#announcer").textContent = `${report.title} ${report.message}`;
  result.hidden = false;
  result.dataset.verdict = report.verdict;
  result.dataset.cause = report.cause ?? "";

  size.parentElement?.toggleAttribute("hidden", !passed);
  replay.code.replaceChildren(...highlightedLines(source, report.line));
  replay.load(report.trace, passed ? "start" : "end");
  find("#findings").scrollIntoView({ block: "nearest" });
}
