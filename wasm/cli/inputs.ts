// The files, folders and standard input that the command line names.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { limits } from "tilereach";
import { fragmentIn, isImage, isMapFileName, type MapFile } from "tilereach/files";
import { pastLimit } from "tilereach/internal";
import { UsageError } from "./options.ts";

const standardInput = "<stdin>";

const tooLarge = (file: string) => Object.assign(pastLimit("limit.size"), { file });

function fileAt(name: string): MapFile {
  if (statSync(name).size > limits.bytes) throw tooLarge(name);
  return { name, bytes: readFileSync(name) };
}

function filesUnder(folder: string): MapFile[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
  return entries.flatMap((entry) => {
    const name = join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(name);
    return isMapFileName(name) && !isImage({ name }) && statSync(name).size <= limits.bytes ? [fileAt(name)] : [];
  });
}

async function* upToLimit(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.bytes) throw tooLarge(standardInput);
    yield chunk;
  }
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** A file's folder and the eight above it. */
function foldersAbove(path: string): string[] {
  const folders = [dirname(path)];
  for (let up = 0; up < 8; up++) folders.push(join(folders.at(-1) as string, ".."));
  return folders;
}

const references =
  /(?:source|template|externalRelPath|path)"?\s*[=:]\s*"([^"]{1,500}\.(?:tsx|tsj|tx|tj|json|ldtkl|tres))"/g;

/** The paths of the scenes that a Godot scene has instances of. One that it only names, such as the next level, is no part. */
function instancedIn(text: string): string[] {
  const ids = new Set([...text.matchAll(/\sinstance=ExtResource\(\s*"?([^")\s]+)/g)].map(([, id]) => id));
  return [...text.matchAll(/^\[ext_resource .*/gm)].flatMap(([line]) =>
    ids.has(/\sid="?([^"\s\]]+)/.exec(line)?.[1]) ? (/\spath="([^"]{1,500}\.tscn)"/.exec(line)?.[1] ?? []) : [],
  );
}

/** The paths of the tilesets, templates, scenes, levels and project that a map refers to. */
function partsOf(file: MapFile): string[] {
  const text = "bytes" in file ? new TextDecoder().decode(file.bytes) : "";
  if (/"tilesetId"\s*:/.test(text)) return [join(dirname(file.name), "Tilesets.json")].filter(isFile);
  if (!/tilewidth|<template|"template"|externalRelPath|^\[gd_/.test(text)) return [];
  const folders = foldersAbove(file.name);
  const named = [...[...text.matchAll(references)].map(([, path = ""]) => path), ...instancedIn(text)].flatMap(
    (written) => {
      const path = written.replaceAll("\\/", "/");
      // Godot's paths start at the project, which is some folder above.
      const places = path.startsWith("res://")
        ? [...folders.map((folder) => join(folder, path.slice(6))), join(dirname(file.name), path.replace(/.*\//, ""))]
        : [join(dirname(file.name), path)];
      return places.find(isFile) ?? [];
    },
  );
  const projectsIn = (folder: string) => {
    try {
      return readdirSync(folder).flatMap((name) => (name.endsWith(".tiled-project") ? [join(folder, name)] : []));
    } catch {
      return [];
    }
  };
  const project = text.includes("orientation") ? folders.flatMap(projectsIn).slice(0, 1) : [];
  return [...named, ...project];
}

/** The files that were named, followed by the files that those refer to. */
export async function filesFor(paths: readonly string[]): Promise<MapFile[]> {
  const files = new Map<string, MapFile>();
  const add = (file: MapFile) => files.set(join(file.name), file);
  for (const path of paths.length > 0 ? paths : ["-"]) {
    if (path === "-") add({ name: standardInput, bytes: await buffer(upToLimit(process.stdin)) });
    else if (fragmentIn(path)) add({ name: "<link>", text: path });
    else if (!existsSync(path)) throw new UsageError(`"${path}" is no file, folder or command.`);
    else for (const file of statSync(path).isDirectory() ? filesUnder(path) : [fileAt(path)]) add(file);
  }
  for (const file of files.values()) for (const path of partsOf(file)) if (!files.has(path)) add(fileAt(path));
  return [...files.values()];
}
