package parlor.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.game.grid.Cell;
import parlor.testing.Pty;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** A gomoku engine in a process of its own, spoken to by the Gomocup protocol. */
final class Brain implements AutoCloseable {
    private final Process process;
    private final BufferedReader replies;
    private final PrintStream commands;
    private final Samples depths = new Samples();
    private double positions;
    private double millis;
    private boolean started;
    private boolean seenBoard;

    Brain(String... command) throws IOException {
        process = new ProcessBuilder(command)
                .directory(Pty.CACHE.getParent().toFile())
                .redirectErrorStream(true)
                .start();
        replies = process.inputReader(ISO_8859_1);
        commands = new PrintStream(process.getOutputStream(), false, US_ASCII);
    }

    /** Parlor reports its searches only if it is asked. Rapfi always does, and to ask it for more would slow it. */
    Brain reporting() {
        commands.println("INFO show_detail 1");
        return this;
    }

    /** Positions a second, and the median of the deepest ply of each search that took its time. */
    String speed() {
        return millis == 0
                ? "not reported"
                : String.format(
                        Locale.ROOT,
                        "%.0f thousand positions a second, to ply %.0f",
                        positions / millis,
                        depths.median());
    }

    /** Reads Parlor's report of a search, or Rapfi's. */
    private void noteSearch(String line) {
        Matcher ours = Pattern.compile("(?<count>\\d+)(?<unit>) positions in (?<ms>\\d+) ms, (?<plies>\\d+) plies")
                .matcher(line);
        Matcher report = ours.find()
                ? ours.reset()
                : Pattern.compile("Depth \\d+-(?<plies>\\d+) .* Node (?<count>\\d+)(?<unit>K?) . Time (?<ms>\\d+)ms")
                        .matcher(line);
        if (report.find() && Integer.parseInt(report.group("ms")) >= 50) {
            positions += Double.parseDouble(report.group("count"))
                    * (report.group("unit").isEmpty() ? 1 : 1000);
            millis += Integer.parseInt(report.group("ms"));
            depths.add(Integer.parseInt(report.group("plies")));
        }
    }

    void newGame(TicTacToeRules rules, int turnMillis) throws IOException, InterruptedException {
        // Rapfi drops a command that comes right after its move.
        Thread.sleep(50);
        ask(started ? "RESTART" : "START " + rules.size().width(), "OK");
        commands.print("INFO timeout_turn " + turnMillis
                + "\nINFO timeout_match 100000000\nINFO time_left 100000000\nINFO rule "
                + Map.of(Rule.FREE, 0, Rule.EXACT, 1, Rule.RENJU, 4).get(rules.rule()) + "\n");
        started = true;
        seenBoard = false;
    }

    /** The moves so far, from the first player's. */
    Cell move(List<Cell> moves) throws IOException {
        StringBuilder board = new StringBuilder("BOARD\n");
        for (int index = 0; index < moves.size(); index++) {
            board.append(text(moves.get(index))).append((moves.size() - index) % 2 == 0 ? ",1\n" : ",2\n");
        }
        String[] reply = ask(seenBoard ? "TURN " + text(moves.get(moves.size() - 1)) : board + "DONE", "-?\\d+,-?\\d+")
                .split(",", -1);
        seenBoard = true;
        return new Cell(Integer.parseInt(reply[0]), Integer.parseInt(reply[1]));
    }

    @Override
    public void close() {
        process.destroy();
    }

    private static String text(Cell cell) {
        return cell.x() + "," + cell.y();
    }

    private String ask(String command, String answer) throws IOException {
        commands.println(command);
        commands.flush();
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.strip().matches(answer)) {
                return line.strip();
            }
            noteSearch(line);
        }
        throw new IOException("the engine ended after " + command);
    }
}
