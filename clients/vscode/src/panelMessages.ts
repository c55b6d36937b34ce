/** The messages between the extension and its panel. */

import type { Panel } from "./shapes";

export type ServerState = "stopped" | "missing" | "installing" | "running" | "failed";

export interface ToPanel {
  assessment: Panel | undefined;
  server: ServerState;
}

export type FromPanel =
  | { action: "ready" | "switchPhrases" }
  | { action: "newReview" | "addFromClipboard" | "install" | "restart" }
  | { action: "writeAbout" | "ignoreTopic"; topic: string };
