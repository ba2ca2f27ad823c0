// The tabs of the results. The arrow keys move between them.

const tabs = [...byId("tabs").querySelectorAll("button")];

/** @returns {string} The id of the panel that shows. */
export function chosenTab() {
  return document.body.dataset["tab"] ?? "";
}

/** @param {string} panel */
export function chooseTab(panel) {
  document.body.dataset["tab"] = panel;
  for (const tab of tabs) {
    const controlled = tab.getAttribute("aria-controls") ?? "";
    tab.setAttribute("aria-selected", String(controlled === panel));
    tab.tabIndex = controlled === panel ? 0 : -1;
    byId(controlled).hidden = controlled !== panel;
  }
}

/** @param {(isByPointer: boolean) => void} onChoice */
export function offerTabs(onChoice) {
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", (click) => {
      chooseTab(tab.getAttribute("aria-controls") ?? "");
      onChoice(click.detail > 0);
    });
    tab.addEventListener("keydown", (press) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[press.key];
      if (next === undefined) return;
      press.preventDefault();
      tabs.at(next % tabs.length)?.focus();
      tabs.at(next % tabs.length)?.click();
    });
  });
  chooseTab("result");
}
