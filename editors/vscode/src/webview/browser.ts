// The page's side of a webview panel. This runs in the browser, without Node.js or the `vscode` module.

import "./base.css";

import { LOADED } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: unknown): void; setState(state: unknown): void };

export interface Host<ToPage, FromPage> {
  post(message: FromPage): void;
  /** VS Code hands this to the panel's serializer after a reload of the window. */
  remember(state: unknown): void;
  /** Call it once, when the page is ready to show something. */
  listen(receive: (message: ToPage) => void): void;
}

export function connect<ToPage, FromPage>(): Host<ToPage, FromPage> {
  const api = acquireVsCodeApi();
  return {
    post(message) {
      api.postMessage(message);
    },
    remember(state) {
      api.setState(state);
    },
    listen(receive) {
      window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
        receive(data);
      });
      api.postMessage(LOADED);
    },
  };
}

/** A string among the children becomes a text node, whatever it holds. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  created.className = className;
  for (const child of children) {
    created.append(child);
  }
  return created;
}
