export default {
  title: 'Prism',
  tagline: 'Bend the light to wake the crystals',
};
