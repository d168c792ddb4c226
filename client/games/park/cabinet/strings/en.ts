export default {
  firstStar: 'Stars build your park',
  newParkAt: (time: string) => `New park at ${time}`,
  stars: 'Stars',
  streak: 'Streak',
  parks: 'Dailies',
};
