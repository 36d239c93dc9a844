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
