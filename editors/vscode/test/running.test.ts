import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as path from "node:path";
import { after, before, describe } from "node:test";

import { eventually, EXTENSION, expectText, textOf, Workbench } from "./workbench";

const PICTURE = `uniform float time;
uniform float green;
uniform int index;
Texture2D<float4> photo;

[shader("fragment")]
float4 paint(float2 uv : TEXCOORD) : SV_Target
{
    float red = 1.0;
    float blues[2] = { floor(uv.x * 2), photo[uint2(0, 0)].a };
    return float4(red, green, blues[index], time);
}
`;

const KERNEL = `#version 450
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { int numbers[]; };

void main()
{
    ivec2 pair = ivec2(gl_GlobalInvocationID.x, 7);
    numbers[pair.x] += pair.y;
}
`;

describe("running and debugging", () => {
  const code = new Workbench();
  const shader = code.write("shaders/paint.slang", PICTURE);
  const canvas = () => code.panel.locator("canvas");
  const variables = () => code.page.locator(".debug-variables .expression");
  const lens = (file: string, title: string) =>
    code.editor(file).locator(".codelens-decoration a").getByText(title, { exact: true });

  /** That of the last pixel of the first row, as bytes. */
  const expectColor = (...wanted: number[]) =>
    eventually(async () => {
      const read = (it: HTMLCanvasElement) => [...(it.getContext("2d")?.getImageData(it.width - 1, 0, 1, 1).data ?? [])];
      assert.deepEqual((await canvas().evaluate(read)).slice(0, 3), wanted);
    });
  const setField = async (label: string, text: string) => {
    await code.panel.getByLabel(label, { exact: true }).fill(text);
    await code.panel.getByLabel(label, { exact: true }).blur();
  };
  const pointAtTopRight = async (action: "hover" | "click") => {
    const { width } = (await canvas().boundingBox()) ?? assert.fail("there is no picture");
    await canvas()[action]({ position: { x: width - 3, y: 3 } });
  };
  const stopDebugging = async () => {
    await code.command("Debug: Stop");
    await code.page.locator(".debug-toolbar").waitFor({ state: "hidden" });
  };

  before(async () => {
    code.write("shaders/add.comp", KERNEL);
    await code.start();
    await code.open("paint.slang");
  });
  after(() => code.stop());

  code.step("the lens shows the picture", async () => {
    await lens("paint.slang", "Run").click();
    await expectColor(255, 0, 255);
    await setField("Width", "8");
    await setField("Height", "8");
    await eventually(async () => {
      assert.deepEqual(await canvas().evaluate((it: HTMLCanvasElement) => [it.width, it.height]), [8, 8]);
    });
  });

  code.step("the picture follows an edit and a uniform", async () => {
    await code.open("paint.slang");
    await code.goTo(9, 17);
    await code.replace(3, "0.2");
    await expectColor(51, 0, 255);
    await setField("green", "0.4");
    await expectColor(51, 102, 255);
    await pointAtTopRight("hover");
    await expectText(code.panel.locator(".readout"), /^\(7, 0\) = \(0\.2, 0\.4, 1\.0, 0\.0\)$/);
  });

  code.step("the time runs, and stops", async () => {
    const time = () => code.panel.getByLabel("Time in seconds").inputValue();
    await code.panel.getByText("Play").click();
    for (const past of [0, 0.3]) {
      await eventually(async () => {
        assert.ok(Number(await time()) > past);
      });
    }
    await code.panel.getByText("Pause").click();
    await setField("Time in seconds", "2.5");
    await pointAtTopRight("hover");
    await expectText(code.panel.locator(".readout"), /, 2\.5\)$/);
  });

  code.step("a trap keeps the picture, and leads to its line", async () => {
    await setField("index", "2");
    await expectText(code.panel.locator(".warning"), /Stale: paint\.slang:11: in pixel \(0, 0\), the index 2/);
    await expectColor(51, 102, 255);
    await code.panel.locator(".warning button").first().click();
    await expectText(code.statusBar, /Ln 11,/);
    await code.panel.locator(".warning").getByText("Debug", { exact: true }).click();
    await expectText(code.page.locator(".exception-widget"), /in pixel \(0, 0\), the index 2/);
    await expectText(variables(), /red =\s*0\.2/);
    await stopDebugging();
    await code.command("View: Show Explorer");
    await setField("index", "0");
    await code.panel.locator(".warning").waitFor({ state: "hidden" });
  });

  code.step("a texture takes a PNG file", async () => {
    await code.panel.getByText("Choose PNG…").click();
    await code.chooseFile(path.resolve(EXTENSION, "../../docs/preview.png"));
    await expectText(code.panel.locator(".controls"), /preview\.pngClear/);
    assert.equal(await textOf(code.panel.locator(".complaint:visible")), "");
    await code.panel.getByText("Clear").click();
  });

  code.step("a click on a pixel stops at a breakpoint, in the unsaved text", async () => {
    await code.open("paint.slang");
    await code.goTo(11);
    await code.page.keyboard.press("F9");
    await code.editor("paint.slang").locator(".codicon-debug-breakpoint").waitFor();
    await pointAtTopRight("click");
    await expectText(variables(), /uv =\s*\(0\.9375, 0\.0625\)\s*red =\s*0\.2\s*blues =\s*\[1\.0, /);
    await code.page.keyboard.press("F5");
    await code.page.locator(".debug-toolbar").waitFor({ state: "hidden" });
    await expectText(code.page.locator(".repl"), /pixel \(7, 0\) = \(0\.2, 0\.4, 1\.0, 2\.5\)/);
    assert.equal(readFileSync(shader, "utf8"), PICTURE);
  });

  code.step("F5 needs no launch file", async () => {
    await code.command("View: Show Explorer");
    await code.open("add.comp");
    await code.goTo(8);
    await code.page.keyboard.press("F9");
    await code.editor("add.comp").locator(".codicon-debug-breakpoint").waitFor();
    await code.page.keyboard.press("F5");
    await expectText(variables(), /pair =\s*\(0, 7\)/);
    await stopDebugging();
  });

  code.step("the lens debugs the thread that is asked for", async () => {
    await lens("add.comp", "Debug").click();
    await expectText(code.page.locator(".quick-input-title"), /Thread of main/);
    await code.input.fill("5");
    await code.input.press("Enter");
    await expectText(variables(), /pair =\s*\(5, 7\)/);
    await stopDebugging();
  });

  code.step("a compute shader shows its buffers", async () => {
    await lens("add.comp", "Run").click();
    await expectText(code.panel.locator(".output"), /numbers\[1\] = 7/);
    await code.panel.getByPlaceholder("Zeros").fill("10, 20");
    await code.panel.getByPlaceholder("Zeros").blur();
    await expectText(code.panel.locator(".output"), /numbers\[1\] = 27/);
  });
});
