//! What a student's program can and cannot do under `gridjudge grade`. Root runs each test as an ordinary user too.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use gridjudge_testing::process::Exit;
use tempfile::TempDir;

use crate::BINARY;
use crate::classes::column;
use crate::grading::class;
use crate::languages::{CANDIES_C, CANDIES_JAVA, CANDIES_JAVASCRIPT, CANDIES_PYTHON, edited};

const NOBODY: u32 = 65534;

/// Runs a shell script in the folder for each user, with `$GRIDJUDGE` set.
fn for_each_user(folder: &TempDir, script: &str, check: impl Fn(Exit)) {
    let shell = |binary: &Path| {
        let mut command = Command::new("sh");
        command.args(["-c", script]).env("GRIDJUDGE", binary).env("HOME", folder.path().join(".home"));
        command.current_dir(folder);
        command
    };
    check(Exit::of(&mut shell(Path::new(BINARY))));
    if rustix::process::geteuid().is_root() {
        // The checkout may be closed to others.
        let copy = folder.path().join(".gridjudge");
        Exit::of(Command::new("cp").arg(BINARY).arg(&copy));
        Exit::of(Command::new("chown").args(["-hR", &NOBODY.to_string()]).arg(folder.path()));
        check(Exit::of(shell(&copy).uid(NOBODY).gid(NOBODY).env("TMPDIR", "/tmp")));
    }
}

#[track_caller]
fn assert_verdicts(folder: &TempDir, wanted: &[&str]) {
    for_each_user(folder, "$GRIDJUDGE grade candies . --json --seed 1", |exit| {
        assert_eq!(column(&exit.json(), "verdict"), wanted, "{exit:?}");
    });
}

/// Code that a Python program runs only on the first board of the suite, which keeps a test short.
fn once(code: &str) -> String {
    let first = &gridjudge_hunt::cases::suite::seeded::<gridjudge::Candies>(1, &gridjudge::Stop::default()).unwrap()[0];
    let board = gridjudge::Puzzle::text(&first.board);
    format!(
        "import os, time\nif os.pread(0, 999, 0).decode() == {board:?}: exec({code:?}, globals())\n{CANDIES_PYTHON}"
    )
}

#[test]
#[ignore = "needs bubblewrap, python3 and gcc"]
fn a_program_reaches_nothing_of_the_teachers() {
    let folder = class(&[("private.txt", "the teacher's own".into())]);
    let top = folder.path().display();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (tcp, udp) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let attempts = [
        format!("open('{top}/private.txt')"),
        format!("os.mkdir('{top}/made'); os.rmdir('{top}/made'); assert 'a.py' in os.listdir('{top}')"),
        format!("os.chmod('{top}/private.txt', 0o644)"),
        format!("os.utime('{top}/private.txt')"),
        "os.utime(sys.prefix + '/pyvenv.cfg')".into(),
        "open(__file__, 'a')".into(),
        "assert b'--python' in open(f'/proc/{os.getppid()}/cmdline', 'rb').read()".into(),
        format!("os.getpriority(os.PRIO_PROCESS, {})", std::process::id()),
        "os.environ['TEACHERS']".into(),
        "os.write(7, b'x')".into(),
        "subprocess.run([sys.prefix + '/bin/gridjudge', '--version'], capture_output=True)".into(),
        // An address that is taken shows that this is the teacher's network.
        format!("assert is_taken(socket.SOCK_STREAM, {tcp})"),
        format!("assert is_taken(socket.SOCK_DGRAM, {udp})"),
        format!("assert os.readlink('/proc/self/ns/ipc') == {:?}", fs::read_link("/proc/self/ns/ipc").unwrap()),
    ];
    let start = "import os, socket, subprocess, sys\nreached = 0\ndef is_taken(kind, port):\n  \
        try: socket.socket(type=kind).bind(('127.0.0.1', port))\n  except OSError: return True\n";
    let tried = attempts.each_ref().map(|attempt| format!("try: {attempt}; reached += 1\nexcept Exception: pass\n"));
    let source = format!("{start}{}sys.exit(f'Error: reached {{reached}}.')", tried.concat());
    fs::write(folder.path().join("a.py"), source).unwrap();
    fs::write(folder.path().join("b.c"), format!("#include \"{top}/private.txt\"")).unwrap();
    // gridjudge is in the `bin` of the interpreter that the program must be able to run.
    let script = "python3 -m venv --clear --without-pip tools; cp $GRIDJUDGE tools/bin/gridjudge; export TEACHERS=1
        exec 7> inherited; tools/bin/gridjudge grade candies a.py b.c --python tools/bin/python
        tools/bin/gridjudge grade candies a.py --python tools/bin/python --no-sandbox --jobs 1";
    for_each_user(&folder, script, |exit| {
        let (confined, free) = exit.stdout.rsplit_once("a.py").unwrap();
        assert!(confined.contains("reached 0.") && confined.contains("No such file"), "{exit:?}");
        assert!(free.contains(&format!("reached {}.", attempts.len())), "{exit:?}");
    });
}

