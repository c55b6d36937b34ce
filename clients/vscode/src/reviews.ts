/** The last assessment of each open review, and which review is being written. */

import * as vscode from "vscode";
import type { Panel } from "../../panel/src/shapes";

export class Reviews implements vscode.Disposable {
  private readonly assessments = new Map<string, Panel>();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listener = vscode.window.onDidChangeActiveTextEditor(() => this.changed.fire());
  readonly onDidChange = this.changed.event;

  /** The active editor's review or, while the focus is in no file, the first that is visible. */
  get current(): { document: vscode.TextDocument; assessment: Panel } | undefined {
    const active = vscode.window.activeTextEditor;
    const inFile = active && active.document.uri.scheme !== "output";
    for (const { document } of inFile ? [active] : vscode.window.visibleTextEditors) {
      const assessment = this.of(document);
      if (assessment) {
        return { document, assessment };
      }
    }
    return undefined;
  }

  of(document: vscode.TextDocument): Panel | undefined {
    return this.assessments.get(document.uri.toString());
  }

  set(uri: string, assessment: Panel | null): void {
    if (assessment) {
      this.assessments.set(uri, assessment);
    } else {
      this.assessments.delete(uri);
    }
    this.changed.fire();
  }

  clear(): void {
    this.assessments.clear();
    this.changed.fire();
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }
}
