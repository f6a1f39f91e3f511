// Shortens the scripts and styles into templates/bundles/, so that building a site needs no Node.
// With --check it writes nothing, and fails if they are stale.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const TEMPLATES = fileURLToPath(new URL("../templates", import.meta.url));
const BUNDLES = join(TEMPLATES, "bundles");
/** The oldest browsers that work: see docs/browsers.md. @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync(join(TEMPLATES, "../package.json"), "utf8"));
const TARGET = browserslist.map((browser) => browser.replace("ios_saf", "ios").replace(" ", ""));
const BESIDE_A_PAGES_SCRIPT = ["chooser.js", "list_loader.js"];

/** @type {(folder: string, ending: string) => string[]} */
const namesIn = (folder, ending) =>
  readdirSync(join(TEMPLATES, folder))
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => `${folder}/${name}`);

/** Where each module lies, by the name that the build and a publisher know it by. */
const MODULES = new Map(
  readdirSync(join(TEMPLATES, "client"), { recursive: true, encoding: "utf8" })
    .map((path) => `client/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".js"))
    .sort()
    .map((path) => [path.replace(/^client\/\w+\//, "client/"), path]),
);

/** The modules of each script. A page gets the smallest that holds all that its blocks need. */
const scripts = () => {
  /** @type {Record<string, string[]>} */
  const listed = JSON.parse(readFileSync(join(TEMPLATES, "client/scripts.json"), "utf8"));
  const schemes = [...MODULES.keys()].filter((name) => name.startsWith("client/schemes/"));
  const paths = (/** @type {string[]} */ modules) =>
    ["page", ...modules].flatMap((name) => (name === "schemes/*" ? schemes : `client/${name}.js`));
  // A block that keeps in step with a tool is listed before it, and must stay before every tool.
  const tracking = Object.values(listed).flatMap((modules) =>
    modules.filter((name) => !name.startsWith("schemes/")).slice(0, -1),
  );
  const all = { ...listed, "all-tools": [...tracking, ...Object.values(listed).flat()] };
  return [
    ...Object.entries(all).map(([name, modules]) => ({
      name: `${name}.js`,
      entries: [...new Set(paths(modules))],
    })),
    ...BESIDE_A_PAGES_SCRIPT.map((name) => ({ name, entries: [`client/${name}`] })),
  ];
};

/** @type {(name: string) => string} */
const source = (name) => readFileSync(join(TEMPLATES, name), "utf8").replaceAll("\r\n", "\n");

/** @type {(input: import("esbuild").BuildOptions) => { text: string, sources: string[] }} */
const shortened = (input) => {
  const { outputFiles, metafile } = buildSync({
    ...input,
    absWorkingDir: TEMPLATES,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    charset: "utf8",
    target: TARGET,
  });
  const sources = Object.keys(metafile.inputs).filter((name) => name !== "<stdin>");
  return { text: outputFiles[0].text.trim(), sources: sources.sort() };
};

const wanted = () => {
  const made = [
    ...scripts().map(({ name, entries }) => {
      const contents = entries.map((entry) => `import "./${MODULES.get(entry)}";`).join("\n");
      return { name, entries, ...shortened({ stdin: { contents, resolveDir: TEMPLATES } }) };
    }),
    ...[...namesIn("styles", ".css"), ...namesIn("styles/blocks", ".css")].map((name) => ({
      name,
      entries: [],
      ...shortened({ entryPoints: [name] }),
    })),
  ];
  const lines = made.map(({ name, entries, sources }) => {
    const digest = createHash("sha256").update(sources.map(source).join("")).digest("hex");
    return `${JSON.stringify(name)}: ${JSON.stringify({ entries, sources, digest })}`;
  });
  const files = new Map(made.map(({ name, text }) => [name, text]));
  return files.set("index.json", `{\n${lines.join(",\n")}\n}\n`);
};

const files = wanted();
if (process.argv.includes("--check")) {
  const present = readdirSync(BUNDLES, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.includes("."));
  const stale = [...new Set([...present, ...files.keys()])].filter(
    (name) => !present.includes(name) || source(`bundles/${name}`) !== files.get(name),
  );
  if (stale.length) {
    console.error(`Stale in templates/bundles/: ${stale.join(", ")}. Run “make generated”.`);
    process.exit(1);
  }
} else {
  rmSync(BUNDLES, { recursive: true, force: true });
  for (const [name, text] of files) {
    mkdirSync(dirname(join(BUNDLES, name)), { recursive: true });
    writeFileSync(join(BUNDLES, name), text);
  }
}
