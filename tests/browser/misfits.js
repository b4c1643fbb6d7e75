// Evaluated in a page. Lists the text that is cut off, split, overlapped or covered, and the
// controls that are covered, out of reach or too small, and a main button that takes scrolling to
// see. `typed` is text that people chose, whose words may be broken anywhere.
(typed) => {
  const SLACK = 1.5;
  const LONGEST_WORD = 30;
  const SMALLEST_CONTROL = 43.5;
  const USUAL_TEXT = "16px";
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const found = new Set();

  /** For what scrolling does not change. */
  function cached(find) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, find(key))).get(key);
  }

  const style = cached((element) => getComputedStyle(element));
  const lineage = cached((element) =>
    element ? [element, ...(element === scope ? [] : lineage(element.parentElement))] : [],
  );
  const label = (element) => {
    const named = lineage(element).find((each) => each.classList.length) ?? element;
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 32);
    return `"${words}" (${[named.localName, ...named.classList].join(".")})`;
  };
  const isUnseen = cached((element) => style(element).clipPath === "inset(50%)");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !lineage(element).some(isUnseen);
  const isPainted = cached((element) => {
    const { backgroundColor, backgroundImage } = style(element);
    if (!element.checkVisibility({ opacityProperty: true })) return false;
    const isPicture = element.matches("img, svg *");
    return isPicture || backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
  });
  const floats = cached((element) => ["fixed", "sticky"].includes(style(element).position));
  const layerOf = (element) => lineage(element).find(floats);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const outsideX = (box, frame) => Math.max(frame.left - box.left, box.right - frame.right) > SLACK;
  const outsideY = (box, frame) => Math.max(frame.top - box.top, box.bottom - frame.bottom) > SLACK;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: innerHeight };
  const pageScrolls =
    root.scrollHeight > innerHeight &&
    [root, document.body].every((each) => style(each).overflowY !== "hidden");

  /** A line's box is taller than its letters, so a fifth is taken from its top and its bottom. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      })
      .filter(hasArea);
  }

  const clips = cached(
    (element) => style(element).overflow !== "visible" && style(element).display !== "inline",
  );
  const clippers = (element) => lineage(element).filter(clips);
  const visibleLines = (node) =>
    linesOf(node)
      .map((line) =>
        clippers(node.parentElement)
          .map((each) => each.getBoundingClientRect())
          .reduce(shared, line),
      )
      .filter(hasArea);

  /** A name may end in an ellipsis, if a few letters show and its title has the whole. */
  const isShortened = (element, frame) =>
    (style(frame).textOverflow === "ellipsis" || style(frame).webkitLineClamp !== "none") &&
    element.closest("[title]") &&
    frame.clientWidth > 2 * parseFloat(style(element).fontSize);

  function isCut(node) {
    let [lines, scrollable] = [linesOf(node), false];
    for (const frame of clippers(node.parentElement)) {
      const box = frame.getBoundingClientRect();
      const { overflowX, overflowY } = style(frame);
      scrollable ||= scrolls(overflowY);
      const cut = (line) =>
        (overflowX !== "visible" && outsideX(line, box)) ||
        (overflowY !== "visible" && !scrollable && outsideY(line, box));
      if (!lines.some(cut)) continue;
      if (!isShortened(node.parentElement, frame)) return true;
      lines = lines.map((line) => shared(line, box)).filter(hasArea);
    }
    scrollable ||= pageScrolls;
    return lines.some((line) => outsideX(line, screen) || (!scrollable && outsideY(line, screen)));
  }

  function spills(node) {
    for (const each of lineage(node.parentElement)) {
      if (each === document.body) break;
      if (isPainted(each) || each.matches(".button")) {
        const box = each.getBoundingClientRect();
        return visibleLines(node).some((line) => outsideX(line, box) || outsideY(line, box));
      }
      if (style(each).position === "absolute") break;
    }
    return false;
  }

  function splitWord(node) {
    if (node.parentElement.closest(".address") || linesOf(node).length < 2) return undefined;
    return [...node.data.matchAll(/[\p{L}\d]{2,}/gu)].find(({ 0: word, index }) => {
      const [first, ...rest] = linesOf(node, index, index + word.length);
      const isTyped = word.length > LONGEST_WORD || (word.length > 3 && typed.includes(word));
      return !isTyped && rest.some((line) => line.top >= first.bottom);
    })?.[0];
  }

  /** Scrolls as a person could. `scrollIntoView` also moves what has no scrollbar. */
  function reveal(element) {
    const middle = ({ top, bottom }) => (top + bottom) / 2;
    const offCentre = (frame) => middle(element.getBoundingClientRect()) - middle(frame);
    for (const frame of clippers(element).filter((each) => scrolls(style(each).overflowY))) {
      frame.scrollBy(0, offCentre(frame.getBoundingClientRect()));
    }
    if (pageScrolls) scrollBy(0, offCentre(screen));
  }

  /** Whatever is painted above `element` at that point. A passing notice may cover anything. */
  function coverAt(element, x, y) {
    for (const above of document.elementsFromPoint(x, y)) {
      if (above.contains(element) || element.contains(above)) break;
      if (isPainted(above) && !above.closest(".toast")) return above;
    }
    return undefined;
  }

  function checkText() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      const isDrawn = element.closest("select, noscript, .toast, svg:not(.chart svg)");
      const isFaded = !element.checkVisibility({ opacityProperty: true });
      if (data.trim() && !isDrawn && !isFaded && isShown(element)) nodes.push(walker.currentNode);
    }
    const texts = nodes.map((node) => ({
      node,
      lines: visibleLines(node),
      layer: layerOf(node.parentElement),
    }));
    for (const [place, { node, lines, layer }] of texts.entries()) {
      const name = () => label(node.parentElement);
      if (isCut(node)) found.add(`cut off: ${name()}`);
      else if (spills(node)) found.add(`spills out: ${name()}`);
      const word = splitWord(node);
      if (word) found.add(`"${word}" is split: ${name()}`);
      for (const other of texts.slice(place + 1)) {
        const meet = lines.some((a) => other.lines.some((b) => hasArea(shared(a, b))));
        if (meet && layer === other.layer) {
          found.add(`overlap: ${name()} and ${label(other.node.parentElement)}`);
        }
      }
    }
    for (const node of nodes) {
      const element = node.parentElement;
      reveal(element);
      for (const { left, right, top, bottom } of visibleLines(node)) {
        for (const x of [left + 2, (left + right) / 2, right - 2]) {
          const cover = coverAt(element, x, (top + bottom) / 2);
          if (cover && layerOf(cover) === layerOf(element)) {
            found.add(`covered: ${label(element)} by ${label(cover)}`);
          }
        }
      }
    }
  }

  function checkControls() {
    for (const each of scope.querySelectorAll("button, a, select, input, textarea, summary")) {
      if (!isShown(each) || each.closest("[inert]")) continue;
      const control = each.closest("label") ?? each;
      reveal(control);
      const box = control.getBoundingClientRect();
      if (Math.min(box.width, box.height) < SMALLEST_CONTROL) found.add(`small: ${label(control)}`);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const frames = [screen, ...clippers(control).map((frame) => frame.getBoundingClientRect())];
      const middle = { left: x, right: x, top: y, bottom: y };
      if (frames.some((frame) => outsideX(box, frame) || outsideY(middle, frame))) {
        found.add(`out of reach: ${label(control)}`);
      }
      const cover = coverAt(control, x, y);
      if (cover) found.add(`covered: ${label(control)} by ${label(cover)}`);
    }
  }

  /** Of several, as on the home page, one is enough. */
  function checkMainButton() {
    const buttons = [...scope.querySelectorAll(".primary")].filter(isShown);
    const isInView = (button) => {
      const box = button.getBoundingClientRect();
      const frames = [screen, ...clippers(button).map((frame) => frame.getBoundingClientRect())];
      if (frames.some((frame) => outsideX(box, frame) || outsideY(box, frame))) return false;
      return !coverAt(button, box.x + box.width / 2, box.y + box.height / 2);
    };
    if (buttons.length && !buttons.some(isInView)) found.add(`not in view: ${label(buttons[0])}`);
  }

  if (root.scrollWidth > root.clientWidth) found.add("the page scrolls sideways");
  if (document.querySelector(".table-screen") && root.scrollHeight > innerHeight) {
    found.add("the table scrolls");
  }
  // Hit tests must also find what lets taps through.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const scrolled = [root, ...scope.querySelectorAll("*")]
    .filter((each) => each === root || scrolls(style(each).overflowY))
    .map((each) => [each, each.scrollTop]);
  for (const [each] of scrolled) each.scrollTo(0, 0);
  // Someone who has asked for larger text expects to scroll.
  if (style(root).fontSize === USUAL_TEXT) checkMainButton();
  checkText();
  checkControls();
  for (const [each, top] of scrolled) each.scrollTo(0, top);
  document.adoptedStyleSheets = [];
  return [...found];
};
