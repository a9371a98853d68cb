import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { FileId } from './media';

export const idOfFile = (bytes: Uint8Array): FileId => bytesToHex(sha256(bytes).subarray(0, 16));
