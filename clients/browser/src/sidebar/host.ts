/** The connection to twocents. `server/twocents/browser/host.py` is the other end. */

import type { FormFinding, PageReport, Panel, ProductJson } from "../../../panel/src/shapes";
import type { Page } from "../pageMessages";
import type { Choices } from "./subjects";

const NAME = "org.twocents.host";
const PROTOCOL = 1;

interface Requests {
  read: [Page & { product: string }, PageReport];
  undo: [{ change: number }, number];
  label: [{ action: string; tip?: string }, null];
  products: [{ query: string }, ProductJson[]];
  guides: [{ query: string }, string[]];
}

type Reply = { id: number; result?: unknown; error?: string };
type FromHost =
  | Reply
  | { protocol: number }
  | { panel: Panel | null }
  | { findings: FormFinding[] }
  | { warning: string };

/** It is `missing` if it never answered, and `mismatched` if it is of another release. */
export type HostState = "starting" | "running" | "missing" | "mismatched" | "stopped";

export class Host {
  state: HostState = "stopped";
  panel: Panel | undefined;
  findings: FormFinding[] = [];
  warning = "";
  private port: chrome.runtime.Port | undefined;
  private readonly waiting = new Map<number, (reply: Omit<Reply, "id">) => void>();
  private asked = 0;

  constructor(private readonly changed: () => void) {}

  /** Starts it, unless it runs. It ends by itself when the sidebar is closed. */
  start(): void {
    if (this.port) {
      return;
    }
    const port = chrome.runtime.connectNative(NAME);
    [this.port, this.state, this.warning] = [port, "starting", ""];
    port.onMessage.addListener((message: FromHost) => this.hear(message));
    port.onDisconnect.addListener(() => {
      // Chromium logs an error unless it is read.
      void chrome.runtime.lastError;
      this.end(this.state === "starting" ? "missing" : "stopped");
    });
  }

  /** Sends a form's whole state. The panel follows, in one step or several. */
  write(text: string, choices: Choices): void {
    this.port?.postMessage({ method: "write", text, ...choices });
  }

  ask<M extends keyof Requests>(method: M, params: Requests[M][0]): Promise<Requests[M][1]> {
    return new Promise((resolve, reject) => {
      if (!this.port) {
        return reject(new Error("twocents is not running."));
      }
      const id = ++this.asked;
      this.port.postMessage({ id, method, ...params });
      this.waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error)) : resolve(result as Requests[M][1]),
      );
    });
  }

  private hear(message: FromHost): void {
    if ("id" in message) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    } else if ("panel" in message) {
      this.panel = message.panel ?? undefined;
      this.warning = this.panel ? "" : this.warning;
    } else if ("findings" in message) {
      this.findings = message.findings;
    } else if ("warning" in message) {
      this.warning = message.warning;
    } else if (message.protocol === PROTOCOL) {
      this.state = "running";
    } else {
      this.port?.disconnect();
      this.end("mismatched");
    }
    this.changed();
  }

  private end(state: HostState): void {
    [this.port, this.panel, this.findings, this.state] = [undefined, undefined, [], state];
    for (const answer of this.waiting.values()) {
      answer({ error: "twocents is not running." });
    }
    this.waiting.clear();
    this.changed();
  }
}
