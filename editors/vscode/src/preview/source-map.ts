// Looking up a source map in both directions.

import type { Mapping, SourceMap } from "../protocol";

export type Lines = [first: number, end: number];

/** The lines generated from what starts on a source line, else from the shortest thing that spans it. */
export function generatedFrom({ mappings }: SourceMap, source: number, line: number): Lines[] {
  const around = mappings.filter(([, , from, start, , end]) => from === source && start <= line && line <= end);
  const distance = ([, , , start, , end]: Mapping) => (start === line ? 0 : end - start);
  const nearest = around.reduce((least, mapping) => Math.min(least, distance(mapping)), Infinity);
  return around.filter((mapping) => distance(mapping) === nearest).map(([first, end]) => [first, end]);
}

export function mappingAt({ mappings }: SourceMap, line: number): Mapping | undefined {
  return mappings.find(([first, end]) => first <= line && line < end);
}
