package parlor.tictactoe;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.cli.Version;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Range;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Searcher;
import parlor.tictactoe.solver.Swap2;

/** The engine's side of the Gomocup protocol: a line in, and perhaps a line out. */
final class Gomocup {
    private static final int WIN = 5;
    private static final Range SIDE = new Range("a side", WIN, TicTacToeRules.MAX_SIDE);
    /** This much of each move's time is left unused, for the pipes and a busy machine. */
    private static final long SPARE_MILLIS = 35;

    private static final int MOVES_AHEAD = 12;
    private static final long WARM_UP_NODES = 600_000;

    /** What the whole process may take, Java included. The search's tables are a small and fixed part of it. */
    private static final long MEMORY_BYTES = 80L << 20;

    private static final Set<String> ANSWERED =
            Set.of("START", "RECTSTART", "RESTART", "BEGIN", "TURN", "TAKEBACK", "ABOUT");

    /** By the protocol's numbers. Some managers set the bit of exactly five beside renju's. */
    private static final Map<Long, Rule> RULES = Map.of(0L, Rule.FREE, 1L, Rule.EXACT, 4L, Rule.RENJU, 5L, Rule.RENJU);

    private final Clock clock;
    /** Whether each stone is ours. */
    private final Map<Cell, Boolean> stones = new LinkedHashMap<>();

    private final Map<String, Long> info = new HashMap<>(Map.of("timeout_turn", 1000L, "rule", 0L));
    private @Nullable Size size;
    private @Nullable Searcher searcher;
    private @Nullable List<String> boardLines;
    private boolean opening;
    private boolean ended;

    Gomocup(Clock clock) {
        this.clock = clock;
    }

    boolean ended() {
        return ended;
    }

    Optional<String> reply(String line) {
        String[] words = line.strip().split("\\s+", 2);
        String command = words[0].toUpperCase(Locale.ROOT);
        String rest = words.length > 1 ? words[1] : "";
        try {
            return Optional.ofNullable(line.isBlank() ? null : execute(command, rest, line));
        } catch (BadInputException refusal) {
            return Optional.of("ERROR " + refusal.getMessage());
        }
    }

    /** Returns the reply, or null if the command has none. */
    private @Nullable String execute(String command, String rest, String line) {
        if (boardLines != null && !command.equals("END")) {
            if (command.equals("DONE")) {
                List<String> lines = boardLines;
                boardLines = null;
                checkSettings();
                return opening ? open(lines) : setUp(lines);
            }
            // Keeping one line more than any board holds is enough to have the position refused.
            if (boardLines.size() <= TicTacToeRules.MAX_SIDE * TicTacToeRules.MAX_SIDE) {
                boardLines.add(line.replace(" ", "").strip());
            }
            return null;
        }
        if (ANSWERED.contains(command)) {
            checkSettings();
        }
        return switch (command) {
            case "START" -> start(rest + "," + rest);
            case "RECTSTART" -> start(rest);
            case "RESTART" -> start(size().width() + "," + size().height());
            case "BEGIN" -> move();
            case "TURN" -> {
                lay(stones, cell(rest), false);
                yield move();
            }
            case "TAKEBACK" -> stones.remove(cell(rest)) != null ? "OK" : "ERROR that cell is empty";
            case "ABOUT" -> "name=\"Parlor\", version=\"" + Version.NUMBER + "\"";
            case "BOARD", "SWAP2BOARD" -> {
                opening = !command.equals("BOARD");
                boardLines = new ArrayList<>();
                yield null;
            }
            case "INFO" -> {
                note(rest.toLowerCase(Locale.ROOT).split("\\s+", -1));
                yield null;
            }
            case "END" -> {
                ended = true;
                yield null;
            }
            default -> "UNKNOWN command " + BadInputException.quote(command);
        };
    }

    /** INFO has no reply, so a setting that cannot be obeyed is refused by each command that has one. */
    private void checkSettings() {
        long rule = info.getOrDefault("rule", 0L);
        long memory = info.getOrDefault("max_memory", 0L);
        if (!RULES.containsKey(rule)) {

            throw new BadInputException("rule " + rule + ruleName(rule)
                    + " is not played here: send INFO rule 0 (freestyle), 1 (exactly five) or 4 (renju)");
        } else if (memory > 0 && memory < MEMORY_BYTES) {
            throw new BadInputException(
                    "max_memory " + memory + " is too little: allow " + MEMORY_BYTES + " bytes, or 0 for no limit");
        }
    }

    /** Each bit of the protocol's number stands for a variant. The name is in brackets, to follow the number. */
    private static String ruleName(long rule) {
        if (rule < 0) {
            return "";

        } else if ((rule & 8) != 0) {
            return " (caro)";
        }
        return (rule & 2) != 0 ? " (continuous game)" : "";
    }

    private void note(String[] pair) {
        if (pair.length == 2
                && pair[1].matches("-?\\d{1,15}")
                && List.of("timeout_turn", "timeout_match", "time_left", "max_memory", "rule", "show_detail")
                        .contains(pair[0])) {
            Rule before = rule();
            info.put(pair[0], Long.parseLong(pair[1]));
            if (before != rule()) {
                searcher = null;
            }
        }
    }

    private Rule rule() {
        return RULES.getOrDefault(info.getOrDefault("rule", 0L), Rule.FREE);
    }

