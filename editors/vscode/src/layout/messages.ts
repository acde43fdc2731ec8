// What the layout panel and its page tell one another.

import type { Location } from "vscode-languageclient";

import type { Layout, LayoutTarget } from "../protocol";

/** All that a panel needs to come back after a reload of the window. */
export interface Address {
  source: string;
  layoutOf?: string;
  macros?: string[];
}

export interface Contents {
  address: Address;
  targets: LayoutTarget[];
  /** The last good one. */
  layout?: Layout;
  assumptions: string[];
  warning?: string;
}

export type ToPage = ({ kind: "show" } & Contents) | { kind: "mark"; uris: string[]; line: number };

export type FromPage =
  | { kind: "goToSource"; location: Location }
  | { kind: "goToProblem" }
  | { kind: "chooseTarget"; layoutOf?: string }
  | { kind: "openJson" };
