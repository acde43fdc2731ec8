// Panes and the layout panel through a switch of variant and a reload of the window.

import assert from "node:assert/strict";
import { after, before, describe } from "node:test";

import { eventually, expectText, textOf, Workbench } from "./workbench";

/** Any part of it, since a pane scrolls to the code of the cursor. */
const SPIRV = /\bOp[A-Z]\w+ /;

describe("panes", () => {
  const code = new Workbench();
  const lines = (name: string) => code.pane(name).locator(".view-line");
  const row = (name: string) => code.panel.locator("tr", { hasText: name });
  const dimmed = () => code.editor("main.slang").locator(".squiggly-inline-unnecessary");

  async function expectCells(name: string, cells: string[]): Promise<void> {
    await eventually(async () => {
      const found = await row(name).locator("td").allTextContents();
      assert.deepEqual(
        found.map((cell) => cell.trim()),
        cells,
      );
    });
  }

  before(async () => {
    code.setWorkspaceSettings({ "slang.predefinedMacros": ["BIAS=13.0"] });
    await code.start();
  });
  after(() => code.stop());

  code.step("asks for the entry point only where the cursor does not tell", async () => {
    await code.open("main.slang");
    await dimmed().first().waitFor();
    await code.command("Slang: Open Preview");
    await code.pick("Entry point", "shadeMain", "clearMain");
    await expectText(lines("main.shadeMain.spvasm"), SPIRV);
  });

  code.step("a pane, the dimming and the status follow a variant to its target", async () => {
    await code.command("Slang: Switch Variant");
    await code.pick("Variant", "web", "day");
    await expectText(code.statusBar, /Slang · web · glsl/);
    await expectText(lines("main.shadeMain.glsl"), /\* 2\.0/);
    await code.page.locator(".tab", { hasText: "spvasm" }).waitFor({ state: "detached" });
    await dimmed().first().waitFor({ state: "detached" });
    assert.equal(await code.editor("main.slang").locator(".squiggly-error").count(), 0);
  });

  code.step("a pane comes back live after a reload", async () => {
    await code.reload();
    await expectText(code.statusBar, /Slang · day · spirv/);
    await expectText(lines("main.shadeMain.spvasm"), SPIRV);
    await code.open("main.slang");
    await code.goTo(17, 34);
    await code.replace(2, "19");
    await expectText(lines("main.shadeMain.spvasm"), /%float_19/);
    await code.command("File: Revert File");
  });

  code.step("the only entry point needs no list, and no mark in HLSL", async () => {
    await code.open("scene.hlsl");
    await code.command("Slang: Open Preview");
    await expectText(lines("scene.paint.spvasm"), /%gl_FragCoord/);
  });

  code.step("the layout panel shows bindings and padding", async () => {
    await code.command("Slang: Show Layout");
    await expectCells("albedo", ["3", "albedo", "Texture2D<float4>"]);
    await expectCells("padding", ["4", "12", "", "padding", ""]);
    const width = async (name: string, kind: string) => (await row(name).locator(kind).boundingBox())?.width ?? NaN;
    assert.equal(await width("padding", ".padding"), 3 * (await width("exposure", ".data")));
  });

  code.step("the layout panel follows the cursor and typing, and says when it is stale", async () => {
    await code.goTo(3, 5);
    await expectText(code.panel.locator(".marked"), /exposure/);
    await code.replace(5, "oops");
    await expectText(code.panel.locator(".warning"), /^Stale: scene\.hlsl:3: .*oops/);
    await row("exposure").waitFor();
    await code.goTo(3, 5);
    await code.replace(4, "float4");
    await expectCells("exposure", ["0", "16", "", "exposure", "float4"]);
    await code.panel.locator(".warning").waitFor({ state: "hidden" });
    assert.equal(await row("padding").count(), 0);
    await code.command("File: Revert File");
  });

  code.step("the layout panel leads to the source, and shows another target", async () => {
    await code.panel.getByRole("button", { name: "albedo" }).click();
    await expectText(code.statusBar, /Ln 6, Col 11/);
    await code.panel.getByLabel("Target").selectOption("Direct3D");
    await expectCells("albedo", ["t3", "albedo", "Texture2D<float4>"]);
  });

  code.step("the layout panel comes back live after a reload", async () => {
    await code.reload();
    await expectCells("albedo", ["t3", "albedo", "Texture2D<float4>"]);
    await code.open("scene.hlsl");
    await code.goTo(6, 30);
    await code.replace(1, "5");
    await expectCells("albedo", ["t5", "albedo", "Texture2D<float4>"]);
  });

  code.step("the user's text stays text, and the page can parse no HTML", async () => {
    await code.goTo(7);
    await code.page.keyboard.insertText("struct b { float img; };\nStructuredBuffer<b> marked : register(t7);\n");
    await expectCells("StructuredBuffer", ["t7", "marked", "StructuredBuffer<b> stride 4"]);
    await code.page.keyboard.insertText("#error <img src=x><b>bold</b>\n");
    await expectText(code.panel.locator(".warning"), /<img src=x><b>bold<\/b>/);
    assert.equal(await code.panel.locator("img, b").count(), 0);
    const parse = code.panel.locator("main").evaluate((main) => (main.innerHTML = "<b></b>"));
    await assert.rejects(parse, /TrustedHTML/);
    await code.command("File: Revert File");
  });

  code.step("the layout panel has the theme's colours, and opens the JSON", async () => {
    const background = () => code.panel.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    assert.equal(await background(), "rgb(31, 31, 31)");
    code.setWorkspaceSettings({ "workbench.colorTheme": "Light Modern" });
    await eventually(async () => {
      assert.equal(await background(), "rgb(255, 255, 255)");
    });
    await code.panel.getByRole("button", { name: "JSON" }).click();
    await expectText(lines("scene.hlsl.json"), /"name": "Frame"/);
    assert.match(await textOf(lines("scene.hlsl.json")), /"kind": "constantBuffer"/);
  });

  code.step("a pane that covers the layout panel leaves the focus in the shader", async () => {
    await code.page.locator(".tab", { hasText: "Layout of" }).click();
    await row("albedo").waitFor();
    await code.open("scene.hlsl");
    await code.command("Slang: Open Preview");
    await expectText(lines("scene.paint.spvasm"), SPIRV);
    await expectText(code.page.locator(".editor-group-container.active .tab.active"), /^scene\.hlsl\b(?!\.)/);
  });
});
