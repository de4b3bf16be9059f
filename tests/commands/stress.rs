//! `stress` finds planted bugs, shrinks their inputs, and cleans up after programs that misbehave.

use std::fs;
use std::process::Command;

use ringnim::chess::Script;
use tempfile::TempDir;

use crate::planted::{self, PLANTED};
use crate::run::{Run, assert_says, command};

const RINGNIM: &str = env!("CARGO_BIN_EXE_ringnim");

/// The folder in which `stress` runs and leaves its files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn command(&self, options: &[&str], program: &[&str]) -> Command {
        let mut command = command(&[&["stress"], options, &["--"], program].concat());
        command.current_dir(&self.0);
        command
    }

    fn stress(&self, options: &[&str], program: &[&str]) -> Run {
        self.command(options, program).output().unwrap().into()
    }

    /// The report of a run that must find a fault.
    #[track_caller]
    fn fault(&self, options: &[&str], program: &[&str]) -> String {
        let run = self.stress(options, program);
        assert_eq!((run.code, run.err.as_str()), (1, ""), "{}", run.out);
        run.out
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, content: &str) {
        fs::write(self.0.path().join(name), content).unwrap();
    }
}

/// The report and the shrunk input for a planted bug, from the default run.
#[track_caller]
fn catch(game: &str, bug: &str) -> (String, String) {
    let folder = Folder::new();
    let report = folder.fault(&[game], &[&PLANTED, game, bug]);
    (report, folder.read("stress.in"))
}

#[test]
fn a_right_program_passes_and_no_file_is_left() {
    for (game, runs) in [("chess", "60"), ("sticks", "14")] {
        let folder = Folder::new();
        let report = folder.stress(
            &[game, "--runs", runs, "--timeout", "60"],
            &[&PLANTED, game, "none"],
        );
        let report = report.success();
        let (_, figures) = report
            .split_once(&format!("No fault found in {runs} runs.\nSlowest run: "))
            .unwrap();
        assert_eq!(figures.lines().count(), 2, "{report}");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
    }
}

#[test]
fn a_stale_right_neighbor_shrinks_to_five_lines_or_fewer() {
    for bug in ["stale-after-insert", "stale-after-delete"] {
        let (report, input) = catch("chess", bug);
        assert_says(&report, "Wrong: wrong winner");
        assert!(input.lines().count() <= 5, "{input}");
    }
}

#[test]
fn a_color_that_is_compared_by_its_first_letter_is_caught() {
    let (report, input) = catch("chess", "first-letter");
    assert_says(&report, "on colors that are words");
    assert_eq!(input.lines().count(), 3, "{input}");
}

#[test]
fn every_careless_comparison_of_colors_is_caught() {
    for bug in [
        "first-16-letters",
        "last-16-letters",
        "any-case",
        "sum-of-letters",
        "hash-by-31",
        "color-in-64-bits",
    ] {
        let (report, input) = catch("chess", bug);
        assert_says(&report, "Wrong: wrong winner");
        assert!(input.lines().count() <= 5, "{bug}:\n{input}");
    }
}

#[test]
fn a_table_or_an_index_that_is_too_small_is_caught() {
    for (game, bug, verdict) in [
        ("chess", "table-of-26-colors", "Crash"),
        ("chess", "index-in-5-bits", "Wrong: wrong winner"),
        ("sticks", "16-patterns", "Wrong: "),
        ("sticks", "move-in-a-byte", "Wrong: "),
        ("sticks", "line-of-8-moves", "Crash"),
    ] {
        assert_says(&catch(game, bug).0, verdict);
    }
}

#[test]
fn a_board_shrinks_to_the_cells_that_an_overflow_needs() {
    let (_, input) = catch("chess", "sixteen-bits");
    assert_eq!(input, "65538 1 1\n1 1\n1 65538 1\n", "the gap is 2^16");
}

#[test]
fn a_large_random_input_shrinks_to_a_few_lines_of_which_none_can_be_removed() {
    let bug = "stale-on-large-boards";
    let (report, input) = catch("chess", bug);
    assert_says(&report, "on a script with M = ");
    assert!(
        input.lines().count() <= 10,
        "the bug needs 7 pieces:\n{input}"
    );
    let fails = |input: &str| {
        planted::answer("chess", bug, input) != planted::answer("chess", "none", input)
    };
    assert!(fails(&input), "{input}");

    let script: Script = input.parse().unwrap();
    let (pieces, operations) = (script.pieces().len(), script.last_step());
    for removed in 0..pieces + operations {
        let mut lines: Vec<&str> = input.lines().skip(1).collect();
        lines.remove(removed);
        let pieces = pieces - usize::from(removed < pieces);
        let smaller = format!(
            "{} {pieces} {}\n{}",
            script.cells(),
            lines.len() - pieces,
            lines.join("\n")
        );
        assert!(
            smaller.parse::<Script>().is_err() || !fails(&smaller),
            "{smaller}"
        );
    }
}

