package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.play.Session;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** The duel's screen. */
public final class DuelScene extends PieceScene<Arrangement, Placement> {

    public DuelScene(Host host, Session<Arrangement, Placement> session) {
        super(host, session);
        session.onChange(() -> {
            forgetRefusal();
            releaseIfLaid();
        });
    }

    @Override
    Arrangement board() {
        return state();
    }

    @Override
    List<Piece> pieces() {
        return Piece.ALL;
    }

    @Override
    Optional<String> drop(Placement placement) {
        return session.play(placement);
    }

    @Override
    Optional<Placement> lifting(Placement laid) {
        return Optional.empty();
    }

    @Override
    public Text title() {
        return Text.title("Katamino", "duel");
    }

    @Override
    public List<Text> status() {
        return List.of(
                Text.figure("Pieces laid", Integer.toString(board().placements().size())));
    }

    @Override
    public Text message() {
        if (session.match().over()) {
            return Text.EMPTY;
        }
        String other = session.nameOrYou(1 - session.match().turn());
        Text last = session.match()
                .lastMove()
                .map(laid -> Text.of(other + " laid ")
                        .and(PieceArt.chip(laid.piece()))
                        .and(". "))
                .orElse(Text.of("The first piece must cover a centre cell. ", Theme.MUTED));

        int turn = session.match().turn();
        String next = session.nameOrYou(turn);
        String prompt = next.equals("You") ? "Your move." : next + " to move.";
        return refusal().orElse(last.and(session.seats().get(turn).isComputer() ? "Thinking…" : prompt, Theme.STRONG));
    }

    @Override
    public Optional<ResultPanel> result() {
        if (!session.match().over()) {
            return Optional.empty();
        }
        String winner = session.nameOrYou(session.match().outcome(0) == Outcome.WON ? 0 : 1);
        List<Text> left = board().unused(pieces()).stream().map(PieceArt::chip).toList();
        Text reason = left.isEmpty()
                ? Text.of("No piece is left.")
                : Text.of("No piece fits now: ").and(Text.join(left, " "));
        String verb = winner.equals("You") ? " win" : " wins";
        Text outcome = session.match().outcome(0) == Outcome.DRAW
                ? Text.of("Draw", Theme.STRONG)
                : Text.of(winner + verb, Theme.GOOD);
        return Optional.of(ResultPanel.of(outcome)
                .figure("Pieces laid", Integer.toString(board().placements().size()))
                .figure("Time", Words.clock(session.match().elapsed()))
                .note(session.match().awardedTo().isPresent() ? Text.EMPTY : reason));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Take turns to lay one of the shared pieces. The first covers one of the four centre cells, and each later one touches a piece by a side or a corner:"
                        + " it must cover a cell marked +. Who cannot lay a piece loses.",
                HAND_HELP + " The piece laid last is marked " + LAST_MOVE + ".",
                MOUSE_HELP);
    }

    @Override
    public void bind(KeyMap keys) {
        bindPieces(keys, !session.match().over());
        controlKeys.hint(keys, hand::take);
        controlKeys.undo(keys, hand::take);
        controlKeys.newGame(keys);
    }

    @Override
    public void draw(Canvas canvas) {
        super.draw(canvas);
        session.match().lastMove().ifPresent(laid -> mark(canvas, laid.cells(), LAST_MOVE));
        session.judgement().ifPresent(said -> drawJudgement(canvas, said, Optional::of));
        if (!session.match().over() && !session.ownSeats().isEmpty()) {
            mark(canvas, DuelRules.targets(board()), '+');
            drawHand(canvas);
        }
    }
}
