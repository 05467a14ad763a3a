import { mockRegistry } from '../../../support/registry';

const before = { ...process.env };
let registry;

afterEach(() => {
  registry?.close();
  process.env = { ...before };
});

/** For the rest of this test, libraries come from these packages. */
export async function useRegistry(packages) {
  registry = await mockRegistry(packages);
  Object.assign(process.env, registry.env);
  return registry;
}
