import { tabs } from './controls/tabs';
import { ask } from './link';
import { captureSection } from './sections/capture';
import { checkSection } from './sections/check';
import { deviceList } from './sections/device-list';
import { gameSection, seedSection, trafficSection } from './sections/game';
import { header } from './sections/header';
import { overlaySection } from './sections/overlays';
import { sizeSection } from './sections/size';
import { soundMonitor } from './sections/sound';
import './styles/base.css';
import './styles/controls.css';
import './styles/sections.css';

document.body.append(
  header(),
  ...tabs({
    Devices: [deviceList(), sizeSection()],
    Game: [gameSection(), trafficSection(), seedSection()],
    Inspect: [overlaySection(), captureSection(), checkSection()],
  }),
  soundMonitor(),
);
void ask('panel:hello', null);
