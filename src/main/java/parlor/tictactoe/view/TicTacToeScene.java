package parlor.tictactoe.view;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlor.game.Cell;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.ui.Canvas;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import parlor.ui.Mouse;
import parlor.ui.Scene;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

public final class TicTacToeScene implements Scene {
    private final Host host;
    private final TicTacToeRules rules;
    private final Players players;
    private final BoardView view;

    /** How earlier games ended for X. The game on the board is counted apart, since an undo can take its end back. */
    private final Map<Outcome, Integer> earlier = new EnumMap<>(Outcome.class);

    private Match<Board, Cell> match;
    private Cell cursor;
    private String refusal = "";

    public TicTacToeScene(Host host, TicTacToeRules rules, Players players) {
        this.host = host;
        this.rules = rules;
        this.players = players;
        this.view = new BoardView(rules.size());
        this.match = host.newMatch(rules);
        this.cursor = rules.size().centre();
    }

    @Override
    public Text title() {
        return Text.of("Tic-tac-toe", Theme.ACCENT);
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.of(players.name(Mark.X), style(Mark.X)).and(" " + score(Outcome.WON), Theme.STRONG),
                Text.of(players.name(Mark.O), style(Mark.O)).and(" " + score(Outcome.LOST), Theme.STRONG),
                Text.figure("Ties", score(Outcome.DRAW)));
    }

    @Override
    public Text message() {
        Board board = match.state();
        if (match.over()) {
            return board.winner()
                    .map(winner -> Text.of(players.name(winner) + " wins", style(winner)))
                    .orElse(Text.of("Draw", Theme.STRONG));
        }
        return Text.of(refusal.isEmpty() ? "" : refusal + " ")
                .and(players.withMark(board.turn()), style(board.turn()))
                .and(" to move");
    }

    @Override
    public List<String> about() {
        return List.of(
                "X moves first, and then turns alternate. Three equal marks in a row, column or diagonal win.",
                "Mouse: click a cell to mark it, or a finished board for a rematch.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !match.over();
        keys.onMove("move", direction -> moveTo(cursor.step(direction)))
                .footer("move")
                .when(playing);
        keys.on(Keys.ACT, "mark the cell", () -> mark(cursor)).footer("mark").when(playing);
        keys.onWhich(
                        Keys.range("1-9", "123456789"),
                        "mark that cell",
                        index -> mark(rules.size().cell(index)))
                .footer("cell")
                .when(playing);
        keys.on(Keys.NEW, "new game; the score runs on", () -> host.startOver(match.inProgress(), this::rematch))
                .footer(playing ? "new" : "rematch");
        keys.on(Keys.ACT, "", this::rematch).when(!playing);
        keys.on(Keys.UNDO, "undo a move", this::undo).footer("undo").when(match.canUndo());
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
            view.drawPrompts(canvas, match.state(), cursor);
        }
    }

    private void moveTo(Cell cell) {
        cursor = rules.size().clamp(cell);
        refusal = "";
    }

    private void mark(Cell cell) {
        cursor = cell;
        refusal = match.play(match.state().turn().seat(), cell).refusal().orElse("");
    }

    private void undo() {
        List<Entry.Moved<Cell>> moves = match.log().standing();
        moveTo(moves.get(moves.size() - 1).move());
        match.undo();
    }

    private void rematch() {
        earlier.merge(match.outcome(Mark.X.seat()), 1, Integer::sum);
        match = host.newMatch(rules);
        moveTo(rules.size().centre());
    }

    private String score(Outcome forX) {
        return Integer.toString(earlier.getOrDefault(forX, 0) + (match.outcome(Mark.X.seat()) == forX ? 1 : 0));
    }

    private static Style style(Mark mark) {
        return Style.of(MarkArt.color(mark)).bold();
    }
}
