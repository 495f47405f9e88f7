// Dates a tap by the show's clock, so that the show can refuse one that was held up on its way.

const PATIENCE_MS = 2000;

/**
 * The earliest that the show's clock can have stood at when this was called, or null if it does not answer.
 * It is asked at each tap, since a phone's own clock may be wrong, and stops while the phone sleeps.
 * @returns {Promise<number | null>}
 */
export async function tapTime() {
  const tapped = performance.now();
  const told = await fetch("/time", { cache: "no-store", signal: AbortSignal.timeout?.(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => null);
  return typeof told === "number" ? told - (performance.now() - tapped) / 1000 : null;
}
