import { mount } from "svelte";
import List from "./List.svelte";
import { addStoreControls } from "./store.js";

addStoreControls();
mount(List, { target: document.querySelector("#app") });
