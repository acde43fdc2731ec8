// What a run's panel and its page tell one another.

import type { Invocation, Picture, RunInputs, RunOptions } from "../protocol";

/** All that a panel needs to come back after a reload of the window. */
export interface Address {
  source: string;
  options: RunOptions;
}

export interface Contents {
  /** Left out where the page is to keep the last one. */
  picture?: Picture;
  /** Those of the last shader that compiled. */
  inputs?: RunInputs;
  output: string;
  assumptions: string[];
  warning?: string;
  trapped?: Invocation;
  /** A finer picture is on its way. */
  isRefining: boolean;
}

export type ToPage =
  | { kind: "start"; address: Address }
  | ({ kind: "show" } & Contents)
  | { kind: "texture"; name: string; path: string }
  | { kind: "pixel"; pixel: number[]; value: string[] | null };

export type FromPage =
  /** While it plays, the page sends the next time when it has shown the last. */
  | { kind: "change"; options: RunOptions; isPlaying: boolean }
  | { kind: "chooseTexture"; name: string }
  | { kind: "inspect"; pixel: number[] }
  /** Without an invocation, the user is asked for one. */
  | { kind: "debug"; invocation?: Invocation; isTrap: boolean }
  | { kind: "goToProblem" };
