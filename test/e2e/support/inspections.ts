import AxeBuilder from '@axe-core/playwright';

export async function axeFaults(page) {
  // The builder sends its megabyte of source twice for each analysis, which takes longer than the analysis.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}

export const layoutFaults = (page) => page.evaluate(findLayoutFaults);

/** Whatever scrolls sideways, spills out of its box, lies off the screen, or is a text key that was never translated. */
function findLayoutFaults() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const seen = [root, ...root.querySelectorAll('*')].filter(
    (element) => element.checkVisibility() && !element.closest('svg, .unseen, select'),
  );
  const spills = (element) => {
    const { left, right } = element.getBoundingClientRect();
    const holds =
      getComputedStyle(element).overflowX !== 'visible' ||
      element.matches('button:not([aria-pressed]), label');
    const wide =
      holds && !element.matches('input, textarea') && element.scrollWidth > element.clientWidth + 1;
    return (
      left < -1 ||
      right > innerWidth + 1 ||
      wide ||
      (element.matches('h1') && element.scrollHeight > element.clientHeight + 8)
    );
  };
  const labels = seen.map((element) => element.getAttribute('aria-label') ?? '');
  return [
    ...seen.filter(spills).map((element) => element.outerHTML.slice(0, 120)),
    ...(document.documentElement.scrollHeight > innerHeight + 1
      ? ['the page is taller than the screen']
      : []),
    ...([root.innerText, ...labels].join('\n').match(/^[a-z]+(\.[a-z]+|[A-Z])\w+$/gm) ?? []),
  ];
}
