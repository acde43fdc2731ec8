import * as path from "node:path";

import * as vscode from "vscode";

import manifest from "../package.json";

export const SECTION = "slang";

const PROGRAMS: readonly string[] = manifest.capabilities.untrustedWorkspaces.restrictedConfigurations;

/**
 * The value of a setting. Until the workspace is trusted, one that names a program comes from the user's own settings
 * alone, and must not lead into the workspace.
 *
 * VS Code filters such settings too, but by their full key, which a workspace avoids by writing a nested object.
 */
export function setting(key: string): unknown {
  const configuration = vscode.workspace.getConfiguration();
  if (vscode.workspace.isTrusted || !PROGRAMS.includes(key)) {
    return configuration.get(key);
  }
  const values = configuration.inspect(key);
  const own = values?.globalValue;
  return typeof own === "string" && !startsInWorkspace(own) ? own : values?.defaultValue;
}

/** A bare name is looked up on the PATH, but any other relative path starts at the workspace folder. */
function startsInWorkspace(program: string): boolean {
  const isAnchored = path.isAbsolute(program) || /^~[\\/]/.test(program) || path.basename(program) === program;
  return !isAnchored || program.includes("${workspaceFolder");
}

/** The section as the server gets it: the manifest's settings, and nothing else that a workspace puts there. */
export function section(): Record<string, unknown> {
  const keys = Object.keys(manifest.contributes.configuration.properties);
  return Object.fromEntries(keys.map((key) => [key.slice(SECTION.length + 1), setting(key)]));
}
