// The panels that run a shader, one for each entry point. The server runs it, and page.ts shows the result.

import { posix } from "node:path";

import * as vscode from "vscode";

import { askForValues, spell } from "../assumptions";
import { showSource } from "../preview/commands";
import type { Problem } from "../preview/live";
import * as protocol from "../protocol";
import { documentParams, isShader, type Server } from "../server";
import { createPanel, Page, restorePanels } from "../webview/host";
import type { Runnable } from "./choose";
import { LiveRun, type Result } from "./live";
import type { Address, Contents, FromPage, ToPage } from "./messages";

const VIEW_TYPE = "slang.run";

export class RunPanels implements vscode.Disposable {
  private readonly panels = new Set<RunPanel>();
  private readonly serializer = restorePanels(VIEW_TYPE, (panel, address) => {
    this.adopt(panel, address as Address);
  });

  constructor(private readonly server: Server) {}

  async show(runnable: Runnable): Promise<void> {
    const { source, entryPoint } = runnable;
    const open = this.find(runnable);
    if (open) {
      open.panel.reveal(undefined, true);
      open.live.invalidate();
    } else {
      const options = { entryPoint, macros: await askForValues(this.server, source) };
      const panel = createPanel(VIEW_TYPE, `${entryPoint} in ${posix.basename(source.path)}`);
      this.adopt(panel, { source: source.toString(), options });
    }
  }

  /** Those with which its panel runs it, if it has one. */
  optionsOf(runnable: Runnable): protocol.RunOptions | undefined {
    return this.find(runnable)?.optionsInForce;
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private find({ source, entryPoint }: Runnable): RunPanel | undefined {
    return [...this.panels].find(
      ({ live }) => live.source.toString() === source.toString() && live.options.entryPoint === entryPoint,
    );
  }

  private adopt(panel: vscode.WebviewPanel, address: Address): void {
    const adopted = new RunPanel(this.server, panel, address);
    this.panels.add(adopted);
    panel.onDidDispose(() => this.panels.delete(adopted));
  }
}

class RunPanel {
  readonly live: LiveRun;
  private readonly page: Page<ToPage, FromPage>;
  private contents: Contents = { output: "", assumptions: [], isRefining: true };
  private problem: Problem | undefined;
  private isOpen = true;

  constructor(
    private readonly server: Server,
    readonly panel: vscode.WebviewPanel,
    { source, options }: Address,
  ) {
    this.live = new LiveRun(server, vscode.Uri.parse(source), options, {
      isVisible: () => this.isOpen && panel.visible,
      show: this.show.bind(this),
    });
    this.page = new Page(panel, "run", {
      loaded: () => {
        this.live.isPlaying = false;
        this.page.post({ kind: "start", address: { source, options: this.live.options } });
        this.page.post({ kind: "show", ...this.contents });
        this.live.invalidate();
      },
      received: (message) => void this.handle(message),
    });
    const subscriptions = vscode.Disposable.from(
      // The cores are left to the diagnostics, after which the server announces the change.
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && isShader(document)) {
          this.live.cancel();
        }
      }),
      server.onDidChange(() => {
        this.live.invalidate();
      }),
      panel.onDidChangeViewState(() => this.live.refresh()),
    );
    panel.onDidDispose(() => {
      this.isOpen = false;
      subscriptions.dispose();
      this.live.cancel();
    });
  }

  /** With the sizes that the server has chosen, and without what it has left out. */
  get optionsInForce(): protocol.RunOptions {
    const [{ options }, { inputs }] = [this.live, this.contents];
    const fitting = <T>(named: Record<string, T> = {}) =>
      Object.fromEntries(Object.entries(named).filter(([name]) => !Object.hasOwn(inputs?.ignored ?? {}, name)));
    const [image, groups] = [inputs?.image ?? undefined, inputs?.groups ?? undefined];
    return { ...options, image, groups, values: fitting(options.values), inputs: fitting(options.inputs) };
  }

  private show({ run, problem, isRefining }: Result): void {
    const old = this.contents;
    // A trap has inputs and output, and an error in the source has neither.
    const hasRun = !!run?.inputs;
    const picture = problem ? old.picture : (run?.picture ?? undefined);
    const isStale = picture !== undefined || (!hasRun && old.output !== "");
    this.problem = problem;
    this.contents = {
      picture,
      inputs: run?.inputs ?? old.inputs,
      output: hasRun ? run.output : old.output,
      assumptions: hasRun ? run.assumptions.map(spell) : old.assumptions,
      warning: problem && `${isStale ? "Stale" : "Stopped"}: ${problem.message}`,
      trapped: run?.trapped ?? undefined,
      isRefining,
    };
    this.page.post({ kind: "show", ...this.contents, picture: problem ? undefined : picture });
  }

  private async handle(message: FromPage): Promise<void> {
    const { live, server } = this;
    const { entryPoint } = live.options;
    switch (message.kind) {
      case "change":
        [live.options, live.isPlaying] = [message.options, message.isPlaying];
        live.invalidate();
        break;
      case "chooseTexture": {
        const [file] =
          (await vscode.window.showOpenDialog({
            title: `Picture for ${message.name}`,
            defaultUri: live.source.scheme === "file" ? vscode.Uri.joinPath(live.source, "..") : undefined,
            filters: { PNG: ["png"] },
          })) ?? [];
        if (file) {
          this.page.post({ kind: "texture", name: message.name, path: file.fsPath });
        }
        break;
      }
      case "inspect": {
        const params = { ...documentParams(live.source), entryPoint, pixel: message.pixel };
        const value = await server.request(protocol.pixel, params).catch(() => null);
        this.page.post({ kind: "pixel", pixel: message.pixel, value });
        break;
      }
      case "debug":
        await vscode.commands.executeCommand("slang.debug", {
          uri: live.source.toString(),
          entryPoint,
          invocation: message.invocation,
          isTrap: message.isTrap,
        });
        break;
      case "goToProblem":
        await (this.problem?.location && showSource(this.problem.location, live.source));
    }
  }
}
