import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";

import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

import manifest from "../package.json";
import { EXTENSION } from "./workbench";

const registry = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar(scope) {
    const file = manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope)?.path;
    const text = readFileSync(path.join(EXTENSION, file ?? assert.fail(`no grammar has the scope ${scope}`)), "utf8");
    return Promise.resolve(textmate.parseRawGrammar(text, file));
  },
});

/** In `marked`, `«text:scope»` is text whose innermost scope starts so, and `«text:»` lies in no scope. */
async function check(language: string, marked: string): Promise<void> {
  const grammar = (await registry.loadGrammar(`source.${language}`)) ?? assert.fail(language);
  const mark = /«([^»]*):([\w.-]*)»/g;
  let state = textmate.INITIAL;
  for (const line of marked.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line.replace(mark, "$1"), state);
    state = ruleStack;
    for (const { 1: text = "", 2: scope = "", index } of line.matchAll(mark)) {
      const start = line.slice(0, index).replace(mark, "$1").length;
      const parts = tokens.filter(({ startIndex, endIndex }) => startIndex < start + text.length && start < endIndex);
      const found = parts.map(({ scopes }) => scopes.at(-1) ?? "");
      const isRight = found.length > 0 && found.every((actual) => actual.startsWith(scope || "source."));
      assert.ok(isRight, `${text} is ${found.join()} in: ${line}`);
    }
  }
}

test("Slang's declarations", () =>
  check(
    "slang",
    `«import:keyword.control» «lights.point:entity.name.namespace»;
«/// Lit.:comment.line.documentation»
«struct:storage.type» «Lamp:entity.name.type» { «float3x4:storage.type» m; «property:storage.type» int n { «get:storage.type»; } }
[«shader:entity.other.attribute-name»(«"compute":string»)] [«numthreads:entity.other.attribute-name»(«8:constant.numeric», 1, 1)]
void «main:entity.name.function»([[«vk::location:entity.other.attribute-name»(0)]] uint id : «SV_VertexID:support.constant»,
  «triangle:storage.modifier» V v[3], «RWTexture2D:support.type»<float> t)`,
  ));

test("Slang's contextual words are names elsewhere", () =>
  check(
    "slang",
    "float «sample:» = «line:» * «module:» + grid[«row:»][«column:»] + «point:».x + «1.5e-3f:constant.numeric»;",
  ));

test("Slang's directives, strings and comments end where they should", () =>
  check(
    "slang",
    `«#include:keyword.control.directive» «<a/b.h>:string»
#define «SQUARE:entity.name.function.preprocessor»(x) \\
  («x:meta.preprocessor» * x) «// why:comment»
«after:» = «R"(a " b)":string» + "«\\n:constant.character.escape»unclosed
«next:» /* a
«b:comment.block» */ «c:»`,
  ));

test("the IR", () =>
  check(
    "slang-ir",
    `«uniform:storage.modifier» «@levels:variable.other.constant»: «RWStructuredBuffer:support.type»<float>
«fn:storage.type» «main:entity.name.function»(«%id:variable»: «uint3:storage.type») {
  %1: float = «load:keyword.other» %0
  «break:keyword.control» «'loop:entity.name.label»`,
  ));

test("SPIR-V", () =>
  check(
    "slang-spirv",
    `«; SPIR-V:comment»
«%float:entity.name.type» = «OpTypeFloat:storage.type» «32:constant.numeric»
«OpEntryPoint:keyword.other» «GLCompute:support.type» «%main:variable» «"main":string»`,
  ));

test("the targets that VS Code lacks", async () => {
  await check(
    "slang-glsl",
    "«layout:storage.modifier»(set = 0) uniform «texture2D:support.type» t; «uvec3:storage.type» i = «gl_WorkGroupID:support.variable»;",
  );
  await check(
    "slang-wgsl",
    "«@compute:entity.other.attribute-name» «fn:storage.type» «main:entity.name.function»(v: «vec3:storage.type»<f32>) { «loop:keyword.control» {} }",
  );
  await check(
    "slang-dxil",
    "«%2:variable» = «call:keyword» «i32:storage.type» «@dx.op.threadId.i32:entity.name»(i32 «93:constant») «; id:comment»",
  );
  await check("slang-ptx", "  «mov:keyword»«.u32:storage» «%r1:variable», «4:constant»«;:» «// id:comment»");
  await check(
    "slang-metal",
    "«kernel:storage.modifier» void f(«packed_float3:storage.type» v [[«buffer:entity.other.attribute-name»(0)]]) «// c:comment»",
  );
});
