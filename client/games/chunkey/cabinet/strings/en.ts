export default {
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  fame: (fame: number) => `Fame ${fame}`,
  title: 'Chunkey',
  tagline: 'A Native American stone and spear game',
};
