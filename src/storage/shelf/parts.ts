// Takes a value apart into its fields and their items, so that two devices' changes to it add up.
import { digest, isSame } from '../database/digest';
import { knows, timeOf, type Change, type History, type Parts } from './history';

interface ItemRules<Item> {
  /** What an item is told by. Without one, by all of it: a changed item is then another item. */
  idOf?(item: Item): unknown;
  /** For items without an id: what a correction may share with the original, the most telling first. */
  kinOf?(item: Item): string[];
  /** For items without an id: what two corrections may both have been made from, each with the item that has both. */
  blendsOf?(a: Item, b: Item): [original: Item, blend: Item][];
  /** For items with an id: the fields that merge apart from the rest of the item. */
  apart?: (keyof Item)[];
  /** What a merge's report calls it. Two items with ids and one name count as kept twice. */
  nameOf?(item: Item): string;
  /** True if a merge's report counts these items, and restoring brings them back. */
  isCounted?: boolean;
}

export interface PartRules<T> {
  /** The arrays that merge item by item, and the objects that merge entry by entry. */
  items?: {
    [Field in keyof T]?: ItemRules<T[Field] extends readonly (infer Item)[] ? Item : never>;
  };
  /** Settles a field that two sides have changed. Otherwise the later change counts. */
  settle?: { [Field in keyof T]?: (values: T[Field][]) => T[Field] };
}

interface Part {
  field: string;
  /**
   * A `frame` is the empty array or object that a field's items or entries go into. A `detail` is a
   * field that merges apart from its item.
   */
  kind: 'field' | 'frame' | 'item' | 'entry' | 'detail';
  content: unknown;
}

type Item = Record<string, unknown>;
type Detail = [item: unknown, name: string, value: unknown];

/** By id, in the value's order. An id gives nothing of its part away. */
type Split = Map<string, Part>;

/** What one revision says about one part. */
interface Claim {
  part: Part | undefined;
  change: Change | undefined;
  time: number;
}

const isSameWrite = (a: Change, b: Change | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];

/** The part that this one began as, before any correction. */
const originOf = (id: string, claims: Map<string, Claim>): string =>
  claims.get(id)?.change?.[2] ?? id;

/** The first order, with each id that only a later one has behind the part that it follows there. */
function weave(splits: Split[], claims: Map<string, Claim>): string[] {
  return splits
    .map((parts) => [...parts.keys()])
    .reduce((order, other) => {
      const known = new Set(order);
      const byOrigin = new Map(order.map((id) => [originOf(id, claims), id]));
      const followers = new Map<string | null, string[]>();
      let last: string | null = null;
      for (const id of other) {
        last = known.has(id) ? id : (byOrigin.get(originOf(id, claims)) ?? last);
        if (!known.has(id)) (followers.get(last) ?? followers.set(last, []).get(last)!).push(id);
      }
      return [null, ...order].flatMap((id) => [...(id ? [id] : []), ...(followers.get(id) ?? [])]);
    });
}

/** The claims on a part that no other was made in knowledge of, the one that counts first. */
function rivalsFor(id: string, revisions: History<unknown>, splits: Split[]): Claim[] {
  const claims = revisions.map((revision, at): Claim => {
    const change = revision.changes?.[id];
    return { part: splits[at]!.get(id), change, time: change?.[1] ?? timeOf(revision) };
  });
  const isOutdated = (change: Change): boolean =>
    revisions.some(
      ({ clock, changes }) =>
        knows(clock, change[0], change[1]) && !isSameWrite(change, changes?.[id]),
    );
  const changed = claims.filter(({ change }) => change && !isOutdated(change));
  const untouched = claims.filter(({ change, part }) => !change && part);
  return [changed, untouched, claims]
    .find(({ length }) => length > 0)!
    .sort((a, b) => Number(!a.part) - Number(!b.part) || b.time - a.time);
}

