// Owl looks for jQuery on the window as it loads.
import $ from "jquery";

window.jQuery = $;
export default $;
