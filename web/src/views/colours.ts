// Colours as one number, laid out like a pixel of ImageData.

export type Rgba = number;

export const rgba = (red: number, green: number, blue: number, alpha = 1): Rgba =>
  ((Math.round(alpha * 255) << 24) | (blue << 16) | (green << 8) | red) >>> 0;

const channelsOf = (colour: Rgba): [number, number, number] => [
  colour & 255,
  (colour >> 8) & 255,
  (colour >> 16) & 255,
];
export const css = (colour: Rgba): string => `rgb(${channelsOf(colour).join(" ")} / ${(colour >>> 24) / 255})`;

export function fromHex(hex: string): Rgba {
  const value = Number.parseInt(hex.slice(1), 16);
  return rgba(value >> 16, (value >> 8) & 255, value & 255);
}

export const faded = (colour: Rgba, alpha: number): Rgba => rgba(...channelsOf(colour), alpha);

/** Toward white by a share above 0, and toward black by one below. */
export function shaded(colour: Rgba, share: number): Rgba {
  const moved = (channel: number) => Math.round(channel + share * (share > 0 ? 255 - channel : channel));
  const [red, green, blue] = channelsOf(colour);
  return rgba(moved(red), moved(green), moved(blue));
}

export function isDark(colour: Rgba): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 110;
}

/** From 1 to 21, as WCAG measures it. */
export function contrastWithWhite(colour: Rgba): number {
  const [red, green, blue] = channelsOf(colour);
  const linear = (channel: number) => (channel / 255) ** 2.2;
  return 1.05 / (0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05);
}

let colourParser: OffscreenCanvasRenderingContext2D | undefined;

/** Any opaque CSS colour as "#rrggbb". Whatever else a scene holds there is ignored. Node reads only that form. */
export function toHex(colour: string | undefined): string | undefined {
  if (colour === undefined || /^#[\da-f]{6}$/.test(colour)) return colour;
  if (typeof OffscreenCanvas === "undefined") return undefined;
  colourParser ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  colourParser.fillStyle = "transparent";
  colourParser.fillStyle = colour;
  return colourParser.fillStyle.startsWith("#") ? colourParser.fillStyle : undefined;
}
