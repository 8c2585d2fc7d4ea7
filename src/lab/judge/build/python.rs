//! Python, compiled once like the other languages.
//!
//! Most of the time that Python takes to start can go on its `site` module. So the search path that `site` works out is
//! saved with the compiled code, and each run does without that module.

use std::path::Path;

use super::Toolchain;
use super::recipe::{Foreign, Launch, ONE_DIALECT, Recipe, Stack, words};
use super::source::Source;
use crate::engine::judge::Checks;

/// Prints the real interpreter, and then the folders that it is installed in.
pub const LOCATE: &str = r"
import sys
assert sys.version_info[0] == 3
sys.stdout.buffer.write('\n'.join([sys.executable, sys.prefix, sys.base_prefix]).encode())
";

/// Python opens the source again, from elsewhere, to print a traceback. So the code holds its whole path.
const COMPILE: &str = r"
import marshal, os, sys, traceback
source = os.path.abspath(sys.argv[1])
try:
    code = compile(open(source, 'rb').read(), source, 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
with open('built', 'wb') as file:
    marshal.dump((list(filter(None, sys.path)), code), file)
";

/// It leaves no name of its own in the program's scope, so a forgotten `import sys` fails as it would on a judge.
const LOAD: &str = r"
def load():
    import builtins, marshal, sys
    builtins.exit = builtins.quit = sys.exit
    built = sys.argv.pop(1)
    with open(built, 'rb') as file:
        path, code = marshal.load(file)
    sys.path[:] = [built[:-len('/built')]] + path
    sys.argv[0] = globals()['__file__'] = built[:-len('built')] + 'solution.py'
    return code
";

const RUN: &str = "exec(globals().pop('load')())";

/// Where the first thread's stack is small. Windows allows less than 256 MiB.
const RUN_ON_THREAD: &str = r"
def run(code):
    import _thread
    running, raised = _thread.allocate_lock(), []
    def body():
        try:
            exec(code, globals())
        except BaseException as error:
            raised.append(error)
        running.release()
    running.acquire()
    _thread.stack_size(255 << 20)
    _thread.start_new_thread(body, ())
    running.acquire()
    if raised:
        raise raised[0]
globals().pop('run')(globals().pop('load')())
";

pub fn recipe(source: &Source) -> Recipe {
    const DECLARATION: &str = r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*)coding[:=]";
    let is_declared = !source.has_bom && source.matches(DECLARATION);
    let file = "solution.py";
    Recipe {
        file: file.to_owned(),
        contents: if is_declared { source.bytes.clone() } else { source.replacing(DECLARATION, "$1").text.into() },
        support: &[],
        dialects: ONE_DIALECT,
        as_judged: &[],
        // Python always checks.
        checked: |_, _| Vec::new(),
        arguments: words(&["-X", "utf8", "-W", "ignore", "-c", COMPILE, file]),
        trivial: String::new(),
        foreign,
        launch,
    }
}

/// A `print` without brackets may be a slip. Beside a function that only Python 2 has, it is not.
fn foreign(source: &Source, error: &str) -> Option<Foreign> {
    let is_old = ["raw_input", "xrange"].iter().any(|function| {
        error.contains(&format!("NameError: name '{function}'"))
            || error.contains("SyntaxError") && source.matches(&format!(r"(?m)^[^#\n]*\b{function}\s*\("))
    });
    is_old.then_some(Foreign {
        name: "Python 2",
        advice: "Rewrite it in Python 3, or name its interpreter: linear-lab check PROBLEM -- python2 my.py",
    })
}

fn launch(_: &Recipe, toolchain: &Toolchain, folder: &Path, _: Option<Checks>) -> anyhow::Result<Option<Launch>> {
    let run = if let Stack::Free = Stack::here() { RUN } else { RUN_ON_THREAD };
    let arguments = ["-X", "utf8", "-S", "-c", &format!("{LOAD}{run}")].map(Into::into).to_vec();
    Ok(Some(Launch { runtime: Some(toolchain.tool.clone()), arguments, file: Some(folder.join("built")) }))
}

/// Whether a line of a traceback is about our own code, and not the student's.
pub fn is_our_frame(line: &str) -> bool {
    let is_quoted = |code: &str| line.starts_with("    ") && code.lines().any(|own| own.trim() == line.trim());
    line.starts_with(r#"  File "<string>""#) || is_quoted(RUN) || is_quoted(RUN_ON_THREAD)
}
