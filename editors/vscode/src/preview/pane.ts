// One preview: its last good output, and why that is out of date, if it is.

import { posix } from "node:path";

import * as vscode from "vscode";
import { DiagnosticSeverity } from "vscode-languageclient";

import * as protocol from "../protocol";
import { documentParams, messageOf, type Server } from "../server";
import { readPaneUri } from "./address";
import { generatedFrom, type Lines, mappingAt } from "./source-map";

export interface Problem {
  message: string;
  location?: vscode.Location;
}

export class Pane {
  readonly source: vscode.Uri;
  output: protocol.Preview | undefined;
  problem: Problem | undefined;
  /** Something has changed since the last request. */
  isOutdated = true;

  private readonly view: protocol.View;
  private request: vscode.CancellationTokenSource | undefined;

  constructor(readonly uri: vscode.Uri) {
    [this.source, this.view] = readPaneUri(uri);
  }

  /** Resolves to false if a later refresh has taken over. */
  async refresh(server: Server): Promise<boolean> {
    this.cancel();
    this.isOutdated = false;
    const { token } = (this.request = new vscode.CancellationTokenSource());
    const params = { ...this.view, ...documentParams(this.source) };
    const answer = await server.request(protocol.preview, params, token).catch(messageOf);
    if (token.isCancellationRequested) {
      return false;
    }
    if (typeof answer === "string") {
      this.problem = { message: answer };
    } else {
      this.problem = problemIn(answer);
      this.output = this.problem ? this.output : answer;
    }
    return true;
  }

  cancel(): void {
    this.request?.cancel();
  }

  /** What to tell the user about the problem. */
  get warning(): string | undefined {
    return this.problem && `${this.output ? "Stale" : "No output"}: ${this.problem.message}`;
  }

  /** None while the pane is stale, since the source has moved under the map. */
  linesFrom(source: vscode.Uri, line: number): Lines[] {
    if (!this.output || this.problem) {
      return [];
    }
    const map = this.output.sourceMap;
    // Parsing evens out how the drive letter and escapes are spelled.
    const index = map.sources.findIndex((uri) => vscode.Uri.parse(uri).toString() === source.toString());
    return generatedFrom(map, index, line);
  }

  originOf(line: number): vscode.Location | undefined {
    const map = this.output?.sourceMap;
    const mapping = map && mappingAt(map, line);
    if (!mapping) {
      return undefined;
    }
    const [, , source, ...range] = mapping;
    const uri = map.sources[source];
    return uri === undefined ? undefined : new vscode.Location(vscode.Uri.parse(uri), new vscode.Range(...range));
  }
}

function problemIn({ diagnostics }: protocol.Preview): Problem | undefined {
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
