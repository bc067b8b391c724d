package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.Duellist;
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

public final class DuelScene implements Scene, Table.Game {
    private static final Style TARGET = Style.of(Theme.YELLOW).on(Theme.TABLE);

    public enum Player {
        HUMAN,
        COMPUTER
    }

    private final Host host;
    private final List<Player> players;
    private final Table table;
    private final Errand thinking;
    private Match<Arrangement, Placement> match;

    public DuelScene(Host host, List<Player> players) {
        this.host = host;
        this.players = players;
        host.describe(players.contains(Player.COMPUTER) ? "duel against the computer" : "duel");
        this.thinking = host.newErrand();
        this.match = newMatch();
        this.table = new Table(this);
        nextTurn();
    }

    @Override
    public Arrangement board() {
        return match.state();
    }

    @Override
    public List<Piece> pieces() {
        return Piece.ALL;
    }

    @Override
    public Optional<String> drop(Placement placement) {
        Optional<String> refusal = thinking.busy()
                ? Optional.of("Wait for the computer's move.")
                : !host.holds(turn())
                        ? Optional.of("Wait for " + name(turn()) + "'s move.")
                        : match.play(turn(), placement).refusal();
        if (refusal.isEmpty()) {
            nextTurn();
        }
        return refusal;
    }

    @Override
    public boolean allowsLifting() {
        return false;
    }

    @Override
    public void lift(Piece piece) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Text title() {
        return Text.of("Katamino", Theme.ACCENT).and(" · duel", Theme.MUTED);
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Pieces laid", Integer.toString(board().placements().size())));
    }

    @Override
    public Text message() {
        List<Placement> laid = board().placements();
        Text last = laid.isEmpty()
                ? Text.of("The first piece must cover a centre cell. ", Theme.MUTED)
                : Text.of(name(1 - turn()) + " laid ")
                        .and(PieceArt.chip(laid.get(laid.size() - 1).piece()))
                        .and(". ");
        if (match.over()) {
            String winner = name(1 - turn());
            return last.and("No piece fits now. ").and(winner + (winner.equals("You") ? " win" : " wins"), Theme.GOOD);
        } else if (table.refusal().isPresent()) {
            return table.refusal().get();
        }
        return last.and(
                thinking.busy() ? "Thinking…" : name(turn()).equals("You") ? "Your move." : name(turn()) + " to move.",
                Theme.STRONG);
    }

    @Override
    public List<String> about() {
        return List.of(
                "Take turns to lay one of the shared pieces. The first covers one of the four centre cells, and each later one touches a piece by a side or a corner:"
                        + " it must cover a cell marked +. Who cannot lay a piece loses.",
                Table.MOUSE_HELP);
    }

    @Override
    public void bind(KeyMap keys) {
        table.bind(keys, !match.over());
        if (host.seating().isPresent()) {
            return;
        }
        keys.on(Keys.UNDO, "take back your last move", this::undo)
                .footer("undo")
                .when(match.canUndo(this::isHuman));
        keys.on(Keys.NEW, "new game", () -> host.startOver(match.inProgress(), this::newGame))
                .footer("new game");
    }

    @Override
    public void mouse(Mouse mouse) {
        if (!match.over()) {
            table.mouse(mouse);
        }
    }

    @Override
    public boolean followsPointer() {
        return true;
    }

    @Override
    public Size layOut(Size room) {
        return table.layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        table.draw(canvas);
        if (!match.over() && !host.replaying()) {
            DuelRules.targets(board()).forEach(cell -> table.mark(canvas, List.of(cell), '+', TARGET));
            table.drawHand(
                    canvas,
                    ghost -> DuelRules.STANDARD
                            .apply(board(), turn(), ghost)
                            .refusal()
                            .isEmpty());
        }
    }

    @Override
    public void followMatch() {
        nextTurn();
    }

    @Override
    public Optional<Dialogue<?, ?>> dialogue() {
        return Optional.of(
                new Dialogue<>(host, new DuelNarrator(this::name, seat -> !isHuman(seat)), match, this::newMatch));
    }

    private int turn() {
        return DuelRules.turn(board());
    }

    private String name(int seat) {
        if (host.seating().isPresent()) {
            return host.holds(seat) ? "You" : host.seating().get().names().get(seat);
        }
        return players.get(0) == players.get(1)
                ? "Player " + (seat + 1)
                : players.get(seat) == Player.HUMAN ? "You" : "The computer";
    }

    private boolean isHuman(int seat) {
        return players.get(seat) == Player.HUMAN;
    }

    private void undo() {
        Optional<Placement> taken = match.undoLastOf(this::isHuman);
        nextTurn();
        taken.ifPresent(table.hand()::take);
    }

    private Match<Arrangement, Placement> newMatch() {
        return host.newMatch(DuelRules.STANDARD, Math.max(0, players.indexOf(Player.HUMAN)));
    }

    private void newGame() {
        match = newMatch();
        nextTurn();
    }

    private void nextTurn() {
        table.forgetRefusal();
        thinking.cancel();
        table.hand()
                .piece()
                .filter(board()::uses)
                .ifPresent(laid -> table.hand().empty());
        if (!match.over() && players.get(turn()) == Player.COMPUTER) {
            Arrangement board = board();
            Rng rng = host.random();
            thinking.run(stop -> Duellist.choose(board, rng, stop), choice -> drop(choice.move()));
        }
    }
}
