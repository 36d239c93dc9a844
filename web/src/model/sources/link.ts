// What a link says beside its scene: "#v1.…z&lesson=scan&step=12&embed". It is no part of the scene, so a saved
// scene stays as it is, and a page that knows nothing of it still opens the map.
import type { Scene } from "tilereach";
import { decodeFragment } from "tilereach/files";
import { classicExample } from "./examples.ts";

/** `offers` is the rounds again, an offer at a time. */
export const chapters = ["rounds", "offers", "scan", "dijkstra", "compare", "walk"] as const;

export type Chapter = (typeof chapters)[number];

export interface Bookmark {
  chapter: Chapter;
  step: number;
}

export interface LinkExtras {
  lesson?: Bookmark;
  isEmbed: boolean;
  language?: string;
  theme?: string;
}

export function extrasOf(fragment: string): LinkExtras {
  const given = new URLSearchParams(fragment.replaceAll("&amp;", "&"));
  const chapter = chapters.find((name) => name === given.get("lesson"));
  // A link at the end of a sentence may take its full stop along.
  const step = Math.max(Number.parseInt(given.get("step") ?? "", 10) || 0, 0);
  return {
    lesson: chapter && { chapter, step },
    isEmbed: given.has("embed"),
    language: given.get("lang") ?? undefined,
    theme: given.get("theme") ?? undefined,
  };
}

/** A link with no scene of its own shows the classic example. */
export const sceneOfLink = async (fragment: string): Promise<Scene> =>
  /^(lesson=|embed(&|$))/.test(fragment) ? classicExample() : decodeFragment(fragment.replace(/&.*/s, ""));

export const bookmarkText = (lesson: Bookmark | undefined): string =>
  lesson ? `&lesson=${lesson.chapter}&step=${lesson.step}` : "";

const escaped = (text: string) => text.replace(/[&"<]/g, (mark) => ({ "&": "&amp;", '"': "&quot;" })[mark] ?? "&lt;");

/** The HTML that puts a link's map into an article. */
export function embedCode(link: string, language: string, title: string): string {
  const source = escaped(`${link}&embed&lang=${language}`);
  const style = "max-width: 100%; border: 1px solid #8886; border-radius: 8px; box-sizing: border-box";
  return `<iframe src="${source}" title="${escaped(title)}" width="700" height="450" loading="lazy" style="${style}"></iframe>`;
}
