package parlor.tictactoe;

import parlor.cli.Exit;
import parlor.cli.Invocation;
import parlor.cli.Subcommand;
import parlor.ui.Columns;
import picocli.CommandLine.Command;

@Command(
        name = "engine",
        description = "Play gomoku by the Gomocup protocol, on stdin and stdout.",
        footer = {"", "Examples:", "  printf 'START 15\\nTURN 7,7\\nEND\\n' | parlor tictactoe engine"})
final class EngineCommand extends Subcommand {
    private static final int LONGEST_LINE = 4096;

    @Override
    protected int run(Invocation invocation) {
        Gomocup engine = new Gomocup(invocation.clock(), invocation.version());
        invocation.readLines(LONGEST_LINE, line -> {
            engine.hear(line).ifPresent(reply -> invocation.out().line(Columns.harmless(reply)));
            invocation.out().flush();
            return !engine.ended();
        });
        return Exit.DONE;
    }
}
