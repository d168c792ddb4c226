export default {
  logo: ['Bustle', 'PARK'],
  play: 'Play',
};
