//! Open documents: each keeps its own content, undo, place, hiding and game, whatever is done with the others.

use std::fs;
use std::time::{Duration, SystemTime};

use fastrand::Rng;

use super::Explorer;
use crate::tui::disk::store;

const PUZZLE: &str = include_str!("../../../assets/sticks/sample-1.in");
const STUDY: &str = include_str!("../../../tests/inputs/lesson.study");
const SCRIPT: &str = "9 1 3\n4 red\n1 7 red\n1 9 tan\n2 4\n";
const NAMES: [&str; 4] = ["a.in", "b.study", "c.in", "d.study"];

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
    current: usize,
    /// It makes each title and each time of change unlike all before.
    clock: u64,
}

impl Run {
    fn new() -> Run {
        let mut run = Run {
            explorer: Explorer::new(),
            models: Default::default(),
            current: 0,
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

    fn screen(&mut self) -> String {
        self.explorer.app.context.notice = None;
        self.explorer.screen()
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

    /// `N` and `P` skip what cannot be read.
    fn go_along(&mut self, key: &str, mut way: impl Iterator<Item = usize>) {
        let can_show = |model: &Model| model.open.is_some() || model.on_disk.is_some();
        if let Some(index) = way.find(|&index| can_show(&self.models[index])) {
            self.explorer.press(key);
            self.arrive(index);
        }
    }

    /// Opening a file by name reads it again if it has changed, unless its document has something to lose.
    fn open_by_name(&mut self, index: usize) {
        let typed = format!("week/{}", NAMES[index]);
        self.explorer.press("o").enter(&typed);
        let model = &mut self.models[index];
        if model.on_disk.is_none() {
            self.explorer.shows("Cannot open").press("esc");
            return self.arrive(self.current);
        }
        let is_changed = model.is_changed_on_disk;
        model.open.take_if(|open| is_changed && !open.is_unsaved());
        self.arrive(index);
    }

    fn save(&mut self) {
        self.explorer.press("s enter");
        if self.models[self.current].is_changed_on_disk {
            self.explorer.says("has changed on disk").press("y");
        }
        self.explorer.shows("Saved the");
        let title = self.open().title().to_owned();
        let path = self.explorer.path("week").join(NAMES[self.current]);
        assert!(fs::read_to_string(path).unwrap().contains(&title));
        self.open().saved = title.clone();
        self.models[self.current].on_disk = Some(title);
        self.models[self.current].is_changed_on_disk = false;
    }

    fn travel(&mut self, key: &str) {
        self.explorer.press(key);
        let Open { titles, undone, .. } = self.open();
        match key {
            "u" if titles.len() > 1 => undone.extend(titles.pop()),
            "u" => {}
            _ => titles.extend(undone.pop()),
        }
    }

    fn act(&mut self, rng: &mut Rng) {
        let (other, is_in_game) = (rng.usize(..NAMES.len()), self.open().is_in_game);
        match rng.u8(..13) {
            0 => self.go_along("N", self.current + 1..NAMES.len()),
            1 => self.go_along("P", (0..self.current).rev()),
            2 => self.open_by_name(other),
            3 => self.write_from_outside(other, rng.u8(..4) > 0),
            4 => self.save(),
            5 | 6 => {
                let title = self.fresh_title();
                self.explorer.press("T ctrl-u").enter(&title);
                self.open().titles.push(title);
                self.open().undone.clear();
            }
            7 => drop(self.explorer.press("a")),
            8 => drop(self.explorer.press(["←", "→"][other % 2])),
            9 => {
                self.explorer
                    .press(if is_in_game { "esc" } else { "home p enter" });
                self.open().is_in_game = !is_in_game;
            }
            _ if is_in_game => {}
            _ => self.travel(if rng.bool() { "u" } else { "U" }),
        }
        let (title, screen) = (self.open().title().to_owned(), self.screen());
        self.explorer.is_at(&title);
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
    let saved = |explorer: &Explorer| fs::read_to_string(explorer.path("a.in")).unwrap();
    assert_eq!(saved(explorer.run("save a.in")), PUZZLE);
    explorer
        .run("swap")
        .press("s")
        .shows("> a.in")
        .press("enter");
    assert!(saved(&explorer).starts_with("BABA"));
    explorer.press(". enter s").shows("> a.study").press("esc");
    assert!(saved(explorer.run("save a.in").press("y")).starts_with("ringnim study"));
    explorer.press("u s").shows("> a.in").press("enter");
    assert!(saved(&explorer).starts_with("ringnim study"));
}

#[test]
fn opening_a_changed_file_goes_to_its_unsaved_document_and_says_so() {
    let mut explorer = Explorer::chess();
    explorer.run("save a.in").enter("+9 mine");
    fs::write(explorer.path("a.in"), SCRIPT).unwrap();
    explorer.press("tab").run("open a.in").shows("mine");
    explorer.says("The file has changed on disk");
}
