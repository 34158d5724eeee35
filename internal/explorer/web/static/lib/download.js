/**
 * Has the browser save a file.
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
