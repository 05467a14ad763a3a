import type { WebContents } from 'electron';
import { requestProblem, type Problem } from '../../common/problems';

/** Where an untrusted page may go. Unlike Lilypad's own pages, a game may move between its files. */
export interface Fence {
  isOwn(url: string): boolean;
  allowsNetwork: boolean;
  report(problem: Problem): void;
}

export function fenceIn(contents: WebContents, fence: Fence): void {
  if (!fence.allowsNetwork) contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  contents.setWindowOpenHandler(({ url }) => {
    fence.report({ kind: 'refused', message: `The page tried to open a window on ${url}` });
    return { action: 'deny' };
  });
  contents.removeAllListeners('will-frame-navigate');
  contents.on('will-frame-navigate', (event) => {
    const { url, isMainFrame } = event;
    const isEmbedded = /^https?:/.test(url) && !isMainFrame;
    if (fence.isOwn(url) || (isEmbedded && fence.allowsNetwork)) return;
    event.preventDefault();
    if (isEmbedded) fence.report(requestProblem('blocked', url, url, 'frame'));
    else fence.report({ kind: 'refused', message: `The page tried to leave for ${url}` });
  });
  contents.on('will-prevent-unload', (event) => event.preventDefault());
}
