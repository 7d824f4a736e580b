/**
 * The one script of a report: it searches, sorts, and opens what a link leads to. The markup that it
 * works on is in `office/core/report/controls.tsx`. It is text, because a saved report and the staff's
 * pages both allow it by its hash, which must not depend on a bundler. It listens on the document, so
 * it also serves a report that is shown later in a shadow root.
 */
export const REPORT_SCRIPT = String.raw`
(() => {
  const all = (parent, selector) => [...parent.querySelectorAll(selector)];
  const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const on = (type, selector, act) =>
    document.addEventListener(type, (event) => {
      const element = event.composedPath()[0].closest?.(selector);
      if (element) act(element, event);
    });
  const reveal = (element) => {
    for (let at = element; at; at = at.parentElement) if (at.matches('details')) at.open = true;
  };

  on('input', '.search input', (input) => {
    const scope = input.closest('.searchable');
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    const items = all(scope, '[data-item]');
    const found = items.filter((item) => {
      const text = plain(item.dataset.item || item.textContent);
      return !item.classList.toggle('unmatched', !words.every((word) => text.includes(word)));
    });
    if (words.length > 0) found.forEach(reveal);
    scope.querySelector('output').value = words.length > 0 ? found.length + ' of ' + items.length : '';
  });

  on('click', 'button[data-sort]', (button) => {
    const head = button.closest('th');
    const table = head.closest('table');
    const first = button.dataset.sort;
    const second = first === 'ascending' ? 'descending' : 'ascending';
    const order = head.getAttribute('aria-sort') === first ? second : first;
    for (const other of all(table, '[aria-sort]')) other.removeAttribute('aria-sort');
    head.setAttribute('aria-sort', order);
    const { compare } = new Intl.Collator('en', { numeric: true });
    const sign = order === 'ascending' ? 1 : -1;
    for (const body of table.tBodies) {
      const rows = [...body.rows].map((row) => {
        const cell = row.cells[head.cellIndex];
        return { row, value: Number(cell.dataset.value), text: cell.textContent };
      });
      const lacks = ({ value }) => Number(Number.isNaN(value));
      rows.sort((a, b) => lacks(a) - lacks(b) || sign * (lacks(a) ? compare(a.text, b.text) : a.value - b.value));
      body.append(...rows.map(({ row }) => row));
    }
  });

  on('click', 'a[href^="#"]', (link, event) => {
    const root = link.getRootNode();
    const target = root.getElementById(link.hash.slice(1));
    reveal(target);
    if (root === document || !target) return;
    // A browser does not look for a link's target inside a shadow root.
    event.preventDefault();
    target.tabIndex = -1;
    target.scrollIntoView();
    target.focus({ preventScroll: true });
  });

  addEventListener('DOMContentLoaded', () => reveal(document.getElementById(location.hash.slice(1))));
  document.documentElement.style.setProperty('--with-script', 'flex');
  document.documentElement.style.setProperty('--without-script', 'none');
})();
`;
