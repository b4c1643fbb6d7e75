// A tab of version 0.2 gets this in place of any module that it asks for, and so reloads. It stays
// as it is while the player is typing or has a card up, and for long enough to send what they did.
const SETTLE_MS = 3000;
const LOOK_MS = 250;

const isBusy = () =>
  document.querySelector(".card.raised, .reconnecting, .secret") ||
  [...document.querySelectorAll("input")].some((field) => field.type === "text" && field.value);

// Away from the table there is only a page that says "Loading", and nothing to wait for.
let safeAt = document.querySelector(".hand") ? performance.now() + LOOK_MS : 0;

await new Promise(function look() {
  if (isBusy()) safeAt = performance.now() + SETTLE_MS;
  if (performance.now() < safeAt) setTimeout(look, LOOK_MS);
  else location.reload();
});

export {};
