declare module "js-lzma" {
  const lzma: {
    decompressFile(from: { readByte(): number | undefined }, to: { writeByte(byte: number): void }): void;
  };
  export default lzma;
}
