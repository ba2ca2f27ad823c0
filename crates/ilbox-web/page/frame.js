// The frame of the explorer's page. Its sandbox gives it an origin of its own, so it cannot reach this page or its
// storage, and has to be told of the theme.

function sendTheme() {
  const frame = byId("frame").querySelector("iframe");
  frame?.contentWindow?.postMessage(document.documentElement.dataset["theme"], "*");
}

new MutationObserver(sendTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });

/**
 * @param {string} html
 * @returns {HTMLIFrameElement}
 */
export function framed(html) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.title = "The explorer";
  frame.srcdoc = html;
  frame.addEventListener("load", sendTheme);
  return frame;
}
