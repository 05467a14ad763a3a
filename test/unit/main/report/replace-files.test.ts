import fs from 'node:fs';
import path from 'node:path';
import { filesUnder } from '../../../../main/report/out-folder';
import { replaceFiles } from '../../../../main/report/replace-files';
import { folderWith } from '../storage/folder';

const OLD = { 'set/a.csv': 'old a', 'set/b.csv': 'old b' };
const NEW = { 'set/b.csv': 'new b', 'set/c.csv': 'new c' };

async function withOldSet() {
  const dir = folderWith().folder;
  const replace = (files) =>
    replaceFiles(dir, filesUnder(dir, 'set'), new Map(Object.entries(files)));
  const contents = () =>
    Object.fromEntries(
      filesUnder(dir, 'set').map((file) => [file, fs.readFileSync(path.join(dir, file), 'utf8')]),
    );
  await replace(OLD);
  return { dir, replace, contents };
}

function failRenaming(isFailing, code) {
  const rename = fs.renameSync;
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (isFailing(path.basename(from))) throw Object.assign(new Error(code), { code });
    rename(from, to);
  });
}

afterEach(() => jest.restoreAllMocks());

test('the new set takes the place of the old one, and of what a kill left behind', async () => {
  const { dir, replace, contents } = await withOldSet();
  fs.writeFileSync(path.join(dir, 'set/z.csv.lilypad-part'), 'half');
  await replace(NEW);
  expect(contents()).toEqual(NEW);
});

test('a file that cannot be written leaves the old set whole', async () => {
  const { replace, contents } = await withOldSet();
  await expect(replace({ ...NEW, 'set/a.csv/d.csv': 'new d' })).rejects.toThrow();
  expect(contents()).toEqual(OLD);
});

test('a failure when half of the new files are in place brings the old set back', async () => {
  const { replace, contents } = await withOldSet();
  failRenaming((name) => name === 'c.csv.lilypad-part', 'EIO');
  await expect(replace(NEW)).rejects.toThrow('EIO');
  expect(contents()).toEqual(OLD);
  jest.restoreAllMocks();
  await replace(NEW);
  expect(contents()).toEqual(NEW);
});

test('a file that is edited, held open or not Lilypad’s stays', async () => {
  const { dir, replace, contents } = await withOldSet();
  fs.writeFileSync(path.join(dir, 'set/a.csv'), 'edited');
  fs.writeFileSync(path.join(dir, 'set/c.csv'), 'mine');
  failRenaming((name) => name === 'b.csv', 'EBUSY');
  const { left } = await replace(NEW);
  expect(left).toEqual(['set/a.csv', 'set/b.csv']);
  expect(contents()).toEqual({
    'set/a.csv': 'edited',
    'set/b.csv': 'old b',
    'set/b (2).csv': 'new b',
    'set/c.csv': 'mine',
    'set/c (2).csv': 'new c',
  });
});
