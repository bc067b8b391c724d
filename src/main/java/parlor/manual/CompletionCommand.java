package parlor.manual;

import java.util.function.Supplier;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;

public record CompletionCommand(Supplier<CommandDoc> commands) {
    private enum Kind {
        BASH,
        ZSH,
        FISH
    }

    private static final Option<Kind> SHELL =
            Option.choice("SHELL", "SHELL", Kind.class).required().about("bash, zsh or fish.");

    public Command command() {
        return Command.running("Print the script that completes parlor's words in a shell.", this::run)
                .taking(SHELL)
                .withExamples("source <(parlor completion bash)", "parlor completion fish | source");
    }

    private int run(Options options, Console console) {
        CommandDoc root = commands.get();
        String script = switch (options.get(SHELL)) {
            case BASH -> Completions.bash(root);
            case ZSH -> Completions.zsh(root);
            case FISH -> Completions.fish(root);
        };
        console.out().line(script);
        return Exit.DONE;
    }
}
