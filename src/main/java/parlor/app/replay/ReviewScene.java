package parlor.app.replay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.game.review.Review;
import parlor.game.review.Reviewer;
import parlor.play.Practice;
import parlor.play.ReplaySession;
import parlor.ui.BackgroundJob;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.SceneWrapper;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.widget.VerdictStyle;

/** A game's own scene, showing the position before each move with the verdict on that move. The summary comes first. */
public final class ReviewScene<S, M> extends SceneWrapper {
    /** The summary counts as the page before the first move's, so the arrows step onto it. */
    private static final int SUMMARY = -1;
    /** Nearly every verdict fits in so many rows of 80 columns. */
    private static final int PANEL_ROWS = 4;

    /** A summary of more findings takes the place of the board. */
    private static final int MOST_IN_PANEL = 8;

    /** Verdicts are handed to the screen this often. */
    private static final Duration BATCH = Duration.ofMillis(40);

    private final Stage stage;
    private final GameReview<S, M> game;
    private final ReplaySession<S, M> replay;
    private final Scene scene;
    private final Review<S, M> review;
    private final BackgroundJob job;
    private final Text outcome;
    private final Consumer<Practice.Offer<S, M>> practise;
    private final List<Review.Move<M>> judged = new ArrayList<>();
    private Optional<List<Reviewer.Finding>> summary = Optional.empty();
    private int index = SUMMARY;
    private Optional<SummaryPage> page = Optional.empty();

    /** How many moves of a forced line show, while the player steps through it; otherwise 0. */
    private int stepped;

    private record Batch<M>(List<Review.Move<M>> moves, Optional<List<Reviewer.Finding>> summary) {}

