// Bundles the front end into the Python package, with the notices of all that it bundles.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const out = "../src/hanoikit/site/static";
rmSync(out, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: {
    game: "src/game/page.ts",
    language: "src/language.ts",
    site: "src/styles/site.css",
  },
  outdir: out,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome100", "firefox114", "safari15.4"],
  metafile: true,
  logLevel: "warning",
});
copyFileSync("src/icon.svg", `${out}/icon.svg`);

function notice(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = readFileSync(file ? `${folder}/${file}` : `notices/${name}.txt`, "utf8");
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
const notices = [...new Set(bundled)].sort().map(notice);
const own = `hanoikit\n\n${readFileSync("../LICENSE", "utf8")}`;
writeFileSync(`${out}/NOTICES.txt`, [own, ...notices].join(`\n${"=".repeat(78)}\n\n`));
