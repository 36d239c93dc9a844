// XML within the limits, with coded errors.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { pastLimit } from "../runtime/errors.ts";
import { limits } from "../schema/scene.ts";
import { fileError } from "./errors.ts";

export const childrenOf = ({ children }: XmlElement, ...names: string[]): XmlElement[] =>
  children.filter((child): child is XmlElement => child instanceof XmlElement && names.includes(child.name));

/** The first start tag, found without parsing. */
export function rootTagOf(text: string): string | undefined {
  for (const [found] of text.matchAll(/<!--.*?(?:-->|$)|<[^!?<>][^<>]*>/gs)) if (found[1] !== "!") return found;
  return undefined;
}

/** Refuses deep nesting before the parser builds a tree. */
function checkNesting(text: string): void {
  let depth = 0;
  for (const [tag] of text.matchAll(/<[^!?<>][^<>]*>/g)) {
    if (tag[1] === "/") depth--;
    else if (!tag.endsWith("/>") && ++depth > limits.nesting) throw pastLimit("limit.nesting");
  }
}

export function rootOf(text: string): XmlElement {
  // No map editor writes entities, and they can make a small file expand without bound.
  if (text.includes("<!ENTITY")) throw fileError("file.xml", { detail: "<!ENTITY>" });
  checkNesting(text);
  // A paste may begin with blank lines, which XML forbids before its declaration.
  const xml = text.trimStart();
  try {
    // The parser would mend each Windows line end by copying the whole text, which takes minutes on a large layer.
    return parseXml(xml.replace(/\r\n?/g, "\n")).root as XmlElement;
  } catch (error) {
    // The parser recurses, and tags in comments can hide a depth from the count above.
    if (error instanceof RangeError) throw pastLimit("limit.nesting");
    if (!(error instanceof XmlError)) throw error;
    const linesSkipped = text.slice(0, text.length - xml.length).split("\n").length - 1;
    const detail = error.message.replace(/ \(line \d+, column \d+\).*/s, "").slice(0, 200);
    throw fileError("file.xml", { detail }, { line: error.line + linesSkipped, column: error.column });
  }
}
