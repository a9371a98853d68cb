/**
 * A shortcut's key in lower case. Where a keyboard has another script, or digits only with Shift, it is
 * the key in the same place on an English one.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  return (digit ?? (letter && !/^[ -~]$/.test(key) ? letter : key)).toLowerCase();
}
