// A level's own pictures, as data that can be stored and drawn.
import { limits } from "../runtime/limits.ts";
import type { Scene, Tile } from "../schema/scene.ts";
import type { MapFile } from "./map-file.ts";
import { type FileNotice, notice } from "./notices.ts";
import { baseName, filesAt } from "./paths.ts";

/** A rectangle of an image, in pixels. A size of 0 means the whole image. */
export interface Sprite {
  image: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Art extends Pick<Scene, "grid" | "map"> {
  /** Image files, not decoded. */
  images: Uint8Array[];
  sprites: Sprite[];
  /**
   * Bottom first, `stampLength` numbers each: a sprite's index, a tile's x and y, an opacity, and a canvas transform
   * a to f that takes a unit square round the origin to where the sprite lies, in tiles from that tile's centre.
   */
  stamps: Float32Array;
  /** By terrain key, the index of the sprite that stands for it. */
  pictures: Record<string, number>;
}

export const stampLength = 10;
const mostStamps = 500_000;
const mostPixels = 2 ** 27;

/** The a, b, c and d of a canvas transform. */
export type Matrix = readonly [number, number, number, number];

export const product = ([a, b, c, d]: Matrix, [e, f, g, h]: Matrix): Matrix => [
  a * e + c * f,
  b * e + d * f,
  a * g + c * h,
  b * g + d * h,
];

export const rotated = (degrees: number): Matrix => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos];
};

/** A picture of this size, first mirrored in its diagonal and then flipped. */
export function flipped(width: number, height: number, across: unknown, down: unknown, diagonally?: unknown): Matrix {
  const [x, y] = [across ? -1 : 1, down ? -1 : 1];
  return diagonally ? [0, y * width, x * height, 0] : [x * width, 0, 0, y * height];
}

/** A PNG can be small as a file and huge once decoded. */
function isOversized(bytes: Uint8Array): boolean {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isPng = bytes.length >= 24 && header.getUint32(0) === 0x89504e47;
  return bytes.length > limits.bytes || (isPng && header.getUint32(16) * header.getUint32(20) > mostPixels);
}

/** Collects a level's sprites and where they are drawn. If no image was opened, `sprite` does nothing. */
export class ArtBuilder {
  readonly hasImages: boolean;
  /** From the editor's pixels to tiles. */
  scale: Matrix = [1, 0, 0, 1];
  readonly #files: readonly MapFile[];
  readonly #images: Uint8Array[] = [];
  readonly #imageByPath = new Map<string, number | undefined>();
  readonly #sprites: Sprite[] = [];
  readonly #stamps: number[] = [];
  readonly #missing = new Set<string>();

  constructor(images: readonly MapFile[]) {
    this.#files = images;
    this.hasImages = images.length > 0;
  }

  #addImage(path: string, bytes: Uint8Array | undefined): number | undefined {
    if (bytes && bytes.length > 0 && !isOversized(bytes)) return this.#images.push(bytes) - 1;
    this.#missing.add(baseName(path));
    return undefined;
  }

  /** A sprite of a whole image that is embedded in the file `name`. */
  wholeImage(name: string, bytes: Uint8Array): number | undefined {
    const image = this.#addImage(name, bytes);
    return image === undefined ? undefined : this.#sprites.push({ image, x: 0, y: 0, width: 0, height: 0 }) - 1;
  }

  #imageAt(path: string): number | undefined {
    if (!this.#imageByPath.has(path)) {
      const [file] = filesAt(path, this.#files);
      const given = file && "bytes" in file ? file.bytes : undefined;
      const bytes = given && (ArrayBuffer.isView(given) ? given : new Uint8Array(given));
      this.#imageByPath.set(path, this.#addImage(path, bytes));
    }
    return this.#imageByPath.get(path);
  }

  sprite(path: string, x = 0, y = 0, width = 0, height = 0): number | undefined {
    const image = this.hasImages ? this.#imageAt(path) : undefined;
    return image === undefined ? undefined : this.#sprites.push({ image, x, y, width, height }) - 1;
  }

  /** Draws a sprite on a tile. `shape`, and `offset` from the tile's centre, are in the editor's pixels. */
  stamp(sprite: number | undefined, { x, y }: Tile, shape: Matrix, offset: Tile = { x: 0, y: 0 }, opacity = 1): void {
    if (sprite === undefined || this.#stamps.length > mostStamps * stampLength) return;
    const [e, f] = product(this.scale, [offset.x, offset.y, 0, 0]);
    this.#stamps.push(sprite, x, y, opacity, ...product(this.scale, shape), e, f);
  }

  /** `origin` is the tile that became (0, 0). */
  finish({ grid, map }: Scene, origin: Tile, pictures: Art["pictures"] = {}): { art?: Art; notices: FileNotice[] } {
    const notices: FileNotice[] = [];
    if (this.#missing.size > 0) notices.push(notice("file.missingImages", { names: [...this.#missing] }));
    const isTooMuch = this.#stamps.length > mostStamps * stampLength;
    if (isTooMuch) notices.push(notice("file.tooMuchArt", { most: mostStamps }));
    if (this.#stamps.length === 0) return { notices };
    const shifts = [0, origin.x, origin.y];
    const stamps = Float32Array.from(
      isTooMuch ? [] : this.#stamps,
      (value, at) => value - (shifts[at % stampLength] ?? 0),
    );
    return { art: { grid, map, images: this.#images, sprites: this.#sprites, stamps, pictures }, notices };
  }
}
