package parlor.tictactoe;

import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.InputLines;
import parlor.ui.draw.Columns;

final class EngineCommand {
    private static final int LONGEST_LINE = 4096;

    private EngineCommand() {}

    static Command command() {
        return Command.running(
                        "Play gomoku by the Gomocup protocol, on stdin and stdout.", (options, console) -> run(console))
                .withExamples("printf 'START 15\\nTURN 7,7\\nEND\\n' | parlor tictactoe engine");
    }

    private static int run(Console console) {
        Gomocup engine = new Gomocup(console.clock());
        InputLines.read(console.in(), LONGEST_LINE, line -> {
            engine.reply(line).stream()
                    .flatMap(String::lines)
                    .forEach(reply -> console.out().line(Columns.harmless(reply)));
            console.out().flush();
            return !engine.ended();
        });
        return Exit.DONE;
    }
}
