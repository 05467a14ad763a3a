import { nativeImage, type NativeImage } from 'electron';
import address from '../../build/resources/icons/128x128.png';

export function appIcon(): NativeImage {
  return nativeImage.createFromDataURL(address);
}
