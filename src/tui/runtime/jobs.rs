//! The workers, one for each kind of job. Each sends its results to the inbox.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::inbox::Message;
use super::keeper::Keeper;
use super::worker::{Backlog, Worker};
use super::{files, reader};
use crate::tui::app::{Event, Read};
use crate::tui::ui::file::{Output, Save, Serial};
use crate::tui::{chess, sticks};

/// The pause after unsaved work is written, so that a held key does not keep the disk busy.
const KEEPING_PAUSE: Duration = Duration::from_millis(250);

/// A job that makes a text and sends it somewhere.
pub enum Delivery {
    File(Save),
    Clipboard(&'static str, Output),
}

pub struct Jobs {
    pub sticks: Worker<sticks::Job>,
    pub chess: Worker<chess::Job>,
    pub reads: Worker<(Serial, Read)>,
    pub deliveries: Worker<Delivery>,
    /// Each job has the keeper write whatever waits.
    pub keeping: Worker<()>,
}

impl Jobs {
    pub fn start(keeper: &Arc<Keeper>, inbox: &Sender<Message>) -> Jobs {
        // Nobody listens once the explorer is ending.
        let reporter = || {
            let inbox = inbox.clone();
            move |message: Message| drop(inbox.send(message))
        };

        let (report, shared_keeper) = (reporter(), Arc::clone(keeper));
        let keeping = Worker::start(Backlog::Replaced, move |()| {
            shared_keeper.flush();
            if let Some(trouble) = shared_keeper.take_news() {
                report(Event::KeepingFailed(trouble).into());
            }
            std::thread::sleep(KEEPING_PAUSE);
        });

        let (report, mut engine) = (reporter(), sticks::Engine::default());
        let sticks = Worker::start(Backlog::Replaced, move |job| {
            report(Event::Sticks(engine.run(job)).into());
        });

        let report = reporter();
        let chess = Worker::start(Backlog::Replaced, move |job: chess::Job| {
            report(Event::Chess(job.run()).into());
        });

        let (report, shared_keeper) = (reporter(), Arc::clone(keeper));
        let reads = Worker::start(Backlog::Replaced, move |(number, read)| {
            report(Event::Read(number, reader::read(read, &shared_keeper)).into());
        });

        let report = reporter();
        let deliveries = Worker::start(Backlog::Queued, move |delivery| report(deliver(delivery)));

        Jobs {
            sticks,
            chess,
            reads,
            deliveries,
            keeping,
        }
    }
}

fn deliver(delivery: Delivery) -> Message {
    match delivery {
        Delivery::File(save) => {
            let result = files::save(&save);
            Event::Written(save, result).into()
        }
        Delivery::Clipboard(noun, output) => match output.text() {
            Ok(text) => Message::Copy(noun, text),
            Err(error) => Event::Copied(noun, Err(format!("{error:#}"))).into(),
        },
    }
}
