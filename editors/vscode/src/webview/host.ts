// The extension's side of a webview panel.
//
// A page is `src/NAME/page.ts` with the styles that it imports. Its HTML is a fixed shell: data reaches it only as
// messages, it can load nothing, and its policy makes the browser refuse to parse any string as HTML.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import * as path from "node:path";

import * as vscode from "vscode";

import { LOADED } from "./messages";

export function createPanel(viewType: string, title: string): vscode.WebviewPanel {
  const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  // With a find widget too, a panel would take the focus whenever another tab covers it.
  return vscode.window.createWebviewPanel(viewType, title, place, { retainContextWhenHidden: true });
}

export class Page<ToPage, FromPage> {
  /** Takes a new panel, or one that VS Code has restored. */
  constructor(
    private readonly panel: vscode.WebviewPanel,
    name: string,
    /** `loaded` is called each time that the page starts empty, as after a move to another window. */
    handlers: { loaded(): void; received(message: FromPage): void },
  ) {
    const subscription = panel.webview.onDidReceiveMessage((message: FromPage | typeof LOADED) => {
      if (message === LOADED) {
        handlers.loaded();
      } else {
        handlers.received(message);
      }
    });
    panel.onDidDispose(() => void subscription.dispose());
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
    panel.webview.html = shell(name);
  }

  post(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }
}

function shell(name: string): string {
  const bundled = (extension: string) => readFileSync(path.join(__dirname, name, `page.${extension}`), "utf8");
  const nonce = randomBytes(16).toString("base64");
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<style nonce="${nonce}">${bundled("css")}</style>
</head>
<body><script nonce="${nonce}">${bundled("js")}</script></body>
</html>`;
}

/** Hands each panel of a type to `adopt` after a reload of the window. One that remembered nothing is closed. */
export function restorePanels(
  viewType: string,
  adopt: (panel: vscode.WebviewPanel, remembered: unknown) => void,
): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(viewType, {
    deserializeWebviewPanel: (panel, remembered: unknown) => {
      if (remembered) {
        adopt(panel, remembered);
      } else {
        panel.dispose();
      }
      return Promise.resolve();
    },
  });
}
