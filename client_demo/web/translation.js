// A browser that translates a page swaps its text nodes for <font> elements. Preact would go on
// writing to nodes that are no longer shown, and the words would freeze. So each such node is put
// back, empty, beside its translation. When Preact next changes anything in that element, the
// translations there give way to the real text, which the browser then translates anew.

/**
 * By element, the text that each of its emptied nodes should have.
 * @type {WeakMap<Node, Map<Text, string>>}
 */
const emptied = new WeakMap();

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/**
 * @param {Node} element
 * @param {MutationRecord[]} changes The translator's, to that element and its text.
 */
function keepOriginals(element, changes) {
  const originals = emptied.get(element) ?? new Map();
  emptied.set(element, originals);
  for (const { target, oldValue } of changes)
    if (target instanceof Text && !originals.has(target)) originals.set(target, oldValue ?? "");
  for (const { removedNodes, nextSibling } of [...changes].reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = "";
      element.insertBefore(node, nextSibling?.parentNode === element ? nextSibling : null);
    }
  }
}

/**
 * @param {Node} element
 * @param {MutationRecord[]} changes
 */
function restoreOriginals(element, changes) {
  const originals = emptied.get(element);
  if (!originals) return;
  emptied.delete(element);
  for (const node of [...element.childNodes].filter(isTranslation)) node.remove();
  for (const [node, text] of originals)
    if (!changes.some(({ target }) => target === node)) node.data = text;
}

/** @param {MutationRecord[]} records */
function byElement(records) {
  /** @type {Map<Node, Node>} */
  const formerParents = new Map();
  for (const { target, removedNodes } of records)
    for (const node of removedNodes) formerParents.set(node, target);
  /** @type {Map<Node, MutationRecord[]>} */
  const groups = new Map();
  for (const record of records) {
    const { target } = record;
    const element =
      target instanceof Text ? (target.parentNode ?? formerParents.get(target)) : target;
    if (element) groups.set(element, [...(groups.get(element) ?? []), record]);
  }
  return groups;
}

/** @param {Element} root */
export function surviveTranslation(root) {
  const observer = new MutationObserver((records) => {
    const translated = records.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
    const repair = translated ? keepOriginals : restoreOriginals;
    for (const [element, changes] of byElement(records))
      if (!isTranslation(element)) repair(element, changes);
    observer.takeRecords(); // These are our own repairs.
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
