import type { AgentSettings } from '../../../common/agent';
import { offerIphoneApis } from './apis';
import { watchHands } from './hands';
import { watchCanvasSizes, watchSharedMemory } from './limits';
import { tameLongPress } from './long-press';
import { watchSoundFiles, watchUnlocking } from './sound';
import { enlargeViewportHeight, keepInitialScale, keepSizeExact } from './viewport';

/** Behaves as an iPhone where the facts are sure, and remarks on what is subtler. */
export function becomeIphone(settings: AgentSettings): void {
  if (window === top) keepSizeExact();
  if (!settings.outside || settings.desktop) return;
  tameLongPress(settings);
  if (window === top) keepInitialScale();
  if (window === top && settings.frame === 'safari') enlargeViewportHeight();
  // Only a check reads remarks on these.
  if (settings.driven) {
    watchUnlocking();
    watchSoundFiles(settings);
    watchHands();
    watchCanvasSizes();
    watchSharedMemory();
  }
  offerIphoneApis(settings);
}
