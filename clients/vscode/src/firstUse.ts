/** What happens unasked, and only once: the offer to install, and the panel's opening. */

import * as vscode from "vscode";
import type { Reviews } from "./reviews";
import { SELECTOR, type Server } from "./server";

const FRONT_MATTER_LINES = 100;

/** A missing server is mentioned for the first review, and never for other Markdown. */
export function offerInstallOnce(server: Server): vscode.Disposable {
  const consider = () => {
    const document = vscode.window.activeTextEditor?.document;
    const relevant = document && vscode.languages.match(SELECTOR, document) > 0;
    if (server.state === "missing" && relevant && looksLikeReview(document)) {
      listeners.dispose();
      server.require();
    }
  };
  const listeners = vscode.Disposable.from(
    server.onDidChangeState(consider),
    vscode.window.onDidChangeActiveTextEditor(consider),
    vscode.workspace.onDidSaveTextDocument(consider),
  );
  return listeners;
}

/** The panel opens by itself once, for the first review, and leaves the focus in the draft. */
export function introducePanel(reviews: Reviews, memory: vscode.Memento): vscode.Disposable {
  return reviews.onDidChange(() => {
    if (reviews.current && !memory.get("introduced")) {
      memory.update("introduced", true);
      vscode.commands.executeCommand("twocents.panel.focus", { preserveFocus: true });
    }
  });
}

/** Enough of a sign to offer an install. Only the server can tell what the settings include. */
function looksLikeReview(document: vscode.TextDocument): boolean {
  const head = document.getText(new vscode.Range(0, 0, FRONT_MATTER_LINES, 0));
  const namesProduct = /^\s*(---|\+\+\+)/.test(head) && /^product\s*[:=]/im.test(head);
  return namesProduct || /\.review(\.md|\.txt)?$/i.test(document.fileName);
}
