// What a guest needs only once it is in, as one script.
export { answer, offer } from './handshakes';
export { register } from './register';