#[test]
fn each_misreading_of_the_sticks_rules_is_caught_and_named() {
    for (bug, cause) in [
        ("swapped-endings", "tests the endings in the wrong order"),
        ("merged-duplicates", "merges moves that hit the same sticks"),
        ("counterclockwise", "rotates in the wrong direction"),
        ("no-empty-move", "skips the empty move"),
        ("always-smallest", "always takes the smallest"),
    ] {
        let (report, input) = catch("sticks", bug);
        assert_says(&report, cause);
        assert_eq!(
            input.lines().nth(1),
            Some("1"),
            "{bug} needs only one pattern:\n{input}"
        );
    }
}

#[test]
fn a_cause_that_other_inputs_contradict_is_not_named() {
    let (folder, program) = (Folder::new(), [&PLANTED, "sticks", "no-wrap"]);
    folder.write(
        "own.in",
        "AAAAAAAAAAABABBBBBBBBBBB\n1\n111111111111000000000000\n",
    );
    let report = folder.fault(&["sticks", "--from", "own.in"], &program);
    assert!(!report.contains("cause"), "{report}");
    let mut check = command(&["check", "stress.in", "stress.out"]);
    let alone = Run::from(check.current_dir(&folder.0).output().unwrap());
    assert_says(&alone.out, "Possible cause");
}

#[test]
fn an_input_of_the_users_is_shrunk_and_never_replaced() {
    let (folder, program) = (Folder::new(), [&PLANTED, "chess", "sixteen-bits"]);
    let own = "# title: mine\n90000 2 3\n1 a\n2 b\n2 2\n1 65538 a\n1 70000 b\n";
    folder.write("own.in", own);
    folder.fault(&["chess", "--from", "own.in"], &program);
    assert_eq!(folder.read("stress.in"), "65538 1 1\n1 a\n1 65538 a\n");
    let passed = folder.stress(&["chess", "--from", "own.in"], &[&PLANTED, "chess", "none"]);
    assert_says(&passed.success(), "No fault found in 1 run.");
    for (options, refusal) in [
        (&["sticks", "--from", "own.in"][..], "is a chess script"),
        (&["chess", "--from", "absent.in"], "cannot be read"),
        (
            &["chess", "--from", "own.in", "--seed", "1"],
            "cannot be used with",
        ),
        (
            &["chess", "--from", "own.in", "--out", "./own.in"],
            "would replace",
        ),
    ] {
        assert_says(&folder.stress(options, &program).refusal(), refusal);
    }
    assert_eq!(folder.read("own.in"), own);
}

#[test]
fn a_seed_chooses_the_random_inputs() {
    let report = |seed: &str| {
        let program = [&PLANTED, "chess", "first-16-letters"];
        Folder::new().fault(&["chess", "--seed", seed], &program)
    };
    assert_eq!(report("1"), report("1"));
    assert_ne!(report("1"), report("2"));
}

#[test]
fn a_crash_is_told_with_its_status_and_its_last_words() {
    let (report, input) = catch("chess", "crash");
    assert_says(&report, "Crash: the program ended with exit");
    assert_says(&report, "    the array is too short\n");
    assert!(report.ends_with("\n    ringnim stress.in\n"), "{report}");
    assert_eq!(input.lines().count(), 4, "{input}");
}

#[test]
fn the_rule_and_the_layout_are_the_ones_asked_for() {
    let folder = Folder::new();
    let solve = [RINGNIM, "solve"];
    folder
        .stress(&["chess", "--runs", "20", "--contest"], &solve)
        .success();
    let report = folder.fault(&["chess", "--rule", "play"], &solve);
    assert_says(&report, "bear out: it follows the formula rule.");
    assert_says(
        &report,
        "    ringnim stress.in --answer stress.out --rule play\n",
    );
}

#[test]
fn files_that_exist_are_kept_unless_out_names_them() {
    let (folder, program) = (Folder::new(), [&PLANTED, "chess", "stale-after-insert"]);
    for name in ["stress.in", "stress.out", "my case.in", "my case.out"] {
        folder.write(name, "precious");
    }
    assert_says(
        &folder.fault(&["chess"], &program),
        "    ringnim stress-2.in --answer stress-2.out\n",
    );
    assert_says(
        &folder.fault(&["chess", "--out", "my case.in"], &program),
        "    ringnim 'my case.in' --answer 'my case-2.out'\n",
    );
    for name in ["stress.in", "stress.out", "my case.out"] {
        assert_eq!(folder.read(name), "precious");
    }
    let input = folder.read("my case.in");
    assert_eq!(
        folder.read("my case-2.out"),
        planted::answer("chess", "stale-after-insert", &input)
    );
}

