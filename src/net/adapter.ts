// The build gives PeerJS this in place of webrtc-adapter, whose 13 kB patch media calls and
// browsers too old to run the app. PeerJS only reads the browser's name from it, to describe it.
export default { browserDetails: { browser: 'any', version: 0 } };
