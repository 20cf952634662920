/** Lets the browser do other work first. Unlike a timer, a message is not held back in a tab that is out of sight. */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