#[test]
fn an_input_that_cannot_be_saved_is_still_printed() {
    let run = Folder::new().stress(
        &["chess", "--out", "absent/case.in"],
        &[&PLANTED, "chess", "sixteen-bits"],
    );
    assert_eq!(run.code, 2);
    assert_says(&run.err, "cannot write absent/case.in");
    assert_says(&run.out, "    65538 1 1\n    1 1\n    1 65538 1\n");
}

#[test]
fn a_program_that_cannot_start_and_senseless_limits_are_refused() {
    let folder = Folder::new();
    assert_says(
        &folder.stress(&["chess"], &["./absent"]).refusal(),
        "cannot run \"./absent\"",
    );
    for option in [
        "--timeout=0",
        "--timeout=-1",
        "--timeout=nan",
        "--timeout=1e99",
        "--runs=0",
    ] {
        assert_says(
            &folder.stress(&["chess", option], &["mine"]).refusal(),
            "invalid value",
        );
    }
}

#[cfg(unix)]
mod in_a_shell {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Makes the named pipe `alive`. Reading it ends only when every process that has it open for writing has ended.
    fn make_pipe(folder: &Folder) -> std::path::PathBuf {
        let path = folder.0.path().join("alive");
        assert!(
            Command::new("mkfifo")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        path
    }

    /// Starts a child that would write `survived` to the pipe a minute later, if nothing ended it.
    const LINGERING_CHILD: &str = "exec 3>alive; (sleep 60; echo survived >&3) & echo started >&3";

    /// Runs one input, calls `meanwhile` once the program's child has started, and checks that the child is ended.
    fn run_with_child(
        timeout: &str,
        then: &str,
        meanwhile: impl FnOnce(Pid),
    ) -> std::process::Output {
        let folder = Folder::new();
        let pipe = make_pipe(&folder);
        // A failure is run again, when the pipe has no reader left.
        let script = format!("if mkdir first; then {LINGERING_CHILD}; fi; {then}");
        let options = ["sticks", "--runs", "1", "--timeout", timeout];
        let stress = folder
            .command(&options, &["sh", "-c", &script])
            .spawn()
            .unwrap();
        let mut pipe = fs::File::open(pipe).unwrap();
        pipe.read_exact(&mut [0; "started\n".len()]).unwrap();
        meanwhile(Pid::from_child(&stress));
        assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
        stress.wait_with_output().unwrap()
    }

    #[test]
    fn a_program_is_ended_with_its_children_when_it_overruns_floods_or_leaves_them_behind() {
        for (timeout, then, verdict) in [
            (
                "2",
                "sleep 60",
                "Time-out: the program was stopped after 2 s.",
            ),
            ("50", "yes Alice", "Too much output"),
            ("50", "echo Alice 1 0 3", "No fault found"),
            (
                "50",
                "kill -KILL $$",
                "Crash: the program ended with signal: 9",
            ),
        ] {
            assert_says(
                &Run::from(run_with_child(timeout, then, |_| ())).out,
                verdict,
            );
        }
    }

    #[test]
    fn an_interrupt_ends_the_program_and_its_children_too() {
        // A test runner that is started with `&` hands SIGINT down ignored.
        let shell = Command::new("sh").args(["-c", "kill -INT $$"]).status();
        let interrupt = (!shell.unwrap().success()).then_some(Signal::INT);
        for signal in interrupt.into_iter().chain([Signal::TERM]) {
            let output =
                run_with_child("50", "wait", |stress| kill_process(stress, signal).unwrap());
            assert_eq!(output.status.signal(), Some(signal.as_raw()));
        }
    }

    /// A right solution that, on its first run, tells the pipe that it has started and then waits to be let go on.
    fn start_held_program(folder: &Folder, wrapper: &[&str], timeout: &str) -> std::process::Child {
        let script =
            format!("echo > alive; while [ ! -e go ]; do sleep 0.05; done; '{RINGNIM}' solve");
        let stress = [
            RINGNIM,
            "stress",
            "chess",
            "--runs",
            "1",
            "--timeout",
            timeout,
        ];
        let words = [wrapper, &stress, &["--", "sh", "-c", &script]].concat();
        let pipe = make_pipe(folder);
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(&folder.0);
        let child = command
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        fs::read(pipe).unwrap();
        child
    }

    #[test]
    fn time_spent_suspended_is_not_the_programs() {
        let folder = Folder::new();
        let stress = start_held_program(&folder, &[], "3");
        kill_process(Pid::from_child(&stress), Signal::STOP).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(4));
        kill_process(Pid::from_child(&stress), Signal::CONT).unwrap();
        folder.write("go", "");
        assert_says(
            &Run::from(stress.wait_with_output().unwrap()).success(),
            "No fault found",
        );
    }

