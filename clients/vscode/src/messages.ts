/** Errors, and text made safe for the places where VS Code reads markup. */

import * as vscode from "vscode";

/** A notification makes `[label](command:…)` a link, and a label makes `$(name)` an icon. */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}

/** What the writer cancelled is no error. */
export function showError(error: unknown): void {
  if (error instanceof Error && !(error instanceof vscode.CancellationError)) {
    vscode.window.showErrorMessage(plain(`twocents: ${error.message}`));
  }
}
