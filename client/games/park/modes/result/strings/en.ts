import { count } from '../../../../../ui/strings/en.ts';

export default {
  helped: 'Finished with help. Well done for seeing it through!',
  nextParkAt: (time: string) => `The next park opens at ${time}.`,
  retryCan: {
    stars:
      'Retry can win more stars with fewer bays. It cannot improve your time, because the clock keeps counting.',
    peak: 'Retry can rank you higher with fewer bays. It cannot improve your time, because the clock keeps counting.',
    nothing: 'No run can use fewer bays, and the clock keeps counting, so Retry is only for fun.',
    helped: 'Today’s ranked tries are over, so Retry is only for fun.',
  },
  bays: 'Bays used',
  target: (bays: number) => `Target ${bays}`,
  best: (time: string) => `Best ${time}`,
  bestStands: (stars: number, time: string) =>
    `Your best of the day still counts: ${count(stars, 'star')} in ${time}.`,
  boosted: 'Clear it without boosters for more stars.',
  overTarget: (target: number) =>
    `Use at most ${target} ${target === 1 ? 'bay' : 'bays'} at once for three stars.`,
  reward: '+1 of each booster',
  zoneOpened: (zone: string) => `${zone} is open!`,
  allCleared: 'You have cleared all 60 levels!',
  byBays: 'Decided by bays used',
  onTry: (tries: number) => (tries === 1 ? 'First try!' : `${tries} tries`),
  invitation: (board: string, time: string, stars: number) =>
    `I cleared ${board} in ${time} with ${stars} ${stars === 1 ? 'star' : 'stars'}. Can you beat that?`,
};