    public ReviewScene(
            Stage stage, GameReview<S, M> game, ReplaySession<S, M> replay, Consumer<Practice.Offer<S, M>> practise) {
        this.practise = practise;
        this.stage = stage;
        this.game = game;
        this.replay = replay;
        this.scene = replay.scene(stage);
        this.review = game.begin();
        this.job = stage.newJob();
        show(SUMMARY);
        this.outcome = scene.result().map(ResultPanel::outcome).orElse(Text.of("Unfinished", Theme.STRONG));
        job.run(this::judgeSome, this::take);
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public Text title() {
        return titled("review");
    }

    @Override
    public List<String> about() {
        return List.of(
                "The board shows the position before each move, with that move and a better one marked. The strip under it is the whole game, and takes clicks.",
                "In the strip, ━ is a good move, ─ a forced one, ◆ a guess that had to be made, • an inaccuracy, ▲ a mistake, █ a blunder, and · a position that was too hard to judge.",
                "Accuracy is the share of the judged moves that were no error. Forced moves are left out.");
    }

    @Override
    public Optional<ResultPanel> result() {
        ResultPanel panel = index == SUMMARY ? summaryPanel() : movePanel(judged.get(index));
        return showsPage() ? Optional.empty() : Optional.of(panel.atLeast(PANEL_ROWS));
    }

    @Override
    public Size layOut(Size room) {
        return showsPage() ? page.orElseThrow().layOut(room) : super.layOut(room);
    }

    @Override
    public void draw(Canvas canvas) {
        if (showsPage()) {
            page.orElseThrow().draw(canvas);
        } else {
            super.draw(canvas);
        }
    }

    private boolean showsPage() {
        return index == SUMMARY && page.isPresent();
    }

    @Override
    public Text message() {
        int current = index == SUMMARY ? 0 : judged.get(index).number();
        return strip().text(judged, lastJudged(), current);
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMessageClick(column -> showNumber(strip().moveAt(Math.max(0, column))));
        keys.onMove("left and right: a move back or on; up and down: the mistake before or after", direction -> {
                    if (direction.dy() == 0) {
                        show(index + direction.dx());
                    } else {
                        showError(direction.dy());
                    }
                })
                .footer("step");
        keys.on(Keys.of(Key.TAB, Key.SPACE, Key.ENTER), "the next mistake", () -> showError(1))
                .footer("mistake")
                .inPanel();
        keys.on(Keys.of(Key.BACK_TAB), "the mistake before", () -> showError(-1));
        keys.on(Keys.of("t"), "try it from here: find a better move", this::tryIt)
                .footer("try it")
                .inPanel()
                .when(index != SUMMARY
                        && !game.game().seats().get(judged.get(index).seat()).isComputer());
        for (Practice.Offer<S, M> offer : game.game().practices()) {
            keys.on(Keys.of(offer.key()), offer.help(), () -> practise.accept(offer))
                    .footer(offer.label())
                    .when(offer.inReview());
        }
        if (review.hasLines()) {
            keys.onWhich(
                            Keys.range(", .", ",."),
                            "step through the forced line, a move at a time",
                            which -> stepLine(2 * which - 1))
                    .footer("line")
                    .always()
                    .when(line().size() > 1);
        }
        keys.on(Keys.of(Key.HOME), "the summary", () -> show(SUMMARY))
                .footer("summary")
                .when(index != SUMMARY);
        keys.on(Keys.of(Key.END), "the last move", () -> show(judged.size() - 1));
        List<Integer> moments = moments();
        keys.onWhich(
                        Keys.range("1-9", "123456789".substring(0, Math.min(9, moments.size()))),
                        "go to a numbered moment of the summary",
                        which -> showNumber(moments.get(which)))
                .footer(index == SUMMARY ? "moment" : "")
                .when(!moments.isEmpty());
    }

    @Override
    public void left() {
        job.cancel();
    }

    private Batch<M> judgeSome(Stop stop) {
        Stop enough = stage.clock().stopAfter(BATCH);
        List<Review.Move<M>> moves = new ArrayList<>();
        do {
            Optional<Review.Move<M>> move = review.next(stop);
            if (move.isEmpty()) {
                return new Batch<>(
                        moves, stop.requested() ? Optional.empty() : Optional.of(review.summary(game.seatNames())));
            }
            moves.add(move.get());
        } while (!enough.requested());
        return new Batch<>(moves, Optional.empty());
    }

    private void take(Batch<M> batch) {
        judged.addAll(batch.moves());
        summary = batch.summary();
        if (summary.isEmpty()) {
            job.run(this::judgeSome, this::take);
        } else {
            page = Optional.of(new SummaryPage(
                            summaryPanel(), judged, game.seatNames().get(0)))
                    .filter(made -> made.hasGraph() || summary.orElseThrow().size() > MOST_IN_PANEL);
        }
    }

    private List<Cell> line() {
        return index == SUMMARY ? List.of() : judged.get(index).judgement().cells();
    }

    private void stepLine(int step) {
        stepped = Math.max(1, Math.min(line().size(), stepped + step));
        replay.seek(
                judged.get(index).position(),
                Optional.of(judged.get(index).judgement().withCells(line().subList(0, stepped))));
    }

    private ResultPanel summaryPanel() {
        ResultPanel panel = ResultPanel.of(outcome);
        int moment = 0;
        for (Reviewer.Finding finding : summary.orElse(List.of())) {
            String label = finding.label();
            if (finding.move().isPresent()) {
                moment++;
                label = "[" + moment + "] " + label;
            }
            panel = panel.figure(label, finding.value());
        }
        return summary.isPresent() ? panel : panel.note(Text.of("Judging the moves…", Theme.MUTED));
    }

    private ResultPanel movePanel(Review.Move<M> move) {
        Judgement<M> said = move.judgement();
        ResultPanel panel =
                ResultPanel.of(Text.of(game.heading(move) + "  ", Theme.STRONG).and(VerdictStyle.word(said.verdict())));
        if (said.chance().isPresent()) {
            panel = panel.figure("Chance", Math.round(100 * said.chance().get()) + "%");
        }
        if (game.isTimed()) {
            panel = panel.figure("Time", Words.decimal(move.seconds(), 2) + " s");
        }
        if (said.better().isPresent()) {
            panel = panel.figure("Better", game.inWords(said.better().get()));
        }
        for (Reviewer.Finding finding : summary.orElse(List.of())) {
            if (finding.move().equals(OptionalInt.of(move.number()))) {
                panel = panel.figure(finding.label(), finding.value());
            }
        }
        return panel.note(Text.of(said.why()));
    }

    private List<Integer> moments() {
        return summary.orElse(List.of()).stream()
                .flatMapToInt(finding -> finding.move().stream())
                .boxed()
                .toList();
    }

    /** The number of the move up to which the review has got. */
    private int lastJudged() {
        if (summary.isPresent()) {
            return Integer.MAX_VALUE;
        }
        return judged.isEmpty() ? 0 : judged.get(judged.size() - 1).number();
    }

    private ReviewStrip strip() {
        return ReviewStrip.within(game.end().number(), stage.window().width() - 4);
    }

    private void show(int wanted) {
        stepped = 0;
        index = Math.max(SUMMARY, Math.min(judged.size() - 1, wanted));
        if (index == SUMMARY) {
            replay.seek(replay.playback().length());
        } else {
            replay.seek(
                    judged.get(index).position(), Optional.of(judged.get(index).judgement()));
        }
    }

    /** A move without a verdict, such as a flag, stands for the next that has one. */
    private void showNumber(int number) {
        show((int) judged.stream().filter(move -> move.number() < number).count());
    }

    private void showError(int step) {
        for (int next = index + step; next >= 0 && next < judged.size(); next += step) {
            if (judged.get(next).verdict().isError()) {
                show(next);
                return;
            }
        }
        if (step < 0) {
            stage.announce("No mistake comes before this.");
        } else if (summary.isPresent()) {
            stage.announce("No mistake comes after this.");
        } else {
            stage.announce("The later moves are still being judged.");
        }
    }

    private void tryIt() {
        stage.open(
                TryScene.from(stage, game, replay.playback(), judged.get(index).number()));
    }
}
