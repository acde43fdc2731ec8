// The extension's page: its README and the project's changelog, with links that work outside the repository.

import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";

const LINK = /(!?)\[([^\]]*)\]\((?!\w+:|#)([^)#]+)(#[^)]*)?\)/g;

/**
 * With the `repository`'s address on GitHub, links and pictures point there, as the Marketplace requires. Without it,
 * pictures are embedded, since VS Code loads none from an extension's own files, and links become plain text.
 */
export function portable(file, root, { repository, revision }) {
  return readFileSync(file, "utf8").replace(LINK, (_, bang, text, path, anchor = "") => {
    const target = resolve(dirname(file), path);
    if (repository !== undefined) {
      const inRepository = relative(root, target).replaceAll(sep, "/");
      return `${bang}[${text}](${repository}/${bang ? "raw" : "blob"}/${revision}/${inRepository}${anchor})`;
    }
    return bang ? `![${text}](data:image/png;base64,${readFileSync(target).toString("base64")})` : text;
  });
}
