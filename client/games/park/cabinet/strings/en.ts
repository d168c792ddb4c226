export default {
  firstStar: 'Stars build your park',
  newParkAt: (time: string) => `New park at ${time}`,
  midnight: 'midnight',
  stars: 'Stars',
  inArcade: (stars: number) => `${stars} in the arcade`,
  streak: 'Streak',
  parks: 'Dailies',
};
