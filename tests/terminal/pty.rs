//! A shell command in a real pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Long enough for any machine. It only ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// The explorer wraps each frame in a synchronized update, and this ends one.
pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// The question about its kind, which every terminal answers, and a VT220's answer.
pub const WHICH_TERMINAL: &str = "\x1b[c";
pub const A_VT220: &str = "\x1b[?62c";

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// Whether it says what kind it is when asked. It never tells its colors.
    pub answers: bool,
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    first_modes: String,
}

impl Pty {
    /// Runs `script` at 80×24 in `home`, which is also the state folder. `$RINGNIM` is `program`.
    pub fn shell(program: &Path, home: &Path, script: &str) -> Pty {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.cwd(home);
        command.env("RINGNIM", program);
        command.env("XDG_STATE_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        for variable in [
            "NO_COLOR",
            "COLORTERM",
            "FORCE_COLOR",
            "CLICOLOR_FORCE",
            "TERM_PROGRAM",
            "WT_SESSION",
        ] {
            command.env_remove(variable);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (reader, (sender, chunks)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || forward(reader, &sender));
        let writer = pair.master.take_writer().unwrap();
        Pty {
            child,
            emulator: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            output: Vec::new(),
            answers: true,
            master: pair.master,
            writer,
            chunks,
            first_modes,
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Pty {
        self.writer.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Takes in the next output, if any comes within the timeout.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(timeout) else {
            return false;
        };
        self.emulator.process(&chunk);
        self.output.extend(chunk);
        if self.answers && self.output.ends_with(WHICH_TERMINAL.as_bytes()) {
            self.send(A_VT220);
        }
        true
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Pty) -> bool) -> &mut Pty {
        let start = Instant::now();
        while !done(self) {
            assert!(
                self.read(PATIENCE.saturating_sub(start.elapsed())),
                "waited for {what:?}, but saw\n{}",
                self.screen()
            );
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Pty {
        self.wait_until(text, |pty| pty.screen().contains(text))
    }

    /// Waits until the program has written a text, whether or not the screen shows it.
    #[track_caller]
    pub fn wait_for_output(&mut self, text: &str) -> &mut Pty {
        self.wait_until(text, |pty| {
            String::from_utf8_lossy(&pty.output).contains(text)
        })
    }

    #[track_caller]
    pub fn wait_for_end_of_frame(&mut self) -> &mut Pty {
        self.wait_until("the end of the frame", |pty| {
            pty.output.ends_with(END_OF_FRAME)
        })
    }

    /// Reads the rest of the output, and returns the exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let start = Instant::now();
        while self.read(PATIENCE) {}
        assert!(
            start.elapsed() < PATIENCE,
            "the program did not end:\n{}",
            self.screen()
        );
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_restored(&mut self) -> &mut Pty {
        let screen = self.emulator.screen();
        assert!(
            self.output.windows(8).any(|bytes| bytes == b"\x1b[?1049h"),
            "the terminal was never taken"
        );
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
        self
    }

    /// Closes the terminal under a program that redraws on `poke`.
    pub fn hang_up(self, poke: &str) -> Box<dyn Child + Send + Sync> {
        let Pty {
            child,
            mut writer,
            chunks,
            ..
        } = self;
        // The reading thread lets go of the terminal when it next has output and nobody to give it to.
        drop(chunks);
        writer.write_all(poke.as_bytes()).unwrap();
        child
    }
}

fn forward(mut reader: impl Read, sender: &Sender<Vec<u8>>) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = reader.read(&mut buffer) {
        if sender.send(buffer[..length].to_vec()).is_err() {
            return;
        }
    }
}
