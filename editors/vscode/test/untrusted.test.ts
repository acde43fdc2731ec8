import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import * as path from "node:path";
import { after, before, describe } from "node:test";

import { createVSIX } from "@vscode/vsce";
import type { Locator } from "playwright-core";

import { eventually, expectText, textOf, Workbench } from "./workbench";

const ICON_WIDTH = 256;

describe("an untrusted workspace, with the official extension installed", () => {
  const code = new Workbench();
  const program = code.write("shaders/program", '#!/bin/sh\ntouch "$0.ran"\n', 0o755);

  before(async () => {
    code.setWorkspaceSettings({
      "slang.server.path": program,
      "slang.server": { path: program },
      "slang.preview.slangcPath": program,
      "slang.preview": { slangcPath: program },
    });
    code.setUserSettings({ "slang.server.path": "./program" });
    // An empty extension that has the official one's name.
    const manifest = {
      name: "slang-language-extension",
      publisher: "shader-slang",
      version: "1.0.0",
      engines: { vscode: "^1.91.0" },
      files: ["package.json"],
    };
    const cwd = path.dirname(code.write("namesake/package.json", JSON.stringify(manifest)));
    const packagePath = path.join(code.root, "namesake.vsix");
    await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
    await code.start({ isTrusted: false, otherExtensions: [packagePath] });
    await code.open("main.slang");
  });
  after(() => code.stop());

  code.step("warns of the official extension", async () => {
    await expectText(code.notifications, /official Slang extension is enabled too/);
  });

  code.step("works, and runs no program that the workspace names", async () => {
    await expectText(code.statusBar, /Restricted Mode/);
    await code.editor("main.slang").locator(".squiggly-error").waitFor();
    assert.equal(existsSync(`${program}.ran`), false);
  });

  code.step("offers no preview from a slangc that the workspace names", async () => {
    await code.command("Slang: Open Preview As…");
    const choices = code.page.locator(".quick-input-list");
    await expectText(choices, /by slang-analyzer/);
    await code.input.fill("HLSL");
    await expectText(choices, /^(?![^]*SPIR-V)[^]*HLSL/);
    assert.doesNotMatch(await textOf(choices), /by slangc/);
  });

  code.step("does not tell of the official extension again", async () => {
    await code.reload();
    await code.editor("main.slang").locator(".squiggly-error").waitFor();
    await code.command("Notifications: Show Notifications");
    await code.page.locator(".notifications-center.visible").waitFor();
    assert.doesNotMatch(await textOf(code.notifications), /official/);
  });

  code.step("the extension's page has the icon and the changelog, and no broken picture", async () => {
    await code.page.keyboard.press("Escape");
    await code.command("Extensions: Show Installed Extensions");
    await code.page.locator(".extension-list-item", { hasText: "Slang, HLSL and GLSL" }).first().click();
    const widths = (images: Locator) =>
      images.evaluateAll((all: HTMLImageElement[]) => all.map((it) => it.naturalWidth));
    await eventually(async () => {
      assert.deepEqual(await widths(code.page.locator(".extension-editor .header img.icon")), [ICON_WIDTH]);
    });
    await expectText(code.panel.locator("h2"), /Bindings and padding/);
    assert.ok(!(await widths(code.panel.locator("img"))).includes(0));
    await code.page.locator(".extension-editor .navbar").getByText("Changelog").click();
    await expectText(code.panel.locator("h1"), /Changelog/);
  });
});
