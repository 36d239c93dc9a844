// How the map was read: each kind of tile, and each guess with the way to choose otherwise.
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { CloseButton, Hint, Labelled, MessageBody, Select } from "../parts/controls.tsx";
import { Kinds } from "./tile-kinds.tsx";

export function GuessesBox() {
  const { guesses, opener } = usePage();
  const menus = [...opener.menus.value, ...guesses.menus.value];
  const said = guesses.messages.value;
  return (
    <div class="reading stack boxed">
      <div class="row spread">
        <Hint>{words().tileKinds.hint}</Hint>
        <CloseButton onClick={() => (guesses.isShown.value = false)} />
      </div>
      <Kinds />
      {said.length + menus.length > 0 && (
        <ul class="guesses" aria-label={words().guesses}>
          {menus.map(({ label, options, value, choose }) => (
            <li key={label}>
              <Labelled label={label}>
                <Select options={options} value={value} onChange={choose} />
              </Labelled>
            </li>
          ))}
          {said.map((message, index) => (
            <li key={index}>
              <MessageBody message={message} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
