// Builds a .vsix that carries the server.
//
//   npm run package -- [--server BINARY] [--target PLATFORM] [--out FILE] [--repository URL [--revision TAG]]
//
// Without --server it builds the server with cargo. PLATFORM is spelled as vsce spells it, such as darwin-arm64.
// The extension's page has its pictures and links only with --repository, the project's address on GitHub.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

import { portable } from "./page.mjs";

const extension = resolve(import.meta.dirname, "..");
const repository = resolve(extension, "../..");

const { values: options } = parseArgs({
  options: {
    server: { type: "string" },
    target: { type: "string", default: `${process.platform}-${process.arch}` },
    repository: { type: "string" },
    revision: { type: "string", default: "HEAD" },
    out: { type: "string", default: join(extension, "slang-analyzer.vsix") },
  },
});

function buildServer() {
  const flags = ["--release", "--locked", "--package", "slang-analyzer", "--message-format=json-render-diagnostics"];
  const output = execFileSync("cargo", ["build", ...flags], {
    cwd: repository,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const messages = output.trim().split("\n");
  return messages.map((line) => JSON.parse(line)).findLast((message) => message.executable).executable;
}

// npm runs scripts in the package's folder, but a path that the user typed starts at theirs.
const typed = (path) => resolve(process.env.INIT_CWD ?? ".", path);

const server = options.server === undefined ? buildServer() : typed(options.server);
const bundled = join(extension, "server");
rmSync(bundled, { recursive: true, force: true });
mkdirSync(bundled);
copyFileSync(server, join(bundled, options.target.startsWith("win32") ? "slang-analyzer.exe" : "slang-analyzer"));

for (const name of readdirSync(repository).filter((name) => name.startsWith("LICENSE"))) {
  copyFileSync(join(repository, name), join(extension, name));
}

await build({
  entryPoints: [join(extension, "src/extension.ts")],
  outfile: join(extension, "dist/extension.js"),
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});

// The pages of the webview panels, each with its styles.
const sources = join(extension, "src");
await build({
  entryPoints: readdirSync(sources).map((name) => join(sources, name, "page.ts")).filter(existsSync),
  outbase: sources,
  outdir: join(extension, "dist"),
  bundle: true,
  minify: true,
  target: "chrome120",
});

writeFileSync(join(extension, "dist/readme.md"), portable(join(extension, "README.md"), repository, options));
writeFileSync(join(extension, "dist/changelog.md"), portable(join(repository, "CHANGELOG.md"), repository, options));

await createVSIX({
  readmePath: "dist/readme.md",
  changelogPath: "dist/changelog.md",
  cwd: extension,
  packagePath: typed(options.out),
  target: options.target,
  dependencies: false,
  allowMissingRepository: true,
  // It looks for a single file, and there are two licences.
  skipLicense: true,
});
