// How the map was read: each kind of tile, and each guess with the way to choose otherwise.
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { CloseButton, Labelled, MessageBody, Select } from "../parts/controls.tsx";
import { Kinds } from "./tile-kinds.tsx";

function Guesses() {
  const { guesses, opener } = usePage();
  const menus = [...opener.menus.value, ...guesses.menus.value];
  const said = guesses.messages.value;
  if (said.length + menus.length === 0) return null;
  return (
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
  );
}

export function GuessesBox() {
  const { guesses } = usePage();
  return (
    <div class="reading stack boxed">
      <div class="row spread">
        <p class="hint">{words().tileKinds.hint}</p>
        <CloseButton onClick={() => (guesses.isShown.value = false)} />
      </div>
      <Kinds />
      <Guesses />
    </div>
  );
}
