package parlor.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.ControlKeys;
import parlor.play.Seat;
import parlor.play.Session;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Computer;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.CachedPicture;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** The screen of tic-tac-toe and of gomoku. */
public final class TicTacToeScene implements Scene {
    private static final String AZERTY_DIGITS = "&é\"'(-è_ç";
    /** The keys that show a keyboard to be AZERTY. The rest of its top row could be a slip, or another command. */
    private static final String AZERTY_ONLY = "&é\"(èç";

    private final Session<Board, Cell> session;
    private final ControlKeys<Board, Cell> controlKeys;
    private final TicTacToeRules rules;
    /** A puzzle has none. */
    private final Optional<Opponents> opponents;

    private final boolean stones;
    private final BoardPainter view;
    private final TypedCell typed;
    private final Coach coach;
    private final CachedPicture picture = new CachedPicture();
    private Cell cursor;
    private String remark = "";
    private boolean azerty;
    private boolean numbersStones;

    public TicTacToeScene(Host host, Session<Board, Cell> session, Computer computer, Optional<Opponents> opponents) {
        this.session = session;
        this.controlKeys = new ControlKeys<>(host, session);
        this.rules = computer.rules();
        this.opponents = opponents;
        this.stones = rules.pieces() == Pieces.STONES;
        this.view = stones ? new StoneBoard(rules, MovePanel.WIDTH) : new BoardView(rules.size());
        this.typed = new TypedCell(rules.size(), this::moveTo, this::mark);
        this.coach = new Coach(host, session, computer);
        this.cursor = rules.size().centre();
        session.onChange(this::changed);
    }

    @Override
    public Text title() {
        String goal = rules.equals(TicTacToeRules.CLASSIC) ? "" : rules.ruleInWords();
        return Text.title(rules.pieces().title(), goal, rules.swap2() ? "swap2" : "");
    }

    @Override
    public List<Text> status() {
        int second = opponents.map(Opponents::second).orElse(1);
        List<Text> figures = new ArrayList<>(List.of(score(1 - second), score(second)));
        int draws = session.series().draws(session.match());
        // Gomoku is seldom drawn, and its title needs the room for the rule.
        if (draws > 0 || !stones) {
            figures.add(Text.figure("Ties" + Seat.beforeScore(session.seats()), Integer.toString(draws)));
        }
        return figures;
    }

    @Override
    public Text message() {
        if (session.match().over()) {
            return Text.EMPTY;
        }
        return typed.prompt().orElseGet(this::whoseTurn);
    }

    private Text whoseTurn() {
        int seat = board().seatToMove();
        Text lead = remark.isEmpty() ? lastMove() : Text.of(remark + " ");
        return lead.and(names().withSide(board(), seat), view.style(board().turn()))
                .and(activity(seat))
                .and(coach.remark());
    }

    @Override
    public Optional<ResultPanel> result() {
        if (!session.match().over()) {
            return Optional.empty();
        }
        ResultPanel panel = ResultPanel.of(outcome())
                .figure("Moves", Integer.toString(board().moves()))
                .figure(
                        "Last move",
                        board().latest().stream()
                                .findFirst()
                                .map(Notation::name)
                                .orElse("none"))
                .figure("Time", Words.clock(session.match().elapsed()));
        String nextGame = "";
        if (opponents.filter(Opponents::swapsNext).isPresent()) {
            nextGame = names().o() + (stones ? " begins" : " is X in") + " the next game.";
        }
        return Optional.of(panel.note(Text.of(nextGame, Theme.MUTED)));
    }

    private Text outcome() {
        if (session.match().outcome(0) == Outcome.DRAW) {
            return Text.of("Draw", Theme.STRONG);
        }
        int winner = session.match().outcome(0) == Outcome.WON ? 0 : 1;
        String name = stones ? names().withSide(board(), winner) : names().name(winner);
        Text wins = Text.of(name + " wins", view.style(board().markOf(winner)));
        if (board().awarded().isPresent()) {
            return wins.and(" by a forbidden move of Black's");
        }
        // Elsewhere than at this keyboard, a game can also be awarded for absence.
        boolean resigned =
                session.match().awardedTo().isPresent() && session.controls().isPresent();
        return resigned ? wins.and(" by resignation") : wins;
    }

    /** The stones of an opening are not told, since one player lays them for both colours. */
    private Text lastMove() {
        return session.match()
                .lastMove()
                .filter(move -> board().opening().over() || !rules.size().contains(move))
                .map(move -> Text.of(told(move) + ". ", Theme.MUTED))
                .orElse(Text.EMPTY);
    }

    private String told(Cell last) {
        Optional<Opening.Choice> choice = Opening.Choice.of(last);
        if (choice.isPresent()) {
            int chooser =
                    session.match().moves().lastBy(seat -> true).orElseThrow().seat();
            return names().name(chooser) + " " + choice.get().told();
        }
        return rules.side(board().turn().other()) + (stones ? " played " : " marked ") + Notation.name(last);
    }

    private String activity(int seat) {
        if (session.seats().get(seat).isComputer()) {
            return " is thinking…";
        }
        Seat rival = session.seats().get(1 - seat);
        return names().task(board())
                + (session.holds(seat) && rival.holder() == Seat.Holder.OTHER ? ": your turn" : "");
    }

