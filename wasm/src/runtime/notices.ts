// What `parseMap` says of its guesses.

/** The `params` of each notice code. */
export interface NoticeParams {
  "guess.blanks": object;
  "guess.headings": object;
  "guess.ids": object;
  "guess.legend": { keys: string };
  "guess.maps": { count: number; name: string };
  "guess.maze": object;
  "guess.names": { keys: string };
  "guess.part": { line: number };
  "guess.ragged": object;
  "guess.shape": { keys: string };
  "guess.sizes": { line: string };
  "guess.symbols": { keys: string };
  "guess.title": { title: string };
  "guess.width": { width: number };
  "guess.zeroFloor": object;
  "guess.zeroWall": object;
}

export type NoticeCode = keyof NoticeParams;

/** A guess that `parseMap` made. */
export type Notice = { [Code in NoticeCode]: { code: Code; params: NoticeParams[Code]; message: string } }[NoticeCode];
