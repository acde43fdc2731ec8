// A run that is kept up to date: a draft at once, and then the whole picture unless something changes first.

import * as vscode from "vscode";

import { type Problem, problemIn } from "../preview/live";
import * as protocol from "../protocol";
import { documentParams, messageOf, type Server } from "../server";

/** A change of options lets a draft go on for so long, so that dragging a slider shows pictures on the way. */
const DRAFT_GRACE_MS = 300;

export interface Result {
  /** Absent if the request has failed. */
  run?: protocol.Run;
  problem?: Problem;
  isRefining: boolean;
}

export class LiveRun {
  /** A draft is enough, because the next will follow at once. */
  isPlaying = false;

  /** Something has changed since the last request. */
  private isOutdated = true;
  private request: { cancellation: vscode.CancellationTokenSource; graceEnd: number } | undefined;

  constructor(
    private readonly server: Server,
    readonly source: vscode.Uri,
    public options: protocol.RunOptions,
    private readonly view: { isVisible(): boolean; show(result: Result): void },
  ) {}

  /** Runs it again, once the view is visible. */
  invalidate(): void {
    this.isOutdated = true;
    const { request } = this;
    if (request) {
      setTimeout(() => {
        request.cancellation.cancel();
      }, request.graceEnd - Date.now());
    }
    void this.refresh();
  }

  /** Ends the run that is under way, until the next {@link invalidate}. */
  cancel(): void {
    this.request?.cancellation.cancel();
  }

  async refresh(): Promise<void> {
    while (this.isOutdated && !this.request && this.view.isVisible()) {
      this.isOutdated = false;
      if (await this.ask(true)) {
        await this.ask(false);
      }
    }
  }

  /** Resolves to whether a finer picture should follow. */
  private async ask(draft: boolean): Promise<boolean> {
    const cancellation = new vscode.CancellationTokenSource();
    this.request = { cancellation, graceEnd: Date.now() + (draft ? DRAFT_GRACE_MS : 0) };
    const params = { ...this.options, ...documentParams(this.source), draft };
    const answer = await this.server.request(protocol.run, params, cancellation.token).catch(messageOf);
    this.request = undefined;
    if (cancellation.token.isCancellationRequested) {
      return false;
    } else if (typeof answer === "string") {
      this.view.show({ problem: { message: answer }, isRefining: false });
      return false;
    }
    const isRefining = (answer.picture?.stride ?? 1) > 1 && !this.isPlaying;
    this.view.show({ run: answer, problem: problemIn(answer), isRefining });
    return isRefining && !this.isOutdated;
  }
}
