// The other end of line.rs. A page has an engine for its quick errands, and each worker has one for its jobs.
/* exported openEngine */

/** @param {BufferSource} bytes */
async function openEngine(bytes) {
  /** @type {(message: EngineMessage) => unknown} */
  let replyTo;
  let reply = new Uint8Array();

  /** @type {(address: number, length: number) => Uint8Array} */
  const bytesAt = (address, length) => new Uint8Array(memory.buffer, address >>> 0, length);
  const line = {
    /** @type {(address: number, length: number) => number} */
    send(address, length) {
      const message = JSON.parse(new TextDecoder().decode(bytesAt(address, length)));
      reply = new TextEncoder().encode(JSON.stringify(replyTo(message) ?? null, wellFormed));
      return reply.length;
    },
    /** @param {number} address */
    receive: (address) => bytesAt(address, reply.length).set(reply),
  };
  const { instance } = await WebAssembly.instantiate(bytes, { line });
  const { memory, attend } = /** @type {{ memory: WebAssembly.Memory, attend: () => void }} */ (instance.exports);

  /**
   * Fails with a message for the reader.
   * @template {keyof Errands} Name
   * @param {Name} name
   * @param {Errands[Name]["details"]} details
   * @param {(message: EngineMessage) => unknown} [help] It takes a job's events, and runs its programs.
   * @returns {Errands[Name]["answer"]}
   */
  return function doErrand(name, details, help) {
    /** @type {EngineMessage[]} */
    const endings = [];
    replyTo = (message) => {
      if (message.kind === "errand") return { errand: name, ...details };
      return message.kind === "answer" || message.kind === "refusal" ? endings.push(message) : help?.(message);
    };
    attend();
    const [{ kind, content }] = endings;
    if (kind === "refusal") throw new Error(content);
    return /** @type {Errands[Name]["answer"]} */ (content);
  };
}

/** Rust has no string for half an emoji. @type {(key: string, value: unknown) => unknown} */
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
