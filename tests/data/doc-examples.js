// The code examples in the README files and in docs/.
import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const pages = ["README.md", "README.zh.md", ...readdirSync(new URL("docs", root)).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];

export const pageText = (page) => readFileSync(new URL(page, root), "utf8");

/** In order. A comment that begins with "→" holds a line that the example prints. */
export const blocks = pages.flatMap((page) =>
  [...pageText(page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```/gm)].map(([, language, note, code]) => {
    const printed = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
    return { page, language, note, code, printed };
  }),
);

export const examplesIn = (wanted) => blocks.filter(({ language }) => language === wanted);
