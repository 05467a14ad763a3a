import beetle from '../../../../assets/art/vehicles/beetle.svg';
import bus from '../../../../assets/art/vehicles/bus.svg';
import pickup from '../../../../assets/art/vehicles/pickup.svg';
import sports from '../../../../assets/art/vehicles/sports.svg';
import taxi from '../../../../assets/art/vehicles/taxi.svg';
import van from '../../../../assets/art/vehicles/van.svg';
import { artFrom, painted, type Art } from '../../../kit/stage/art';
import type { Paint, Vehicle } from '../rules/vehicles';

const DRAWINGS: Record<Vehicle, string> = { beetle, taxi, sports, pickup, van, bus };

/** Faces right. */
export function vehicleArt(vehicle: Vehicle, paint: Paint): Art {
  return painted(artFrom(DRAWINGS[vehicle]), paint);
}
