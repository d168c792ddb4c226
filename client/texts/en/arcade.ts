export default {
  prismCabinet: {
    title: 'Prism',
    tagline: 'Bend the light to wake the crystals',
  },

  catCabinet: {
    title: 'Cat Rescue',
    tagline: 'Make a safe way, then call the cat',
  },

  dodgeCabinet: {
    title: 'Close Call',
    tagline: 'Dodge by a whisker for more points',
  },

  chunkeyCabinet: {
    levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    fame: (fame: number) => `Fame ${fame}`,
    title: 'Chunkey',
    tagline: 'A Native American stone and spear game',
  },
};
