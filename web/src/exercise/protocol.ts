// What the page and its worker tell each other. The Python side is checker/in_process.py.
import type { Trace } from "../replay/trace";

export interface Report {
  verdict: "pass" | "fail" | "error";
  title: string;
  message: string;
  cause: string | null;
  line: number | null;
  hint: string | null;
  cases: { name: string; passed: boolean }[];
  notes: string[];
  traceback: string | null;
  output: string;
  trace: Trace | null;
}

export interface Job {
  source: string;
  exercise: string;
  language: string;
  disks: number;
}

export type ToWorker = { type: "load"; base: string } | { type: "check"; job: Job };

export type FromWorker =
  | { type: "progress"; share: number }
  | { type: "ready" | "died" }
  | { type: "running"; large: boolean }
  | { type: "fallback"; reports: { time: Report; crash: Report } }
  | { type: "report"; report: Report };
