/** Takes back reviews that were added. */

import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import { plain } from "../messages";
import type { Server } from "../server";

/** What `twocents corpus undo --format json` prints. */
interface Undone {
  removed: number;
  sources: string[];
}

/** Asks first, since the last import may be long ago, or another program's. */
export async function undoLastAdd(server: Server): Promise<void> {
  const { removed, sources } = await undo(server, "--dry-run");
  const question = `Take back the last import? ${counted(removed, "review")} will be removed.`;
  const names = sources.slice(0, 3).map((source) => (source === "-" ? "The clipboard" : source));
  const options = { modal: true, detail: plain(names.join("\n")) };
  if (await vscode.window.showWarningMessage(question, options, "Take Back")) {
    await undoAdd(server);
  }
}

/** With a `change`, it fails rather than take back a later import. */
export async function undoAdd(server: Server, change?: number): Promise<void> {
  const { removed } = await undo(server, ...(change ? [`--change=${change}`] : []));
  vscode.window.showInformationMessage(`Removed ${counted(removed, "review")}.`);
}

async function undo(server: Server, ...args: string[]): Promise<Undone> {
  return JSON.parse(await server.commandLine(["corpus", "undo", "--format=json", ...args], {}));
}
