// One sitting in VS Code. Each step starts where the one before it ended.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as path from "node:path";
import { after, before, describe } from "node:test";

import type { Locator } from "playwright-core";

import { bannerOf, environment, eventually, expectText, mappedLines, textOf, Workbench } from "./workbench";

describe("editing", () => {
  const code = new Workbench();
  const source = () => code.editor("main.slang");
  const spirv = () => code.pane("main.shadeMain.spvasm");
  const lines = (editor: Locator) => editor.locator(".view-line");
  const errors = () => source().locator(".squiggly-error");
  const activeTab = () => code.page.locator(".editor-group-container.active .tab.active");

  async function expectMapped(editor: Locator, pattern: RegExp): Promise<void> {
    await eventually(async () => {
      assert.match(await mappedLines(editor), pattern);
    });
  }

  before(async () => {
    code.setWorkspaceSettings({});
    await code.start();
  });
  after(() => code.stop());

  code.step("shows an error with no set-up, and dims inactive code", async () => {
    await code.open("main.slang");
    await errors().waitFor();
    await code.goTo(23, 36);
    await code.command("Show or Focus Hover");
    await expectText(code.page.locator(".monaco-hover"), /BIAS.*E30015/);
    await expectText(source().locator(".squiggly-inline-unnecessary"), /noise/);
    await expectText(code.statusBar, /Slang · day · spirv/);
  });

  code.step("hovers and jumps", async () => {
    await code.goTo(18, 15);
    await code.command("Show or Focus Hover");
    await expectText(code.page.locator(".monaco-hover"), /Squeezes any brightness/);
    await code.page.keyboard.press("F12");
    await expectText(activeTab(), /tone\.slang/);
    await expectText(code.statusBar, /Ln 2, Col 7/);
  });

  code.step("opens a pane with no list, which says why it has no output", async () => {
    await code.open("main.slang");
    await code.goTo(23);
    await code.command("Slang: Open Preview");
    await eventually(async () => {
      assert.match(await bannerOf(spirv()), /No output: main\.slang:23: .*BIAS/);
    });
  });

  code.step("diagnostics and the pane follow a macro in the settings", async () => {
    code.setWorkspaceSettings({ "slang.predefinedMacros": ["BIAS=13.0"] });
    await errors().waitFor({ state: "detached" });
    await expectText(spirv().locator(".codelens-decoration"), /Written by slang-analyzer · [\d,]+ bytes/);
    await code.goTo(22);
    await code.goTo(23);
    await expectMapped(spirv(), /OpFAdd.*%float_13/);
    code.setWorkspaceSettings({ "slang.predefinedMacros": ["BIAS=17.0"] });
    await expectMapped(spirv(), /OpFAdd.*%float_17/);
  });

  code.step("the pane follows the cursor and typing", async () => {
    await code.goTo(17, 34);
    await expectMapped(spirv(), /OpFMul.*%float_11/);
    assert.doesNotMatch(await mappedLines(spirv()), /%float_7/);
    await code.replace(2, "19");
    await expectMapped(spirv(), /OpFMul.*%float_19/);
  });

  code.step("a stale pane keeps its text and says why", async () => {
    await code.goTo(17, 34);
    await code.replace(4, "oops");
    await eventually(async () => {
      assert.match(await bannerOf(spirv()), /Stale: main\.slang:17: .*oops/);
    });
    assert.match(await textOf(lines(spirv())), /OpFMul.*%float_19/);
  });

  code.step("the pane recovers where it was scrolled to", async () => {
    const topLine = async () => Math.min(...(await spirv().locator(".line-numbers").allTextContents()).map(Number));
    const top = await topLine();
    assert.ok(top > 1);
    await code.goTo(17, 34);
    await code.replace(4, "23.0");
    await expectText(lines(spirv()), /OpFMul.*%float_23\b/);
    assert.equal(await topLine(), top);
    await eventually(async () => {
      assert.equal(await bannerOf(spirv()), "");
    });
  });

  code.step("switches the variant", async () => {
    await code.command("Slang: Switch Variant");
    await code.pick("Variant", "night", "day");
    await expectText(code.statusBar, /Slang · night · spirv/);
    await expectText(lines(spirv()), /OpFMul.*%float_3\b/);
  });

  code.step("jumps from the pane to the source", async () => {
    await lines(spirv())
      .filter({ hasText: /OpFMul.*%float_3\b/ })
      .click({ position: { x: 5, y: 5 } });
    await expectMapped(source(), /level\) \* GAIN/);
    await code.page.keyboard.press("Enter");
    await expectText(activeTab(), /^main\.slang/);
    await expectText(code.statusBar, /Ln 18,/);
  });

  code.step("follows an imported file, both ways", async () => {
    await code.open("tone.slang");
    await code.goTo(4, 39);
    await code.replace(1, "6");
    await expectMapped(spirv(), /OpFAdd.*%float_6/);
    await code.open("main.slang");
    await lines(spirv())
      .filter({ hasText: "OpFDiv" })
      .click({ position: { x: 5, y: 5 } });
    await code.command("Slang: Go to Source");
    await expectText(activeTab(), /^tone\.slang/);
    await expectText(code.statusBar, /Ln 4,/);
  });

  code.step("a code lens opens a second pane, and that one a third", async () => {
    await code.open("main.slang");
    await source().locator(".codelens-decoration a", { hasText: "Preview" }).first().click();
    await code.pane("main.clearMain.spvasm").getByText("Other targets").click();
    await code.pick("Preview as", "GLSL", "SPIR-V");
    await expectText(lines(code.pane("main.clearMain.glsl")), /#version|void main\(/);
    await code.page.locator(".tab", { hasText: "shadeMain.spvasm" }).waitFor();
    // The pane scrolls to the cursor's code, which can leave its first line half hidden.
    await code.pane("Main.glsl").click();
    await expectText(code.statusBar, /GLSL \(Slang preview\)/);
  });

  code.step("shows the reflection and saves it", async () => {
    await code.open("main.slang");
    await code.command("Slang: Open Preview As…");
    // Only the rows on screen exist.
    await code.input.and(code.page.getByPlaceholder("Preview as")).fill("reflection");
    await code.pick("Preview as", "Layout (reflection JSON)", ".*reflection JSON.*");
    await code.pick("Entry point", "Whole program", "(clear|shade)Main");
    await lines(code.pane("main.json"))
      .filter({ hasText: '"levels"' })
      .first()
      .click({ position: { x: 5, y: 5 } });
    await code.command("Slang: Save Output");
    await eventually(async () => {
      assert.match(await code.input.inputValue(), /main\.json$/);
    });
    await code.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
    await eventually(() => {
      assert.match(readFileSync(path.join(code.workspace, "main.json"), "utf8"), /"name": "levels"/);
    });
  });

  code.step("expands a macro", async () => {
    await code.open("main.slang");
    await code.goTo(23, 22);
    await code.command("Slang: Expand Macro");
    await expectText(lines(code.editor("TWICE", "slang-expansion")), /\(level\) \+ \(level\)/);
  });

  code.step("chooses a header's includer", async () => {
    await code.open("common.slangh");
    await expectText(code.statusBar, /in main\.slang/);
    await code.command("Slang: Choose Includer");
    await code.pick("Analyse this file inside", "other.hlsl", "main.slang");
    await expectText(code.statusBar, /in other\.hlsl/);
  });

  code.step("serves GLSL, even under F#'s extension", async () => {
    code.write("shaders/sky.fs", "#version 330\nout vec4 colour;\nvoid main() { colour = vec3(1); }\n");
    await code.open("sky.fs");
    await code.editor("sky.fs").locator(".squiggly-error").waitFor();
    await code.goTo(3, 29);
    await code.command("Show or Focus Hover");
    await expectText(code.page.locator(".monaco-hover"), /expected `vec4`, found `vec3`/);
    await code.open("main.slang");
  });

  code.step("says what to do when the server is missing", async () => {
    code.setWorkspaceSettings({ "slang.server.path": "${workspaceFolder}/absent" });
    await expectText(code.notifications, /shaders\/absent does not exist\. Correct the setting slang\.server\.path/);
    await expectText(code.statusBar, /Slang: server stopped/);
  });

  code.step("reports a crash, starts again, and restarts on request", async () => {
    const script = `#!/bin/sh\n[ $# = 0 ] && echo $$ > "$0.pid"\nexec "${environment("SLANG_ANALYZER")}" "$@"\n`;
    const wrapper = code.write("wrapper", script, 0o755);
    const nextServer = (previous: number) =>
      eventually(async () => {
        const id = Number(readFileSync(`${wrapper}.pid`, "utf8"));
        assert.ok(id > 0 && id !== previous);
        assert.match(await textOf(code.statusBar), /Slang · day/);
        return id;
      });
    code.setWorkspaceSettings({ "slang.server.path": wrapper });
    const first = await nextServer(0);
    process.kill(first, "SIGKILL");
    await expectText(code.notifications, /stopped unexpectedly and is starting again/);
    const second = await nextServer(first);
    await code.command("Slang: Restart Server");
    await nextServer(second);
    await code.command("Slang: Open Log");
    await expectText(code.page.locator(".panel .view-line"), /Starting .*wrapper/);
  });
});
