/** The coverage in the status bar. */

import * as vscode from "vscode";
import type { Reviews } from "./reviews";

export function showStatus(reviews: Reviews): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("coverage", vscode.StatusBarAlignment.Right, 200);
  item.name = "twocents coverage";
  item.command = "twocents.showPanel";
  const listener = reviews.onDidChange(() => {
    const assessment = reviews.current?.assessment;
    vscode.commands.executeCommand("setContext", "twocents.inReview", assessment !== undefined);
    if (!assessment) {
      return item.hide();
    }
    const next = assessment.suggestions.slice(0, 3).map(({ topic }) => topic);
    item.text = `$(${assessment.provisional ? "loading~spin" : "checklist"}) ${assessment.coverage}% covered`;
    item.tooltip = next.length ? `You could cover: ${next.join(", ")}` : "Every topic is covered";
    item.show();
  });
  return vscode.Disposable.from(item, listener);
}
