package parlor.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import parlor.game.Cell;
import parlor.testing.Pty;

/** A gomoku engine in a process of its own, spoken to by the Gomocup protocol. */
final class Brain implements AutoCloseable {
    private final Process process;
    private final BufferedReader replies;
    private final PrintStream commands;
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

    void newGame(int side, int millis) throws IOException, InterruptedException {
        // Rapfi drops a command that comes right after its move.
        Thread.sleep(50);
        ask(started ? "RESTART" : "START " + side, "OK");
        commands.print("INFO timeout_turn " + millis
                + "\nINFO timeout_match 100000000\nINFO time_left 100000000\nINFO rule 0\n");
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
        }
        throw new IOException("the engine ended after " + command);
    }
}
