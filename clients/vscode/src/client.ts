/** The library's client, made quiet about a server that never starts. */

import {
  CloseAction,
  type ErrorHandler,
  type InitializeParams,
  LanguageClient,
} from "vscode-languageclient/node";

/** The library would try five times and show four errors, where its caller shows one. */
export class Client extends LanguageClient {
  override error(message: string, data?: unknown, notify: boolean | "force" = true): void {
    super.error(message, data, this.hasRun && notify);
  }

  override createDefaultErrorHandler(maxRestartCount?: number): ErrorHandler {
    const usual = super.createDefaultErrorHandler(maxRestartCount);
    return {
      error: (...args) => usual.error(...args),
      closed: () => (this.hasRun ? usual.closed() : { action: CloseAction.DoNotRestart }),
    };
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { twocentsMovesCursor: true };
  }

  private get hasRun(): boolean {
    return this.initializeResult !== undefined;
  }
}
