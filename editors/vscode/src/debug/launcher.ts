// Debugging with no launch file: from F5, a code lens, or a click on a pixel.

import * as vscode from "vscode";

import { askForValues } from "../assumptions";
import type { Invocation } from "../protocol";
import { chooseRunnable, type Runnable, type Wish } from "../run/choose";
import type { RunPanels } from "../run/panel";
import { isShader, type Server } from "../server";
import { DEBUG_TYPE, programOf, sourceOf } from "./adapter";

export class Launcher implements vscode.Disposable {
  /** The last one that was debugged, for each entry point. */
  private readonly invocations = new Map<string, Invocation>();
  private readonly provider = vscode.debug.registerDebugConfigurationProvider(DEBUG_TYPE, {
    // Without a launch file, it is empty.
    resolveDebugConfiguration: (_, given) =>
      given.type ? given : unlessCancelled(this.forActiveShader().then((made) => ({ ...made, ...given }))),
    resolveDebugConfigurationWithSubstitutedVariables: (folder, given) => unlessCancelled(this.complete(given, folder)),
  });

  constructor(
    private readonly server: Server,
    private readonly panels: RunPanels,
  ) {}

  /** Asks for the invocation, unless it is given. One that is known to trap runs until it does. */
  async debug(wish: Wish & { invocation?: Invocation; isTrap?: boolean }): Promise<void> {
    const runnable = await chooseRunnable(this.server, wish);
    this.invocations.set(keyOf(runnable), wish.invocation ?? (await this.askForInvocation(runnable)));
    const configuration = await this.configurationOf(runnable);
    configuration.stopOnEntry &&= !wish.isTrap;
    if (vscode.debug.activeDebugSession?.type === DEBUG_TYPE) {
      await vscode.debug.stopDebugging(vscode.debug.activeDebugSession);
    }
    const folder = vscode.workspace.getWorkspaceFolder(runnable.source);
    const hasStarted = await vscode.debug.startDebugging(folder, configuration, { suppressSaveBeforeStart: true });
    // VS Code shows the variables only for a stop at a breakpoint.
    if (hasStarted && vscode.workspace.getConfiguration("debug").get("openDebug") === "openOnDebugBreak") {
      await vscode.commands.executeCommand("workbench.view.debug");
    }
  }

  dispose(): void {
    this.provider.dispose();
  }

  private async forActiveShader(): Promise<vscode.DebugConfiguration> {
    return this.configurationOf(await chooseRunnable(this.server, {}));
  }

  private async configurationOf(runnable: Runnable): Promise<vscode.DebugConfiguration> {
    const { source, entryPoint } = runnable;
    const options = this.panels.optionsOf(runnable) ?? { macros: await askForValues(this.server, source) };
    return {
      ...options,
      ...this.invocations.get(keyOf(runnable)),
      type: DEBUG_TYPE,
      request: "launch",
      name: entryPoint,
      program: programOf(source),
      entryPoint,
      // Otherwise it would be over before anything is seen.
      stopOnEntry: !hasShaderBreakpoints(),
    };
  }

  /** A launch file may leave the entry point open. */
  private async complete(
    given: vscode.DebugConfiguration,
    folder: vscode.WorkspaceFolder | undefined,
  ): Promise<vscode.DebugConfiguration> {
    const isDecided = ["entryPoint", "flags", "macros", "thread", "pixel"].some((key) => key in given);
    if (isDecided || !given.program) {
      return given;
    }
    const { entryPoint } = await chooseRunnable(this.server, { uri: sourceOf(given, folder).toString() });
    return { ...given, entryPoint };
  }

  private async askForInvocation(runnable: Runnable): Promise<Invocation> {
    const isCompute = runnable.stage === "compute";
    const last = this.invocations.get(keyOf(runnable));
    const numbersIn = (text: string) => text.split(/[\s,]+/).filter(Boolean);
    const isWellFormed = (numbers: string[]) =>
      numbers.every((number) => /^\d{1,9}$/.test(number)) &&
      (isCompute ? numbers.length <= 3 : [0, 2].includes(numbers.length));
    const text = await vscode.window.showInputBox({
      title: `${isCompute ? "Thread" : "Pixel"} of ${runnable.entryPoint} to debug`,
      value: (last?.thread ?? last?.pixel)?.join(", "),
      placeHolder: isCompute ? "x, y, z, or nothing for the first" : "x, y from the top left, or nothing for the centre",
      validateInput: (text) =>
        isWellFormed(numbersIn(text)) ? undefined : `Give ${isCompute ? "up to three" : "two"} whole numbers`,
    });
    if (text === undefined) {
      throw new vscode.CancellationError();
    }
    const numbers = numbersIn(text).map(Number);
    return numbers.length === 0 ? {} : { [isCompute ? "thread" : "pixel"]: numbers };
  }
}

function keyOf({ source, entryPoint }: Runnable): string {
  return `${source.toString()} ${entryPoint}`;
}

function hasShaderBreakpoints(): boolean {
  const shaders = vscode.workspace.textDocuments.filter(isShader).map(({ uri }) => uri.toString());
  return vscode.debug.breakpoints.some(
    (it) => it.enabled && it instanceof vscode.SourceBreakpoint && shaders.includes(it.location.uri.toString()),
  );
}

/** To VS Code, `undefined` means that no session is to start. */
function unlessCancelled<T>(promise: Promise<T>): Promise<T | undefined> {
  return promise.catch((error: unknown) => {
    if (error instanceof vscode.CancellationError) {
      return undefined;
    }
    throw error;
  });
}
