package parlor.mines.video;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Board;
import parlor.mines.engine.Cascade;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;

/** Plays a video's clicks by our rules, and logs the moves that do what they did in the program that recorded them. */
final class ClickPlayer {
    /** Each move copies the board, so this bounds the time that any video takes. */
    private static final long MOST_MOVES_TIMES_CELLS = 200_000_000;

    /** What a program's cascade does at a flag on a safe cell. */
    enum AtFlag {
        STOPS,
        GOES_ROUND,
        OPENS_IT
    }

    private final Layout layout;
    private final Size size;
    private final MinesRules rules;
    private final AtFlag atFlag;
    private final List<Entry<MinesMove>> log = new ArrayList<>();
    /** Where the pointer has been since the last click. */
    private final List<Click> path = new ArrayList<>();

    private final BitSet questioned = new BitSet();

    /** The cells as they would be if no flag had ever held a cascade back. */
    private final byte[] unhindered;

    private int unhinderedCount;
    private boolean marks;
    private Minefield field;
    private long begun;
    private Duration now = Duration.ZERO;
    private long work;

    private ClickPlayer(Layout layout, boolean marks, AtFlag atFlag) {
        this.layout = layout;
        this.size = layout.size();
        this.rules = MinesRules.known(layout, Optional.empty());
        this.atFlag = atFlag;
        this.marks = marks;
        this.field = rules.start();
        this.unhindered = field.position().toArray();
    }

    /** No file says what its cascades do at a flag. So the rules are those that lead to a win, or else to a loss. */
    static VideoGame play(Video video) {
        List<Click> clicks = Buttons.clicksOf(video.events());
        List<Boolean> marks =
                video.marks() == Video.Marks.UNKNOWN ? List.of(false, true) : List.of(video.marks() == Video.Marks.ON);
        ClickPlayer best = null;
        for (AtFlag atFlag : AtFlag.values()) {
            for (boolean withMarks : marks) {
                if (best == null || !best.field.won()) {
                    ClickPlayer tried = new ClickPlayer(video.layout(), withMarks, atFlag);
                    clicks.forEach(tried::click);
                    if (best == null || tried.field.won() || (tried.over() && !best.over())) {
                        best = tried;
                    }
                }
            }
        }
        if (!Objects.requireNonNull(best).over() && video.finished()) {
            throw Video.damaged(video.end(), "its clicks stop before the end of its game");
        }
        Optional<Cell> start = Optional.ofNullable(best.field.start())
                .filter(cell -> !video.layout().isMine(video.layout().size().index(cell)));
        List<Entry<MinesMove>> log = new ArrayList<>(best.log);
        video.mode().aid().ifPresent(aid -> log.add(0, new Entry.Aided<>(Duration.ZERO, aid)));
        return new VideoGame(
                new Board(video.layout(), start),
                video.player(),
                video.date(),
                video.mode() == VideoMode.NO_GUESS,
                LogText.write(log, Duration.ZERO, best.rules.notation()));
    }

    private boolean over() {
        return field.won() || field.lost();
    }

    private void click(Click click) {
        if (click.kind() == Click.Kind.TOGGLE_MARKS) {
            marks = !marks;
        } else if (over() || !size.contains(click.cell())) {
            // The ranking sites' parser rounds pixels towards the board, so it counts a click just above it or to its
            // left.
            boolean counted = size.contains(new Cell(
                    click.cell().x() == -1 ? 0 : click.cell().x(),
                    click.cell().y() == -1 ? 0 : click.cell().y()));
            if (counted && !over() && (click.kind() == Click.Kind.OPEN || click.kind() == Click.Kind.CHORD)) {
                log.add(new Entry.Wasted<>(now, Words.of(click.kind())));
            }
        } else if (click.kind() == Click.Kind.POINT) {
            path.add(click);
        } else {
            // The clock starts at the first opening.
            if (rules.underWay(field)) {
                logPathUntil(click.millis());
            } else {
                begun = click.millis();
            }
            path.clear();
            now = Duration.ofMillis(click.millis() - begun);
            press(click);
        }
    }

    private void press(Click click) {
        boolean halfAChord =
                click.kind() == Click.Kind.MARK_BEFORE_CHORD && field.position().isOpen(size.index(click.cell()));
        if (click.kind() == Click.Kind.OPEN) {
            wasteUnless(uncover(new MinesMove.Open(click.cell())), "open");
        } else if (click.kind() == Click.Kind.CHORD) {
            wasteUnless(uncover(new MinesMove.Chord(click.cell())), "chord");
        } else if (!halfAChord) {
            wasteUnless(mark(click.cell()), "flag");
        }
    }

    private void wasteUnless(boolean changed, String kind) {
        if (!changed) {
            log.add(new Entry.Wasted<>(now, kind));
        }
    }

    /** A recorder may give the pointer's moves out of order, so their times are held between those of the clicks. */
    private void logPathUntil(long millis) {
        for (Click point : path) {
            now = Duration.ofMillis(Math.max(now.toMillis(), Math.min(point.millis(), millis) - begun));
            log.add(new Entry.Pointed<>(now, point.cell()));
        }
    }

    /** To our rules a question mark is a hidden cell, so the click that clears one changes nothing. */
    private boolean mark(Cell cell) {
        int index = size.index(cell);
        if (questioned.get(index)) {
            questioned.clear(index);
            if (marks) {
                return false;
            }
        }
        questioned.set(index, marks && field.position().at(index) == Position.FLAG);
        return make(0, new MinesMove.Flag(cell));
    }

    private boolean uncover(MinesMove.AtCell move) {
        if (!make(0, move)) {
            return false;
        }
        if (field.awaitsMines()) {
            make(Rules.CHANCE, new MinesMove.Lay(layout));
        }
        if (atFlag != AtFlag.STOPS) {
            passFlags(size.index(move.cell()));
        }
        return true;
    }

    /** Opens, by moves of our own, what a cascade would have reached but for flags. */
    private void passFlags(int clicked) {
        Cascade cascade = new Cascade(layout);
        int before = unhinderedCount;
        for (int cell : IntStream.concat(IntStream.of(clicked), IntStream.of(size.neighbours(clicked)))
                .toArray()) {
            if (field.position().isOpen(cell) && unhindered[cell] == Position.HIDDEN) {
                unhinderedCount += cascade.open(unhindered, cell);
            }
        }
        for (int cell = 0;
                cell < size.area()
                        && unhinderedCount > Math.max(before, field.position().opened())
                        && !over();
                cell++) {
            if (unhindered[cell] != Position.HIDDEN && !field.position().isOpen(cell)) {
                if (atFlag == AtFlag.OPENS_IT || field.position().at(cell) != Position.FLAG) {
                    make(0, new MinesMove.Spread(size.cell(cell)));
                }
            }
        }
    }

    private boolean make(int seat, MinesMove move) {
        if (!(rules.apply(field, seat, move) instanceof Result.Accepted<Minefield> accepted)) {
            return false;
        }
        work += size.area();
        if (work > MOST_MOVES_TIMES_CELLS) {
            throw new BadInputException(
                    "it is past the limit of " + Words.count(MOST_MOVES_TIMES_CELLS / size.area(), "move")
                            + " for a video of a " + size + " board: watch it in the program that made it");
        }
        field = accepted.state();
        log.add(new Entry.Moved<>(now, seat, move));
        return true;
    }
}
