// Keeps a worker ready, and replaces it whenever it is stuck, dead or no longer to be trusted.
import type { FromWorker, Job, Report, ToWorker } from "./protocol";

export type Status = { is: "loading"; share: number } | { is: "ready" | "unavailable" };

const SILENCE_SECONDS = { loading: 60, small: 5, large: 40 };
const BASE = new URL(".", import.meta.url).href;

interface Pending {
  job: Job;
  settle(report: Report | null): void;
  fallback?: { time: Report; crash: Report };
}

export class Runtime {
  private worker: Worker | null = null;
  private script: string | null = null;
  private state: Status["is"] = "unavailable";
  private pending: Pending | null = null;
  private watchdog = 0;

  constructor(private readonly onStatus: (status: Status) => void) {}

  async start(): Promise<void> {
    this.worker?.terminate();
    this.worker = null;
    this.setStatus({ is: "loading", share: 0 });
    try {
      this.script ??= await fetchScript();
      this.worker = new Worker(this.script, { type: "module" });
    } catch {
      return this.fail("crash");
    }
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => this.fail("crash");
    this.send({ type: "load", base: BASE }, SILENCE_SECONDS.loading);
  }

  /** Null when it was stopped, or when Python cannot be loaded. */
  check(job: Job): Promise<Report | null> {
    this.stop();
    return new Promise((settle) => {
      this.pending = { job, settle };
      if (this.state === "ready") this.send({ type: "check", job }, SILENCE_SECONDS.small);
      if (this.state === "unavailable") this.start();
    });
  }

  stop(): void {
    if (!this.pending) return;
    const running = this.state === "ready";
    this.settle(null);
    if (running) this.start();
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "progress":
        this.expectWithin(SILENCE_SECONDS.loading);
        this.setStatus({ is: "loading", share: message.share });
        break;
      case "ready":
        clearTimeout(this.watchdog);
        this.setStatus({ is: "ready" });
        if (this.pending)
          this.send({ type: "check", job: this.pending.job }, SILENCE_SECONDS.small);
        break;
      case "running":
        this.expectWithin(SILENCE_SECONDS[message.large ? "large" : "small"]);
        break;
      case "fallback":
        if (this.pending) this.pending.fallback = message.reports;
        break;
      case "report": {
        const { verdict, cause } = message.report;
        this.settle(message.report);
        // WebAssembly never gives memory back.
        if (verdict === "error" || cause === "resource-limit") this.start();
        break;
      }
      case "died":
        this.fail("crash");
    }
  }

  private fail(why: "time" | "crash"): void {
    const wasReady = this.state === "ready";
    this.worker?.terminate();
    this.settle(this.pending?.fallback?.[why] ?? null);
    if (wasReady) this.start();
    else this.setStatus({ is: "unavailable" });
  }

  private settle(report: Report | null): void {
    clearTimeout(this.watchdog);
    this.pending?.settle(report);
    this.pending = null;
  }

  private send(message: ToWorker, seconds: number): void {
    this.worker?.postMessage(message);
    this.expectWithin(seconds);
  }

  private expectWithin(seconds: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.fail("time"), seconds * 1000);
  }

  private setStatus(status: Status): void {
    this.state = status.is;
    this.onStatus(status);
  }
}

/** Only a worker made from a blob inherits the page's Content-Security-Policy. */
async function fetchScript(): Promise<string> {
  const response = await fetch(`${BASE}worker.js`);
  if (!response.ok) throw new Error(response.statusText);
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}
