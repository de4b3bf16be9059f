//! `ringnim completions`: a shell's completion script.
//!
//! The first argument is a command or else a FILE to explore. The scripts that clap generates for zsh and fish cannot
//! tell the two apart. For those shells, the commands and the explorer are generated separately, and then joined.

use clap::Command;
use clap_complete::Shell;

const NAME: &str = "ringnim";

pub fn script(shell: Shell, grammar: Command) -> String {
    match shell {
        Shell::Zsh => zsh(&grammar),
        Shell::Fish => fish(&grammar),
        _ => generate(shell, grammar, NAME),
    }
}

fn zsh(grammar: &Command) -> String {
    // With two colons, zsh would complete no option after the first of a list of arguments.
    let part =
        |grammar: Command, name: &str| generate(Shell::Zsh, grammar, name).replace("'*::", "'*:");
    // The program of `stress` starts only after `--`. Until then, options are completed.
    let commands = part(commands_only(grammar), "ringnim-commands")
        .replace(":_cmdambivalent'", ":_ringnim-program'");
    let explorer = part(explorer_only(grammar), "ringnim-explorer");
    let names = command_names(grammar).join("|");
    format!(
        r#"#compdef ringnim

{commands}
{explorer}
_ringnim-program() {{
    local dashes=$words[(i)--]
    (( dashes < CURRENT )) || return 1
    shift $dashes words
    (( CURRENT -= dashes ))
    _normal
}}

_ringnim() {{
    if (( CURRENT == 2 )); then
        local ret=1
        _ringnim-commands "$@" && ret=0
        _ringnim-explorer "$@" && ret=0
        return ret
    fi
    case $words[2] in
        ({names}) _ringnim-commands "$@" ;;
        (*) _ringnim-explorer "$@" ;;
    esac
}}

if [ "$funcstack[1]" = "_ringnim" ]; then
    _ringnim "$@"
else
    compdef _ringnim ringnim
fi
"#
    )
}

fn fish(grammar: &Command) -> String {
    const COMPLETE: &str = "complete -c ringnim";
    let names = command_names(grammar).join(" ");
    let outside_commands = format!("{COMPLETE} -n 'not __fish_seen_subcommand_from {names}'");
    let mut script = generate(Shell::Fish, commands_only(grammar), NAME);
    script +=
        &generate(Shell::Fish, explorer_only(grammar), NAME).replace(COMPLETE, &outside_commands);
    script += &format!("{outside_commands} --force-files\n");

    // The generator leaves out the values of positional arguments, such as the game of `stress`.
    for command in grammar.get_subcommands() {
        let name = command.get_name();
        for value in command
            .get_positionals()
            .flat_map(clap::Arg::get_possible_values)
        {
            let value = value.get_name();
            script += &format!("{COMPLETE} -n '__fish_seen_subcommand_from {name}' -a {value}\n");
        }
    }
    script
}

fn commands_only(grammar: &Command) -> Command {
    Command::new(NAME).subcommands(grammar.get_subcommands().cloned())
}

fn explorer_only(grammar: &Command) -> Command {
    let explorer = Command::new(NAME).version(env!("CARGO_PKG_VERSION"));
    explorer.args(grammar.get_arguments().cloned())
}

fn command_names(grammar: &Command) -> Vec<&str> {
    let names = grammar.get_subcommands().map(Command::get_name);
    names.chain(["help"]).collect()
}

fn generate(shell: Shell, mut grammar: Command, name: &str) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
