/** New Review. */

import * as vscode from "vscode";
import type { NewDraft } from "../../../panel/src/shapes";
import type { Server } from "../server";
import { pickProduct } from "./pickProduct";

export async function newReview(server: Server): Promise<void> {
  const product = await pickProduct(server, "What are you reviewing?");
  const draft = product && (await server.execute<NewDraft>("newDraft", product.id));
  if (!draft) {
    return;
  }
  const folder = vscode.workspace.workspaceFolders?.[0];
  const document = await (folder
    ? inFolder(vscode.Uri.joinPath(folder.uri, draft.name), draft.text)
    : vscode.workspace.openTextDocument({ language: "markdown", content: draft.text }));
  await vscode.commands.executeCommand("twocents.panel.focus", { preserveFocus: true });
  const { end } = document.lineAt(document.lineCount - 1).range;
  await vscode.window.showTextDocument(document, {
    selection: new vscode.Range(end, end),
    preview: false,
  });
}

/** A draft that was already started is opened as it is. */
async function inFolder(uri: vscode.Uri, text: string): Promise<vscode.TextDocument> {
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(uri, { ignoreIfExists: true, contents: Buffer.from(text) });
  await vscode.workspace.applyEdit(edit);
  return vscode.workspace.openTextDocument(uri);
}
