import { storedExtension } from '../../src/domain/extension';
import { paths } from '../../src/domain/paths';
import { storedWindow, surveyWindow } from '../../src/domain/surveyWindow';
import { DAY } from '../../src/domain/time';
import { THANKS } from './support/surveyPage';
import { PHONE, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

const settings = {
  timeZone: 'Europe/London',
  semesters: [9, 2],
  otherDomains: ['alumni.example'],
  divisionName: 'Quality & Standards Office',
};
const LABEL = 'AY2030/Semester2';
const ADDRESS_KEY = 'fresh,student@alumni,example';

it('serves a London college with two semesters, and a second address with more time', async () => {
  // It is still 30 June in London, and already July in Singapore and on the device.
  const offset = Date.parse('2031-06-30T21:00+01:00') - Date.now();
  const now = () => Date.now() + offset;
  const { admin, device, url } = await startWorld({ settings, now, tokenLifetimeMs: DAY });
  const dates = surveyWindow('01/06/2031', '20/06/2031', settings);
  const record = paths.record(LABEL, ADDRESS_KEY, 'LAW1');
  await admin.patch('', {
    [paths.period(LABEL)]: storedWindow(dates, settings),
    [`${paths.roster(LABEL)}/${ADDRESS_KEY}/email`]: 'fresh.student@alumni.example',
    [record]: { modulecode: 'LAW1', modulename: 'Contract', submitted: false },
  });
  const firstAddress = await admin.get(paths.records(LABEL, 'fresh-student'));
  expect(await (await fetch(url)).text()).toContain('Contact the Quality &amp; Standards Office');

  const { signedIn, network } = await device({ ...PHONE, timezoneId: 'Asia/Tokyo' });
  const tab = await signedIn('fresh.student@alumni.example');
  await tab.sees('(AY2030/2031 Semester 2)');
  await tab.sees('already closed on 20/06/2031');

  const own = surveyWindow(dates.start, '30/06/2031', settings);
  await admin.put(`${paths.extensionsOf(ADDRESS_KEY)}/${LABEL}`, storedExtension(own, settings));
  await tab.sees('Closes 30/06/2031');
  await tab.readyForOffline();
  network.drop();
  await tab.rate(1, 4);
  await tab.page.reload();
  await tab.sees('LAW1 Contract');
  await tab.submit();
  network.restore();

  await tab.sees(THANKS);
  await tab.sees('Submitted (London time)');
  await tab.sees(settings.divisionName);
  expect(await admin.get(record)).toMatchObject({
    q1: 4,
    updateddate: expect.stringMatching(/^30\/06\/2031, 21:0/),
  });
  expect(await admin.get(paths.records(LABEL, 'fresh-student'))).toEqual(firstAddress);
  expect(await tab.text()).not.toMatch(/Singapore|Global Engagement/);
});
