export function randomName(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((id, n) => id + n.toString(36), 'g');
}