    #[test]
    fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
        for signal in [
            Signal::HUP,
            Signal::INT,
            Signal::QUIT,
            Signal::TERM,
            Signal::TSTP,
        ] {
            let folder = Folder::new();
            let ignoring = format!("trap '' {}; exec \"$@\"", signal.as_raw());
            let stress = start_held_program(&folder, &["sh", "-c", &ignoring, "sh"], "50");
            kill_process(Pid::from_child(&stress), signal).unwrap();
            folder.write("go", "");
            let report = Run::from(stress.wait_with_output().unwrap()).success();
            assert_says(&report, "No fault found");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_program_has_a_judges_stack_or_as_much_as_the_hard_limit_allows() {
        const JUDGES_KIB: u64 = 256 << 10;
        let hard = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
        let usual = hard.map_or(JUDGES_KIB, |bytes| JUDGES_KIB.min(bytes >> 10));
        for (limit, kibibytes) in [("-S -s 4096", usual), ("-s 8000", 8000)] {
            let script = format!(
                r#"ulimit {limit}; "$0" stress chess --runs 1 -- sh -c 'ulimit -s >&2; "$0" solve' "$0""#
            );
            let run = Command::new("sh").args(["-c", &script, RINGNIM]).output();
            assert_says(
                &Run::from(run.unwrap()).success(),
                &format!("    {kibibytes}\n"),
            );
        }
    }

    #[test]
    fn a_segmentation_fault_is_put_down_to_the_stack_or_an_index() {
        for (script, is_fault) in [
            ("kill -SEGV $$", true),
            ("sh -c 'kill -SEGV $$'; exit $?", true),
            ("exit 11", false),
        ] {
            let report = Folder::new().fault(
                &["sticks"],
                &["sh", "-c", &format!("ulimit -c 0; {script}")],
            );
            assert_eq!(report.contains("stack overflow"), is_fault, "{report}");
        }
    }

    /// Another process writes it. A file that this one had open for writing could be busy in a child of another test.
    fn install(folder: &Folder, script: &str) {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"printf %s "$0" > mine; chmod +x mine"#, script]);
        assert!(shell.current_dir(&folder.0).status().unwrap().success());
    }

    #[test]
    fn a_script_with_crlf_after_its_interpreter_is_told_so() {
        for (interpreter, code) in [("/bin/sh", 2), ("/usr/bin/env sh", 2), ("/bin/sh -e", 1)] {
            let folder = Folder::new();
            install(&folder, &format!("#!{interpreter}\r\necho Alice\r\n"));
            let run = folder.stress(&["sticks"], &["./mine"]);
            assert_eq!(run.code, code, "{interpreter}");
            assert_says(&(run.out + &run.err), "its #! line ends in CRLF");
        }
    }

    #[test]
    fn a_program_in_the_current_folder_needs_no_path() {
        let folder = Folder::new();
        install(&folder, &format!("#!/bin/sh\n'{RINGNIM}' solve\n"));
        folder
            .stress(&["chess", "--runs", "1"], &["mine"])
            .success();
    }

    #[test]
    fn a_fault_that_does_not_repeat_is_said_to_and_keeps_its_answer() {
        let folder = Folder::new();
        let script = format!("if mkdir first 2>&-; then echo Alice; else '{RINGNIM}' solve; fi");
        let report = folder.fault(&["chess"], &["sh", "-c", &script]);
        assert_says(&report, "The fault did not repeat");
        assert!(!report.contains("still fails"), "{report}");
        assert_eq!(folder.read("stress.out"), "Alice\n");
    }

    #[test]
    fn an_input_that_always_fails_is_not_given_up_for_one_that_failed_once() {
        let (folder, own) = (Folder::new(), "9 2 1\n1 a\n5 a\n2 5\n");
        folder.write("own.in", own);
        let script = format!(
            "cat > given; if cmp -s given own.in || mkdir once 2>&-; then exit 3; fi; '{RINGNIM}' solve given"
        );
        let report = folder.fault(&["chess", "--from", "own.in"], &["sh", "-c", &script]);
        assert_says(&report, "on a smaller input the fault did not repeat");
        assert_eq!(folder.read("stress.in"), own);
    }

    #[test]
    fn a_program_for_the_other_layout_is_told_so() {
        let script = format!("read n m q; [ -z \"$q\" ] && (echo $n $m; cat) | '{RINGNIM}' solve");
        let report = Folder::new().fault(&["chess"], &["sh", "-c", &script]);
        assert_says(&report, "it reads the contest layout. Add --contest.");
        let report = Folder::new().fault(&["chess", "--contest"], &[&PLANTED, "chess", "none"]);
        assert_says(&report, "it reads the N M Q layout.");
        assert!(!catch("chess", "crash").0.contains("Likely cause"));
    }

    #[test]
    fn a_program_that_prints_nothing_is_told_so() {
        for game in ["chess", "sticks"] {
            let report = Folder::new().fault(&[game], &["sh", "-c", "cat > output.txt"]);
            assert_says(
                &report,
                "printed nothing. It must write its answer to standard output",
            );
        }
    }

    #[test]
    fn a_pass_shows_the_start_of_standard_error() {
        let script = format!("echo overflow >&2; seq 9999 >&2; '{RINGNIM}' solve");
        let run = Folder::new().stress(&["chess", "--runs", "3"], &["sh", "-c", &script]);
        let report = run.success();
        assert_says(&report, "wrote to standard error in 3 runs. On run 1 ");
        assert_says(&report, "    overflow\n    1\n");
    }

    #[test]
    fn the_peak_memory_is_the_programs_and_not_that_of_the_test() {
        let folder = Folder::new();
        let pieces: String = (1..=1_000_000).map(|cell| format!("{cell} a\n")).collect();
        folder.write(
            "large.in",
            &format!("2000000 1000000 1\n{pieces}2 1000000\n"),
        );
        let mebibytes = |script: &str| -> u64 {
            let report = folder
                .stress(&["chess", "--from", "large.in"], &["sh", "-c", script])
                .success();
            let (_, figure) = report.split_once("Peak memory: ").unwrap();
            figure.split(' ').next().unwrap().parse().unwrap()
        };
        assert!(mebibytes("echo Bob") < 30);
        let hungry = "dd if=/dev/zero of=/dev/null bs=104857600 count=1 2>/dev/null; echo Bob";
        assert!((100..130).contains(&mebibytes(hungry)));
    }

    #[test]
    fn a_loose_form_is_a_fault_and_is_only_reported_when_loose() {
        let script = format!("echo '# debug'; '{RINGNIM}' solve");
        let program = ["sh", "-c", &script];
        let run = Folder::new().stress(&["chess", "--runs", "3", "--loose"], &program);
        assert_says(&run.success(), "a judge would refuse the form of 3 answers");
        let report = Folder::new().fault(&["chess"], &program);
        assert_says(
            &report,
            "winners are right, but the form is not: line 1 has \"#\"",
        );
    }

    #[test]
    fn a_byte_order_mark_from_the_program_is_a_fault_of_form() {
        let script = format!(r"printf '\357\273\277'; '{RINGNIM}' solve");
        let program = ["sh", "-c", &script];
        assert_says(
            &Folder::new().fault(&["sticks"], &program),
            "byte-order mark",
        );
        Folder::new()
            .stress(&["sticks", "--runs", "3", "--loose"], &program)
            .success();
    }

    #[test]
    fn a_seed_gives_the_inputs_that_it_always_has() {
        for (game, checksum) in [
            ("sticks", "1029942590 7575\n"),
            ("chess", "1059279101 27827\n"),
        ] {
            let (folder, script) = (
                Folder::new(),
                format!("tee -a all | '{RINGNIM}' solve; cksum < all > sum"),
            );
            let options = [game, "--runs", "60", "--seed", "1", "--timeout", "60"];
            folder.stress(&options, &["sh", "-c", &script]).success();
            assert_eq!(folder.read("sum"), checksum, "{game}");
        }
    }

    #[test]
    fn out_may_be_a_device() {
        let report = Folder::new().fault(&["chess", "--out", "/dev/null"], &["true"]);
        assert_says(&report, "The input is in /dev/null.");
    }

    #[test]
    fn what_a_program_prints_cannot_steer_the_terminal() {
        let script = r"printf '\033[2J\377'; printf '\033[2J' >&2";
        let report = Folder::new().fault(&["chess"], &["sh", "-c", script]);
        assert_says(&report, "Wrong: malformed");
        assert_says(&report, "    \\u{1b}[2J\n");
        assert!(!report.contains('\x1b'), "{report:?}");
    }
}
