// The extension's page: its README and the project's changelog, with links that work outside the repository.

import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";

const LINK = /(!?)\[([^\]]*)\]\((?!\w+:|#)([^)#]+)(#[^)]*)?\)/g;

/**
 * With the `repository`'s address on GitHub, links and pictures point there. Without it, links become plain text and
 * pictures are left out, since VS Code shows only those from the web.
 */
export function portable(file, root, { repository, revision }) {
  return readFileSync(file, "utf8").replace(LINK, (_, bang, text, path, anchor = "") => {
    if (repository === undefined) {
      return bang ? "" : text;
    }
    const target = relative(root, resolve(dirname(file), path)).replaceAll(sep, "/");
    return `${bang}[${text}](${repository}/${bang ? "raw" : "blob"}/${revision}/${target}${anchor})`;
  });
}
