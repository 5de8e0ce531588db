// The exercise page: the editor, what is saved of it, and checking it.
import { download, find, onAction } from "../common/dom";
import { load, store } from "../common/storage";
import { say } from "../common/words";
import { Editor } from "./editor";
import { clearResult, showResult, size } from "./result";
import { Runtime } from "./runtime";

const MAX_FILE_BYTES = 200_000;

const tasks = [...document.querySelectorAll<HTMLElement>("[data-task]")];
const button = (action: string) => find(`[data-action=${action}]`);
const picker = find<HTMLInputElement>("#file");
let exercise = "";
let replaced = "";
let saved = true;
let checks = 0;

const starter = () => find(`[data-task=${exercise}]`).dataset.starter ?? "";
const key = () => `code.v1.${exercise}`;

const editor = new Editor(find("#editor"), {
  check,
  change() {
    saved = store(key(), editor.text);
    notify("");
  },
});

const runtime = new Runtime((status) => {
  const bar = find<HTMLProgressElement>("#loading");
  bar.hidden = status.is !== "loading";
  if (status.is === "loading") bar.value = status.share * 0.9;
  const text = say(status.is === "ready" ? "loaded" : status.is);
  const label = find("#runtime");
  if (label.textContent !== text) label.textContent = text;
  label.dataset.status = status.is;
  button("retry").hidden = status.is !== "unavailable";
});

function notify(message: string, undoable = false): void {
  find("#notice").textContent = `${message} ${saved ? "" : say("unsaved")}`.trim();
  button("undo").hidden = !undoable;
}

async function check(): Promise<void> {
  const source = editor.text;
  const number = ++checks;
  const language = document.documentElement.lang;
  delete find("#result").dataset.verdict;
  button("stop").hidden = false;
  notify(say("checking"));
  const report = await runtime.check({ source, exercise, language, disks: Number(size.value) });
  if (number !== checks) return;
  button("stop").hidden = true;
  notify(report ? "" : say("stopped"));
  if (!report) return clearResult();
  if (source === editor.text) editor.mark(report.line);
  showResult(report, source);
}

function replaceCode(code: string, message: string): void {
  if (code === editor.text) return;
  replaced = editor.text;
  editor.text = code;
  clearResult();
  notify(message, true);
}

function decode(bytes: Uint8Array): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function openFile(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  const code = file.size > MAX_FILE_BYTES ? null : decode(new Uint8Array(await file.arrayBuffer()));
  picker.value = "";
  if (code === null || code.includes("\0")) notify(say("unreadable", { name: file.name }));
  else replaceCode(code, say("opened", { name: file.name }));
}

function openExercise(): void {
  const names = tasks.map((task) => task.dataset.task);
  exercise = names.find((name) => `#${name}` === location.hash) ?? names[0] ?? "";
  for (const task of tasks) task.hidden = task.dataset.task !== exercise;
  for (const tab of document.querySelectorAll<HTMLElement>("[data-exercise]")) {
    tab.setAttribute("aria-current", String(tab.dataset.exercise === exercise));
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    link.hash = location.hash;
  }
  const stored = load(key());
  editor.open(exercise, typeof stored === "string" ? stored : starter());
  runtime.stop();
  clearResult();
  notify("");
}

onAction(find(".bench"), {
  check,
  stop: () => runtime.stop(),
  retry: () => runtime.start(),
  open: () => picker.click(),
  download: () =>
    download(new Blob([editor.text], { type: "text/x-python" }), `hanoi_${exercise}.py`),
  reset: () => replaceCode(starter(), say("restarted")),
  undo: () => {
    editor.text = replaced;
  },
});
picker.addEventListener("change", openFile);
size.addEventListener("change", check);
addEventListener("hashchange", openExercise);

openExercise();
runtime.start();
