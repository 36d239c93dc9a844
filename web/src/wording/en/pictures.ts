export const pictures = {
  pictures: {
    saveGif: "Save as GIF",
  },
};