    private String start(String sides) {
        String[] parts = pair(sides);
        boolean first = size == null;
        size = new Size((int) SIDE.read(parts[0], ""), (int) SIDE.read(parts[1], ""));
        stones.clear();
        searcher = newSearcher();
        if (first) {
            // Java compiles the search as it runs, which should not be paid for from the first move's time.
            Stop stop = clock.stopAfter(Duration.ofMillis(400));
            searcher.choose(List.of(size.centre()), List.of(size.centre().plus(1, 1)), 0, WARM_UP_NODES, stop);
        }
        return "OK";
    }

    /** The next step of a swap2 opening: three stones, two more, White's next move, or SWAP to take Black. */
    private String open(List<String> lines) {
        TicTacToeRules rules = new TicTacToeRules(size(), WIN, rule(), Pieces.STONES, true, false, List.of());
        List<Cell> laid =
                new ArrayList<>(lines.stream().map(this::cell).distinct().toList());
        if (laid.size() != lines.size() || !List.of(0, 3, 5).contains(laid.size())) {
            throw new BadInputException("SWAP2BOARD takes no stones, or three or five that differ");
        }
        Board board = laid.stream().reduce(rules.start(), rules::marked, (one, other) -> other);
        board = laid.size() == 5 ? board.with(Opening.LAST_CHOICE) : board;
        int seat = board.seatToMove();
        Swap2 player = new Swap2(new Computer(rules, FittedWeights::get));
        Rng rng = new Rng(clock.now().toNanos());
        Duration share = timeForAMove().dividedBy(4);
        while (!board.opening().over() && board.seatToMove() == seat) {
            Cell move = player.move(board, rng, clock.stopAfter(share));
            board = rules.apply(board, seat, move).orThrow();
            if (size().contains(move)) {
                laid.add(move);
            }
        }
        // Whoever lays stones is Black if the rival answers with a move, and is sent the board if not.
        boolean white = board.opening().over() && board.markOf(seat) == Mark.O;
        stones.clear();
        laid.forEach(cell -> stones.put(cell, (stones.size() % 2 == 1) == white));
        if (board.opening().over()) {
            return white ? move(share.multipliedBy(2)) : "SWAP";
        }
        return laid.stream()
                .skip(lines.size())
                .map(cell -> cell.x() + "," + cell.y())
                .collect(Collectors.joining(" "));
    }

    private String setUp(List<String> lines) {
        Map<Cell, Boolean> position = new LinkedHashMap<>();
        for (String line : lines) {
            if (!line.endsWith(",1") && !line.endsWith(",2")) {
                throw new BadInputException("a stone must be x,y,1 or x,y,2, not " + BadInputException.quote(line));
            }
            lay(position, cell(line.substring(0, line.length() - 2)), line.endsWith("1"));
        }
        stones.clear();
        stones.putAll(position);
        return move();
    }

    private Duration timeForAMove() {
        long millis = info.getOrDefault("timeout_turn", 0L);
        long match = info.getOrDefault("timeout_match", 0L);
        if (match > 0 || !info.containsKey("timeout_match")) {
            millis = Math.min(millis, info.getOrDefault("time_left", match > 0 ? match : Long.MAX_VALUE) / MOVES_AHEAD);
        }
        return Duration.ofMillis(millis - SPARE_MILLIS - millis / 50);
    }

    private String move() {
        return move(timeForAMove());
    }

    private String move(Duration time) {
        Stop stop = clock.stopAfter(time);
        if (stones.size() == size().area()) {
            throw new BadInputException("the board is full");
        }
        if (searcher == null) {
            searcher = newSearcher();
        }
        Map<Boolean, List<Cell>> sides = stones.keySet().stream().collect(Collectors.groupingBy(stones::get));
        List<Cell> ours = sides.getOrDefault(true, List.of());
        List<Cell> theirs = sides.getOrDefault(false, List.of());
        Duration start = clock.now();
        Searcher.Choice choice = ours.size() < theirs.size()
                ? searcher.choose(theirs, ours, 1, Long.MAX_VALUE, stop)
                : searcher.choose(ours, theirs, 0, Long.MAX_VALUE, stop);
        lay(stones, choice.cell(), true);
        String report = "MESSAGE " + choice.positions() + " positions in "
                + clock.now().minus(start).toMillis() + " ms, " + choice.plies() + " plies, score " + choice.score()
                + "\n";
        return (info.getOrDefault("show_detail", 0L) > 0 ? report : "")
                + choice.cell().x() + "," + choice.cell().y();
    }

    private Searcher newSearcher() {
        return new Searcher(TicTacToeRules.gomoku(size(), rule()), FittedWeights.get(), Long.MAX_VALUE);
    }

    private static void lay(Map<Cell, Boolean> position, Cell cell, boolean ours) {
        if (position.putIfAbsent(cell, ours) != null) {
            throw new BadInputException(cell.x() + "," + cell.y() + " is taken");
        }
    }

    private Cell cell(String text) {
        String[] parts = pair(text);
        return new Cell((int) new Range("x", 0, size().width() - 1).read(parts[0], ""), (int)
                new Range("y", 0, size().height() - 1).read(parts[1], ""));
    }

    private static String[] pair(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new BadInputException("two numbers are needed, not " + BadInputException.quote(text));
        }
        return parts;
    }

    private Size size() {
        if (size == null) {
            throw new BadInputException("send START first");
        }
        return size;
    }
}
