export default {
  title: 'Cat Rescue',
  tagline: 'Make a safe way, then call the cat',
};
