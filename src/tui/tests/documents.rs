//! Open documents: each keeps its own content, undo, place, hiding and game, whatever is done with the others.

use std::fs;
use std::time::{Duration, SystemTime};

use fastrand::Rng;

use super::Explorer;
use super::keeping::is_kept;
use super::saving::{
    PUZZLE, SCRIPT, STUDY, has_message, is_hidden, on_file, question, text_of, with_files,
};
use crate::tui::disk::store;

const NAMES: [&str; 4] = ["a.in", "b.study", "c.in", "d.study"];

/// The names of the files that are listed, in their order.
pub fn open_files(explorer: &Explorer) -> Vec<String> {
    let entries = explorer.app.workspace.entries.iter();
    entries
        .filter_map(|entry| Some(entry.file()?.name()))
        .collect()
}

/// What should be true of a file and of its document. A title stands for all their work.
#[derive(Default)]
struct Model {
    /// Nothing, while the file cannot be read.
    on_disk: Option<String>,
    is_changed_on_disk: bool,
    /// Nothing, until it is first shown.
    open: Option<Open>,
}

#[derive(Default)]
struct Open {
    /// The titles that undo goes back through, and last the present one.
    titles: Vec<String>,
    undone: Vec<String>,
    saved: String,
    is_in_game: bool,
    /// The screen as it was left.
    screen: Option<String>,
}

impl Open {
    fn title(&self) -> &str {
        self.titles.last().unwrap()
    }

    fn is_unsaved(&self) -> bool {
        self.title() != self.saved
    }
}

struct Run {
    explorer: Explorer,
    models: [Model; 4],
    /// The files that are listed, in their order.
    listed: Vec<usize>,
    current: usize,
    /// The titles of the documents that were closed with unsaved work.
    closed_work: Vec<String>,
    /// It makes each title and each time of change unlike all before.
    clock: u64,
}

impl Run {
    fn new() -> Run {
        let mut run = Run {
            explorer: Explorer::new(),
            models: Default::default(),
            listed: (0..NAMES.len()).collect(),
            current: 0,
            closed_work: Vec::new(),
            clock: 0,
        };
        fs::create_dir(run.explorer.path("week")).unwrap();
        (0..NAMES.len()).for_each(|index| run.write_from_outside(index, index != 2));
        run.explorer = run.explorer.opening(&["week"]);
        run.arrive(0);
        run
    }

    fn fresh_title(&mut self) -> String {
        self.clock += 1;
        format!("title-{}-", self.clock)
    }

    fn write_from_outside(&mut self, index: usize, is_readable: bool) {
        let title = self.fresh_title();
        let text = match is_readable {
            false => "9 1 0\n11 red\n".to_owned(),
            true if NAMES[index].ends_with(".in") => format!("# title: {title}\n{SCRIPT}"),
            true => STUDY.replace("Lesson one", &title),
        };
        let path = self.explorer.path("week").join(NAMES[index]);
        fs::write(&path, text).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(self.clock);
        file.set_modified(time).unwrap();
        self.models[index].on_disk = is_readable.then_some(title);
        self.models[index].is_changed_on_disk = true;
    }

    fn open(&mut self) -> &mut Open {
        self.models[self.current].open.as_mut().unwrap()
    }

    /// All but the prompt and the footer, which depend on the documents that follow.
    fn screen(&mut self) -> String {
        self.explorer.app.context.notice = None;
        let screen = self.explorer.screen();
        let rows: Vec<&str> = screen.lines().collect();
        rows[..rows.len() - 2].join("\n")
    }

    /// The document is as it was left, or else as its file is.
    fn arrive(&mut self, index: usize) {
        let (screen, model) = (self.screen(), &mut self.models[index]);
        self.current = index;
        match &model.open {
            Some(open) => assert_eq!(Some(&screen), open.screen.as_ref()),
            None => {
                let saved = model.on_disk.clone().unwrap();
                model.is_changed_on_disk = false;
                model.open = Some(Open {
                    titles: vec![saved.clone()],
                    saved,
                    ..Open::default()
                });
            }
        }
    }

