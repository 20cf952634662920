// The first-run page: the steps to a ranked page, with the server's state kept up to date.

import { followSettings, part, translate } from "../controls.js";
import * as stateCard from "../state-card.js";

const demo = part("a", "demo");
translate();
followSettings(({ port }) => {
  demo.port = String(port);
});
stateCard.followServer(part("div", "state"), (ready) => {
  demo.hidden = !ready;
});
