#include "cli/flags.h"
#include "cli/session.h"
#include "explain/wording.h"
#include "source/messages/manual.h"

namespace loopcast::cli {
namespace {

using Flags = std::span<const Flag* const>;

std::string joined(const std::vector<std::string_view>& words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char byte : text) result.append(special.find(byte) != std::string_view::npos ? "\\" : "").push_back(byte);
  return result;
}

bool takes_value(const Flag& flag) { return flag.takes != Flag::Takes::kNothing; }
bool takes_file(const Flag& flag) { return flag.value == "PAGE" || flag.value == "FILE"; }

// The values that can be listed, with spaces between them.
std::string choices_of(const Flag& flag) {
  if (flag.takes == Flag::Takes::kChoice) return joined(split(flag.value, '|'), " ");
  if (&flag != &flags::kRuntime) return "";
  std::vector<std::string_view> names = {"all", "node"};
  for (const Profile& profile : all_profiles()) names.push_back(profile.name);
  return joined(names, " ");
}

std::string command_names(std::string_view separator) {
  std::vector<std::string_view> names;
  for (const Command* command : all_commands().subspan(1)) names.push_back(command->name);
  return joined(names, separator);
}

std::string bash_script(Language /*language*/) {
  std::string values;
  const auto add_flags = [&](const std::string& command, Flags listed) {
    std::string names;
    for (const Flag* flag : listed) {
      for (const std::string_view name : split(flag->names, ',')) {
        names.append(" ").append(name);
        if (!takes_value(*flag)) continue;
        values += "    " + command + ":" + std::string(name) + ") " +
                  (takes_file(*flag) ? "compopt -o default" : "words='" + choices_of(*flag) + "'") + " ;;\n";
      }
    }
    return names;
  };
  std::string own;
  for (const Command* command : all_commands()) {
    const std::string name = "'" + std::string(command->name) + "'";
    own += "    " + name + ") flags+='" + add_flags(name, command->flags) + "' ;;\n";
  }
  const std::string common = add_flags("*", flags::kCommon);
  return "_loopcast() {\n  local current=$2 previous=$3 command='' words='' word flags='" + common + "'\n" +
         "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n    case $word in " + command_names("|") +
         ") command=$word; break ;; esac\n  done\n  case $command in\n" + own +
         "  esac\n  case $command:$previous in\n" + values +
         "    *)\n      compopt -o default 2>/dev/null\n      [[ $command ]] || words='" + command_names(" ") + "'\n" +
         R"(      [[ $current != -* ]] || words=$flags ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  # Before a command, a file's name is as likely as a command's.
  if [[ -z $command && $words == ')" +
         command_names(" ") + R"(' ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}
complete -F _loopcast loopcast
)";
}

std::string zsh_script(Language language) {
  const auto quoted = [](const std::string& text) { return "\"" + escaped(text, "\\\"$`") + "\""; };
  const auto specs = [&](Flags listed) {
    std::string text;
    for (const Flag* flag : listed) {
      const std::string choices = choices_of(*flag);
      const std::string action = takes_file(*flag) ? "_files" : choices.empty() ? " " : "(" + choices + ")";
      const std::string rest = "[" + escaped(say(flag->help).in(language), "[]:") + "]" +
                               (takes_value(*flag) ? ":" + escaped(flag->value, ":") + ":" + action : "");
      for (const std::string_view name : split(flag->names, ','))
        text += "\n      " + quoted("*" + std::string(name) + rest);
    }
    return text;
  };
  std::string commands;
  std::string own;
  for (const Command* command : all_commands()) {
    const std::string name(command->name);
    if (!name.empty()) commands += "\n      " + quoted(name + ":" + say(command->summary).in(language));
    own += "  '" + name + "') flags+=(" + specs(command->flags) + ") ;;\n";
  }
  return "#compdef loopcast\nlocal state line context state_descr command=${words[(r)(" + command_names("|") +
         ")]}\nlocal -A opt_args\nlocal -a flags=(" + specs(flags::kCommon) + ")\nlocal -a known=(" + commands +
         ")\ncase $command in\n" + own + R"(esac
_arguments -S $flags '*: :->operand' && return
[[ $state == operand ]] || return
[[ -n $command ]] || _describe command known
_files
)";
}

std::string fish_script(Language language) {
  std::string script;
  const auto add = [&](const std::string& options, const Phrase& help) {
    script += "complete -c loopcast" + options + " -d '" + escaped(say(help).in(language), "\\'") + "'\n";
  };
  const auto add_flags = [&](const std::string& condition, Flags listed) {
    for (const Flag* flag : listed) {
      std::string options = condition;
      for (const std::string_view name : split(flag->names, ',')) {
        options.append(name.starts_with("--") ? " -l " : " -s ").append(name.substr(name.find_first_not_of('-')));
      }
      if (takes_value(*flag)) options += takes_file(*flag) ? " -r" : " -x -a '" + choices_of(*flag) + "'";
      add(options, flag->help);
    }
  };
  const std::string no_command = " -n 'not __fish_seen_subcommand_from " + command_names(" ") + "'";
  add_flags("", flags::kCommon);
  for (const Command* command : all_commands()) {
    const std::string name(command->name);
    if (!name.empty()) add(no_command + " -a " + name, command->summary);
    add_flags(name.empty() ? no_command : " -n '__fish_seen_subcommand_from " + name + "'", command->flags);
  }
  return script;
}

void run(Session& session) {
  const std::vector<std::string>& operands = session.arguments().operands();
  const std::string shell = operands.size() == 1 ? operands[0] : "";
  const auto script = shell == "bash"   ? bash_script
                      : shell == "zsh"  ? zsh_script
                      : shell == "fish" ? fish_script
                                        : nullptr;
  if (script == nullptr) return session.refuse(say(messages::manual::kNameOneShell));
  session.out().write_raw(script(session.out().language()));
}

}  // namespace

extern constexpr Command kCompletionsCommand{"completions", "SHELL", messages::manual::kCompletionsHelp, {}, run};

}  // namespace loopcast::cli