#[test]
#[ignore = "needs bubblewrap and python3"]
fn a_program_can_use_a_device_but_not_change_it() {
    // The mode stays as it is, so that a failing test does no harm.
    let source = "import os, sys\nopen('/dev/null', 'w').write('x')\n\
        try: os.chmod('/dev/null', os.stat('/dev/null').st_mode); outcome = 'changed'\n\
        except OSError: outcome = 'refused'\nsys.exit(f'Error: {outcome}.')";
    let folder = class(&[("a.py", source.into())]);
    for_each_user(&folder, "$GRIDJUDGE grade candies a.py --feedback notes; cat notes/*", |exit| {
        assert!(
            exit.stdout.matches("Error: refused").count() >= 2 && !exit.stdout.contains("Error: changed"),
            "{exit:?}"
        );
    });
}

#[test]
#[ignore = "needs bubblewrap, python3, gcc, a JDK and node"]
fn what_an_ordinary_program_does_on_the_judge_works() {
    let python =
        "import multiprocessing, installed_by_the_user\nmultiprocessing.Queue()\nopen('/proc/self/maps').read()";
    let java = "static { try { java.io.File.createTempFile(\"own\", null); }\n\
        catch (java.io.IOException failure) { throw new Error(failure); } }\nstatic int roll(";
    let folder = class(&[
        ("Main.java", edited(CANDIES_JAVA, "static int roll(", java)),
        ("a.c", edited(CANDIES_C, "int rows, cols", "fputs(\"x\", tmpfile()); int rows, cols")),
        ("a.js", format!("process.memoryUsage();\n{CANDIES_JAVASCRIPT}")),
        ("a.py", once(python)),
    ]);
    // A virtual environment passes over the user's own packages.
    let script = "python=$(python3 -c 'import sys; print(sys.base_prefix)')/bin/python3; own=$($python -m site --user-site)
        mkdir -p $own; touch $own/installed_by_the_user.py; $GRIDJUDGE grade candies . --json --seed 1 --python $python";
    for_each_user(&folder, script, |exit| assert_eq!(column(&exit.json(), "verdict"), ["accepted"; 4], "{exit:?}"));
}

#[test]
#[ignore = "needs bubblewrap, python3, g++, a JDK and node"]
fn each_board_has_an_empty_folder_in_which_files_are_real() {
    let python = "import glob, os, shutil\nassert not os.listdir()\nos.mkdir('logs')\nopen('n.txt', 'w').write('7')\n\
        shutil.copy('n.txt', 'm.txt')\nassert open('m.txt').read() == '7'\nfor old in glob.glob('*.txt'): os.remove(old)\n\
        os.chdir(os.path.dirname(__file__))\n";
    let javascript = "{ const files = require('fs'); files.mkdirSync('logs'); files.writeFileSync('n', '7');\n\
        if (files.readFileSync('n', 'utf8') !== '7') throw 1; }\n";
    let c = "FILE *own = fopen(\"n\", \"wx\"); fputc(7, own); fclose(own); if (fgetc(fopen(\"n\", \"r\")) != 7) return 1; int rows, cols";
    let java = "static { try { java.nio.file.Path own = java.nio.file.Paths.get(\"n\");\n\
        java.nio.file.Files.write(java.nio.file.Files.createFile(own), new byte[1]);\n\
        if (new java.io.FileInputStream(\"n\").read() != 0) System.exit(1);\n\
        } catch (java.io.IOException failure) { throw new Error(failure); } }\nstatic int roll(";
    let older = "#include <bits/stdc++.h>\nint visit[9], size;\nint f() { using namespace std; return visit[size]; }\n";
    let folder = class(&[
        ("Main.java", edited(CANDIES_JAVA, "static int roll(", java)),
        ("a.cpp", format!("{older}{}", edited(CANDIES_C, "int rows, cols", c))),
        ("a.js", format!("{javascript}{CANDIES_JAVASCRIPT}")),
        ("a.py", format!("{python}{CANDIES_PYTHON}")),
    ]);
    assert_verdicts(&folder, &["accepted"; 4]);
}

