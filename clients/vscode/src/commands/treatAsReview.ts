/** Treat This File as a Review. The file is not changed: the workspace remembers it. */

import * as vscode from "vscode";
import { SELECTOR, type Server } from "../server";

const KEY = "treatedAsReviews";

/** The name of an untitled document is used again for the next one, so it is not stored. */
const untitled = new WeakSet<vscode.TextDocument>();

function isTreated(document: vscode.TextDocument, memory: vscode.Memento): boolean {
  return untitled.has(document) || memory.get<string[]>(KEY, []).includes(`${document.uri}`);
}

export async function treatAsReview(server: Server, memory: vscode.Memento): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !vscode.languages.match(SELECTOR, document)) {
    throw new Error("open a Markdown or text file first.");
  }
  const uri = `${document.uri}`;
  const stored = memory.get<string[]>(KEY, []);
  const treat = !isTreated(document, memory);
  const stop = "Stop Treating It as One";
  if (treat && document.isUntitled) {
    untitled.add(document);
  } else if (treat) {
    await memory.update(KEY, [...stored, uri]);
  } else if (await vscode.window.showInformationMessage("This is treated as a review.", stop)) {
    untitled.delete(document);
    const others = stored.filter((other) => other !== uri);
    await memory.update(KEY, others);
  } else {
    return;
  }
  await server.execute("treatAsReview", uri, treat);
}

/** Tells the server again whenever it opens such a document, as after a change of language. */
export function treatedFiles(server: Server, memory: vscode.Memento): vscode.Disposable {
  server.middleware.didOpen = async (document, next) => {
    await next(document);
    remind(document);
  };
  function remind(document: vscode.TextDocument): void {
    if (server.state === "running" && isTreated(document, memory)) {
      server.execute("treatAsReview", `${document.uri}`, true);
    }
  }
  // Documents that were open before the server started reach it before it counts as running.
  return server.onDidChangeState(() => vscode.workspace.textDocuments.forEach(remind));
}
