// The first-run page: the steps to a ranked page, with the server's state kept up to date.

import * as settings from "../../shared/settings.js";
import { byId, translatePage } from "../controls.js";
import * as stateCard from "../state-card.js";

translatePage();
stateCard.followServer(byId("div", "state"), byId("div", "broken"), async (state) => {
  byId("a", "demo").hidden = state === "problem";
  // The link leads back to this page, whose loading starts a server that has exited, and only then on to the shop.
  if (state === "running" && location.search === "?demo") {
    location.replace(`http://127.0.0.1:${(await settings.read()).port}/demo`);
  }
});
