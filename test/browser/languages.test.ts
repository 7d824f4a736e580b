import { example } from '../office/support';
import { MICROSOFT_ONLY } from '../support/auth';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { commandLineOf } from './support/commandLine';
import { FRESH, PHONE, recordsOf, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

const languages = ['en', 'de', 'zh', 'ar'];

async function start() {
  const world = await startWorld({ settings: { languages, signIn: MICROSOFT_ONLY } });
  await world.auth.addMicrosoftAccount(FRESH);
  // One module, and no other student, as they have answered the demo's questions.
  const [[key, record]] = Object.entries(await world.admin.get(recordsOf(FRESH)));
  await world.admin.patch('', { Survey: null, Question: null, Section: null });
  await world.admin.put(recordsOf(FRESH), { [key]: record });
  const argv = ['import', 'questions', example('translated/questions.csv')];
  expect(await commandLineOf(world).run(...argv)).toMatchObject({ code: 0 });
  return { ...world, record: () => world.admin.get(`${recordsOf(FRESH)}/${key}`) };
}

const languageOf = ({ page }) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.dir}`.trim());
const switchTo = ({ page }, language) => page.locator('#language').selectOption(language);

it('signs in with Microsoft, answers in Arabic, switches offline and submits', async () => {
  const world = await start();
  const { open, network, context } = await world.device(PHONE);
  const catalogues = [];
  context.on(
    'request',
    (request) => request.url().includes('/languages/') && catalogues.push(request.url()),
  );
  const tab = await open();
  const { page, button, statement, comment, sees } = tab;

  // An English visit downloads no other language, and says so when one cannot come.
  await tab.readyForOffline();
  expect(catalogues).toEqual([]);
  await context.route('**/languages/*', (route) => route.abort());
  await switchTo(tab, 'ar');
  await sees('العربية could not be downloaded');
  expect(await page.getByLabel('Language').inputValue()).toBe('en');
  await context.unrouteAll();

  await switchTo(tab, 'ar');
  await sees('مهم:');
  await audit(tab, 'signing in, in Arabic');
  await page.setViewportSize(PHONE.viewport);
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.locator('#sign-in').click()]);
  await popup.getByLabel('Email').fill(FRESH);
  await popup.getByRole('button', { name: 'Sign in', exact: true }).click();

  await statement(1).getByText('أوافق', { exact: true }).click();
  await page.keyboard.press('ArrowLeft');
  expect(await tab.rating(1)).toBe(5);
  await sees('حُفظت كل الإجابات');
  expect(await languageOf(tab)).toBe('ar rtl');
  await audit(tab, 'the form, in Arabic');
  await page.setViewportSize(PHONE.viewport);

  network.drop();
  await statement(2).getByText('لم يكن لديّ مختبر').click();
  await page.reload();
  await sees('بلا اتصال');
  await statement(3).locator('input').first().dispatchEvent('keydown', { key: '٢' });
  await comment.fill('المختبر Lab 3');
  await comment.evaluate((box) => box.setSelectionRange(2, 2));
  await page.locator('#language').dispatchEvent('pointerdown');
  await page.locator('#language').focus();
  await switchTo(tab, 'de');
  await sees('Offline: 3 Antworten ausstehend');
  expect(await languageOf(tab)).toBe('de ltr');
  expect(await page.getByLabel('Genau richtig').isChecked()).toBe(true);
  expect(
    await comment.evaluate((box) => [box.value, box.selectionStart, box.matches(':focus')]),
  ).toEqual(['المختبر Lab 3', 2, true]);

  await button('Weiter').click();
  await switchTo(tab, 'zh');
  await button('提交').click();
  await sees('您的提交正在等待服务器确认。');
  network.restore();
  await sees('您已完成本问卷。');
  expect(await world.record()).toMatchObject({
    q1: 5,
    q2: -1,
    q3: 2,
    q4: 'المختبر Lab 3',
    submitted: true,
  });

  // The next person gets the browser's language.
  await button('在此设备上退出登录').click();
  await sees('Important:');
  await page.reload();
  await page.locator('#language').waitFor();
  expect(await languageOf(tab)).toBe('en-GB');
});

it('begins in the browser’s language, before the app has arrived', async () => {
  const signIn = [...MICROSOFT_ONLY, { provider: 'oidc.campus', label: 'Campus (ID)' }];
  const world = await startWorld({ settings: { languages, signIn, idleMinutes: 0.03 } });
  const { open, context } = await world.device({ locale: 'de-AT' });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/assets/app.*', (route) => held.then(() => route.continue()));
  const tab = await open('/', 'commit');
  await tab.sees('Hilfe zur Befragung erhalten Sie hier: Abteilung');
  const words = async () => (await tab.page.locator('main').textContent()).replace(/\s/g, '');
  const shell = await words();
  release();
  await tab.page.locator('#language').waitFor();
  // The header comes first, while the router still goes from / to /login.
  await eventually(async () => expect(await words()).toBe(shell));

  // Someone who chooses a language and walks away leaves it for no longer than a session.
  await switchTo(tab, 'zh');
  await eventually(async () => expect(await languageOf(tab)).toBe('zh ltr'));
  await tab.sees('Wichtig:');
});
