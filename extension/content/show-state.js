/**
 * Names the outcome on the page's root, for anything else that reads the page.
 * @param {TabStatus["state"]} state
 */
function showState(state) {
  const { dataset } = document.documentElement;
  if (dataset.reviewrankState !== state) dataset.reviewrankState = state;
}
