// The languages that the offline copy has. Both a page and the service worker can reach this list.
const listOf = (scope: string): Promise<Cache> => caches.open(`pixel-parlor-languages-${scope}`);

export async function markAsKept(scope: string, code: string): Promise<void> {
  await (await listOf(scope)).put(new URL(code, scope), new Response());
}

export async function keptLanguages(scope: string): Promise<string[]> {
  return (await (await listOf(scope)).keys()).map(({ url }) => url.slice(scope.length));
}
