/**
 * Suggestions as you type, for reviews alone. VS Code turns them off for Markdown, and the setting
 * would turn them on for every Markdown file.
 */

import * as vscode from "vscode";
import { CompletionRequest, CompletionTriggerKind } from "vscode-languageclient/node";
import type { Reviews } from "./reviews";
import type { Server } from "./server";

const PAUSE_MS = 60;
/** How long after the list was told to open its request may still come. It may never come. */
const LATEST_MS = 1000;

export function suggestWhileTyping(server: Server, reviews: Reviews): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  let unasked = 0;

  // The writer may have typed on by the time the list opens. The server must not then take the
  // request for Ctrl+Space, and offer every topic to an Enter that ends a paragraph.
  server.middleware.provideCompletionItem = (document, position, context, token, next) => {
    const triggerKind =
      unasked > 0 ? vscode.CompletionTriggerKind.TriggerCharacter : context.triggerKind;
    return next(document, position, { ...context, triggerKind }, token);
  };

  /** Asks first, since with nothing to offer VS Code would list the document's own words. */
  async function offer(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    const version = document.version;
    const list = await server.client?.sendRequest(CompletionRequest.type, {
      textDocument: { uri: document.uri.toString() },
      position: { line: selection.active.line, character: selection.active.character },
      context: { triggerKind: CompletionTriggerKind.TriggerCharacter },
    });
    if (list && "items" in list && list.items.length > 0 && document.version === version) {
      unasked += 1;
      try {
        await vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
      } finally {
        setTimeout(() => unasked--, LATEST_MS);
      }
    }
  }

  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
    const editor = vscode.window.activeTextEditor;
    const [change] = contentChanges;
    if (!change || editor?.document !== document || !reviews.of(document)) {
      return;
    }
    clearTimeout(timer);
    const typed = reason === undefined && /^[^\r\n]$/u.test(change.text);
    if (typed && vscode.workspace.getConfiguration("twocents").get("suggestWhileTyping")) {
      timer = setTimeout(() => offer(editor).catch(() => {}), PAUSE_MS);
    }
  });
}
