/** Some browsers read the address only after the player has answered a question about the download. */
const DOWNLOAD_GRACE_MS = 60_000;

export function downloadJson(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
