import * as vscode from "vscode";

import manifest from "../package.json";

export const SECTION = "slang";

const PROGRAMS: readonly string[] = manifest.capabilities.untrustedWorkspaces.restrictedConfigurations;

/**
 * The value of a setting. One that names a program is the user's own until the workspace is trusted.
 *
 * VS Code filters such settings too, but by their full key, which a workspace avoids by writing a nested object.
 */
export function setting(key: string): unknown {
  const configuration = vscode.workspace.getConfiguration();
  if (vscode.workspace.isTrusted || !PROGRAMS.includes(key)) {
    return configuration.get(key);
  }
  const values = configuration.inspect(key);
  return values?.globalValue ?? values?.defaultValue;
}

/** The section as the server gets it: the manifest's settings, and nothing else that a workspace puts there. */
export function section(): Record<string, unknown> {
  const keys = Object.keys(manifest.contributes.configuration.properties);
  return Object.fromEntries(keys.map((key) => [key.slice(SECTION.length + 1), setting(key)]));
}