    @Override
    public List<String> about() {
        if (stones) {
            return List.of(
                    "Black moves first, and then turns alternate. "
                            + (rules.rule() == Rule.EXACT ? "Exactly " + rules.win() : rules.win() + " or more")
                            + " stones of one colour in a row, column or diagonal win.",
                    "Under renju, Black needs exactly five, and may not make six, two fours or two open threes with one stone. Those points are marked ×.",
                    "With --opening swap2, the first player lays three stones. The second takes a colour, or lays two more and lets the first choose.",
                    "A crossing is named by its column and row, as in h8. The last move is marked in red, or stands in parentheses.",
                    "Mouse: click a crossing to lay a stone.");
        }
        return List.of(
                "X moves first, and then turns alternate. " + rules.win()
                        + " equal marks in a row, column or diagonal win.",
                "A cell is named by its column and row, as in b2. The last move has a dot, or is in reverse video.",
                "Mouse: click a cell to mark it.");
    }

    @Override
    public void bind(KeyMap keys) {
        boolean playing = !session.match().over();
        boolean numbered = !stones && rules.size().equals(TicTacToeRules.CLASSIC.size());
        List<Opening.Choice> choices = board().opening().choices();
        boolean laying = playing && choices.isEmpty();
        keys.onMouse(this::mouse);
        if (stones && laying && typed.bind(keys)) {
            return;
        }
        if (rules.swap2()) {
            bindChoices(keys, choices);
        }
        keys.onMove("move", direction -> moveTo(view.step(cursor, direction)))
                .footer(numbered || stones ? "" : "move")
                .when(laying);
        String verb = stones ? "play" : "mark";
        String help = stones ? "lay a stone" : "mark the cell";
        keys.on(Keys.ACT, help, () -> mark(cursor)).footer(laying ? verb : "").when(playing);
        if (numbered) {
            keys.onWhich(
                            Keys.range("1-9", "123456789"),
                            "mark that cell; 1 is top left, on the keypad too. AZERTY needs no Shift, but for a first 4, 6 or 8.",
                            index -> mark(rules.size().cell(index)))
                    .footer("cell")
                    .when(playing);
            String row = azerty ? AZERTY_DIGITS : AZERTY_ONLY;
            keys.onWhich(Keys.range("", row), "", index -> {
                        azerty = true;
                        mark(rules.size().cell(AZERTY_DIGITS.indexOf(row.charAt(index))));
                    })
                    .when(playing);
        }
        controlKeys.hint(keys, cell -> {
            moveTo(cell);
            remark = Opening.Choice.of(cell)
                            .map(choice -> "Hint: " + choice.words())
                            .orElseGet(() -> "Try " + Notation.name(cell))
                    + ".";
        });
        controlKeys.undo(keys, this::moveTo);
        controlKeys.newGame(keys);
        if (stones) {
            keys.on(Keys.of("#"), "show or hide the stones' numbers", () -> numbersStones = !numbersStones);
        }
        session.controls().filter(any -> opponents.isPresent()).ifPresent(controls -> {
            keys.on(
                            Keys.INSIGHT,
                            "coach: each cell's value or, on a large board, threats and forced wins",
                            coach::toggle)
                    .footer("coach");
            opponents.orElseThrow().bind(keys, controls);
            if (stones) {
                controlKeys.resign(keys);
            }
        });
    }

    private void bindChoices(KeyMap keys, List<Opening.Choice> offered) {
        for (Opening.Choice choice : Opening.Choice.values()) {
            keys.on(
                            Keys.of(Integer.toString(choice.number())),
                            "in the opening: " + choice.words(),
                            () -> mark(choice.move()))
                    .footer(choice.words())
                    .when(offered.contains(choice) && session.holds(board().seatToMove()));
        }
    }

    private void mouse(Mouse mouse) {
        if (mouse.pressed(Mouse.Button.LEFT) && !session.match().over()) {
            view.cellAt(mouse.at()).ifPresent(this::mark);
        }
    }

    @Override
    public Size layOut(Size room) {
        return view.layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        boolean playing = !session.match().over() && !session.ownSeats().isEmpty();
        boolean laying = playing && board().opening().choices().isEmpty();
        BoardPainter.Shown shown = new BoardPainter.Shown(
                board(),
                rules.stones(session.match()),
                laying ? Optional.of(cursor) : Optional.empty(),
                coach.advice(),
                session.judgement(),
                numbersStones,
                Map.of(),
                List.of());
        picture.draw(canvas, shown, own -> view.draw(own, shown));
    }

    @Override
    public boolean drawThumbnail(Canvas canvas) {
        return view.drawThumbnail(canvas, board());
    }

    private PlayerNames names() {
        return new PlayerNames(
                session.seats().get(0).name(), session.seats().get(1).name(), rules.pieces());
    }

    private Board board() {
        return session.match().state();
    }

    private void moveTo(Cell cell) {
        if (rules.size().contains(cell)) {
            cursor = cell;
        }
        remark = "";
    }

    private void mark(Cell cell) {
        typed.cancel();
        moveTo(cell);
        remark = session.play(cell).orElse("");
    }

    private void changed() {
        moveTo(board().moves() == 0 ? rules.size().centre() : cursor);
        coach.consider();
    }

    private Text score(int seat) {
        String name = names().name(seat);
        String side = rules.side(board().markOf(seat));
        List<String> facts = new ArrayList<>();
        if (stones && !name.equals(side) && board().opening().over()) {
            facts.add(side);
        }
        opponents.flatMap(known -> known.label(seat)).ifPresent(facts::add);
        return Text.of(name, view.style(board().markOf(seat)))
                .and(facts.isEmpty() ? "" : " (" + String.join(", ", facts) + ")", Theme.MUTED)
                .and(
                        Seat.beforeScore(session.seats()) + " "
                                + session.series().wins(seat, session.match()),
                        Theme.STRONG);
    }

    @Override
    public int resultRows() {
        return 2;
    }
}
