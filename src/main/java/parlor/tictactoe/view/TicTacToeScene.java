package parlor.tictactoe.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import parlor.game.Cell;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Level;
import parlor.ui.Canvas;
import parlor.ui.Dialogue;
import parlor.ui.Errand;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Mouse;
import parlor.ui.Scene;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

public final class TicTacToeScene implements Scene {
    private static final Duration LONGEST_THOUGHT = Duration.ofMillis(850);
    /** Between two computers, so that their game can be followed. */
    private static final Duration BEAT = Duration.ofMillis(400);

    private static final List<Level> COMPUTERS = List.of(Level.EASY, Level.MEDIUM, Level.BEST);

    private final Host host;
    private final TicTacToeRules rules;
    private final Players players;
    private final List<Level> levels;
    private final BoardView view;
    private final Coach coach;
    private final Errand thinking;
    /** How earlier games ended for X. The game on the board is counted apart, since an undo can take its end back. */
    private final Map<Outcome, Integer> earlier = new EnumMap<>(Outcome.class);

    private Match<Board, Cell> match;
    private Optional<Duration> nextBeat = Optional.empty();
    private Level lastComputer = Level.BEST;
    private Cell cursor;
    private String refusal = "";

    /** The levels are X's and O's. */
    public TicTacToeScene(Host host, TicTacToeRules rules, Players players, List<Level> levels) {
        this.host = host;
        this.rules = rules;
        this.players = host.seating()
                .map(table -> new Players(table.names().get(0), table.names().get(1)))
                .orElse(players);
        host.seating()
                .ifPresent(table -> earlier.putAll(Map.of(
                        Outcome.WON,
                        table.wins().get(0),
                        Outcome.LOST,
                        table.wins().get(1),
                        Outcome.DRAW,
                        table.rounds() - table.wins().get(0) - table.wins().get(1))));
        this.levels = new ArrayList<>(levels);
        this.view = new BoardView(rules.size());
        this.coach = new Coach(host, rules);
        this.thinking = host.newErrand();
        this.match = newMatch();
        this.cursor = rules.size().centre();
        changed();
    }

