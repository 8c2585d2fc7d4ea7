// The files that Python sees. They are in memory, and are made anew for each run.
/* exported Stop, openFiles */

const FOLDER = "/home/pupil";
const STREAMS = { "/dev/stdin": "r", "/dev/stdout": "a", "/dev/stderr": "a" };
const ERRORS_KEPT = 64 * 1024;

/** @type {Record<string, Channel>} */
const CHANNELS = { "/dev/stdout": "output", "/dev/stderr": "errors" };

/** It is thrown through Python, which cannot catch it. */
class Stop {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {Emscripten} module */
function openFiles({ FS }) {
  const libraryPath = `/lib/${FS.readdir("/lib").find((/** @type {string} */ name) => name.endsWith(".zip"))}`;
  const library = FS.readFile(libraryPath);
  let room = { output: Infinity, errors: Infinity, files: Infinity };

  const { write } = FS;
  /** @type {(stream: { path: string }, bytes: Uint8Array, start: number, length: number, ...rest: unknown[]) => number} */
  FS.write = (stream, bytes, start, length, ...rest) => {
    const channel = CHANNELS[stream.path] ?? "files";
    const count = write(stream, bytes, start, Math.min(length, room[channel]), ...rest);
    if ((room[channel] -= length) < 0) throw new Stop({ flooded: channel });
    return count;
  };

  /** @type {(path: string, start?: number) => string} */
  const textOf = (path, start) =>
    FS.isFile(FS.analyzePath(path).object?.mode) ? new TextDecoder().decode(FS.readFile(path).subarray(start)) : "";

  /** @type {string[]} */
  let given = [];
  return {
    /**
     * @param {Record<string, string>} texts By their names in the program's folder.
     * @param {string} input
     * @param {string[]} inputFiles
     * @param {number} mostWritten
     */
    renew(texts, input, inputFiles, mostWritten) {
      room = { output: Infinity, errors: Infinity, files: Infinity };
      Object.assign(FS, { root: null, streams: [], currentPath: "/" });
      FS.staticInit();
      ["/lib", FOLDER].forEach((folder) => FS.mkdir(folder));
      FS.chdir(FOLDER);
      FS.writeFile(libraryPath, library);
      Object.entries({ ...texts, "/dev/stdin": input }).forEach(([name, text]) =>
        FS.writeFile(name, new TextEncoder().encode(text)),
      );
      inputFiles.forEach((name) => FS.symlink("/dev/stdin", name));
      Object.entries(STREAMS).forEach(([path, mode]) => FS.open(path, mode));
      given = FS.readdir(FOLDER);
      room = { output: mostWritten, errors: mostWritten, files: mostWritten };
    },

    written() {
      /** @type {string[]} */
      const names = FS.analyzePath(FOLDER).exists ? FS.readdir(FOLDER) : [];
      const made = names.filter((name) => !given.includes(name)).map((name) => [name, textOf(`${FOLDER}/${name}`)]);
      return {
        output: textOf("/dev/stdout"),
        errors: textOf("/dev/stderr", -ERRORS_KEPT),
        files: Object.fromEntries(made),
      };
    },
  };
}
