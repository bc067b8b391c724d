package parlor.app.replay;

import java.util.List;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Playback;
import parlor.game.review.Judgement;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Seat;
import parlor.play.Session;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.play.local.PastResults;
import parlor.play.local.TurnSession;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.VerdictStyle;

/** Plays on from a position in a review, and judges each move as it is made. Nothing is saved. */
final class TryScene<S, M> extends LocalScene {
    private final GameReview<S, M> game;
    private final BackgroundJob job;
    private MatchView<S, M> before;
    private Text said;

    /** The last move is the reviewer's answer to the player's. */
    private boolean answered;

    private boolean answering;

    private TryScene(Host host, GameReview<S, M> game, LocalSession<S, M> session, int number) {
        super(host, session);
        this.game = game;
        this.job = host.newJob();
        this.before = session.match();
        this.said = Text.of("This is move " + number + ". Find a good one.", Theme.NOTICE);
        session.onChange(() -> changed(session));
    }

    static <S, M> TryScene<S, M> from(Host host, GameReview<S, M> game, Playback<S, M> playback, int number) {
        MatchView<S, M> shown = playback.shown();
        Match<S, M> match =
                Match.restore(shown.rules(), shown.seed(), host.clock(), playback.log(), shown.elapsed(), Stop.NEVER);
        GameKey key = new GameKey(List.of(""), "", "", true);
        LocalSession<S, M> session = new TurnSession<>(
                host,
                game.reviewer().hasLines() ? withPeople(game.game()) : game.game(),
                Optional.empty(),
                key,
                Optional.of(match),
                PastResults.NONE);
        return new TryScene<>(host, game, session, number);
    }

    /** The reviewer answers each move, so no computer may. */
    private static <S, M> Game<S, M> withPeople(Game<S, M> game) {
        return game.with(
                game.seats().stream().map(seat -> Seat.person(seat.name())).toList(), game.reviewer());
    }

    @Override
    public Text title() {
        return titled("try it");
    }

    @Override
    public Text message() {
        return said.width() > 0 ? said : super.message();
    }

    @Override
    public void bind(KeyMap keys) {
        KeyMap.Binding undo = keys.on(Keys.UNDO, "take your move back, and try another", this::undo);
        undo.footer("undo").overriding().when(session().canUndo());
        // The verdict covers the message line, where hints and odds are shown.
        keys.on(Keys.of(Key.ESCAPE), "hide the verdict", () -> said = Text.EMPTY)
                .when(said.width() > 0);
        super.bind(keys);
    }

    private void undo() {
        if (answered) {
            session().undo();
        }
        session().undo();
    }

    private void changed(Session<S, M> session) {
        MatchView<S, M> last = before;
        before = session.match();
        answered = answering;
        Entry.Moved<M> move = before.moves().lastBy(seat -> true).orElse(null);
        if (before.length() < last.length()) {
            job.cancel();
            said = Text.EMPTY;
        } else if (!answering && move != null && before.length() == last.length() + 1 && session.holds(move.seat())) {
            said = Text.EMPTY;
            int number = before.number();
            job.run(
                    stop -> game.reviewer().judge(number, last.state(), move, stop),
                    judgement -> judgement.ifPresent(found -> tell(found, session)));
        }
    }

    private void tell(Judgement<M> judgement, Session<S, M> session) {
        answering = true;
        judgement.answer().ifPresent(session::play);
        answering = false;
        said = words(judgement);
    }

    private Text words(Judgement<M> judgement) {
        String answer = judgement
                .answer()
                .map(reply -> " The answer is " + game.inWords(reply) + ".")
                .orElse("");
        // The reason for an error would give the better move away.
        return Text.of(game.inWords(judgement.played().move()) + ": ", Theme.STRONG)
                .and(VerdictStyle.word(judgement.verdict()))
                .and(
                        judgement.verdict().isError()
                                ? "." + answer + " Press u, and try another."
                                : ". " + judgement.why() + answer);
    }
}
