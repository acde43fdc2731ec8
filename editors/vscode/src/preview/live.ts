// A preview that is kept up to date: its last good output, and why that is out of date, if it is.

import { posix } from "node:path";

import * as vscode from "vscode";
import { DiagnosticSeverity } from "vscode-languageclient";

import * as protocol from "../protocol";
import { documentParams, messageOf, type Server } from "../server";

export interface Problem {
  message: string;
  location?: vscode.Location;
}

export class LivePreview {
  output: protocol.Preview | undefined;
  problem: Problem | undefined;
  /** That of the latest answer, good or not. */
  language: string | undefined;
  /** Something has changed since the last request. */
  isOutdated = true;
  /** Settles with the latest refresh. */
  answered = Promise.resolve(false);

  private request: vscode.CancellationTokenSource | undefined;

  constructor(
    readonly source: vscode.Uri,
    readonly view: protocol.View,
  ) {}

  /** Resolves to false if it was cancelled, or a later refresh has taken over. */
  refresh(server: Server): Promise<boolean> {
    this.cancel();
    this.isOutdated = false;
    this.request = new vscode.CancellationTokenSource();
    return (this.answered = this.ask(server, this.request.token));
  }

  private async ask(server: Server, token: vscode.CancellationToken): Promise<boolean> {
    const params = { ...this.view, ...documentParams(this.source) };
    const answer = await server.request(protocol.preview, params, token).catch(messageOf);
    if (token.isCancellationRequested) {
      return false;
    }
    if (typeof answer === "string") {
      this.problem = { message: answer };
    } else {
      this.language = answer.language;
      this.problem = problemIn(answer);
      this.output = this.problem ? this.output : answer;
    }
    return true;
  }

  cancel(): void {
    this.request?.cancel();
  }

  get isCancelled(): boolean {
    return this.request?.token.isCancellationRequested ?? false;
  }

  /** What to tell the user about the problem. */
  get warning(): string | undefined {
    return this.problem && `${this.output ? "Stale" : "No output"}: ${this.problem.message}`;
  }

  /** How the output names a file. It has no name for it while it is stale, since the source has moved under it. */
  spellingsOf(file: vscode.Uri): string[] {
    const sources = this.problem ? [] : (this.output?.sourceMap.sources ?? []);
    // Parsing evens out how the drive letter and escapes are spelled.
    return sources.filter((uri) => vscode.Uri.parse(uri).toString() === file.toString());
  }
}

export function problemIn({ diagnostics }: Pick<protocol.Preview, "diagnostics">): Problem | undefined {
  const [first, ...others] = diagnostics.filter(({ severity }) => severity === DiagnosticSeverity.Error);
  if (!first) {
    return undefined;
  }
  const uri = vscode.Uri.parse(first.uri);
  const { line, character } = first.range.start;
  const text = typeof first.message === "string" ? first.message : first.message.value;
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return {
    message: `${posix.basename(uri.path)}:${line + 1}: ${text.replace(/\n.*/s, "")}${more}`,
    location: new vscode.Location(uri, new vscode.Position(line, character)),
  };
}
