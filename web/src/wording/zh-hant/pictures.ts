import type { PictureWords } from "../shape.ts";

export const pictures: PictureWords = {
  pictures: {
    saveGif: "儲存為 GIF",
  },
};