    /// The files after the current one, and those before it, the nearest first.
    fn neighbors(&self) -> [Vec<usize>; 2] {
        let mut sides = self.listed.split(|&index| index == self.current);
        let (before, after) = (sides.next().unwrap(), sides.next().unwrap());
        [after.to_vec(), before.iter().rev().copied().collect()]
    }

    /// Enters a word that leads to the first of these files that can be read, if there is one.
    fn go_along(&mut self, word: &str, way: &[usize]) -> bool {
        let can_show = |model: &Model| model.open.is_some() || model.on_disk.is_some();
        let found = way.iter().find(|&&index| can_show(&self.models[index]));
        if let Some(&index) = found {
            self.explorer.enter(word);
            self.arrive(index);
        }
        found.is_some()
    }

    fn close(&mut self) {
        let closed = self.current;
        if self.go_along("close", &self.neighbors().concat()) {
            let open = self.models[closed].open.take().unwrap();
            let work = open.is_unsaved().then(|| open.title().to_owned());
            self.closed_work.extend(work);
            self.listed.retain(|&index| index != closed);
        }
    }

    /// Opening a file by name reads it again if it has changed, unless its document has something to lose.
    fn open_by_name(&mut self, index: usize) {
        self.explorer.enter(&format!("open week/{}", NAMES[index]));
        let model = &mut self.models[index];
        if model.on_disk.is_none() {
            assert!(has_message(&self.explorer));
            self.explorer.press("esc");
            return self.arrive(self.current);
        }
        let is_changed = model.is_changed_on_disk;
        model.open.take_if(|open| is_changed && !open.is_unsaved());
        if !self.listed.contains(&index) {
            self.listed.push(index);
        }
        self.arrive(index);
    }

    fn save(&mut self) {
        let asks = question(self.explorer.enter("save")).is_some();
        assert_eq!(asks, self.models[self.current].is_changed_on_disk);
        if asks {
            self.explorer.enter("y");
        }
        let title = self.open().title().to_owned();
        let path = self.explorer.path("week").join(NAMES[self.current]);
        assert!(fs::read_to_string(path).unwrap().contains(&title));
        self.open().saved = title.clone();
        self.models[self.current].on_disk = Some(title);
        self.models[self.current].is_changed_on_disk = false;
    }

    /// A word that is refused stays in the prompt.
    fn travel(&mut self, word: &str) {
        self.explorer.enter(word).press("ctrl-u");
        let Open { titles, undone, .. } = self.open();
        match word {
            "undo" if titles.len() > 1 => undone.extend(titles.pop()),
            "undo" => {}
            _ => titles.extend(undone.pop()),
        }
    }

    fn act(&mut self, rng: &mut Rng) {
        let (other, is_in_game) = (rng.usize(..NAMES.len()), self.open().is_in_game);
        let [later, earlier] = self.neighbors();
        match rng.u8(..14) {
            0 => drop(self.go_along("next", &later)),
            1 => drop(self.go_along("previous", &earlier)),
            2 => self.open_by_name(other),
            3 => self.write_from_outside(other, rng.u8(..4) > 0),
            4 => self.save(),
            5 | 6 => {
                let title = self.fresh_title();
                self.explorer.enter(&format!("title {title}"));
                self.open().titles.push(title);
                self.open().undone.clear();
            }
            7 if is_hidden(&self.explorer) => drop(self.explorer.enter("show")),
            7 => drop(self.explorer.enter("hide")),
            8 => drop(self.explorer.press(["←", "→"][other % 2])),
            9 => {
                self.explorer
                    .press(if is_in_game { "esc" } else { "home p enter" });
                self.open().is_in_game = !is_in_game;
            }
            10 => self.close(),
            _ if is_in_game => {}
            _ => self.travel(if rng.bool() { "undo" } else { "redo" }),
        }
        let (title, screen) = (self.open().title().to_owned(), self.screen());
        self.explorer.is_at(&title);
        let names: Vec<&str> = self.listed.iter().map(|&index| NAMES[index]).collect();
        assert_eq!(open_files(&self.explorer), names);
        self.open().screen = Some(screen);
    }

