/** Treat This File as a Review. The file is not changed: the workspace remembers it. */

import * as vscode from "vscode";
import { SELECTOR, type Server } from "../server";

const KEY = "treatedAsReviews";

export async function treatAsReview(server: Server, memory: vscode.Memento): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !vscode.languages.match(SELECTOR, document)) {
    throw new Error("open a Markdown or text file first.");
  }
  const uri = document.uri.toString();
  const treated = memory.get<string[]>(KEY, []);
  if (treated.includes(uri)) {
    const stop = "Stop Treating It as One";
    if (await vscode.window.showInformationMessage("This file is treated as a review.", stop)) {
      await memory.update(KEY, treated.toSpliced(treated.indexOf(uri), 1));
      await server.execute("treatAsReview", uri, false);
    }
    return;
  }
  // The name of an untitled document is used again for the next one.
  await memory.update(KEY, document.isUntitled ? treated : [...treated, uri]);
  await server.execute("treatAsReview", uri, true);
}

/** Tells the server of a remembered file whenever that is opened. */
export function treatedFiles(server: Server, memory: vscode.Memento): vscode.Disposable {
  server.middleware.didOpen = async (document, next) => {
    await next(document);
    remind(document);
  };
  function remind(document: vscode.TextDocument): void {
    const uri = document.uri.toString();
    if (memory.get<string[]>(KEY, []).includes(uri)) {
      server.execute("treatAsReview", uri, true);
    }
  }
  // Documents that were open before the server started reach it before it counts as running.
  return server.onDidChangeState(() => vscode.workspace.textDocuments.forEach(remind));
}
