import { execFileSync } from 'node:child_process';

// `--selectProjects` takes every word up to the next flag, so the script must end with another.
test('test:unit runs only the path that it is given', () => {
  const argv = ['run', '--silent', 'test:unit', '--', 'test/scripts', '--listTests'];
  const files = execFileSync('npm', argv, { encoding: 'utf8', stdio: 'pipe' }).match(
    /^.*\.tsx?$/gm,
  );
  expect(files).toEqual([__filename]);
});
