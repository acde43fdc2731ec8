// Finding the server's program.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";

import * as vscode from "vscode";

import { setting } from "./settings";

export const PATH_SETTING = "slang.server.path";

const NAME = process.platform === "win32" ? "slang-analyzer.exe" : "slang-analyzer";
const PROBE_TIMEOUT_MS = 30_000;

/** The configured program, else the extension's own. Throws, with advice, if it does not run. */
export async function findProgram(extensionPath: string): Promise<string> {
  const configured = setting(PATH_SETTING);
  const isConfigured = typeof configured === "string" && configured !== "";
  const program = isConfigured ? expand(configured) : path.join(extensionPath, "server", NAME);
  try {
    await promisify(execFile)(program, ["--version"], { timeout: PROBE_TIMEOUT_MS });
    return program;
  } catch (error) {
    const { code, signal } = error as { code?: string | number; signal?: string };
    const problem =
      code === "ENOENT" && !existsSync(program) ? "does not exist" : `does not run (${code ?? signal ?? "no status"})`;
    const advice = isConfigured
      ? `Correct the setting ${PATH_SETTING}, or clear it to use the extension's own server.`
      : `Install the extension's build for this platform, or build the server and set ${PATH_SETTING}.`;
    throw new Error(`The Slang server ${program} ${problem}. ${advice}`, { cause: error });
  }
}

/** A bare name is left for a search of PATH. */
function expand(configured: string): string {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const expanded = configured.replace(/^~(?=[\\/])/, homedir).replaceAll("${workspaceFolder}", () => folder);
  return path.basename(expanded) === expanded ? expanded : path.resolve(folder, expanded);
}
