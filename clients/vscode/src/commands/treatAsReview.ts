/** Treat This File as a Review. The file is not changed: the workspace remembers it. */

import * as vscode from "vscode";
import { SELECTOR, type Server } from "../server";

const KEY = "treatedAsReviews";

export async function treatAsReview(server: Server, memory: vscode.Memento): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !vscode.languages.match(SELECTOR, document)) {
    throw new Error("open a Markdown or text file first.");
  }
  const uri = `${document.uri}`;
  const treat = !stored(memory).includes(uri);
  const stop = "Stop Treating It as One";
  if (treat || (await vscode.window.showInformationMessage("This is treated as a review.", stop))) {
    await store(memory, uri, treat);
    await server.execute("treatAsReview", uri, treat);
  }
}

/** Follows such a document to its new names, and tells the server whenever that opens it. */
export function treatedFiles(server: Server, memory: vscode.Memento): vscode.Disposable {
  function remind({ uri }: vscode.TextDocument): void {
    if (server.state === "running" && stored(memory).includes(`${uri}`)) {
      server.execute("treatAsReview", `${uri}`, true);
    }
  }

  /** VS Code has no event for Save As: the copy is saved while its source is still in front. */
  async function saved(copy: vscode.TextDocument): Promise<void> {
    const source = vscode.window.activeTextEditor?.document;
    // A formatter may have had its turn.
    const words = (document: vscode.TextDocument) => document.getText().replace(/[^\p{L}]/gu, "");
    const isTreated = source && source !== copy && stored(memory).includes(`${source.uri}`);
    if (isTreated && words(source) === words(copy)) {
      await store(memory, `${copy.uri}`, true);
      remind(copy);
    }
  }

  async function renamed({ files }: vscode.FileRenameEvent): Promise<void> {
    const moved = (uri: string) => {
      const move = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri}/`));
      return move ? move.newUri + uri.slice(`${move.oldUri}`.length) : uri;
    };
    await memory.update(KEY, stored(memory).map(moved));
    vscode.workspace.textDocuments.forEach(remind);
  }

  /** The name of an untitled document is used again for the next one. */
  function forgetClosed(): Thenable<void> {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    const open = tabs.map(({ input }) => input instanceof vscode.TabInputText && `${input.uri}`);
    const kept = (uri: string) => !uri.startsWith("untitled:") || open.includes(uri);
    return memory.update(KEY, stored(memory).filter(kept));
  }

  server.middleware.didOpen = async (document, next) => {
    await next(document);
    remind(document);
  };
  return vscode.Disposable.from(
    // Documents that were open before the server started reach it before it counts as running.
    server.onDidChangeState(() => vscode.workspace.textDocuments.forEach(remind)),
    vscode.workspace.onDidSaveTextDocument(saved),
    vscode.workspace.onDidRenameFiles(renamed),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && forgetClosed()),
  );
}

function stored(memory: vscode.Memento): string[] {
  return memory.get<string[]>(KEY, []);
}

function store(memory: vscode.Memento, uri: string, treated: boolean): Thenable<void> {
  const others = stored(memory).filter((other) => other !== uri);
  return memory.update(KEY, treated ? [...others, uri] : others);
}
