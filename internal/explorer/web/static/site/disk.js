// Browsers run no module from a disk, so this classic script says why the page is empty there.
if (location.protocol === "file:") {
  /** @type {Record<string, {lang: string, dir: string, textContent: string}>} The site's builder fills this in. */
  const BUILD = {};

  const tags = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const notice = tags.map((tag) => BUILD[tag]).find(Boolean) ?? BUILD.en;
  const paragraph = Object.assign(document.createElement("p"), { className: "page" }, notice);
  document.querySelector("main")?.replaceChildren(paragraph);
}
