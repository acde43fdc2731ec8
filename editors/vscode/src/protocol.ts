// The server's additions to the protocol, as docs/protocol.md describes them.

import * as lsp from "vscode-languageclient";

export interface DocumentParams {
  textDocument: lsp.TextDocumentIdentifier;
}

/** What a preview shows of a file. */
export interface View {
  /** Without one, it follows the project's target. */
  target?: string;
  layoutOf?: string;
  entryPoint?: string;
  stage?: string;
  afterPass?: string;
  compiler?: string;
  /** Each `NAME=VALUE`. */
  macros?: string[];
}

export interface Assumption {
  kind: "macro" | "searchPath";
  name: string;
  /** Null for a search path, and where it is unknown. */
  value: string | null;
  reason: string;
  location: lsp.Location | null;
}

/** Generated lines from `first` up to `end`, an index into `sources`, and a range in that source. */
export type Mapping = [
  first: number,
  end: number,
  source: number,
  startLine: number,
  startCharacter: number,
  endLine: number,
  endCharacter: number,
];

export interface SourceMap {
  sources: string[];
  mappings: Mapping[];
}

export interface Statistics {
  bytes: number;
  instructions: [kind: string, count: number][];
  resources: string[];
}

export interface Label {
  name: string;
  type: string;
  remark: string;
  location: lsp.Location | null;
}

export interface Table {
  title: string;
  slotHeading: string;
  bindings: { slot: string; label: Label }[];
}

export interface Strip {
  /** Sixteen characters: `#` for data, `.` for padding, and a space outside the region. */
  bytes: string;
  repeat: string;
}

export interface Region {
  offset: number;
  /** Null for an unsized array. */
  size: number | null;
  /** Null for padding. */
  label: Label | null;
  strips: Strip[];
}

export interface ByteMap {
  title: string;
  summary: string;
  location: lsp.Location | null;
  regions: Region[];
}

export interface Layout {
  target: string;
  tables: Table[];
  maps: ByteMap[];
  interfaces: Table[];
  notes: string[];
}

export interface LayoutTarget {
  name: string;
  label: string;
}

export interface Preview {
  text: string;
  language: string;
  sourceMap: SourceMap;
  diagnostics: (lsp.Diagnostic & { uri: string })[];
  compiler: string;
  statistics: Statistics | null;
  layout: Layout | null;
  assumptions: Assumption[];
}

export interface TargetChoice {
  name: string;
  label: string;
  language: string;
  compiler: string;
}

export interface EntryPoint {
  name: string;
  stage: string;
  location: lsp.Location;
}

export interface FileContext {
  projectFile: string | null;
  variant: string | null;
  variants: string[];
  target: string | null;
  targets: TargetChoice[];
  defaultPreview: string;
  layoutTargets: LayoutTarget[];
  passes: string[];
  entryPoints: EntryPoint[];
  runnables: EntryPoint[];
  includer: string | null;
  pinned: boolean;
  assumptions: Assumption[];
}

/** What `slang/run` and the debug adapter's `launch` both take. */
export interface RunOptions {
  entryPoint?: string;
  macros?: string[];
  image?: number[];
  groups?: number[];
  values?: Record<string, string[] | string>;
  /** Paths of files. */
  inputs?: Record<string, string>;
}

export interface Invocation {
  thread?: number[];
  pixel?: number[];
}

export interface Picture {
  /** In Base64. */
  png: string;
  size: [width: number, height: number];
  /** Each pixel of the PNG file stands for a square with this side. */
  stride: number;
}

export interface Uniform {
  name: string;
  type: string;
  kind: "float" | "integer" | "bool";
  role: "time" | "resolution" | null;
  value: string[];
}

export interface RunInputs {
  stage: string;
  image: number[] | null;
  groups: number[] | null;
  uniforms: Uniform[];
  textures: string[];
  buffers: string[];
  /** Why each of these names in the request does not fit the shader. */
  ignored: Record<string, string>;
}

export interface Run {
  diagnostics: Preview["diagnostics"];
  trapped: Invocation | null;
  picture: Picture | null;
  output: string;
  inputs: RunInputs | null;
  assumptions: Assumption[];
}

/** Further arguments for the debug adapter's `launch`. */
export interface DebugConfiguration {
  program: string;
  flags: string[];
}

export interface Expansion {
  name: string;
  expansion: string;
}

export interface Status {
  generation: number;
  indexing: boolean;
}

export const preview = new lsp.RequestType<DocumentParams & View, Preview, void>("slang/preview");
export const run = new lsp.RequestType<DocumentParams & RunOptions & { draft: boolean }, Run, void>("slang/run");
export const pixel = new lsp.RequestType<
  DocumentParams & { entryPoint?: string; pixel: number[] },
  string[] | null,
  void
>("slang/pixel");
export const debugConfiguration = new lsp.RequestType<DocumentParams, DebugConfiguration, void>(
  "slang/debugConfiguration",
);
export const context = new lsp.RequestType<DocumentParams, FileContext, void>("slang/context");
export const includers = new lsp.RequestType<DocumentParams, string[], void>("slang/includers");
export const pinIncluder = new lsp.RequestType<DocumentParams & { includer: string | null }, null, void>(
  "slang/pinIncluder",
);
export const setVariant = new lsp.RequestType<{ variant: string | null }, null, void>("slang/setVariant");
export const expandMacro = new lsp.RequestType<lsp.TextDocumentPositionParams, Expansion | null, void>(
  "slang/expandMacro",
);
/** Each of the server's commands answers with the URI of the project file. */
export const executeCommand = new lsp.RequestType<lsp.ExecuteCommandParams, string, void>("workspace/executeCommand");
export const status = new lsp.NotificationType<Status>("slang/status");
