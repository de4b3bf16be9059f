//! A problem made ready for its tab. For a long script that takes seconds, so it need not happen on the screen's thread.

use ringnim::Problem;
use ringnim::chess::Timeline;
use ringnim::sticks::Study;

pub struct Document {
    pub content: Content,
    pub warnings: Vec<String>,
}

pub enum Content {
    Sticks(Study),
    Chess(Box<Timeline>),
}

impl From<Problem> for Document {
    fn from(problem: Problem) -> Document {
        let warnings = problem.warnings();
        let content = match problem {
            Problem::Sticks(study) => Content::Sticks(study),
            Problem::Chess(script) => Content::Chess(Box::new(Timeline::new(script))),
        };
        Document { content, warnings }
    }
}
