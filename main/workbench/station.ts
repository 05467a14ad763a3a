import { BRIDGED_PREFERENCES } from '../app/lockdown';
import type { GameId } from '../bridge/games';
import type { Phone } from '../phone/phone';
import type { Conditions } from './conditions';
import { Match } from './match';
import { PhoneGroup } from './phone-group';

/** A match, and the phones that show it. */
export interface Station {
  match: Match;
  group: PhoneGroup;
}

export function gameStation(game: GameId, conditions: Conditions, neighbour?: Phone): Station {
  const match = new Match(game, conditions);
  const group = new PhoneGroup(conditions, BRIDGED_PREFERENCES, neighbour);
  group.on('open', (phone) => match.seat(phone));
  return { match, group };
}