    @Override
    public Text title() {
        return Text.of("Tic-tac-toe", Theme.ACCENT)
                .and(rules.equals(TicTacToeRules.CLASSIC) ? "" : " · " + rules.win() + " in a row", Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        return List.of(
                score(Mark.X, Outcome.WON), score(Mark.O, Outcome.LOST), Text.figure("Ties", count(Outcome.DRAW)));
    }

    @Override
    public Text message() {
        Mark turn = match.state().turn();
        Text state = match.over()
                ? match.state()
                        .winner()
                        .map(winner -> Text.of(players.name(winner) + " wins", style(winner)))
                        .orElse(Text.of("Draw", Theme.STRONG))
                : Text.of(refusal.isEmpty() ? "" : refusal + " ")
                        .and(players.withMark(turn), style(turn))
                        .and(
                                !isHuman(turn)
                                        ? " is thinking…"
                                        : host.seating().isPresent() && host.holds(turn.seat())
                                                ? " to move: your turn"
                                                : " to move");
        return state.and(coach.remark(match));
    }

    @Override
    public List<String> about() {
        return List.of(
                "X moves first, and then turns alternate. " + rules.win()
                        + " equal marks in a row, column or diagonal win.",
                "Mouse: click a cell to mark it, or a finished board for a rematch.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !match.over();
        keys.onMove("move", direction -> moveTo(cursor.step(direction)))
                .footer(view.numbered() ? "" : "move")
                .when(playing);
        keys.on(Keys.ACT, "mark the cell", () -> mark(cursor)).footer("mark").when(playing);
        if (view.numbered()) {
            keys.onWhich(
                            Keys.range("1-9", "123456789"),
                            "mark that cell",
                            index -> mark(rules.size().cell(index)))
                    .footer("cell")
                    .when(playing);
        }
        if (host.seating().isEmpty()) {
            bindOwnGame(keys, playing);
        }
    }

    private void bindOwnGame(KeyMap keys, boolean playing) {
        keys.on(Keys.NEW, "new game; the score runs on", () -> host.startOver(match.inProgress(), this::rematch))
                .footer(playing ? "new" : "rematch");
        keys.on(Keys.ACT, "", this::rematch).when(!playing);
        keys.on(Keys.UNDO, "undo your move", this::undo).footer("undo").when(match.canUndo(this::isHuman));
        keys.on(
                        Keys.COMPUTER,
                        "hand O to the computer, or take it back",
                        () -> setO(isHuman(Mark.O) ? lastComputer : Level.HUMAN))
                .footer(isHuman(Mark.O) ? "computer" : "person");
        keys.on(Keys.INSIGHT, "coach: each cell's value; after a game, the move that lost it", () -> {
                    coach.toggle();
                    coach.consider(match, waitingForComputer());
                })
                .footer("coach");
        keys.on(Keys.SLOWER, "make O's computer weaker", () -> changeStrength(-1))
                .footer("easier")
                .when(!isHuman(Mark.O));
        keys.on(Keys.FASTER, "make it stronger", () -> changeStrength(1)).when(!isHuman(Mark.O));
    }

    @Override
    public void mouse(Mouse mouse) {
        if (mouse.pressed(Mouse.Button.LEFT)) {
            view.cellAt(mouse.at()).ifPresent(match.over() ? any -> rematch() : this::mark);
        }
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        view.drawMarks(canvas, match.state());
        if (!match.over()) {
            lastMove().ifPresent(cell -> view.drawLast(canvas, cell));
            if (!host.replaying()) {
                view.drawPrompts(canvas, match.state(), cursor, coach.values());
            }
        }
    }

    @Override
    public Optional<Duration> deadline() {
        return nextBeat;
    }

    @Override
    public void wake() {
        nextBeat = Optional.empty();
        Board board = match.state();
        Level level = levels.get(board.turn().seat());
        Rng rng = host.random();
        thinking.run(
                stop -> {
                    // The time runs from here, since the work may have had to wait its turn.
                    Stop late = host.clock().stopAfter(LONGEST_THOUGHT);
                    return level.choose(rules, board, rng, () -> stop.requested() || late.requested());
                },
                cell -> {
                    match.play(board.turn().seat(), cell).orThrow();
                    changed();
                });
    }

    @Override
    public void followMatch() {
        changed();
    }

    @Override
    public Optional<Dialogue<?, ?>> dialogue() {
        return Optional.of(new Dialogue<>(host, new TicTacToeNarrator(rules, players, levels), match, this::newMatch));
    }

    private boolean isHuman(Mark mark) {
        return isHuman(mark.seat());
    }

    private boolean isHuman(int seat) {
        return levels.get(seat) == Level.HUMAN;
    }

    private void moveTo(Cell cell) {
        cursor = rules.size().clamp(cell);
        refusal = "";
    }

    private void mark(Cell cell) {
        cursor = cell;
        Mark turn = match.state().turn();
        refusal = isHuman(turn) ? match.play(turn.seat(), cell).refusal().orElse("") : "Wait.";
        if (refusal.isEmpty()) {
            changed();
        }
    }

    private void changed() {
        refusal = "";
        host.describe(rules.size() + ", " + rules.win() + " in a row, "
                + levels.stream()
                        .map(level -> level.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(" against ")));
        thinking.cancel();
        nextBeat = Optional.empty();
        coach.consider(match, waitingForComputer());
        if (!match.over() && !levels.contains(Level.HUMAN)) {
            nextBeat = Optional.of(host.clock().now().plus(BEAT));
        } else if (waitingForComputer()) {
            wake();
        }
    }

    private boolean waitingForComputer() {
        return !match.over()
                && levels.contains(Level.HUMAN)
                && !isHuman(match.state().turn());
    }

    private void changeStrength(int step) {
        setO(COMPUTERS.get(Math.max(
                0, Math.min(COMPUTERS.size() - 1, COMPUTERS.indexOf(levels.get(Mark.O.seat())) + step))));
    }

    private void setO(Level level) {
        lastComputer = isHuman(Mark.O) ? lastComputer : levels.get(Mark.O.seat());
        levels.set(Mark.O.seat(), level);
        host.chose("--o", level.name().toLowerCase(Locale.ROOT));
        changed();
    }

    private Optional<Cell> lastMove() {
        List<Entry.Moved<Cell>> moves = match.log().standing();
        return moves.isEmpty()
                ? Optional.empty()
                : Optional.of(moves.get(moves.size() - 1).move());
    }

    private void undo() {
        match.undoLastOf(this::isHuman).ifPresent(this::moveTo);
        changed();
    }

    private Match<Board, Cell> newMatch() {
        return host.newMatch(rules, Math.max(0, levels.indexOf(Level.HUMAN)));
    }

    private void rematch() {
        earlier.merge(match.outcome(Mark.X.seat()), 1, Integer::sum);
        match = newMatch();
        moveTo(rules.size().centre());
        changed();
    }

    private Text score(Mark mark, Outcome forX) {
        return Text.of(players.name(mark), style(mark))
                .and(
                        isHuman(mark)
                                ? ""
                                : " (" + levels.get(mark.seat()).name().toLowerCase(Locale.ROOT) + ")",
                        Theme.MUTED)
                .and(" " + count(forX), Theme.STRONG);
    }

    private String count(Outcome forX) {
        return Integer.toString(earlier.getOrDefault(forX, 0) + (match.outcome(Mark.X.seat()) == forX ? 1 : 0));
    }

    private static Style style(Mark mark) {
        return Style.of(MarkArt.color(mark)).bold();
    }
}
