export default {
  firstStar: 'Stars build your park',
  newParkAt: (time: string) => `New park at ${time}`,
  midnight: 'midnight',
  stars: 'Stars',
  streak: 'Streak',
  parks: 'Dailies',
};
