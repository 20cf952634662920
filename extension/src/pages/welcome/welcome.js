// The first-run page: the steps to a ranked page, with the server's state kept up to date.

import { byId, followSettings, translatePage } from "../controls.js";
import * as stateCard from "../state-card.js";

const demo = byId("a", "demo");
translatePage();
followSettings(({ port }) => {
  demo.port = String(port);
});
stateCard.followServer(byId("div", "state"), (ready) => {
  demo.hidden = !ready;
});
