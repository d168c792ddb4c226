export default {
  report: 'Report a name',
  which: 'Which name should the park’s owner look at? Nobody is told who reported it.',
  send: 'Report',
  thanks: 'Reported. Thank you.',
};
