// Takes a page that has lost its show to the spare computer, once that has taken the show over.

const ASK_MS = 1000;

/** @param {string | undefined} spare Its host and port, if the show has one. */
export async function followTakeover(spare) {
  if (!spare) return;
  const hasTheShow = await fetch(`http://${spare}/live`, { signal: AbortSignal.timeout?.(ASK_MS) })
    .then((response) => response.json())
    .catch(() => false);
  if (hasTheShow === true) location.replace(`http://${spare}${location.pathname}${location.search}`);
}
