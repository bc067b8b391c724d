package parlor.manual;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import parlor.cli.Version;
import parlor.ui.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's page in roff. picocli's own generator writes AsciiDoc, which would need Ruby to build. */
final class ManPage {
    private static final String ROOT_SECTIONS = """
            .SH KEYS
            On any screen, ? shows its keys and the game's rules, and q leaves.
            .SH FILES
            """
            + item("$XDG_DATA_HOME/parlor", "Saved games and scores, by default in ~/.local/share/parlor.")
            + item(
                    "$XDG_CONFIG_HOME/parlor/settings",
                    "The theme, keys and default options, by default in ~/.config/parlor.")
            + item(
                    "$XDG_CACHE_HOME/parlor",
                    "What speeds up the start, by default in ~/.cache/parlor. It is safe to delete.");

    private ManPage() {}

    static String file(CommandDoc topic) {
        return page(topic) + ".6";
    }

    static String roff(CommandDoc topic, Optional<Help> help) {
        StringBuilder roff = new StringBuilder(".TH " + page(topic).toUpperCase(Locale.ROOT));
        roff.append(" 6 \"\" \"Parlor " + Version.NUMBER + "\" Games\n");
        roff.append(".SH NAME\n" + text(page(topic) + " - " + CommandDoc.brief(topic.description())) + "\n");
        roff.append(".SH SYNOPSIS\n.B " + topic.name() + "\n[options]");
        topic.spec().positionalParameters().forEach(parameter -> roff.append(" " + label(parameter)));
        roff.append(topic.children().isEmpty() ? "\n" : " [command]\n");
        roff.append(".SH DESCRIPTION\n" + text(topic.description()) + "\n");
        help.ifPresent(screen -> {
            roff.append(".SH RULES\n");
            screen.rules().forEach(paragraph -> roff.append(".PP\n" + text(paragraph) + "\n"));
            roff.append(".SH KEYS\n");
            screen.keys().forEach(entry -> roff.append(item(entry.keys(), entry.meaning())));
        });
        roff.append(".SH OPTIONS\n");
        for (ArgSpec parameter : topic.spec().positionalParameters()) {
            roff.append(item(parameter.paramLabel(), CommandDoc.describe(parameter)));
        }
        for (OptionSpec option : topic.options()) {
            String value = CommandDoc.takesValue(option) ? " " + option.paramLabel() : "";
            roff.append(item(String.join(", ", option.names()) + value, CommandDoc.describe(option)));
        }
        if (!topic.children().isEmpty()) {
            roff.append(".SH COMMANDS\n");
        }
        for (CommandDoc child : topic.children()) {
            roff.append(item(child.spec().name(), child.description() + " See " + page(child) + "(6)."));
        }
        roff.append(".SH EXAMPLES\n.nf\n");
        topic.examples().forEach(example -> roff.append(text(example) + "\n"));
        roff.append(".fi\n.SH EXIT STATUS\n");
        roff.append("0 when done, 1 after a failure, 2 for bad input or no terminal, and 130 when interrupted.\n");
        return roff + (topic.spec().parent() == null ? ROOT_SECTIONS : "");
    }

    private static String label(ArgSpec parameter) {
        String label = parameter.paramLabel() + (parameter.isMultiValue() ? "..." : "");
        return parameter.arity().min() == 0 ? "[" + label + "]" : label;
    }

    private static String item(String term, String meaning) {
        return ".TP\n\\fB" + text(term) + "\\fR\n" + text(meaning) + "\n";
    }

    private static String page(CommandDoc topic) {
        return topic.name().replace(' ', '-');
    }

    private static String text(String plain) {
        String escaped = plain.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
        escaped = Pattern.compile("\\P{ASCII}")
                .matcher(escaped)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "\\\\[u%04X]", found.group().codePointAt(0)));
        return escaped.startsWith(".") ? "\\&" + escaped : escaped;
    }
}
