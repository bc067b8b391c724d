package parlor.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.OptionSpec;

/** Completion scripts. picocli's own is for bash alone, and offers no files to options that are read as text. */
final class Completions {
    private Completions() {}

    static String bash(CommandDoc root) {
        StringJoiner cases = new StringJoiner("\n");
        for (CommandDoc topic : root.all().toList()) {
            List<String> words = new ArrayList<>();
            topic.children().forEach(child -> words.add(child.spec().name()));
            words.addAll(topic.operands());
            for (OptionSpec option : topic.options()) {
                words.add(option.longestName());
                if (CommandDoc.takesValue(option)) {
                    String pattern = quoted(topic.name() + ":" + option.longestName());
                    cases.add(bashCase(pattern, CommandDoc.values(option), CommandDoc.namesFile(option)));
                }
            }
            cases.add(bashCase(quoted(topic.name() + ":") + "*", words, topic.takesFiles()));
        }
        return """
                _parlor() {
                  local at=parlor word words files=
                  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    case "$at $word" in %s) at="$at $word" ;; esac
                  done
                  local now=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
                  # Bash makes three words of --option=value.
                  [ "$now" != = ] || now=
                  [ "$before" != = ] || before=${COMP_WORDS[COMP_CWORD-2]}
                  case "$at:$before" in
                %s
                  esac
                  COMPREPLY=($(compgen -W "$words" -- "$now"))
                  [ -z "$files" ] || compopt -o default 2>/dev/null
                }
                complete -F _parlor parlor""".formatted(names(root, "|"), cases);
    }

    private static String bashCase(String pattern, List<String> words, boolean files) {
        return "    " + pattern + ") words=" + quoted(String.join(" ", words)) + (files ? " files=yes" : "") + " ;;";
    }

    static String zsh(CommandDoc root) {
        StringJoiner lines = new StringJoiner("\n").add("#compdef parlor");
        for (CommandDoc topic : root.all().toList()) {
            lines.add(function(topic) + "() {\n  local curcontext=$curcontext state line\n  _arguments -C \\");
            topic.options().forEach(option -> lines.add("    " + quoted(zshOption(option)) + " \\"));
            if (topic.children().isEmpty()) {
                String operands = "word:(" + String.join(" ", topic.operands()) + ")";
                lines.add("    '*:" + (topic.takesFiles() ? "file:_files" : operands) + "'");
            } else {
                StringJoiner commands = new StringJoiner(" ", "1:command:((", "))");
                for (CommandDoc child : topic.children()) {
                    String brief = CommandDoc.brief(child.description()).replace(":", "\\:");
                    commands.add(child.spec().name() + "\\:\"" + brief + "\"");
                }
                String chosen = function(topic) + "-$line[1]";
                lines.add("    " + quoted(commands.toString()) + " '*:: :->rest'");
                lines.add("  [[ $state == rest ]] && (( $+functions[" + chosen + "] )) && " + chosen);
            }
            lines.add("}");
        }
        String main = function(root);
        lines.add("if [[ $funcstack[1] == _parlor ]]; then " + main + " \"$@\"; else compdef " + main + " parlor; fi");
        return lines.toString();
    }

    private static String zshOption(OptionSpec option) {
        String brief = CommandDoc.brief(CommandDoc.describe(option)).replaceAll("[\\[\\]:]", "\\\\$0");
        if (!CommandDoc.takesValue(option)) {
            return option.longestName() + "[" + brief + "]";
        }
        String values = String.join(" ", CommandDoc.values(option));
        String choices = values.isEmpty() ? " " : "(" + values + ")";
        String action = CommandDoc.namesFile(option) ? "{compadd -- " + values + "; _files}" : choices;
        return option.longestName() + "=[" + brief + "]:" + option.paramLabel() + ":" + action;
    }

    static String fish(CommandDoc root) {
        StringJoiner lines = new StringJoiner("\n").add("""
                complete -c parlor -f
                function __parlor_at
                    set -l path parlor
                    for word in (commandline -opc)[2..-1]
                        contains -- "$path $word" %s; and set path "$path $word"
                    end
                    test "$path" = "$argv"
                end""".formatted(names(root, " ")));
        for (CommandDoc topic : root.all().toList()) {
            String here = "complete -c parlor -n '__parlor_at " + topic.name() + "'";
            for (CommandDoc child : topic.children()) {
                lines.add(here + " -a " + child.spec().name() + " -d " + quoted(CommandDoc.brief(child.description())));
            }
            for (OptionSpec option : topic.options()) {
                lines.add(here + fishOption(option));
            }
            if (topic.takesFiles() || !topic.operands().isEmpty()) {
                lines.add(here + (topic.takesFiles() ? " -F" : " -a " + quoted(String.join(" ", topic.operands()))));
            }
        }
        return lines.toString();
    }

    private static String fishOption(OptionSpec option) {
        StringBuilder words = new StringBuilder(" -l " + option.longestName().substring(2));
        if (CommandDoc.takesValue(option)) {
            words.append(CommandDoc.namesFile(option) ? " -r -F" : " -x");
        }
        String values = String.join(" ", CommandDoc.values(option));
        if (!values.isEmpty()) {
            words.append(" -a ").append(quoted(values));
        }
        return words + " -d " + quoted(CommandDoc.brief(CommandDoc.describe(option)));
    }

    /** Every command's full name, quoted. */
    private static String names(CommandDoc root, String separator) {
        return root.all().map(topic -> quoted(topic.name())).collect(Collectors.joining(separator));
    }

    private static String function(CommandDoc topic) {
        return "__" + topic.name().replace(' ', '-');
    }

    /** In single quotes, escaped in a way that bash, zsh and fish all read. */
    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
