export default {
  title: 'Close Call',
  tagline: 'Dodge by a whisker for more points',
};
