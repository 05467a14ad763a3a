import { nativeImage, type NativeImage } from 'electron';
import address from '../../build/resources/icons/256x256.png';

export function appIcon(): NativeImage {
  return nativeImage.createFromDataURL(address);
}
