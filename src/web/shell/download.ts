export function download(fileName: string, content: string | Blob, type = 'application/json'): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
