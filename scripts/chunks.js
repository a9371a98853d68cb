// Which file of the build each module goes to. Few large files compress better than many small
// ones, and a join link needs fewer round trips. The first pattern that matches wins, and what the
// home screen needs comes before them all. Files must not import each other in a circle.
const CHUNKS = [
  [/\/src\/words\/data\/.*\.tsv|\/qr\//, null],
  [/\/peerjs[^/]*\/|\/src\/net\/(adapter|binarypack|broker|check)\./, 'broker'],
  [/\/src\/(pixels\/(picture|schema)|words\/(list|word))\./, 'shell'],
  [/\/src\/modes\/shared\/(ui\/|copying\/settings)|\/src\/(ui\/drawing|pixels)\//, 'pixels'],
  [/\/src\/modes\/(shared\/copying|copy-?cat[^/]*|pixel-(battle|guesser))\//, 'drawing-games'],
  [/\/src\/modes\/([^/]+)\//, '$1'],
  [/\/src\/words\/(import\/|csv\.)|\/papaparse\//, 'pages'],
  [/\/src\/words\/|\/src\/storage\/word-progress\.|\/ts-fsrs\//, 'words'],
  [/\/src\/app\/(lists|gallery|settings|backup|connection)\/|\/src\/storage\/backup\./, 'pages'],
  [/./, 'shell'],
];

function chunkOf(id) {
  const path = id.replaceAll('\\', '/');
  const [pattern, name] = CHUNKS.find(([pattern]) => pattern.test(path));
  return name === '$1' ? path.match(pattern)[1] : name;
}

export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'index', tags: ['$initial'], priority: 1 },
    { name: chunkOf, debugName: 'parts' },
  ],
};
