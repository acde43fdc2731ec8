// `node tint.mjs FOLDER FILE` has Tint check a WGSL file, as Chrome does when a page makes a shader module of it.
// FOLDER has Dawn's npm package. Its null back end needs no GPU.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, file] = process.argv.slice(2);
const dawn = await import(pathToFileURL(createRequire(join(folder, "/")).resolve("webgpu")));
const gpu = dawn.create(["backend=null", "enable-dawn-features=allow_unsafe_apis"]);
const adapter = await gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

device.pushErrorScope("validation");
device.createShaderModule({ code: readFileSync(file, "utf8") });
const error = await device.popErrorScope();
if (error) console.error(error.message);
// A live device keeps the event loop running.
process.exit(error ? 1 : 0);
