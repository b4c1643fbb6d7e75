// Builds the browser client into client_demo/bundle/, which is all that the server sends.
// With --check it writes nothing, and fails if that folder is not what it would build.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const SOURCE = "client_demo/web";
const BUNDLE = "client_demo/bundle";
const SERVED = "static";
/** Later sheets override earlier ones. Those not named here follow, in alphabetical order. */
const FIRST_STYLES = ["base", "pages", "cards", "table", "felt", "room"].map((s) => `${s}.css`);
/** Installed apps, link previews and old tabs know these by name, so they get no hash. */
const KNOWN_BY_NAME = ["manifest.webmanifest", "outdated.js", "service-worker.js"];
const COMPRESSIBLE = /^static\/.*\.(js|css|json)$/;
const ENCODINGS = {
  ".gz": { pack: (data) => gzipSync(data, { level: 9 }), unpack: gunzipSync },
  ".br": { pack: brotliCompressSync, unpack: brotliDecompressSync },
};

const read = (path) => readFileSync(path, "utf8");
const listed = (folder) => readdirSync(`${SOURCE}/${folder}`).sort();
const hashOf = (data) => createHash("sha256").update(data).digest("hex").slice(0, 8).toUpperCase();
const served = (path) => posix.relative(`${BUNDLE}/${SERVED}`, path);

/** What the bundle holds, by path. */
const contents = new Map();
const serve = (name, data) => contents.set(`${SERVED}/${name}`, Buffer.from(data));
/** The hashed name of each file that is asked for by its plain one. */
const files = {};

async function compile(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    // Paths go into the hashes, which must not depend on where node_modules really is.
    preserveSymlinks: true,
    outdir: `${BUNDLE}/${SERVED}`,
    metafile: true,
    write: false,
    ...options,
  });
  for (const file of outputFiles) serve(served(file.path), file.contents);
  return metafile;
}

/**
 * esbuild makes a file for each set of entry points that share code. The others run after main.js
 * anyway, and when they say so, all that it needs comes in one file.
 */
const afterMain = {
  name: "after-main",
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/](later|decks[\\/]\w+[\\/]deck)\.js$/ }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(SOURCE, "main.js"))};\n${read(path)}`,
    })),
};

function compileScripts() {
  const decks = listed("cards/decks")
    .map((name) => `cards/decks/${name}/deck.js`)
    .filter((path) => existsSync(`${SOURCE}/${path}`));
  return compile({
    entryPoints: ["main.js", "later.js", ...decks].map((path) => `${SOURCE}/${path}`),
    entryNames: "[dir]/[name]-[hash]",
    format: "esm",
    plugins: [afterMain],
    splitting: true,
    target: "es2022",
  });
}

function compileStyles() {
  const sheets = [...new Set([...FIRST_STYLES, ...listed("styles")])];
  const imports = sheets.map((name) => `@import "./${name}";`).join("\n");
  return compile({
    stdin: { contents: imports, resolveDir: `${SOURCE}/styles`, loader: "css" },
    entryNames: "styles-[hash]",
    loader: { ".woff2": "file" },
  });
}

/** The files that an entry point imports, and last the one that it became. */
function filesOf({ outputs }, entry) {
  const [path, { imports }] = Object.entries(outputs).find(([, o]) => o.entryPoint === entry);
  const needed = imports.filter(({ kind }) => kind === "import-statement");
  return [...needed.map((each) => each.path), path].map(served);
}

function serveStrings(name, paths) {
  const strings = Object.assign({}, ...paths.map((path) => JSON.parse(read(`${SOURCE}/${path}`))));
  const text = JSON.stringify(strings);
  files[`${name}.json`] = `${name}-${hashOf(text)}.json`;
  serve(files[`${name}.json`], text);
  return strings;
}

function offlinePage(language, strings) {
  const [title, why] = [strings["page.offline"], strings["page.offline.why"]];
  const values = { language, title, why, retry: strings.retry };
  return read(`${SOURCE}/offline.html`).replace(/\$(\w+)/g, (_, name) =>
    values[name].replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
}

/** The licence of every package that went into the bundle. */
function licences(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(read(`${folder}/package.json`));
    return `${name} ${version}\n\n${read(`${folder}/LICENSE`)}`;
  });
  return notices.join("\n\n");
}

async function gather() {
  const [scripts, styles] = [await compileScripts(), await compileStyles()];
  const languages = listed("locales");
  for (const code of languages) {
    const parts = listed(`locales/${code}`).map((part) => `locales/${code}/${part}`);
    serve(`offline/${code}.html`, offlinePage(code, serveStrings(`locales/${code}`, parts)));
    serveStrings(`admin/locales/${code}`, [`admin/locales/${code}.json`]);
  }
  for (const name of [...KNOWN_BY_NAME, ...listed("icons").map((icon) => `icons/${icon}`)])
    serve(name, readFileSync(`${SOURCE}/${name}`));
  serve("LICENSES.txt", licences(Object.keys({ ...scripts.inputs, ...styles.inputs })));
  contents.set("index.html", readFileSync(`${SOURCE}/index.html`));

  const version = hashOf(Buffer.concat([...contents.keys()].sort().map((p) => contents.get(p))));
  const [style] = filesOf(styles, "<stdin>");
  const [main, later] = ["main", "later"].map((name) => filesOf(scripts, `${SOURCE}/${name}.js`));
  const manifest = { version, main, later, style, languages, files };
  serve("version.txt", version);
  contents.set("manifest.json", Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
}

/** Each file to be written, with how it is made from its data. */
function* toWrite() {
  for (const [path, data] of contents) {
    yield { path, data, pack: (same) => same, unpack: (same) => same };
    if (!COMPRESSIBLE.test(path)) continue;
    for (const [suffix, how] of Object.entries(ENCODINGS))
      yield { path: path + suffix, data, ...how };
  }
}

function filesUnder(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

await gather();
const unwanted = new Set(filesUnder(BUNDLE));
// Compressed files are compared unpacked, since versions of Node pack the same data differently.
const stale = [...toWrite()].filter(({ path, data, unpack }) => {
  const exists = unwanted.delete(`${BUNDLE}/${path}`);
  return !exists || !unpack(readFileSync(`${BUNDLE}/${path}`)).equals(data);
});

if (!process.argv.includes("--check")) {
  for (const path of unwanted) rmSync(path);
  for (const { path, data, pack } of stale) {
    mkdirSync(posix.dirname(`${BUNDLE}/${path}`), { recursive: true });
    writeFileSync(`${BUNDLE}/${path}`, pack(data));
  }
} else if (stale.length || unwanted.size) {
  console.error(`${BUNDLE} is stale. Run \`npm run build\`, and commit what it writes.`);
  process.exitCode = 1;
}
