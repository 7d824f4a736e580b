/** Runs first in each page under test, and in its popup. It knows nothing of any one page. */

/** Resolves when these words have reached the screen, by the browser's Element Timing. */
function whenPainted(words) {
  const holds = (node) => node?.textContent.includes(words);
  const marker = new MutationObserver(() => {
    if (!holds(document.body)) return;
    // Text is reported under its nearest block, which may be any of the elements around it.
    for (let element = document.body; element; element = [...element.children].find(holds)) {
      element.setAttribute('elementtiming', words);
    }
  });
  marker.observe(document, { childList: true, subtree: true });

  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const { identifier, element, renderTime, intersectionRect: box } of list.getEntries()) {
        if (identifier !== words) continue;
        // An element that is replaced soon after its paint is reported as null.
        if (element && element.textContent.length > words.length + 10) continue;
        marker.disconnect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        resolve({ ms: renderTime, at: performance.timeOrigin + renderTime, x, y });
      }
    }).observe({ type: 'element' });
  });
}

/** The time from each tap to the next paint. The browser reports none under 16 ms. */
function watchTaps() {
  const taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) taps.set(id, Math.max(taps.get(id) ?? 0, duration));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
  return () => [...taps.values()];
}

/** Scrolls to the page's nth radio button, which may be drawn only on the way there. */
async function reach(index) {
  for (let tries = 0; tries < 50; tries++) {
    const radios = [...document.querySelectorAll('input[type=radio]')];
    const label = (radios[index] ?? radios.at(-1)).closest('label');
    label.scrollIntoView({ block: 'center', behavior: 'instant' });
    await new Promise((resolve) => setTimeout(resolve, 250));
    const { x, y, width, height } = label.getBoundingClientRect();
    if (radios[index]) return { x: x + Math.min(width / 2, 40), y: y + height / 2 };
  }
  throw new Error(`The page has no radio button number ${index}.`);
}

/** How long a fixed piece of work takes, which shows whether the CPU is really slowed. */
function timeWork() {
  const started = performance.now();
  for (let n = 0; n < 50_000; n++) new URL(`http://localhost/${n}`);
  return performance.now() - started;
}

/** A student who needs no time to think: they sign in as soon as the popup has been drawn. */
function signInAs(email) {
  const [form] = document.forms;
  form.elements.email.value = email;
  requestAnimationFrame(() => setTimeout(() => form.requestSubmit()));
}

window.startProbe = ({ email, button, statement }) => {
  // A popup may begin as a blank page and keep its window, so its address is looked at later.
  addEventListener('DOMContentLoaded', () => {
    if (location.pathname.startsWith('/emulator/')) signInAs(email);
  });
  if (opener) return;
  const painted = { button: whenPainted(button), statement: whenPainted(statement) };
  window.probe = { painted, taps: watchTaps(), reach, timeWork };
};
