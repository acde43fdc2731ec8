// A preview that is shown as a document, and the way between its lines and the source's.

import * as vscode from "vscode";

import { readPaneUri } from "./address";
import { LivePreview } from "./live";
import { generatedFrom, type Lines, mappingAt } from "./source-map";

export class Pane extends LivePreview {
  constructor(readonly uri: vscode.Uri) {
    super(...readPaneUri(uri));
  }

  linesFrom(source: vscode.Uri, line: number): Lines[] {
    const [map, [spelling]] = [this.output?.sourceMap, this.spellingsOf(source)];
    return map && spelling !== undefined ? generatedFrom(map, map.sources.indexOf(spelling), line) : [];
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
