import type { Stage } from '../../../kit/stage/stage';
import { troupe } from '../../../kit/stage/troupe';
import type { CourseLayout } from '../course-layout';
import type { Course } from '../rules/course';
import { carX, type Car, type Street } from '../rules/traffic';
import { vehicleHitBox } from '../rules/vehicles';
import { DEPTHS } from './depths';
import { vehicleArt } from './vehicle-art';

/** Returns what draws a street's cars. */
export function trafficView<Intention>(
  stage: Stage<Intention>,
  course: Course,
  layout: CourseLayout,
): (street: Street) => void {
  const { unit } = layout;
  const cars = troupe<{ id: string; car: Car }>(({ car }) => {
    const { width, height } = vehicleHitBox(course, car.vehicle);
    const sprite = stage.sprite({
      id: `car-${car.id}`,
      art: vehicleArt(car.vehicle, car.paint),
      width: car.length * unit,
      mirrored: car.direction === -1,
      depth: DEPTHS.car,
      hitBox: { width: width * unit, height: height * unit },
    });
    sprite.state = car.direction === -1 ? 'leftward' : 'rightward';
    return sprite;
  });
  return (street) => {
    // A new street numbers its cars afresh, so a number alone could name another car.
    const members = street.cars.map((car) => ({
      id: `${car.id} ${car.vehicle} ${car.paint} ${car.row}`,
      car,
    }));
    cars(members, (sprite, { car }) => {
      sprite.moveTo(layout.pointAt({ x: carX(street, car), row: car.row }));
    });
  };
}
