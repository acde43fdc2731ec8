// Starts `slang-analyzer dap`, and has it build a shader as the language server does.

import * as path from "node:path";

import * as vscode from "vscode";

import { findProgram } from "../program";
import * as protocol from "../protocol";
import { documentParams, type Server } from "../server";

export const DEBUG_TYPE = "slang";

/** A file goes by its path, and a document that was never saved by its URI. */
export function programOf(source: vscode.Uri): string {
  return source.scheme === "file" ? source.fsPath : source.toString();
}

export function sourceOf(configuration: vscode.DebugConfiguration, folder?: vscode.WorkspaceFolder): vscode.Uri {
  const { program = "", cwd = "" } = configuration as { program?: string; cwd?: string };
  return program.startsWith("untitled:")
    ? vscode.Uri.parse(program)
    : vscode.Uri.file(path.resolve(folder?.uri.fsPath ?? "", cwd, program));
}

interface Message {
  command?: string;
  arguments?: { flags?: string[] };
}

export function provideAdapter(server: Server, extensionPath: string): vscode.Disposable {
  // They hold unsaved text, so they are fetched for each start: a restart would reuse an old configuration.
  const additions = new Map<string, protocol.DebugConfiguration>();
  return vscode.Disposable.from(
    vscode.debug.registerDebugAdapterDescriptorFactory(DEBUG_TYPE, {
      async createDebugAdapterDescriptor({ id, configuration, workspaceFolder }) {
        const document = documentParams(sourceOf(configuration, workspaceFolder));
        additions.set(id, await server.request(protocol.debugConfiguration, document));
        return new vscode.DebugAdapterExecutable(await findProgram(extensionPath), ["dap"]);
      },
    }),
    vscode.debug.registerDebugAdapterTrackerFactory(DEBUG_TYPE, {
      createDebugAdapterTracker: ({ id }) => ({
        onWillReceiveMessage(message: Message) {
          const added = additions.get(id);
          if (message.command === "launch" && added) {
            const flags = [...added.flags, ...(message.arguments?.flags ?? [])];
            message.arguments = Object.assign({ ...added, ...message.arguments }, { program: added.program, flags });
            additions.delete(id);
          }
        },
      }),
    }),
  );
}
