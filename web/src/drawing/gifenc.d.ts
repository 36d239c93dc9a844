// The part of gifenc that the page uses. The package has no types.
declare module "gifenc" {
  /** Red, green and blue for each colour. */
  export type Palette = number[][];

  interface FrameOptions {
    /** That of the first frame serves the later ones. */
    palette?: Palette;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    /** 1 leaves the frame in place under the next. */
    dispose?: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, mostColours: number, options?: { format: "rgb565" | "rgb444" }): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
}
