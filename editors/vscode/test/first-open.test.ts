import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import * as path from "node:path";
import { after, before, describe } from "node:test";

import { eventually, expectText, Workbench } from "./workbench";

const SHADER = `RWStructuredBuffer<float> sums;
[shader("compute"), numthreads(GROUP_WIDTH, 1, 1)]
void main(uint id : SV_GroupIndex) { sums[id] *= TAP_COUNT; }
`;

describe("a project with no settings", () => {
  const code = new Workbench();
  const shader = code.write("shaders/reduce.slang", SHADER);
  const projectFile = path.join(path.dirname(shader), "slang-analyzer.toml");

  before(async () => {
    code.write("shaders/host.cpp", 'macros.add("GROUP_WIDTH", "64");\nmacros.add("TAP_COUNT", taps);\n');
    rmSync(projectFile);
    await code.start();
    await code.open("reduce.slang");
  });
  after(() => code.stop());

  code.step("counts the assumptions, and shows no error", async () => {
    await expectText(code.statusBar, /Slang · 2 assumed/);
    assert.equal(await code.editor("reduce.slang").locator(".squiggly-error").count(), 0);
  });

  code.step("asks for an unknown value, and names what the layout assumes", async () => {
    await code.command("Slang: Show Layout");
    await expectText(code.page.locator(".quick-input-title"), /Value of TAP_COUNT/);
    await code.input.fill("3");
    await code.input.press("Enter");
    await expectText(code.panel.locator(".caption"), /Assuming GROUP_WIDTH=64/);
  });

  code.step("goes to the evidence", async () => {
    await code.command("Slang: Show Assumptions");
    await code.pick("Go to the evidence for an assumption", "GROUP_WIDTH=64");
    await code.editor("host.cpp").waitFor();
  });

  code.step("writes the project file", async () => {
    await code.command("Slang: Create Project File");
    await eventually(() => {
      assert.match(readFileSync(projectFile, "utf8"), /GROUP_WIDTH = 64 # .*host\.cpp:1/);
    });
  });
});
