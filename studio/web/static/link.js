// A page's live link to the show: states in, requests out, STALE when it is silent, and reconnection.

import { followTakeover } from "./spare.js";

const STALE_MS = 2000;
const RETRY_MS = 400;
const REVOKED_CODE = 4403;
const FORBIDDEN = 403;
const NOT_SENT = { en: "No link to the show. Nothing was sent.", ja: "接続が切れています。送信していません。" };
const UNANSWERED = {
  en: "The link dropped before the show answered. Look before you try again.",
  ja: "応答の前に接続が切れました。画面を確かめてからやり直してください。",
};

/**
 * `onState(message)` gets { title, billing, language, rehearsal, game, state }.
 * `onLink(status)` gets "live", "stale" or "revoked". The result is `ask(request)`, a promise of
 * { error, answer }. A request is never kept to be sent later.
 */
export function connect(onState, onLink) {
  let socket, silence, status, spare;
  const waiting = [];

  function report(now) {
    if (now !== status) onLink((status = now));
  }

  function expectNews() {
    clearTimeout(silence);
    silence = setTimeout(() => drop(0), STALE_MS);
  }

  function drop(code) {
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
    waiting.splice(0).forEach((resolve) => resolve({ error: UNANSWERED }));
    if (code === REVOKED_CODE) return report("revoked");
    if (status === "stale") checkToken();
    else if (status !== "revoked") report("stale");
    followTakeover(spare);
    setTimeout(open, RETRY_MS);
  }

  /** A page that was out of range missed its revocation, and a browser hides why a socket was refused. */
  async function checkToken() {
    const asking = { method: "HEAD", signal: AbortSignal.timeout?.(STALE_MS) };
    const response = await fetch(location.pathname, asking).catch(() => null);
    if (response?.status === FORBIDDEN && status === "stale") report("revoked");
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${location.pathname}${location.search}`);
    socket.onclose = (event) => drop(event.code);
    socket.onmessage = (event) => {
      expectNews();
      const message = JSON.parse(event.data);
      if (message.type === "reply") waiting.shift()?.(message);
      if (message.type !== "state") return;
      spare = message.spare;
      report("live");
      onState(message);
    };
    expectNews();
  }

  open();
  return (request) =>
    new Promise((resolve) => {
      if (status !== "live") return resolve({ error: NOT_SENT });
      waiting.push(resolve);
      socket.send(JSON.stringify(request));
    });
}
