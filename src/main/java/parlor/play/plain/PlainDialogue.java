package parlor.play.plain;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Aid;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.play.ClockText;
import parlor.play.Narrator;
import parlor.play.TextBoard;
import parlor.play.local.TurnSession;

/** A game as lines in and lines out, on the same match and in the same notation as the screen and the records. */
public final class PlainDialogue<S, M> {
    private static final Duration LONGEST_THOUGHT = Duration.ofMillis(1500);
    private static final List<Narrator.Usage> COMMON = List.of(
            new Narrator.Usage("look", "draws the board"),
                    new Narrator.Usage("look 2", "reads out a row; 'look rows' reads them all"),
            new Narrator.Usage("look b2", "describes a cell and its neighbours"),
                    new Narrator.Usage("hint", "suggests a move"),
            new Narrator.Usage("undo", "takes back your last move"),
                    new Narrator.Usage("new", "starts another game; this one stays saved"),
            new Narrator.Usage("help", "says this"), new Narrator.Usage("quit", "leaves"));

    private static final Narrator.Usage PAUSE = new Narrator.Usage("pause", "stops the clocks until the next move");

    private static final Narrator.Usage RESIGN = new Narrator.Usage("resign", "gives the game to your rival");

    private final TurnSession<S, M> session;
    private Narrator<S, M> narrator;
    private final QueuedJobs jobs;
    private boolean finished;

    /** The session must have been made with these jobs as its services, and its game must have a narrator. */
    public PlainDialogue(TurnSession<S, M> session, QueuedJobs jobs) {
        this.session = session;
        this.narrator = session.game().narrator().orElseThrow().get();
        this.jobs = jobs;
    }

    public List<String> begin() {

        finishDeal();
        if (session.clock().isPresent() && session.holds(session.match().turn())) {
            session.pauseIfRunning();
        }
        return withReplies(List.of(
                narrator.introduce(state()),
                "Type a move, such as '" + narrator.usage().get(0).example() + "', or look, hint, help or quit."));
    }

    public boolean finished() {
        return finished;
    }

    /** A move that the rules refuse gets their reason. A line that is no move or command is a {@link BadInputException}. */
    public List<String> answer(String line) {
        List<String> words = Words.split(line.toLowerCase(Locale.ROOT));
        if (words.isEmpty() || words.get(0).startsWith("#")) {
            return List.of();
        }
        if (!session.endIfOutOfTime()) {
            return respond(words);
        }
        // The loss on time is told first, unless the answer tells it anyway.
        List<String> loss = standing();
        List<String> said = respond(words);
        return said.containsAll(loss)
                ? said
                : Stream.concat(loss.stream(), said.stream()).toList();
    }

    private List<String> respond(List<String> words) {
        if (session.clock().isPresent() && words.equals(List.of(PAUSE.example()))) {
            session.pauseIfRunning();
            return standing();
        }
        if (canResign() && words.equals(List.of(RESIGN.example()))) {
            session.resign(session.match().turn());
            return standing();
        }
        return switch (Notation.form(words)) {
            case "look/0" -> withReplies(chart().drawing());
            case "look/1" -> look(words.get(1));
            case "hint/0" -> hint().lines().toList();
            case "undo/0" ->
                withReplies(List.of(session.undo()
                        .map(move -> "Took back '" + notation().write(move) + "'.")
                        .orElse("There is no move to take back.")));
            case "new/0" -> {
                session.newGame();
                // The players may have changed seats.
                narrator = session.game().narrator().orElseThrow().get();
                yield withReplies(List.of(narrator.introduce(state())));
            }
            case "help/0", "?/0" ->
                usage().map(usage -> usage.example() + ": " + usage.meaning() + ".")
                        .toList();
            case "quit/0", "exit/0", "q/0" -> {
                finished = true;
                yield List.of();
            }
            default -> play(read(words));
        };
    }

    /** The words that could stand where the last word of a line has been begun. */
    public List<String> complete(String line) {
        String begun = line.substring(line.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT);
        Stream<String> words = line.stripLeading().contains(" ")
                ? chart().size().cells().stream().map(Notation::name)
                : usage().map(usage -> Words.split(usage.example()).get(0));
        return words.filter(word -> word.startsWith(begun)).distinct().toList();
    }

