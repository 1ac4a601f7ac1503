import assert from 'node:assert/strict';

/** Scores the Python starter in the workbench of the installed Karst, and at its command line. */
export async function runPythonInBrowser(karst) {
  const { createJiti } = await import('jiti');
  const { launchChromium } = await createJiti(import.meta.url).import('../../test/support/chromium.ts');
  const { summary } = await karst.json('run hunt --bot class/two --seeds 1..10');
  await karst.serve('serve --port 0', /http:\S+/, async (url) => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(`${url}#/workbench/hunt`);
      await page.getByRole('button', { name: 'Python', exact: true }).click();
      await page.getByLabel('Seeds', { exact: true }).fill('1..10');
      await page.getByRole('button', { name: /^Run/ }).click();
      await page.getByText('Played 10 games.').waitFor();
      assert.match(await page.locator('.run-status').textContent(), /Python/);
      assert.match(await page.locator('main').innerText(), new RegExp(`\\b${summary[0].endings.won} won`));
    } finally {
      await browser.close();
    }
  });
}
