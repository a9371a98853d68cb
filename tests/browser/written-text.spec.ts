import { createRoom, expect, joinRoom, test } from './support';

/** Runs in the page: where each of these parts of an element's text begins. */
function leftEdges(element, parts) {
  const text = element.firstChild;
  return parts.map((part) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf(part));
    range.setEnd(text, text.data.indexOf(part) + part.length);
    return range.getBoundingClientRect().left;
  });
}

test('what people write neither paints over nor reorders what is around it', async ({
  openDevice,
}) => {
  const [host, guest] = [await openDevice({ name: 'שרה' }), await openDevice({ name: 'שרה' })];
  await joinRoom(guest, await createRoom(host, 'pixel-battle'));
  const note = guest.locator('.start-note');
  await expect(note).toContainText('#');
  const [name, tag] = await note.evaluate(leftEdges, ['שרה', '#']);
  expect(name).toBeLessThan(tag);

  await host.getByLabel('Say something').fill(`x${'\u0350\u0351\u0352'.repeat(50)} Nguyễn`);
  await host.keyboard.press('Enter');
  await expect(guest.locator('.chat-line > bdi')).toHaveText('x\u0350\u0351 Nguyễn');

  await guest.goto(`#/gallery/${'c'.repeat(64)}?title=%E2%80%AEleft+right`);
  const [left, right] = await guest
    .locator('.gallery-shared h2')
    .evaluate(leftEdges, ['left', 'right']);
  expect(left).toBeLessThan(right);
});