    private Stream<Narrator.Usage> usage() {
        List<Narrator.Usage> all = new ArrayList<>(narrator.usage());
        if (session.clock().isPresent()) {
            all.add(PAUSE);
        }
        if (canResign()) {
            all.add(RESIGN);
        }
        all.addAll(COMMON);
        return all.stream();
    }

    private boolean canResign() {
        return session.seats().size() == 2 && session.match().inProgress();
    }

    private TextBoard chart() {
        return narrator.chart(state());
    }

    private S state() {
        return session.match().state();
    }

    private Notation<M> notation() {
        return session.game().rules().notation();
    }

    private M read(List<String> words) {
        try {
            return notation().read(narrator.spellOut(words));
        } catch (BadInputException unknown) {
            throw new BadInputException(unknown.getMessage()
                    + usage().filter(usage -> usage.example().startsWith(words.get(0) + " "))
                            .findFirst()
                            .map(usage -> "; write it like '" + usage.example() + "'")
                            .orElse("; 'help' lists what to type"));
        }
    }

    private List<String> play(M move) {
        S before = state();
        Optional<String> refusal = session.match().over() ? Optional.of("The game is over.") : session.play(move);
        finishDeal();
        return refusal.isPresent()
                ? List.of(refusal.get())
                : withReplies(narrator.tell(before, move, state()).lines().toList());
    }

    private void finishDeal() {
        while (session.match().rules().slowDeal(state()).isPresent()) {
            jobs.runNext();
        }
    }

    /** Adds the computer's replies, and how the game then stands. */
    private List<String> withReplies(List<String> said) {
        List<String> lines = new ArrayList<>(said);
        while (!session.match().over() && !session.holds(session.match().turn())) {
            MatchView<S, M> before = session.match();
            session.alarm().ifPresent(alarm -> alarm.action().run());
            while (session.match().moves().equals(before.moves())
                    && !session.match().over()) {
                jobs.runNext();
            }
            if (!ranOut()) {
                lines.add(
                        narrator.tell(before.state(), session.match().lastMove().orElseThrow(), state()));
            }
        }
        lines.addAll(standing());
        return lines;
    }

    private List<String> standing() {
        String standing = standingInWords();
        if (session.match().over()) {
            return List.of(standing + " Type new for another game.");
        }
        return session.clock()
                .map(clock -> List.of(ClockText.bothTimes(session, clock), standing))
                .orElse(List.of(standing));
    }

    private String standingInWords() {
        int winner = session.match().awardedTo().orElse(Entry.Awarded.NOBODY);
        if (ranOut()) {
            return ClockText.winOnTime(session) + ".";
        } else if (winner != Entry.Awarded.NOBODY) {
            return "Resigned by " + session.seats().get(1 - winner).name() + ".";
        }
        return narrator.standing(session.match());
    }

    private boolean ranOut() {
        return session.game().endedOnTime(session.match());
    }

    private String hint() {
        if (session.match().over()) {
            return "The game is over.";
        }
        session.takeHelp(Aid.HINT);
        return narrator.hint(state(), jobs.random(), jobs.clock().stopAfter(LONGEST_THOUGHT));
    }

    private List<String> look(String subject) {
        TextBoard chart = chart();
        if (subject.equals("rows")) {
            return IntStream.range(0, chart.size().height())
                    .mapToObj(chart::row)
                    .toList();
        } else if (subject.matches("[a-z]{0,2}\\d{1,3}")) {
            boolean row = Character.isDigit(subject.charAt(0));
            Cell cell = Notation.cell(row ? "a" + subject : subject);
            if (!chart.size().contains(cell)) {
                return List.of("That is off the board, which is " + Notation.extent(chart.size()) + ".");
            }
            return List.of(row ? chart.row(cell.y()) : chart.around(cell));
        }
        return narrator.look(state(), subject)
                .orElseThrow(() -> new BadInputException("cannot look at " + BadInputException.quote(subject)
                        + ": name a row or a cell, such as 2 or b2"));
    }
}
