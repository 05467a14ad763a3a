import missing from '../../../assets/missing-on-iphone.json';
import type { AgentSettings } from '../../../common/agent';
import { intercept } from '../patch';

/** Chromium's own, which MDN's data does not list as features. */
const CHROMIUM_ONLY = ['chrome', 'offscreenBuffering'];

/** Older spellings of features in the table. */
const ALIASES = { Element: ['webkitRequestFullScreen'], Document: ['webkitCancelFullScreen'] };

/** Takes away what Safari on an iPhone lacks, so that a test for it fails and a call to it throws. */
function removeMissing(): void {
  for (const [name, members] of [missing.members, ALIASES].flatMap((table) =>
    Object.entries<string[]>(table),
  )) {
    const owner = (name === 'Window' ? window : Reflect.get(window, name)) as
      { prototype?: object } | undefined;
    for (const holder of [owner, owner?.prototype])
      if (holder) for (const member of members) Reflect.deleteProperty(holder, member);
  }
  for (const name of [...Object.keys(missing.globals), ...CHROMIUM_ONLY])
    Reflect.deleteProperty(window, name);
}

function introduceAsSafari({ frame }: AgentSettings): void {
  intercept(Navigator.prototype, 'vendor', { get: () => 'Apple Computer, Inc.' });
  intercept(Navigator.prototype, 'platform', { get: () => 'iPhone' });
  const constant = (value: unknown): PropertyDescriptor => ({
    value,
    configurable: true,
    writable: true,
  });
  Object.defineProperty(Navigator.prototype, 'standalone', constant(frame !== 'safari'));
  if (!('orientation' in window)) Object.defineProperty(window, 'orientation', constant(0));
}

export function offerIphoneApis(settings: AgentSettings): void {
  removeMissing();
  introduceAsSafari(settings);
}
