// Real VS Code with the built .vsix installed: code-server on the loopback address, driven in Chromium.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { type Browser, chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

export const EXTENSION = path.resolve(__dirname, "../..");
const WORKSPACE = path.resolve(EXTENSION, "../../tests/editors/workspace");

/** Generous, for a busy machine. A passing test never waits it out. */
const TIMEOUT_MS = 180_000;
const RETRY_MS = 15_000;
const POLL_MS = 100;

const USER_SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.suggestOnTriggerCharacters": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "workbench.colorTheme": "Dark Modern",
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export function environment(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set; tests/editors/run sets it`);
}

/** Repeats `check` until it passes. */
export async function eventually<T>(check: () => Promise<T> | T): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(POLL_MS);
    }
  }
}

export async function textOf(locator: Locator): Promise<string> {
  return (await locator.allTextContents()).join("\n").replaceAll("\u00a0", " ");
}

export async function expectText(locator: Locator, pattern: RegExp): Promise<void> {
  await eventually(async () => {
    assert.match(await textOf(locator), pattern);
  });
}

export class Workbench {
  readonly root = mkdtempSync(path.join(tmpdir(), "slang-vscode-"));
  readonly workspace = path.join(this.root, "shaders");

  private server: ChildProcess | undefined;
  private browser: Browser | undefined;
  private tab: Page | undefined;
  private hasFailed = false;

  constructor() {
    cpSync(WORKSPACE, this.workspace, { recursive: true });
    this.setUserSettings({});
  }

  get page(): Page {
    return this.tab ?? assert.fail("VS Code has not started");
  }

  write(file: string, text: string, mode?: number): string {
    const full = path.join(this.root, file);
    mkdirSync(path.dirname(full), { recursive: true });
    writeFileSync(full, text, { mode });
    return full;
  }

  setUserSettings(settings: object): void {
    this.write("user/User/settings.json", JSON.stringify({ ...USER_SETTINGS, ...settings }));
  }

  setWorkspaceSettings(settings: object): void {
    this.write("shaders/.vscode/settings.json", JSON.stringify(settings));
  }

  async start({ isTrusted = true, otherExtensions = [] as string[] } = {}): Promise<void> {
    const program = environment("CODE_SERVER");
    const PATH = path.dirname(program) + path.delimiter + environment("PATH");
    const env = { PATH, HOME: this.root, EXTENSIONS_GALLERY: "{}" };
    const folders = ["--user-data-dir", `${this.root}/user`, "--extensions-dir", `${this.root}/extensions`];
    const packages = [path.join(EXTENSION, "slang-analyzer.vsix"), ...otherExtensions];
    execFileSync(program, [...folders, ...packages.flatMap((file) => ["--install-extension", file])], { env });

    const off = ["telemetry", "update-check", "proxy", "getting-started-override", isTrusted && "workspace-trust"];
    const flags = off.flatMap((feature) => (feature ? [`--disable-${feature}`] : []));
    flags.push("--bind-addr", "127.0.0.1:0", "--auth", "none", ...folders);
    const server = (this.server = spawn(program, flags, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] }));
    let output = "";
    server.stdout.on("data", (chunk: Buffer) => (output += chunk.toString()));
    const address = await eventually(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0] ?? assert.fail(output));

    this.browser = await chromium.launch({
      executablePath: environment("CHROMIUM"),
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    this.tab = await this.browser.newPage({ viewport: { width: 1400, height: 760 } });
    this.page.setDefaultTimeout(TIMEOUT_MS);
    await this.page.goto(`${address}?folder=${this.workspace}`);
    await this.page.locator(".explorer-item").first().waitFor();
  }

  /** As the user does it, which has VS Code store its state first. */
  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
    await this.page.locator(".explorer-item").first().waitFor();
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    if (this.server?.pid !== undefined && this.server.exitCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The editor whose URI has the scheme and contains the text. */
  editor(name: string, scheme = "vscode-remote"): Locator {
    return this.page.locator(`.monaco-editor[data-uri^="${scheme}:"][data-uri*="${name}"]`);
  }

  pane(name: string): Locator {
    return this.editor(name, "slang-preview");
  }

  /** The page of the one webview panel on screen. */
  get panel(): FrameLocator {
    return this.page.frameLocator("iframe.webview:visible").frameLocator("#active-frame");
  }

  get statusBar(): Locator {
    return this.page.locator(".statusbar");
  }

  get notifications(): Locator {
    return this.page.locator(".notification-list-item-message");
  }

  /** Opens a file in the leftmost group of editors. */
  async open(name: string): Promise<void> {
    await this.command("View: Focus First Editor Group");
    await this.page.locator(".explorer-item", { hasText: name }).dblclick();
    await this.editor(name).and(this.page.locator(".focused")).waitFor();
  }

  async command(title: string): Promise<void> {
    // The palette lists the commands that were enabled when it opened, and F1 does not open it afresh.
    let attempts = 0;
    await eventually(async () => {
      if (attempts++ > 0) {
        await this.page.keyboard.press("Escape");
      }
      await this.page.keyboard.press("F1");
      await this.input.fill(`>${title}`, { timeout: RETRY_MS });
      await this.row(title).waitFor({ timeout: RETRY_MS });
    });
    await this.row(title).click();
  }

  /** Checks that the list asking `question` starts with `first`, and chooses `label`. */
  async pick(question: string, label: string, first = label): Promise<void> {
    await this.input.and(this.page.getByPlaceholder(question)).waitFor();
    await expectText(this.page.locator(".quick-input-list .label-name").first(), new RegExp(`^${first}$`));
    await this.row(label).click();
  }

  /** The dialog lists folders in the background. Meanwhile it may replace what is typed, or ignore Enter. */
  async chooseFile(file: string): Promise<void> {
    await this.row("..").waitFor();
    await eventually(async () => {
      if (await this.input.isVisible()) {
        await this.input.fill(file, { timeout: RETRY_MS });
        await this.row(path.basename(file)).waitFor({ timeout: RETRY_MS });
        await this.input.press("Enter", { timeout: RETRY_MS });
        await this.input.waitFor({ state: "hidden", timeout: RETRY_MS });
      }
    });
  }

  async goTo(line: number, column = 1): Promise<void> {
    await this.page.keyboard.press("Control+g");
    await this.input.fill(`:${line}:${column}`);
    await expectText(this.page.locator(".quick-input-list"), new RegExp(`line ${line}\\b`));
    await this.page.keyboard.press("Enter");
    await expectText(this.statusBar, new RegExp(`Ln ${line}, Col ${column}`));
  }

  /** Types over the next `length` characters. */
  async replace(length: number, text: string): Promise<void> {
    for (let selected = 0; selected < length; selected++) {
      await this.page.keyboard.press("Shift+ArrowRight");
    }
    await this.page.keyboard.type(text);
  }

  /** A test that starts where the one before it ended, and so fails at once if that one has. */
  step(name: string, body: () => Promise<void>): void {
    test(name, async () => {
      assert.ok(!this.hasFailed, "an earlier step failed");
      this.hasFailed = true;
      await body().finally(() => this.screenshot(name));
      this.hasFailed = false;
    });
  }

  private async screenshot(name: string): Promise<void> {
    if (process.env.SCREENSHOTS !== undefined) {
      await this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`) });
    }
  }

  get input(): Locator {
    return this.page.locator(".quick-input-widget:visible .quick-input-box input");
  }

  private row(label: string): Locator {
    return this.page.locator(".quick-input-list .label-name").getByText(label, { exact: true }).first();
  }
}

/** The lines on screen that have the background of `slang.mappedLineBackground`. */
export function mappedLines(editor: Locator): Promise<string> {
  return editor.evaluate((element) => {
    const isMapped = (mark: Element) => getComputedStyle(mark).backgroundColor.startsWith("rgba(55, 148, 255");
    const marks = [...element.querySelectorAll(".view-overlays .cdr")].filter(isMapped);
    const tops = marks.map((mark) => mark.parentElement?.style.top);
    const lines = [...element.querySelectorAll<HTMLElement>(".view-line")];
    const mapped = lines.filter((line) => tops.includes(line.style.top));
    return mapped.map((line) => line.textContent.replaceAll("\u00a0", " ")).join("\n");
  });
}

/** The text that decorations add, which exists only in style sheets. */
export function bannerOf(editor: Locator): Promise<string> {
  return editor.evaluate((element) => {
    const contents = [...element.querySelectorAll(".view-line span")].map(
      (span) => getComputedStyle(span, "::before").content,
    );
    return contents.filter((content) => content !== "none").join();
  });
}
