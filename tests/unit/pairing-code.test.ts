import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPairingCode, writePairingCode } from '../../src/net/pairing-code';
import { writeDescription } from '../../src/net/sdp';
import { checksum, packSignal, unpackSignal } from '../../src/net/signal';

const SEEDED = { seed: 9, numRuns: 1000 };

const candidates = fc.record({
  type: fc.constantFrom('host', 'srflx', 'relay'),
  address: fc.oneof(
    fc.ipV4(),
    fc.stringMatching(/^[0-9a-f]{4}(:[0-9a-f]{4}){7}$/),
    fc.uuid().map((id) => `${id}.local`),
  ),
  port: fc.nat(65_535),
});
const signals = fc.record({
  step: fc.constantFrom('offer', 'answer'),
  id: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,8}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{22,32}$/),
  fingerprint: fc.stringMatching(/^[0-9a-f]{64}$/),
  candidates: fc.array(candidates, { maxLength: 20, size: 'max' }),
});
const codes = signals.map((signal) => writePairingCode('CDFH', packSignal(signal)));

test('a code has at most 300 characters, and keeps the room and the six best addresses', () => {
  const property = fc.property(signals, (signal) => {
    const code = writePairingCode('ELEVENCHARS', packSignal(signal));
    expect(code.length).toBeLessThanOrEqual(300);
    const read = readPairingCode(`Here it is: ${code.replace(/.{40}/g, '$&\n')} `);
    const best = (whole) => ({ ...whole, candidates: whole.candidates.slice(0, 6) });
    expect([read.room, best(read.signal)]).toEqual(['ELEVENCHARS', best(signal)]);
  });
  fc.assert(property, SEEDED);
});

test('short IPv6 addresses are spelled out', () => {
  const [signal] = fc.sample(signals, { seed: 1, numRuns: 1 });
  const code = packSignal({
    ...signal,
    candidates: [{ type: 'host', address: 'fd00::1:a', port: 9 }],
  });
  expect(unpackSignal(code).candidates[0].address).toBe('fd00:0000:0000:0000:0000:0000:0001:000a');
});

test('other text is foreign', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl());
  fc.assert(
    fc.property(texts, (text) => readPairingCode(text) === 'foreign'),
    SEEDED,
  );
});

test('a code with characters changed, added or lost is damaged', () => {
  const edits = fc.tuple(
    fc.nat(),
    fc.oneof(fc.nat(2), fc.nat(300)),
    fc.stringMatching(/^\S{0,2}$/),
  );
  const property = fc.property(codes, edits, (code, [position, lost, added]) => {
    const at = 7 + (position % (code.length - 6));
    const edited = code.slice(0, at) + added + code.slice(at + lost);
    return edited === code || readPairingCode(edited) === 'damaged';
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test('a forged code with a right checksum cannot add a line to the description', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constant(10))), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set();
  const property = fc.property(signals, changes, (signal, edits) => {
    const bytes = Buffer.from(packSignal(signal), 'base64url');
    const end = bytes.length - 4;
    for (const [at, byte] of edits) bytes[at % end] = byte;
    bytes.writeUInt32BE(checksum(bytes.toString('latin1', 0, end)), end);
    const forged = unpackSignal(bytes.toString('base64url'));
    outcomes.add(forged ? 'read' : 'refused');
    if (!forged) return;
    const lines = writeDescription(forged).sdp.trimEnd().split('\r\n');
    expect(lines).toHaveLength(14 + forged.candidates.length);
    expect(lines.join('')).toMatch(/^[ -~]+$/);
  });
  fc.assert(property, SEEDED);
  expect(outcomes.size).toBe(2);
});
