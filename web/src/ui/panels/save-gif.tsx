// Saves the plan as an animation.
import { words } from "../../wording/index.ts";
import { Button } from "../parts/controls.tsx";

export const SaveGif = () => (
  <Button disabled onClick={() => {}}>
    {words().pictures.saveGif}
  </Button>
);
