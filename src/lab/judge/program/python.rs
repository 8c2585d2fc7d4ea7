//! Python, compiled once like the other languages.
//!
//! Most of the time that Python takes to start can go on its `site` module. So the search path that `site` works out is
//! saved with the compiled code, and each run does without that module.

use std::ffi::OsString;
use std::path::Path;

/// Prints the real interpreter, and then the folders that it is installed in.
pub const LOCATE: &str = r"
import sys
assert sys.version_info[0] == 3
sys.stdout.buffer.write('\n'.join([sys.executable, sys.prefix, sys.base_prefix]).encode())
";

const COMPILE: &str = r"
import marshal, sys, traceback
source, built = sys.argv[1:]
try:
    code = compile(open(source, 'rb').read(), source, 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
with open(built, 'wb') as file:
    marshal.dump((list(filter(None, sys.path)), code), file)
";

/// It leaves no name of its own in the program's scope, so a forgotten `import sys` fails as it would on a judge.
const RUN: &str = r"
def load():
    import builtins, marshal, sys
    builtins.exit = builtins.quit = sys.exit
    with open(sys.argv.pop(), 'rb') as file:
        sys.path[:], code = marshal.load(file)
    sys.argv[0] = globals()['__file__'] = code.co_filename
    return code
exec(globals().pop('load')())
";

pub fn arguments_to_compile(source: &Path, built: &str) -> Vec<OsString> {
    ["-X", "utf8", "-W", "ignore", "-c", COMPILE]
        .map(OsString::from)
        .into_iter()
        .chain([source.into(), built.into()])
        .collect()
}

pub fn arguments_to_run(built: &Path) -> Vec<OsString> {
    ["-X", "utf8", "-S", "-c", RUN].map(OsString::from).into_iter().chain([built.into()]).collect()
}

/// Whether a line of a traceback is about our own code, and not the student's.
pub fn is_our_frame(line: &str) -> bool {
    line.starts_with(r#"  File "<string>""#) || line.trim() == "exec(globals().pop('load')())"
}
