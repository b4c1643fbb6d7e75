// How long ago a line was said.

const A_WHILE = 300;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * Such as "2 hours ago". Empty for what is recent enough to be part of the conversation.
 * @param {number} seconds
 * @param {string} language
 */
export function timeAgo(seconds, language) {
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit || seconds < A_WHILE) return "";
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(seconds / unit[1]), unit[0]);
}
