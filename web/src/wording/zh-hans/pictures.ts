import type { PictureWords } from "../shape.ts";

export const pictures: PictureWords = {
  pictures: {
    saveGif: "保存为 GIF",
  },
};
