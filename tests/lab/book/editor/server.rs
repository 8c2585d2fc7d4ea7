//! The real server: what it does with runs, with a full disk, and with its secret.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::{Pid, Resource, Rlimit, prlimit};
use serde_json::{Value, json};

use super::super::{Running, book_command, folder_of};
use super::{eventually, listing};

struct Book {
    server: Running,
    address: String,
    secret: String,
}

impl Book {
    fn start(command: &mut Command) -> Self {
        let (mut server, url) = Running::start(command.args(["--port", "0", "--drafts", "drafts"]));
        let mut news = BufReader::new(server.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let secret = news.find_map(|line| Some(line.strip_prefix(&url)?.strip_prefix("#secret=")?.to_owned())).unwrap();
        Self { server, address: url["http://".len()..].trim_end_matches('/').to_owned(), secret }
    }

    /// The status, and the connection with the body still to be read.
    fn send(&self, route: &str, request: &Value) -> (u16, BufReader<TcpStream>) {
        let (mut stream, body) = (TcpStream::connect(&self.address).unwrap(), request.to_string());
        let headers =
            format!("Host: localhost\r\nAuthorization: Bearer {}\r\nContent-Length: {}", self.secret, body.len());
        write!(stream, "POST /api/editor/{route} HTTP/1.0\r\n{headers}\r\n\r\n{body}").unwrap();
        let mut reply = BufReader::new(stream);
        let head: Vec<_> = reply.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        (head[0].split(' ').nth(1).unwrap().parse().unwrap(), reply)
    }

    fn save(&self, task: &str, base: &str, text: &str) -> Value {
        let change = json!({"kind": "draft", "task": task, "language": "py", "base": base, "text": text, "keep": [], "forget": []});
        serde_json::from_reader(self.send("change", &change).1).unwrap()
    }
}

#[test]
#[ignore = "needs Python"]
fn two_programs_run_at_once_and_each_stops_when_nobody_listens() {
    let folder = folder_of(&[]);
    let temporary = folder.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    let book = Book::start(book_command(folder.path()).arg("--no-open").env("TMPDIR", &temporary));
    // It is right, and slow enough that a whole check would leave hundreds of lines.
    let start = |name: &str| {
        let log = folder.path().join(name);
        let opening =
            format!("import os, time\nprint(os.getpid(), file=open({log:?}, 'a'), flush=True)\ntime.sleep(1)\n");
        let source = opening + &listing("prizes/solution.py");
        (book.send("run", &json!({"task": "prizes", "language": "py", "action": "check", "source": source})), log)
    };
    let has_started =
        |log: &Path| eventually("a start", || fs::read_to_string(log).ok().filter(|text| !text.is_empty()));
    let (((200, first), first_log), ((200, _second), second_log)) = (start("first"), start("second")) else { panic!() };
    let ((status, refusal), _) = start("third");
    let refusal = std::io::read_to_string(refusal).unwrap();
    assert!(status == 429 && refusal.contains("2 programs are running already"), "{status} {refusal}");

    let stop = |listener: Box<dyn Send>, log: PathBuf| {
        let runs = has_started(&log).lines().count();
        drop(listener);
        (log, runs)
    };
    let tab_closed = stop(Box::new(first), first_log);
    let (_fourth, log) = eventually("a turn", || Some(start("fourth")).filter(|((status, _), _)| *status == 200));
    has_started(&log);
    let server_killed = stop(Box::new(book), second_log);

    eventually("no files", || temporary.read_dir().unwrap().next().is_none().then_some(()));
    for (log, before) in [tab_closed, server_killed] {
        let runs = has_started(&log);
        assert!(runs.lines().count() < before + 40, "{log:?} was not stopped");
        assert!(runs.lines().all(|pid| !Path::new("/proc").join(pid).exists()));
    }
}

#[test]
fn a_full_disk_or_a_damaged_file_loses_nothing() {
    let folder = folder_of(&[]);
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" book --no-open \"$@\"", env!("CARGO_BIN_EXE_linear-lab")]);
    let book = Book::start(command.current_dir(folder.path()));
    let allow = |bytes| {
        let limit = Rlimit { current: bytes, maximum: None };
        prlimit(Some(Pid::from_child(&book.server.0)), Resource::Fsize, limit).unwrap()
    };
    let file = folder.path().join("drafts/drafts.json");
    book.save("prizes", "", "first");
    let before = fs::read_to_string(&file).unwrap();

    allow(Some(64));
    assert!(book.save("prizes", "first", "second")["error"].as_str().unwrap().starts_with("cannot write to "));
    assert_eq!(fs::read_to_string(&file).unwrap(), before);
    assert_eq!(file.parent().unwrap().read_dir().unwrap().count(), 2, "only the drafts and their lock");
    allow(None);
    assert_eq!(book.save("prizes", "first", "second")["tasks"]["prizes"]["drafts"]["py"]["text"], "second");

    for damaged in [&before[..40], r#"{"version": 2}"#] {
        fs::write(&file, damaged).unwrap();
        assert!(book.save("prizes", "", "third")["error"].as_str().unwrap().starts_with("cannot read "));
        assert_eq!(fs::read_to_string(&file).unwrap(), damaged);
    }
}

#[test]
fn the_secret_reaches_the_browser_in_a_private_file_and_two_servers_share_their_drafts() {
    let folder = folder_of(&[("browser", "#!/bin/sh\nprintf '%s' \"$*\" > told.new && mv told.new told\n")]);
    let browser = folder.path().join("browser");
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o700)).unwrap();
    let other = Book::start(book_command(folder.path()).arg("--no-open"));
    let book = Book::start(book_command(folder.path()).env("BROWSER", &browser));
    let told = eventually("a browser", || fs::read_to_string(folder.path().join("told")).ok());
    assert!(!told.contains(&book.secret) && fs::read_to_string(&told).unwrap().contains(&book.secret));
    assert_eq!(fs::metadata(&told).unwrap().permissions().mode() & 0o077, 0);

    std::thread::scope(|scope| {
        for (book, name) in [(&book, "a"), (&other, "b")] {
            scope.spawn(move || (0..10).for_each(|turn| _ = book.save("prizes", "", &format!("{name}{turn}"))));
        }
    });
    let others = &book.save("prizes", "", "last")["tasks"]["prizes"]["drafts"]["py"]["others"];
    assert_eq!(others.as_array().unwrap().len(), 20);
}

#[test]
#[ignore = "needs Python"]
fn grade_matches_the_downloaded_programs_to_their_problems_and_their_pupil() {
    let folder = folder_of(&[]);
    let book = Book::start(book_command(folder.path()).arg("--no-open"));
    // Neither answers a sample, so only its name can match it.
    book.save("prizes", "", "print(0)");
    book.save("prizes-two-removals", "", "print(0)");
    let mut zip = Vec::new();
    book.send("zip", &Value::Null).1.read_to_end(&mut zip).unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    fs::write(folder.path().join("class/Anna.zip"), &zip).unwrap();
    fs::write(folder.path().join("class/Boris.zip"), &zip).unwrap();

    let mut grade = Command::new(env!("CARGO_BIN_EXE_linear-lab"));
    grade.args(["grade", "prizes,prizes-two-removals", "class", "--json"]).current_dir(folder.path());
    let output = grade.output().unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let found: Vec<_> = rows.iter().map(|row| json!([row["pupil"], row["problem"], row["verdict"]])).collect();
    let each = |pupil| ["prizes-two-removals", "prizes"].map(|problem| json!([pupil, problem, "wrong-answer"]));
    assert_eq!(found, ["Anna", "Boris"].map(each).concat());
}
