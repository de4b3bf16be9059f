//! The option `--rule`, and the order in which every command chooses a script's rule.

use ringnim::chess::{Rule, Script};

#[derive(Clone, Copy, clap::Args)]
pub struct RuleOption {
    /// The chess rule [default: the script's `# rule:` line, or else its layout's rule]
    #[arg(id = "rule", long = "rule", value_name = "RULE", value_parser = super::named(Rule::BOTH.map(|rule| (rule.name(), rule))))]
    pub asked: Option<Rule>,
}

impl RuleOption {
    /// The rule that was asked for, or else that of the script's line `# rule:`, or else that of its layout.
    pub fn of(self, script: &Script) -> Rule {
        self.asked.unwrap_or(script.rule())
    }

    /// A sentence that names the script's rule, and says what chose it.
    pub fn explain(self, script: &Script) -> String {
        let rule = self.of(script);
        let reason = match self.asked {
            Some(_) => "--rule asks for it",
            None if rule == script.layout().rule() => "the judge of this layout uses it",
            None => "the script's line \"# rule:\" names it",
        };
        format!("The {rule} rule applies, because {reason}.")
    }
}
