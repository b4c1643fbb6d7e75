// Where cards go in a box of a given size. All lengths are in pixels.

/** @typedef {{width: number, height: number}} Box */
/** @typedef {{x: number, y: number, tilt: number, row: number}} Spot */
/** @typedef {{width: number, rise: number, spots: Spot[]}} Fan */

const TALL = 1.5;
const TOUCH = 44;

/** In a fan, the share of a card that its neighbour leaves in view. Its middle always shows. */
const [TIGHTEST, TIGHT, LOOSE] = [0.6, 0.66, 0.92];
const INDEX = 0.38;
const NARROWEST_STEP = 37;
/** Room below a row for the ends of the arc to fall. */
const ARC = 0.1;

export const LONGEST_SHORT_HAND = 4;

/**
 * Room beside a row for its outer cards to lean.
 * @param {number} cards
 */
const leanOf = (cards) => (cards > LONGEST_SHORT_HAND ? 0 : 0.24);

/**
 * Room above the hand for a chosen card to rise. In a second row it must not hide the first.
 * @param {number} rows
 */
const riseOf = (rows) => (rows === 1 ? 0.22 : 0.14);

/**
 * @param {number} perRow
 * @param {number} rows
 * @param {Box} box
 */
function fanWidth(perRow, rows, box) {
  // One card can always be shown whole without the others shrinking.
  const cardsWide = Math.max(1 + (perRow - 1) * TIGHT, 2 + (perRow - 2) * TIGHTEST);
  const across = box.width / (cardsWide + leanOf(perRow));
  const touchable = box.width - (perRow - 1) * NARROWEST_STEP;
  return Math.min(across, touchable, box.height / (rows * TALL + riseOf(rows) + ARC));
}

/**
 * A hand as one fan, or as two where that gives larger cards.
 * @param {boolean[]} barred For each card. One that is barred never covers one that is not.
 * @param {Box} box
 * @param {number} [chosen] The place of a card that its neighbour moves aside for.
 * @returns {Fan}
 */
export function fan(barred, box, chosen = -1) {
  const whole = barred.map((isBarred, n) => n === chosen || (!isBarred && Boolean(barred[n + 1])));
  const half = Math.ceil(barred.length / 2);
  const single = fanWidth(barred.length, 1, box);
  const double = barred.length > LONGEST_SHORT_HAND ? fanWidth(half, 2, box) : 0;
  const rows = double > single ? [whole.slice(0, half), whole.slice(half)] : [whole];
  const roomy = Math.max(TOUCH, single, double);
  const width = Math.max(TOUCH, Math.min(...rows.map((row) => widthToUncover(row, roomy, box))));
  // Rather than get too small to tap, the first row goes up to a third behind the second.
  const spare = box.height / width - (rows.length * TALL + riseOf(rows.length) + ARC);
  const overlap = rows.length > 1 ? width * Math.min(TALL - 1, Math.max(0, -spare)) : 0;
  const top = topOf(rows.length, width, box) + overlap / 2;
  const spots = rows.flatMap((cards, row) =>
    fanRow(cards, width, top + row * (TALL * width - overlap), box).map((at) => ({ ...at, row })),
  );
  return { width, rise: riseOf(rows.length) * width, spots };
}

/**
 * A hand that is only looked at: one row, in which little more than each index need show.
 * @param {number} count
 * @param {Box} box
 * @returns {Fan}
 */
export function closeFan(count, box) {
  const across = box.width / (1 + (count - 1) * INDEX + leanOf(count));
  const width = Math.min(across, box.height / (TALL + riseOf(1) + ARC));
  const spots = fanRow(Array(count).fill(false), width, topOf(1, width, box), box);
  return { width, rise: riseOf(1) * width, spots };
}

/**
 * @param {number} rows
 * @param {number} width
 * @param {Box} box
 */
const topOf = (rows, width, box) => (box.height - width * (rows * TALL + ARC - riseOf(rows))) / 2;

/**
 * For each gap in a row, whether it is open.
 * @param {boolean[]} row For each card, whether it must be seen whole.
 */
const openGaps = (row) => row.slice(0, -1);

/**
 * @param {boolean[]} row
 * @param {number} width
 * @param {Box} box
 */
function widthToUncover(row, width, box) {
  const open = openGaps(row).filter(Boolean).length;
  const cardsWide = 1 + open + (row.length - 1 - open) * TIGHTEST + leanOf(row.length);
  return Math.min(width, box.width / cardsWide);
}

/**
 * @param {boolean[]} row
 * @param {number} width
 * @param {number} top
 * @param {Box} box
 */
function fanRow(row, width, top, box) {
  const gaps = openGaps(row);
  const open = gaps.filter(Boolean).length;

  const room =
    (box.width - width * (1 + open + leanOf(row.length))) / Math.max(1, gaps.length - open);
  const step = Math.min(room, width * (width < 1.5 * TOUCH ? 1 : LOOSE));
  const lefts = [0];
  for (const isOpen of gaps) lefts.push(lefts[lefts.length - 1] + (isOpen ? width : step));
  const span = lefts[lefts.length - 1];
  const bend = Math.min(1, gaps.length / 3);
  return lefts.map((left) => {
    const aside = span ? (2 * left) / span - 1 : 0;
    return {
      row: 0,
      x: (box.width - span - width) / 2 + left,
      y: top + ARC * width * bend * aside ** 2,
      tilt: aside * bend * (row.length > LONGEST_SHORT_HAND ? 3.5 : 7),
    };
  });
}

/**
 * The place of the spot that is closest to a point.
 * @param {Spot[]} spots
 * @param {number} x
 * @param {number} y
 */
export function nearest(spots, x, y) {
  const distances = spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
  return distances.indexOf(Math.min(...distances));
}

/** Below this width, cards on the table would rather overlap than shrink. */
const COMFORTABLE = 54;

/**
 * The rows that give the largest cards. On a crowded table each row covers the foot of the one
 * above, and cards never get too small to tap, even if the rows must then scroll.
 * @param {number} count
 * @param {Box} box
 * @param {number} largest
 * @returns {{width: number, columns: number, overlap: number, scrolls: boolean}}
 */
export function grid(count, box, largest) {
  const widest = (/** @type {number} */ rowStep) =>
    Array.from({ length: Math.max(1, count) }, (_, n) => {
      const columns = Math.ceil(Math.max(1, count) / (n + 1));
      const width = Math.min(largest, box.width / columns, box.height / (TALL + n * rowStep));
      return { width, columns };
    }).reduce((best, each) => (each.width > best.width ? each : best));
  const apart = widest(TALL);
  if (apart.width >= COMFORTABLE) return { ...apart, overlap: 0, scrolls: false };
  const close = widest(1);
  const width = Math.max(TOUCH, Math.min(COMFORTABLE, close.width));
  const columns = close.width < TOUCH ? Math.max(1, Math.floor(box.width / TOUCH)) : close.columns;
  const rows = Math.ceil(count / columns);
  const excess = (rows * TALL * width - box.height) / Math.max(1, rows - 1);
  const overlap = Math.max(0, Math.min(excess, (TALL - 1) * width));
  return { width, columns, overlap, scrolls: close.width < TOUCH };
}