    /// What a kill would leave, once the background write is done, is the unsaved work of every document.
    fn assert_unsaved_work_is_kept(&self) {
        let autosave = self.explorer.autosave();
        autosave.flush().unwrap();
        let title_in = |file: &store::KeptFile| {
            let (reading, _) = store::read(&file.id).unwrap();
            reading.problem.title().unwrap().to_owned()
        };
        let mut kept: Vec<String> = autosave.list().files.iter().map(title_in).collect();
        let open = self.models.iter().filter_map(|model| model.open.as_ref());
        let mut unsaved: Vec<&str> = open.filter(|it| it.is_unsaved()).map(Open::title).collect();
        unsaved.extend(self.closed_work.iter().map(String::as_str));
        kept.sort();
        unsaved.sort();
        assert_eq!(kept, unsaved);
    }
}

#[test]
fn random_actions_over_files_that_change_and_break_leave_each_document_as_its_model_says() {
    for seed in 0..8 {
        let (mut run, mut rng) = (Run::new(), Rng::with_seed(seed));
        run.open().screen = Some(run.screen());
        for _ in 0..150 {
            run.act(&mut rng);
            run.assert_unsaved_work_is_kept();
        }
    }
}

#[test]
fn a_puzzle_named_as_an_input_is_saved_in_the_judges_format_while_that_loses_nothing() {
    let mut explorer = Explorer::new();
    let saved = |explorer: &Explorer| text_of(explorer, "a.in");
    assert_eq!(saved(explorer.enter("save a.in")), PUZZLE);
    assert!(saved(explorer.enter("swap").enter("save")).starts_with("BABA"));
    explorer.press("↓ → enter").write("save").shows("a.study");
    assert!(saved(explorer.enter(" a.in").enter("y")).starts_with("ringnim study"));
    assert!(saved(explorer.enter("undo").enter("save")).starts_with("ringnim study"));
    assert!(explorer.kept().is_empty());
}

#[test]
fn opening_a_changed_file_goes_to_its_unsaved_document_and_says_so() {
    let mut explorer = Explorer::chess();
    explorer.enter("save a.in").enter("+9 mine");
    fs::write(explorer.path("a.in"), SCRIPT).unwrap();
    explorer.press("tab").enter("open a.in").is_at("a.in*");
    assert!(explorer.has_warned() && is_kept(&explorer, "mine"));
}

#[test]
fn close_closes_one_document_and_the_explorer_goes_on() {
    let mut explorer = with_files(&[("a.in", PUZZLE), ("b.in", SCRIPT)]);
    explorer
        .enter("open a.in")
        .enter("open b.in")
        .enter("close");
    assert_eq!(open_files(explorer.is_at("a.in")), ["a.in"]);
    explorer.press("tab").is_at("A first board").press("tab");
    assert!(open_files(explorer.enter("close").is_at("Sample 1")).is_empty());
    explorer.enter("close").is_at("Sample 1");
    assert!(!explorer.has_quit && explorer.quit().kept().is_empty());
}

#[test]
fn close_keeps_unsaved_work_without_a_question_and_resume_brings_it_back() {
    let mut explorer = on_file("a.in", SCRIPT);
    explorer.enter("+9 mine").enter("close");
    assert!(explorer.app.dialogs.is_empty() && open_files(&explorer).is_empty());
    assert_eq!(text_of(&explorer, "a.in"), SCRIPT);
    assert_eq!(explorer.autosave().list().files.len(), 1);
    explorer.enter("resume").press("enter").is_at("a.in*");
    assert_eq!(explorer.enter("+1 more").kept(), ["a.in"]);
    assert!(text_of(explorer.enter("save").enter("y"), "a.in").contains("mine"));
    assert!(explorer.quit().kept().is_empty());
    assert!(explorer.autosave().summary().is_empty());
}

#[test]
fn closing_resumed_work_leaves_it_one_file() {
    let mut resumed = on_file("a.in", SCRIPT).enter("+9 mine").resumed();
    assert_eq!(resumed.enter("close").quit().kept(), ["a.in"]);
}

#[test]
fn closed_work_that_is_discarded_is_not_kept_again_at_exit() {
    let mut explorer = on_file("a.in", SCRIPT);
    explorer.enter("+9 mine").enter("close").enter("resume");
    assert!(explorer.press("del").enter("y").quit().kept().is_empty());
}

