export default {
  somethingNew: 'Something new!',
  cards: {
    blocking: ['Clear the way', 'A ride needs an empty path to the edge. Send what blocks it first.'],
    bays: [
      'Mind the bays',
      'A ride holds its bay until it is full. Keep the meter left of the star for three stars.',
    ],
    rail: ['Rail rides', 'Drag one along its rail to get it out of the way. Sliding is free.'],
    wide: ['Big rides', 'They are two cells wide, so both lanes ahead must be clear.'],
    mystery: ['Mystery rides', 'Each shows its colour once its path is clear.'],
    obstacle: ['Obstacles', 'Fountains and flowerbeds never move, and nothing gets past.'],
    maintenance: ['Under repair', 'Locked until this many rides have filled and left.'],
    groups: ['Groups', 'They board together, so they need that many seats on one ride.'],
  },
};
