/** Wires the extension together. */

import * as vscode from "vscode";
import { addFromClipboard, addFromFile } from "./commands/addReviews";
import { copyForPosting } from "./commands/copyForPosting";
import { newReview } from "./commands/newReview";
import { treatAsReview, treatedFiles } from "./commands/treatAsReview";
import { undoLastAdd } from "./commands/undoAdd";
import { introducePanel, offerInstallOnce } from "./firstUse";
import { OwnServer } from "./install";
import { showError } from "./messages";
import { Panel } from "./panel";
import { Reviews } from "./reviews";
import { Server } from "./server";
import { showStatus } from "./status";
import { suggestWhileTyping } from "./suggest";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("twocents", { log: true });
  const reviews = new Reviews();
  const server = new Server(new OwnServer(context), reviews, log);
  const panel = new Panel(context.extensionUri, server, reviews);
  running = server;

  const showPanel = () => vscode.commands.executeCommand("twocents.panel.focus");
  const restart = () => server.stop().then(() => server.start());
  const withServer = (work: () => Promise<void>) => async () => (await server.require()) && work();
  const commands: Record<string, () => unknown> = {
    newReview: withServer(() => newReview(server)),
    treatAsReview: withServer(() => treatAsReview(server, context.workspaceState)),
    addFromFile: withServer(() => addFromFile(server, reviews)),
    addFromClipboard: withServer(() => addFromClipboard(server, reviews)),
    undoAdd: withServer(() => undoLastAdd(server)),
    copyForPosting: withServer(() => copyForPosting(server, reviews)),
    closePopUp: () => panel.closePopUp(),
    install: () => server.install(),
    restart: () => server.stop().then(() => server.require()),
    showLog: () => log.show(),
    showPanel,
  };
  server.middleware.executeCommand = (command, args, next) =>
    command === "twocents.server.showCoverage" ? showPanel() : next(command, args);

  context.subscriptions.push(
    log,
    reviews,
    ...Object.entries(commands).map(([name, work]) => register(name, work)),
    vscode.window.registerWebviewViewProvider("twocents.panel", panel),
    showStatus(reviews),
    suggestWhileTyping(server, reviews),
    treatedFiles(server, context.workspaceState),
    offerInstallOnce(server),
    introducePanel(reviews, context.globalState),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("twocents.path")) {
        await restart();
      } else if (change.affectsConfiguration("twocents")) {
        await server.sendSettings();
      }
    }),
  );
  server.start();
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}

function register(name: string, work: () => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`twocents.${name}`, async () => {
    try {
      await work();
    } catch (error) {
      showError(error);
    }
  });
}
