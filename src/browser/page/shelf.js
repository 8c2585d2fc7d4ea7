// Firefox gives each page that is opened from a file its own storage. So they all hold this page, and use its storage.

addEventListener("message", ({ data, ports: [sender] }) => {
  if (location.protocol !== "file:") return;
  try {
    sender.postMessage({ text: swapHere(data) });
  } catch (error) {
    sender.postMessage({ refusal: /** @type {Error} */ (error).name });
  }
});
