// The site's large files. Each is a script that calls `deliver`, and is loaded when it is first needed.
/* exported deliver, parcel, engine, firstSight */

/** @type {Map<string, string>} */
const delivered = new Map();

/**
 * @param {string} name
 * @param {string} packed Its bytes, through gzip and then base64.
 */
function deliver(name, packed) {
  delivered.set(name, packed);
}

/**
 * Makes each thing only once, unless that fails.
 * @template Thing
 * @param {(name: string) => Promise<Thing>} makeThing
 */
function once(makeThing) {
  /** @type {Map<string, Promise<Thing>>} */
  const made = new Map();
  return (name = "") => {
    const thing = made.get(name) ?? makeThing(name);
    made.set(name, thing);
    thing.catch(() => made.delete(name));
    return thing;
  };
}

const parcel = once(async (name) => {
  const path = `site/${name.replaceAll(".", "-")}.js`;
  await loadScript(`../${path}`);
  const packed = delivered.get(name);
  if (!packed) throw new Error(`\`${path}\` could not be loaded. Check the connection, or copy the whole folder again`);
  delivered.delete(name);
  const { body } = await fetch(`data:;base64,${packed}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
});

const engine = once(async () => openEngine(await (await parcel("engine.wasm")).arrayBuffer()));

/** @type {() => Promise<Pick<Replies, "setup" | "work" | "overview">>} */
const firstSight = once(async () => JSON.parse(await (await parcel("first-sight.json")).text()));
