import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe } from "node:test";

import { eventually, expectText, Workbench } from "./workbench";

const RETRY_MS = 15_000;

describe("writing shaders key by key, with VS Code's own settings for suggestions", () => {
  const code = new Workbench();
  const files = {
    slang: code.write("shaders/new.slang", ""),
    hlsl: code.write("shaders/new.hlsl", ""),
    glsl: code.write("shaders/new.frag", ""),
  };
  const suggestions = () => code.page.locator(".suggest-widget.visible");
  const type = (text: string) => code.page.keyboard.type(text);
  const press = (key: string) => code.page.keyboard.press(key);

  /** Types the start of a word, and accepts the item that is selected. */
  async function complete(typed: string, label: string): Promise<void> {
    await type(typed);
    await expectText(suggestions().locator(".focused .label-name"), new RegExp(`^${label}$`));
    await press("Enter");
  }

  /** Types a new name. Only a list that is asked for shows that the answer has come, and that it is empty. */
  async function declare(typed: string): Promise<void> {
    await type(typed);
    await press("Control+Space");
    await expectText(suggestions(), /No suggestions/);
  }

  /** Types a name that may be new, so that it is the first item itself, and breaks the line. */
  async function keep(before: string, name: string): Promise<void> {
    await type(before + name);
    await press("Escape");
    await press("Control+Space");
    await complete("", name);
    await type("\n");
  }

  /** Compares the lines of the saved file, without their indentation. */
  async function expectLines(file: string, ...lines: string[]): Promise<void> {
    await press("Control+s");
    await eventually(() => {
      const text = readFileSync(file, "utf8").replaceAll(/^[ \t]+/gm, "");
      assert.ok(text.includes(lines.join("\n")), text);
    });
  }

  async function chooseAction(title: string): Promise<void> {
    const action = code.page.locator(".action-widget .monaco-list-row", { hasText: title });
    // VS Code drops the request if diagnostics arrive in the meantime.
    await eventually(async () => {
      await press("Control+.");
      await action.waitFor({ timeout: RETRY_MS });
    });
    await eventually(async () => {
      if (!(await action.getAttribute("class"))?.includes("focused")) {
        await press("ArrowDown");
        assert.fail(`"${title}" is not selected`);
      }
    });
    await press("Enter");
  }

  before(async () => {
    code.setUserSettings({
      "editor.quickSuggestions": undefined,
      "editor.suggestOnTriggerCharacters": undefined,
      // Whether VS Code closes a bracket depends on how far its tokeniser has got.
      "editor.autoClosingBrackets": "never",
    });
    await code.start();
    await code.open("new.slang");
    await expectText(code.statusBar, /Slang/);
  });
  after(() => code.stop());

  code.step("Enter keeps a name that is being declared in Slang", async () => {
    await type("static int counter;\n");
    await declare("void twice<T");
    await type("\n>(");
    await declare("int count");
    await type(") {\n");
    await declare("uint* counte");
    await type("\n;\n");
    await declare("for (int cou");
    await type("\n)");
    await expectLines(files.slang, "void twice<T", ">(int count) {", "uint* counte", ";", "for (int cou", ")");
  });

  code.step("a snippet writes an entry point, and the likeliest word comes first", async () => {
    await press("Control+a");
    await type("RWStructuredBuffer<float3> values;\n");
    await complete("comp", "compute shader");
    await type("8");
    for (let gaps = 5; gaps > 0; gaps--) {
      await press("Tab");
    }
    await complete("float3 n = no", "normalize");
    await complete("(va", "values");
    await type("[id.x]);\n");
    await complete("float d = do", "dot");
    await type("(n, n);");
    await expectLines(files.slang, "[numthreads(8, 1, 1)]");
    await expectLines(files.slang, "float3 n = normalize(values[id.x]);", "float d = dot(n, n);", "}");
  });

  code.step("a refactoring extracts the selection", async () => {
    await press("ArrowLeft");
    for (let left = "dot(n, n)".length; left > 0; left--) {
      await press("Shift+ArrowLeft");
    }
    await chooseAction("Extract into a function");
    await expectText(code.editor("new.slang"), /extracted/);
    await expectLines(files.slang, "float extracted(float3 n)", "{", "return dot(n, n);", "}");
  });

  code.step("Enter keeps a guard and a field in HLSL", async () => {
    await code.open("new.hlsl");
    await type("#define LIGHT_HEIGHT 2\n");
    await keep("#ifndef ", "LIGHT_H");
    await type("struct Light {\nfloat3 colorScale;\n");
    await declare("float3 color");
    await type("\n;");
    await expectLines(files.hlsl, "#ifndef LIGHT_H", "struct Light {", "float3 colorScale;", "float3 color", ";");
  });

  code.step("Enter keeps the name of a block in GLSL, and a quick fix translates", async () => {
    await code.open("new.frag");
    await type("#version 450\nstruct LightData { int a; };\n");
    await keep("layout(binding = 0) uniform ", "Light");
    await type("{ float b; };\nfloat3 tint;");
    await press("Home");
    await chooseAction("Change to `vec3`");
    await expectText(code.editor("new.frag"), /vec3 tint/);
    await expectLines(files.glsl, "layout(binding = 0) uniform Light", "{ float b; };", "vec3 tint;");
  });
});
