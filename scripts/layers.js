// An ESLint rule: the browser client's imports point downwards, and never go round in a circle.
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SOURCE = fileURLToPath(new URL("../client_demo/web", import.meta.url));

/** From the top. A folder may import from itself, and from those on the lines below its own. */
const LAYERS = [
  ["main.js", "outdated.js", "service-worker.js"],
  ["routes.js"],
  ["later.js"],
  ["pages"],
  ["profile", "admin"],
  ["room", "tournament"],
  ["coach"],
  ["push"],
  ["site"],
  ["board"],
  ["games"],
  ["table"],
  ["cards"],
  ["parts"],
  ["net"],
  ["words.js"],
  ["html.js", "router.js", "preferences.js", "translation.js"],
  ["given.js"],
];

const partOf = (file) => file.split("/")[0];
const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(partOf(file)));

/** What each module imports, as the bundler resolves it. */
const { inputs } = buildSync({
  absWorkingDir: SOURCE,
  entryPoints: ["./**/*.js"],
  bundle: true,
  format: "esm",
  packages: "external",
  outdir: "unused",
  metafile: true,
  write: false,
}).metafile;

const importsOf = (file) => inputs[file]?.imports.filter(({ external }) => !external) ?? [];

/** A chain of imports that leads from one module to another, if there is one. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const { path } of importsOf(from)) {
    const rest = chain(path, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

function faultOf(file, imported) {
  if (partOf(imported) !== partOf(file))
    return depthOf(imported) > depthOf(file)
      ? null
      : `${partOf(imported)} is not in a layer below ${partOf(file)}.`;
  const back = chain(imported, file);
  return back && `This is a cycle: ${[file, ...back].join(" > ")}.`;
}

export default {
  create(context) {
    const file = relative(SOURCE, context.filename).replaceAll(sep, "/");
    function check({ source }) {
      const target = importsOf(file).find(({ original }) => original === source?.value);
      const message = target && faultOf(file, target.path);
      if (message) context.report({ node: source, message });
    }
    return {
      Program(node) {
        if (depthOf(file) < 0)
          context.report({ node, message: `Give ${partOf(file)} a layer in scripts/layers.js.` });
      },
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};
