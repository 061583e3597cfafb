// Two things that lists lack.

/**
 * Adds `item` to the list under `key`.
 * @template Key, Item
 * @param {Map<Key, Item[]>} lists
 * @param {Key} key
 * @param {Item} item
 */
export function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/**
 * A copy of `list` with or without `item`, in an order that does not depend on its history.
 * @template T
 * @param {T[]} list
 * @param {T} item
 * @param {boolean} present
 */
export function toggled(list, item, present) {
  const others = list.filter((other) => other !== item);
  return present ? [...others, item].sort() : others;
}