#[test]
#[ignore = "needs bubblewrap and gcc"]
fn memory_counts_only_where_it_is_touched() {
    let using = |bytes: &str| {
        let start = format!(
            "char *all; __attribute__((constructor)) void hoard(void) {{ all = malloc(900 << 20); char head[3];\n\
             pread(0, head, 3, 0); if (head[0] == '3' || head[2] == '3') {{ memset(all, 1, {bytes}); usleep(200000); }} }}"
        );
        format!("#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n{start}\n{CANDIES_C}")
    };
    let folder = class(&[("a.c", using("300 << 20")), ("b.c", using("600 << 20"))]);
    assert_verdicts(&folder, &["accepted", "memory_limit_exceeded"]);
}

#[test]
#[ignore = "needs bubblewrap, python3 and gcc"]
fn limits_are_on_the_whole_tree_of_processes() {
    // Python may have 1,056 MiB. The first program has less, since its forks share their pages.
    let forks = |count: usize, each: &str| {
        format!("for _ in range({count}):\n  if not os.fork(): {each}; time.sleep(2); os._exit(0)\nos.wait()")
    };
    let fills = |path: &str| format!("for n in range(9): open(f'{path}{{n}}', 'wb').write(bytes(10 << 20))");
    let memory_files = "for _ in range(20): os.write(os.memfd_create('a'), bytes(60 << 20))\ntime.sleep(1)";
    let folder = class(&[
        ("a.py", once(&format!("shared = b'x' * (400 << 20)\n{}", forks(3, "pass")))),
        ("b.py", once(&forks(3, "own = b'x' * (400 << 20)"))),
        ("c.py", once(memory_files)),
        ("d.py", once(&forks(400, "pass"))),
        ("e.py", once(&fills(""))),
        ("f.py", once(&fills("/tmp/"))),
        ("g.py", once(&fills("/dev/shm/"))),
        ("h.py", once("open('/outside', 'w')")),
        ("i.c", "#include \"/dev/zero\"".into()),
    ]);
    let wanted = [&["accepted"][..], &["memory_limit_exceeded"; 2], &["runtime_error"; 5], &["compile_error"]].concat();
    assert_verdicts(&folder, &wanted);
}

#[test]
#[ignore = "needs bubblewrap and python3"]
fn a_program_has_no_capability_and_nothing_outlives_it() {
    let name = format!("left-by-{}", std::process::id());
    let code = format!(
        "assert 'CapPrm:\\t0000000000000000' in open('/proc/self/status').read()\n\
         if not os.fork(): os.setsid(); os.execve('/bin/sh', ['{name}', '-c', 'sleep 60; true'], {{}})\ntime.sleep(0.1)"
    );
    assert_verdicts(&class(&[("a.py", once(&code))]), &["accepted"]);
    let commands = fs::read_dir("/proc").unwrap().flatten().filter_map(|of| fs::read(of.path().join("cmdline")).ok());
    assert_eq!(commands.filter(|command| command.starts_with(name.as_bytes())).count(), 0);
}

#[test]
#[ignore = "needs bubblewrap and gcc"]
fn feedback_has_the_address_sanitizer_and_a_crash_keeps_its_signal() {
    let past_the_end = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(int count, char **words) {\n\
        char *row = malloc(count);\nmemset(row, 1, 8 + count);\nprintf(\"%d\", row[count + 7]); }";
    let folder = class(&[("a.c", past_the_end.into()), ("b.c", "int main() { *(volatile int *) 0 = 1; }".into())]);
    for_each_user(&folder, "$GRIDJUDGE grade candies a.c b.c --feedback .notes; cat .notes/a.c.txt", |exit| {
        assert!(exit.stdout.contains("heap-buffer-overflow") && exit.stdout.contains("SIGSEGV"), "{exit:?}");
    });
}

#[test]
fn a_bubblewrap_that_is_denied_or_too_old_is_explained() {
    for (complaint, advice) in [("setting up uid map: Permission denied", "AppArmor"), ("Unknown option --size", "0.7")]
    {
        let folder = class(&[("bwrap", format!("#!/bin/sh\necho 'bwrap: {complaint}' >&2; exit 1"))]);
        fs::set_permissions(folder.path().join("bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
        // A file that this process has just written may still be open in a child, and then cannot be run.
        let script = "mkdir bin; cp bwrap bin; PATH=$PWD/bin \"$0\" grade candies a.py";
        Exit::of(Command::new("sh").args(["-c", script, BINARY]).current_dir(&folder)).fails(2, advice);
    }
}
