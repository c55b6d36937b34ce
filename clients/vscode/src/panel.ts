/** The side panel. `webview/main.ts` puts the shared component in it. */

import * as vscode from "vscode";
import type { FromPanel, ToPanel } from "./panelMessages";
import type { Reviews } from "./reviews";
import type { Server } from "./server";

export class Panel implements vscode.WebviewViewProvider {
  private webview: vscode.Webview | undefined;

  constructor(
    private readonly root: vscode.Uri,
    private readonly server: Server,
    private readonly reviews: Reviews,
  ) {}

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = view;
    this.webview = webview;
    const update = () => {
      const state = { assessment: this.reviews.current?.assessment, server: this.server.state };
      return webview.postMessage(state satisfies ToPanel);
    };
    const search = async (query: string) => {
      const guides = (await this.server.execute<string[]>("guides", this.uri, query)) ?? [];
      return webview.postMessage({ found: { query, guides } } satisfies ToPanel);
    };
    const listeners = vscode.Disposable.from(
      this.reviews.onDidChange(update),
      this.server.onDidChangeState(update),
      webview.onDidReceiveMessage((message: FromPanel) => {
        if (message.action === "searchGuides") {
          return search(message.query);
        }
        return message.action === "ready" ? update() : this.act(message);
      }),
    );
    view.onDidDispose(() => {
      this.webview = undefined;
      listeners.dispose();
    });

    const file = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(this.root, name));
    webview.options = { enableScripts: true, localResourceRoots: [this.root] };
    webview.html = `<!DOCTYPE html>
      <html lang="en">
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
        <link rel="stylesheet" href="${file("media/panel.css")}">
        <body><script src="${file("dist/webview.js")}"></script></body>
      </html>`;
  }

  /** For an Escape that is pressed in the draft, which the panel does not hear. */
  closePopUp(): void {
    showsPopUp(false);
    this.webview?.postMessage({ closePopUp: true } satisfies ToPanel);
  }

  private get uri(): string | undefined {
    return this.reviews.current?.document.uri.toString();
  }

  private act(message: FromPanel): Thenable<unknown> {
    const { uri } = this;
    switch (message.action) {
      case "writeAbout":
      case "ignoreTopic":
      case "markCovered":
      case "restoreTopic":
        return this.server.execute(message.action, uri, message.topic);
      case "setCategory":
        return this.server.execute(message.action, uri, message.category);
      case "goodTip":
      case "notATip":
        return this.server.execute(message.action, uri, message.tip);
      case "switchPhrases":
      case "undoTipLabel":
        return this.server.execute(message.action, uri);
      case "popUp":
        return showsPopUp(message.shown);
      default:
        return vscode.commands.executeCommand(`twocents.${message.action}`);
    }
  }
}

function showsPopUp(shown: boolean): Thenable<unknown> {
  return vscode.commands.executeCommand("setContext", "twocents.popUp", shown);
}