#[test]
fn a_lesson_that_is_closed_stays_listed_as_it_first_was_and_its_work_is_kept() {
    let mut explorer = Explorer::new();
    explorer.lesson("The needle").enter("comment Mine");
    explorer
        .enter("close")
        .is_at("Sample 1")
        .lesson("The needle");
    assert_ne!(explorer.app.board().game.comment(99), "Mine");
    assert!(!explorer.app.document().has_unsaved_work());
    assert!(is_kept(explorer.quit(), "Mine"));
}

#[test]
fn closing_a_file_of_a_folder_goes_on_to_the_next_file_or_else_to_the_one_before() {
    let files = [("w/a.in", PUZZLE), ("w/b.in", SCRIPT), ("w/c.in", PUZZLE)];
    let mut explorer = with_files(&files).opening(&["w"]);
    explorer.enter("close").is_at("b.in").enter("next");
    assert_eq!(open_files(explorer.enter("close").is_at("b.in")), ["b.in"]);
    assert_eq!(text_of(&explorer, "w/a.in"), PUZZLE);
}

#[test]
fn close_works_after_the_opening_of_a_folder_was_given_up_halfway() {
    let files = [("a.in", SCRIPT), ("w/b.in", PUZZLE), ("w/c.in", SCRIPT)];
    let mut explorer = with_files(&files).opening(&["a.in"]);
    explorer.holds_jobs = true;
    explorer.enter("open w").finish_oldest_job().press("esc");
    explorer.finish_jobs().is_at("a.in").enter("close");
    explorer.finish_jobs().is_at("b.in");
}

#[test]
fn two_files_with_one_name_show_their_folders_while_both_are_open() {
    let paths = ["one/a.in", "two/a.in", "old/two/a.in"];
    let mut explorer = with_files(&paths.map(|path| (path, SCRIPT)));
    let headings = |explorer: &Explorer| -> Vec<String> {
        let workspace = &explorer.app.workspace;
        let entries = workspace.course().map(|index| &workspace.entries[index]);
        entries.map(|entry| entry.heading()).collect()
    };
    assert_eq!(headings(explorer.enter("open one/a.in")), ["a.in"]);
    explorer.enter("open two/a.in").shows("a.in (two)");
    assert_eq!(headings(&explorer), ["a.in (one)", "a.in (two)"]);
    let three = headings(explorer.enter("open old/two/a.in"));
    assert_eq!(three[0], "a.in (one)");
    assert!(
        three[1] != three[2] && three[2].contains("old"),
        "{three:?}"
    );
    explorer.enter("close").enter("save two/b.in");
    assert_eq!(headings(&explorer), ["a.in", "b.in"]);
}

#[test]
fn saving_onto_a_file_that_is_open_says_so_and_leaves_one_document_for_it() {
    for has_work in [false, true] {
        let mut explorer = on_file("a.in", SCRIPT);
        if has_work {
            explorer.enter("+9 theirs");
        }
        explorer.enter("new 3").enter("save ./a.in");
        assert!(question(&explorer).unwrap().contains("is open"));
        assert_eq!(text_of(explorer.press("enter"), "a.in"), SCRIPT);
        explorer.enter("save ./a.in").enter("y");
        assert_eq!(text_of(&explorer, "a.in"), "3 0 0\n");
        assert_eq!(open_files(&explorer), ["a.in"]);
        assert_eq!(
            explorer.enter("open a.in").chess_game().open.script.cells(),
            3
        );
        assert_eq!(is_kept(explorer.quit(), "theirs"), has_work);
    }
}

#[test]
fn saving_onto_a_file_of_the_other_tab_or_of_a_folder_leaves_one_document_for_it() {
    let files = [("w/a.in", PUZZLE), ("w/b.in", SCRIPT), ("w/c.in", SCRIPT)];
    let mut explorer = with_files(&files).opening(&["w"]);
    explorer.enter("next").enter("save w/a.in").enter("y");
    assert_eq!(open_files(&explorer), ["a.in", "c.in"]);
    explorer
        .press("tab")
        .is_at("Sample 1")
        .press("tab")
        .is_at("a.in");
    explorer.enter("save w/c.in").enter("y");
    assert_eq!(open_files(explorer.is_at("c.in")), ["c.in"]);
}
