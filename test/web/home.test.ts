import { describe, expect, test } from 'vitest';
import { expectAccessible, lacksChromium, useBrowser, useStaticSite } from '../support/browser.ts';

describe.skipIf(lacksChromium())('the home page', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('an unknown address is named, and leads back', async () => {
    const page = await open(`${site.url}#/<b>nowhere`);
    expect(await page.getByRole('alert').textContent()).toBe('there is no page "<b>nowhere"');
    await page.getByRole('link', { name: 'Back to the games' }).click();
    await page.getByRole('heading', { name: 'Five cave games' }).waitFor();
    await expectAccessible(page);
  });
});
