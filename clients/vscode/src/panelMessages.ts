/** The messages between the extension and its panel. */

import type { Action, FoundGuides } from "../../panel/src/actions";
import type { Panel } from "../../panel/src/shapes";

export type ServerState = "stopped" | "missing" | "installing" | "running" | "failed";

export interface Shown {
  assessment: Panel | undefined;
  server: ServerState;
}

export type ToPanel = Shown | { found: FoundGuides } | { closePopUp: true };

export type Command = "newReview" | "addFromClipboard" | "install" | "restart";

export type FromPanel =
  Action | { action: "ready" | Command } | { action: "popUp"; shown: boolean };
