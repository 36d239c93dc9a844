// Finds what a Godot file refers to, in itself or among the files that were opened with it.
import type { Document } from "../importer.ts";
import { baseName, filesAt, resolved, withoutEnding } from "../paths.ts";
import type { Section } from "./text.ts";

export const sectionsOf = ({ json }: Document): Section[] => json.sections as Section[];

export interface Resource {
  file: Document;
  section: Section;
}

const stemOf = (path: string) => withoutEnding(baseName(path)).toLowerCase();
const isScene = (file: Document) => sectionsOf(file)[0]?.tag === "gd_scene";

export class Project {
  readonly #byUid = new Map<string | undefined, Document>();
  readonly #byStem = new Map<string, Document[]>();
  readonly #sections = new Map<Document, Map<string, Section>>();
  readonly #targets = new Map<Section, Document | undefined>();

  constructor(documents: readonly Document[]) {
    for (const file of documents) {
      const uid = sectionsOf(file)[0]?.attributes.get("uid");
      if (uid && !this.#byUid.has(uid)) this.#byUid.set(uid, file);
      const namesakes = this.#byStem.get(stemOf(file.name)) ?? [];
      this.#byStem.set(stemOf(file.name), namesakes);
      namesakes.push(file);
    }
  }

  #section(file: Document, tag: string, id = ""): Section | undefined {
    const keyOf = (one: Section) => `${one.tag} ${one.attributes.get("id") ?? ""}`;
    if (!this.#sections.has(file)) this.#sections.set(file, new Map(sectionsOf(file).map((one) => [keyOf(one), one])));
    return this.#sections.get(file)?.get(`${tag} ${id}`);
  }

  #declared(reference: string | undefined, file: Document): Section | undefined {
    const [, place, id] = /^(Sub|Ext)Resource\(\s*"?([^")\s]+)/.exec(reference ?? "") ?? [];
    return place ? this.#section(file, place === "Sub" ? "sub_resource" : "ext_resource", id) : undefined;
  }

  #target(section: Section, from: Document): Document | undefined {
    if (this.#targets.has(section)) return this.#targets.get(section);
    const path = resolved(from.name, section.attributes.get("path") ?? "");
    // A file may use a namesake from another folder, which must not be taken for itself.
    const fits = (file: Document) =>
      path.endsWith(isScene(file) ? "scn" : "res") &&
      (file !== from || `/${resolved("", file.name)}`.endsWith(`/${path}`));
    const found =
      this.#byUid.get(section.attributes.get("uid")) ??
      filesAt(path, this.#byStem.get(stemOf(path))?.filter(fits) ?? [])[0];
    this.#targets.set(section, found);
    return found;
  }

  /** The path that an `ExtResource("id")` names. */
  pathOf(reference: string | undefined, file: Document): string | undefined {
    return this.#declared(reference, file)?.attributes.get("path");
  }

  /** Resolves `SubResource("id")` or `ExtResource("id")`, if that file was opened. */
  resource(reference: string | undefined, file: Document): Resource | undefined {
    const section = this.#declared(reference, file);
    if (section?.tag !== "ext_resource") return section && { file, section };
    const other = this.#target(section, file);
    const main = other && this.#section(other, "resource");
    return main && { file: other, section: main };
  }

  /** The scene that a node is an instance of, if that file was opened. */
  baseOf({ attributes }: Section, file: Document): Document | undefined {
    const section = this.#declared(attributes.get("instance"), file);
    const base = section?.tag === "ext_resource" ? this.#target(section, file) : undefined;
    return base && isScene(base) ? base : undefined;
  }
}
