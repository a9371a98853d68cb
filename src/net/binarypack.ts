// The build gives PeerJS this in place of its default serialiser. Our connections are all raw, and
// any other kind is closed before it opens.
function unused(): never {
  throw new Error('Only raw connections are supported');
}

export { unused as pack, unused as unpack };
