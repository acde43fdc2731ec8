// The server's process and the connection to it.

import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";

import { findProgram, PATH_SETTING } from "./program";
import * as protocol from "./protocol";
import { SECTION, section } from "./settings";

export const SHADERS = ["slang", "hlsl", "glsl", "shaderlab"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export function isShader(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SHADERS, document) > 0;
}

export function documentParams(uri: vscode.Uri): protocol.DocumentParams {
  return { textDocument: { uri: uri.toString() } };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The server is given up after this many crashes within the window. */
const MAX_CRASHES = 3;
const CRASH_WINDOW_MS = 3 * 60_000;

const RECOVERY_COMMANDS = {
  "Open Log": ["slang.openLog"],
  "Restart Server": ["slang.restartServer"],
  "Open Settings": ["workbench.action.openSettings", PATH_SETTING],
} as const;

const wantsStatus: lsp.StaticFeature = {
  fillClientCapabilities: (capabilities) => (capabilities.experimental = { slangStatus: true }),
  initialize: () => undefined,
  getState: () => ({ kind: "static" }),
  clear: () => undefined,
};

export class Server implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel("slang-analyzer", { log: true });

  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the server starts or stops, and after anything that may have changed its answers. */
  readonly onDidChange = this.changed.event;
  indexing = false;

  private client: lsp.LanguageClient | undefined;
  /** Settles when the latest restart is over. Restarts queue up on it, and requests wait for it. */
  private restarted = Promise.resolve();
  private crashes: number[] = [];
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration(PATH_SETTING)) {
        await this.restart();
      } else if (event.affectsConfiguration(SECTION)) {
        await this.restarted;
        const settings = { [SECTION]: section() };
        await this.running?.sendNotification(lsp.DidChangeConfigurationNotification.type, { settings });
      }
    }),
  );

  constructor(private readonly extensionPath: string) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Asks again whenever an edit overtakes the request. */
  async request<P, R>(type: lsp.RequestType<P, R, void>, params: P, token?: vscode.CancellationToken): Promise<R> {
    await this.restarted;
    if (!this.running) {
      throw new Error("the server is not running; run 'Slang: Restart Server'");
    }
    try {
      return await this.running.sendRequest<R>(type.method, params, ...(token ? [token] : []));
    } catch (error) {
      if (error instanceof lsp.ResponseError && error.code === lsp.LSPErrorCodes.ContentModified) {
        return this.request(type, params, token);
      }
      throw error;
    }
  }

  restart(): Promise<void> {
    this.restarted = this.restarted.then(async () => {
      await this.stop();
      try {
        await this.start();
      } catch (error) {
        this.log.error(messageOf(error));
        void offer(vscode.window.showErrorMessage(messageOf(error), "Open Settings", "Open Log"));
      }
      this.changed.fire();
    });
    return this.restarted;
  }

  async stop(): Promise<void> {
    const client = this.running;
    this.client = undefined;
    // A server that does not answer is killed, which is all that was asked for.
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(messageOf(error));
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private get running(): lsp.LanguageClient | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  private async start(): Promise<void> {
    const command = await findProgram(this.extensionPath);
    this.log.info(`Starting ${command}`);
    const options: lsp.LanguageClientOptions = {
      documentSelector: SHADERS,
      outputChannel: this.log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      // Settings reach the server only through `section`. The library would send the workspace's, trusted or not.
      middleware: {
        workspace: {
          configuration: ({ items }) => items.map(section),
          didChangeConfiguration: () => Promise.resolve(),
        },
      },
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
        closed: () => this.crashed(),
      },
    };
    // Windows looks for a bare name in the working folder first, which by default is the workspace.
    const cwd = vscode.workspace.isTrusted ? undefined : this.extensionPath;
    const client = new lsp.LanguageClient(SECTION, "slang-analyzer", { command, options: { cwd } }, options);
    client.registerFeature(wantsStatus);
    client.onNotification(protocol.status, ({ indexing }) => {
      this.indexing = indexing;
      this.changed.fire();
    });
    client.onDidChangeState(({ newState }) => {
      this.indexing = false;
      if (newState !== lsp.State.Starting) {
        this.changed.fire();
      }
    });
    this.client = client;
    this.crashes = [];
    await client.start();
  }

  private crashed(): lsp.CloseHandlerResult {
    const now = Date.now();
    this.crashes = [...this.crashes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    if (this.crashes.length < MAX_CRASHES) {
      const message = "The Slang server stopped unexpectedly and is starting again. Its log may say why.";
      void offer(vscode.window.showWarningMessage(message, "Open Log"));
      return { action: lsp.CloseAction.Restart, handled: true };
    }
    const message = `The Slang server crashed ${MAX_CRASHES} times. Undo the last edit and restart it, and please report the crash with the log.`;
    void offer(vscode.window.showErrorMessage(message, "Restart Server", "Open Log"));
    return { action: lsp.CloseAction.DoNotRestart, handled: true };
  }
}

async function offer(choice: Thenable<keyof typeof RECOVERY_COMMANDS | undefined>): Promise<void> {
  const chosen = await choice;
  if (chosen) {
    const [command, ...commandArguments] = RECOVERY_COMMANDS[chosen];
    await vscode.commands.executeCommand(command, ...commandArguments);
  }
}