export function byParts<T extends object>(rules: PartRules<T> = {}): Parts<T> {
  const itemRules = (rules.items ?? {}) as Record<string, ItemRules<Item> | undefined>;
  const settlers = (rules.settle ?? {}) as Record<string, (values: unknown[]) => unknown>;

  function split(value: T): Split {
    const parts: Split = new Map();
    for (const [field, content] of Object.entries(value) as [string, object | undefined][]) {
      const own = itemRules[field];
      if (content === undefined) continue;
      if (!own) parts.set(field, { field, kind: 'field', content });
      else if (Array.isArray(content)) {
        parts.set(field, { field, kind: 'frame', content: [] });
        const counts = new Map<string, number>();
        for (const item of content) {
          const id = digest([field, own.idOf ? own.idOf(item) : item]);
          const earlier = counts.get(id) ?? 0;
          counts.set(id, earlier + 1);
          const rest = own.apart ? { ...item } : item;
          parts.set(earlier ? `${id}-${earlier}` : id, { field, kind: 'item', content: rest });
          for (const name of own.apart ?? []) {
            const detail: Detail = [own.idOf!(item), name, item[name]];
            if (name in item)
              parts.set(`${id} ${name}`, { field, kind: 'detail', content: detail });
            delete rest[name];
          }
        }
      } else {
        parts.set(field, { field, kind: 'frame', content: {} });
        for (const entry of Object.entries(content))
          parts.set(digest([field, entry[0]]), { field, kind: 'entry', content: entry });
      }
    }
    return parts;
  }

  function assemble(parts: Part[]): T {
    const value: Record<string, unknown> = {};
    for (const { field, kind, content } of parts) {
      if (kind === 'field') value[field] = content;
      else if (kind === 'frame') value[field] ??= structuredClone(content);
      else if (kind === 'item') ((value[field] ??= []) as unknown[]).push(content);
      else if (kind === 'entry')
        Object.assign((value[field] ??= {}), Object.fromEntries([content as [string, unknown]]));
    }
    for (const { field, content } of parts.filter(({ kind }) => kind === 'detail')) {
      const [id, name, detail] = content as Detail;
      value[field] = (value[field] as Item[]).map((item) =>
        itemRules[field]!.idOf!(item) === id ? { ...item, [name]: detail } : item,
      );
    }
    return value as T;
  }

  /** Makes one item of two corrections that were made unknown to each other, and do not clash. */
  function blend(
    claims: Map<string, Claim>,
    revisions: History<T>,
    splits: Split[],
  ): Map<string, Claim> {
    const wasReplacedTwice = (id: string): boolean => {
      const [first, ...rivals] = claims.has(id) ? rivalsFor(id, revisions, splits) : [];
      const { part, change } = first ?? {};
      return !part && !!change && rivals.some((rival) => !isSameWrite(change, rival.change));
    };
    const families = new Map<string, string>();
    const successors = new Map<string, string>();
    const result = new Map(claims);
    for (const [id, claim] of claims) {
      const origin = claim.part && claim.change?.[2];
      if (!origin) continue;
      const kin = families.get(origin);
      families.set(origin, id);
      if (!kin || !result.get(kin)!.part) continue;
      if (splits.some((parts) => parts.has(id) && parts.has(kin))) continue;
      const [other, { field, content }] = [result.get(kin)!, claim.part!];
      const [, item] =
        itemRules[field]!.blendsOf?.(other.part!.content as Item, content as Item).find(
          ([original]) => wasReplacedTwice(digest([field, original])),
        ) ?? [];
      const blendId = item && digest([field, item]);
      if (!blendId) continue;
      // Each counts as replaced by the other's write, so every device tells the same story.
      result.set(kin, { ...claim, part: undefined });
      result.set(id, { ...other, part: undefined });
      result.set(blendId, { ...claim, part: { ...claim.part!, content: item } });
      families.set(origin, blendId);
      successors.set(id, blendId);
    }
    const order = [...claims.keys()].flatMap((id) => [id, successors.get(id) ?? id]);
    return new Map(order.map((id) => [id, result.get(id)!]));
  }

  /** Every part that the revisions have or had, as it stands when they are taken together. */
  function resolve(revisions: History<T>): Map<string, Claim> {
    const splits = revisions.map(({ value }) => split(value!));
    const ids = new Set([
      ...splits.flatMap((parts) => [...parts.keys()]),
      ...revisions.flatMap(({ changes = {} }) => Object.keys(changes)),
    ]);
    const claims = new Map<string, Claim>(
      [...ids].map((id) => {
        const rivals = rivalsFor(id, revisions, splits);
        const [winner] = rivals as [Claim];
        const settle = winner.part?.kind === 'field' && settlers[id];
        if (!settle) return [id, winner];
        const content = settle(rivals.flatMap(({ part }) => (part ? [part.content] : [])));
        return [id, { ...winner, part: { ...winner.part!, content } }];
      }),
    );
    const woven = new Map([...weave(splits, claims), ...ids].map((id) => [id, claims.get(id)!]));
    return revisions.length > 1 ? blend(woven, revisions, splits) : woven;
  }

  const presentIn = (claims: Map<string, Claim>): Split =>
    new Map([...claims].flatMap(([id, { part }]) => (part ? [[id, part]] : [])));

  const missingFrom = (parts: Split, others: Split): [string, Part][] =>
    [...parts].filter(([id]) => !others.has(id));

  /** For each item that came, the item that went and that it is a correction of. */
  function corrections(before: Split, after: Split): Map<string, string> {
    const kinOf = ([, { field, kind, content }]: [string, Part]): string[] =>
      (kind === 'item' && itemRules[field]!.kinOf?.(content as Item)) || [];
    const went = new Map(missingFrom(before, after).map((entry) => [entry[0], kinOf(entry)]));
    const came = missingFrom(after, before).map((entry) => [entry[0], kinOf(entry)] as const);
    const pairs = new Map<string, string>();
    for (let rank = 0; came.some(([, kin]) => rank < kin.length); rank++) {
      const byKin = new Map([...went].map(([id, kin]) => [kin[rank], id]));
      for (const [id, kin] of came) {
        const original = rank < kin.length && !pairs.has(id) && byKin.get(kin[rank]);
        if (original && went.delete(original)) pairs.set(id, original);
      }
    }
    return pairs;
  }

  const isCounted = ({ field, kind }: Part): boolean =>
    kind === 'item' && !!itemRules[field]!.isCounted;

  const nameOf = ({ field, content }: Part): string =>
    itemRules[field]?.nameOf?.(content as Item) ?? '';

  /** Corrections that no history tells of: earlier releases kept none. */
  function untoldCorrections(splits: Split[], claims: Map<string, Claim>): Map<string, string> {
    const pairs = splits.slice(1).flatMap((other) => [...corrections(splits[0]!, other)]);
    return new Map(pairs.filter((ids) => ids.every((id) => !claims.get(id)!.change)));
  }

  return {
    join: (revisions) => assemble([...presentIn(resolve(revisions)).values()]),

    track(revisions, value, [writer, time]) {
      const claims = resolve(revisions);
      const [before, after] = [presentIn(claims), split(value)];
      const corrected = corrections(before, after);
      const changes: Record<string, Change> = {};
      for (const id of new Set([...claims.keys(), ...after.keys()])) {
        const change = claims.get(id)?.change;
        const original = after.has(id) ? corrected.get(id) : change?.[2] && id;
        if (!isSame(before.get(id)?.content, after.get(id)?.content))
          changes[id] = original ? [writer, time, originOf(original, claims)] : [writer, time];
        else if (change) changes[id] = change;
      }
      return changes;
    },

    keptTwice(revisions) {
      if (revisions.length < 2) return [];
      const claims = resolve(revisions);
      const families = new Map<string, string[]>();
      const splits = revisions.map(({ value }) => split(value!));
      const untold = untoldCorrections(splits, claims);
      for (const [id, part] of presentIn(claims)) {
        const name = part.kind === 'item' && itemRules[part.field]!.idOf && nameOf(part);
        const family = name ? `named ${name}` : originOf(untold.get(id) ?? id, claims);
        families.set(family, [...(families.get(family) ?? []), id]);
      }
      return [...families.values()]
        .filter(
          (ids) => ids.length > 1 && !splits.some((parts) => ids.every((id) => parts.has(id))),
        )
        .map(([id]) => nameOf(claims.get(id!)!.part!));
    },

    revive(revisions, value, older) {
      const claims = resolve(revisions);
      const [now, then] = [split(value), split(older)];
      const present = new Set([...now.keys()].map((id) => originOf(id, claims)));
      const isWanted = (id: string): boolean =>
        then.get(id)!.kind === 'detail'
          ? isWanted(id.split(' ')[0]!)
          : isCounted(then.get(id)!) && !present.has(originOf(id, claims));
      const order = weave([now, then], claims);
      return assemble(order.flatMap((id) => now.get(id) ?? (isWanted(id) ? then.get(id)! : [])));
    },

    compare(...values) {
      const [before, after] = values.map(
        (value) => new Map([...split(value)].filter(([, part]) => isCounted(part))),
      ) as [Split, Split];
      const corrected = corrections(before, after);
      const originals = new Set(corrected.values());
      const altered = [...before].filter(
        ([id, { content }]) => after.has(id) && !isSame(content, after.get(id)!.content),
      );
      return {
        added: missingFrom(after, before).flatMap(([id, part]) =>
          corrected.has(id) ? [] : nameOf(part),
        ),
        changed: altered.length + corrected.size,
        deleted: missingFrom(before, after).flatMap(([id, part]) =>
          originals.has(id) ? [] : nameOf(part),
        ),
      };
    },
  };
}
