import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay, HOUR } from '../../src/domain/time';
import { dayOf } from '../../src/office/core/mail/notes';
import { audit } from './support/audit';
import { startOffice } from './support/officePage';
import { label } from './support/world';

test('Invite says whether the daily mail runs, what it has sent and what comes next', async () => {
  const { admin, staff } = await startOffice();
  const now = Date.now();
  await admin.put(`surveyperiod/${label}/closed`, formatDay(now + 10 * DAY, DEFAULT_SETTINGS));
  const tab = await staff('/office/invite');
  const panel = tab.panel('E-mail');
  const rows = async () => (await panel.locator('tbody tr').allInnerTexts()).join('\n');
  await tab.see('The daily mail has never run');
  await tab.see('None goes until the daily mail runs');
  expect(await rows()).toMatch(/^Now\s+Invitation\s+2\n.*Reminder\s+2\n.*Reminder\s+2$/);

  const day = dayOf(now, DEFAULT_SETTINGS);
  const run = { since: now, reminderDays: [1], outcome: 'finished' };
  await admin.patch('Reminded', {
    lastRun: { ...run, at: now - HOUR },
    [`${label}/mail:${day}`]: {
      'fresh,student@college,example': { day, kind: 'invitation', sentAt: now },
      'half,done@college,example': { day, kind: 'invitation', refused: true },
    },
  });
  await tab.page.reload();
  await tab.see('The daily mail last ran on');
  expect(await rows()).toMatch(/1\ssent, 1\srefused\nNow\s+Invitation\s+1\n.*Reminder\s+2$/);
  await audit(tab, 'invite with mail');

  await admin.put('Reminded/lastRun', { ...run, at: now - 2 * DAY });
  await tab.page.reload();
  await tab.see('The daily mail has not run since');
});
