package parlor.katamino;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Turn;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.Tiler;

/**
 * Writes the book of challenges. Each group's name seeds its chance. Numbers must keep their puzzles, so new
 * challenges go in new chapters at the end.
 */
public final class BookMaker {
    private static final int ATTEMPTS_EACH = 25;

    private final List<Challenge> book = new ArrayList<>();
    private final List<Draft> drafts = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private Rng rng = new Rng(0);

    private record Draft(String name, String set, Puzzle puzzle, long distinct, long tries) {}

    private BookMaker() {}

    public static void main(String[] args) throws IOException {
        BookMaker maker = new BookMaker();
        maker.chapter("First steps", maker::firstSteps);
        maker.chapter("Pentas", maker::pentas);
        maker.chapter("Figures", maker::figures);
        maker.chapter("Small pieces", maker::smallPieces);
        maker.chapter("Solids", maker::solids);
        maker.chapter("One solution", maker::singles);
        Files.writeString(
                Path.of(args[0]),
                maker.book.stream().map(one -> one.line() + "\n").collect(Collectors.joining()));
    }

    private void firstSteps() {
        for (int left = 2; left <= 4; left++) {
            for (int columns = left + 1; columns <= left + 3; columns++) {
                Shape shape = Shape.rectangle(columns, Puzzle.ROWS);
                int laid = columns - left;
                add(
                        9,
                        shape.size() + ", " + left + " to lay",
                        Challenge.PENTOMINOES,
                        () -> cut(shape, shuffled(Piece.ALL), laid),
                        count -> true);
            }
        }
    }

    private void pentas() {
        for (int columns = 3; columns <= Piece.ALL.size(); columns++) {
            Shape shape = Shape.rectangle(columns, Puzzle.ROWS);
            int spare = columns < 7 ? 4 : 0;
            add(
                    columns <= 9 ? 20 : columns == 10 ? 8 : 3,
                    "Penta " + columns,
                    Challenge.PENTOMINOES,
                    () -> cut(shape, some(Piece.ALL, shape.size().width() + spare), 0),
                    count -> count.distinct() > 1 || shape.size().width() <= 4);
        }
    }

    /** Where the cells are no multiple of five, one small piece makes up the rest. */
    private void figures() {
        for (Figures.Figure figure : Figures.FLAT) {
            int rest = figure.shape().area() % Piece.CELLS;
            String set = rest == 0 ? Challenge.PENTOMINOES : Challenge.MIXED;
            List<Piece> all = Challenge.setNamed(set).pieces(Freedom.FLIP);
            add(
                    2,
                    figure.name(),
                    set,
                    () -> cut(figure.shape(), pool(all, 12, piece -> piece.area() == rest, 1), 0),
                    count -> true);
        }
    }

    private void smallPieces() {
        List<Piece> all = Challenge.setNamed(Challenge.MIXED).pieces(Freedom.FLIP);
        for (String size : List.of("4x3", "4x4", "5x4", "6x4", "5x5", "7x4", "6x5", "8x4", "7x5", "6x6")) {
            Shape shape = Shape.rectangle(size.charAt(0) - '0', size.charAt(2) - '0');
            add(9, size + ", mixed", Challenge.MIXED, () -> mixed(shape, all), count -> true);
        }
    }

    private void solids() {
        List<Piece> soma = Challenge.setNamed(Challenge.SOMA).pieces(Freedom.SPACE);
        List<Piece> mixed = Challenge.setNamed(Challenge.MIXED).pieces(Freedom.SPACE);
        List<Piece> pentominoes = Challenge.setNamed(Challenge.PENTOMINOES).pieces(Freedom.SPACE);
        for (int width = 3; width <= 5; width++) {
            Shape low = Shape.box(width, 2, 2);
            Shape high = Shape.box(width, 3, 2);
            add(4, "Soma box " + width + "x2x2", Challenge.SOMA, () -> cut(low, shuffled(soma), 0), count -> true);
            add(5, "Box " + width + "x2x2, mixed", Challenge.MIXED, () -> mixed(low, mixed), count -> true);
            add(5, "Box " + width + "x3x2, mixed", Challenge.MIXED, () -> mixed(high, mixed), count -> true);
        }
        for (int height = 2; height <= 4; height++) {
            Shape box = Shape.box(5, height, 2);
            add(
                    height < 4 ? 10 : 4,
                    "Box 5x" + height + "x2",
                    Challenge.PENTOMINOES,
                    () -> cut(box, shuffled(pentominoes), 0),
                    count -> true);
        }
        for (Figures.Figure figure : Figures.SOMA) {
            add(
                    1,
                    "Soma: " + figure.name(),
                    Challenge.SOMA,
                    () -> cut(figure.shape(), shuffled(soma), 0),
                    count -> true);
        }
    }

    private void singles() {
        for (String size : List.of("5x5", "6x5", "7x3", "7x4", "8x4", "6x6", "7x6", "8x6", "7x7")) {
            Shape whole = Shape.rectangle(size.charAt(0) - '0', size.charAt(2) - '0');
            int holes = whole.area() % Piece.CELLS;
            String name = size + (holes == 0 ? "" : holes == 1 ? " less a cell" : " less " + holes + " cells");
            add(
                    10,
                    name,
                    Challenge.PENTOMINOES,
                    () -> cut(Shape.of(some(whole.cubes(), whole.area() - holes)), shuffled(Piece.ALL), 0),
                    count -> count.distinct() == 1);
        }
    }

    private void chapter(String title, Runnable drafter) {
        drafts.clear();
        drafter.run();
        drafts.sort(Comparator.comparingLong(Draft::tries));
        for (Draft draft : drafts) {
            String drawing = draft.puzzle().start().layers().stream()
                    .map(rows -> String.join("/", rows))
                    .collect(Collectors.joining("|"));
            book.add(new Challenge(
                    book.size() + 1,
                    title,
                    draft.name(),
                    draft.set(),
                    letters(draft.puzzle()),
                    drawing,
                    draft.distinct(),
                    draft.tries()));
        }
        System.out.println(title + ": " + drafts.size());
    }

    /** Drafts up to so many new puzzles. Two solvers must agree on the tilings of each. */
    private void add(int wanted, String name, String set, Supplier<Optional<Puzzle>> source, Predicate<Count> fits) {
        rng = new Rng(name.hashCode());
        int enough = drafts.size() + wanted;
        for (int attempt = 0; attempt < ATTEMPTS_EACH * wanted && drafts.size() < enough; attempt++) {
            Puzzle puzzle = source.get().orElse(null);
            if (puzzle == null || seen.contains(identity(puzzle))) {
                continue;
            }
            Count count = Tiler.of(puzzle).count(Stop.NEVER);
            if (fits.test(count)) {
                Backtracker.Effort effort = new Backtracker(puzzle.start(), puzzle.pieces()).exhaust();
                if (effort.tilings() != count.tilings()) {
                    throw new IllegalStateException("the solvers disagree on " + identity(puzzle));
                }
                seen.add(identity(puzzle));
                drafts.add(new Draft(name, set, puzzle, count.distinct(), effort.tries() / effort.tilings()));
            }
        }
    }

    /** The puzzle whose pieces are those of some tiling, of which so many stay laid. */
    private Optional<Puzzle> cut(Shape shape, List<Piece> pool, int laid) {
        return new Backtracker(new Arrangement(shape, List.of()), pool).first().map(tiling -> {
            List<Placement> kept = tiling.placements().stream()
                    .sorted(Comparator.comparingInt(
                            placement -> placement.offset().x()))
                    .limit(laid)
                    .toList();
            return new Puzzle(
                    tiling.withOnly(kept),
                    tiling.placements().stream()
                            .map(Placement::piece)
                            .sorted(Comparator.comparingInt(Piece::id))
                            .toList());
        });
    }

    private Optional<Puzzle> mixed(Shape shape, List<Piece> all) {
        return cut(shape, pool(all, shape.area() / Piece.CELLS, piece -> piece.area() < Piece.CELLS, 3), 0)
                .filter(puzzle -> puzzle.pieces().stream()
                                .filter(piece -> piece.area() < Piece.CELLS)
                                .count()
                        >= 2);
    }

    private List<Piece> pool(List<Piece> all, int pentominoes, Predicate<Piece> small, int smallOnes) {
        return shuffled(Stream.concat(
                        some(all.subList(0, Piece.ALL.size()), pentominoes).stream(),
                        some(all.stream().filter(small).toList(), smallOnes).stream())
                .toList());
    }

    private <T> List<T> some(List<T> items, int most) {
        return shuffled(items).subList(0, Math.min(most, items.size()));
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>();
        items.forEach(item -> shuffled.add(rng.below(shuffled.size() + 1), item));
        return shuffled;
    }

    private static String letters(Puzzle puzzle) {
        return puzzle.pieces().stream().map(Piece::name).collect(Collectors.joining());
    }

    /** The same for two puzzles that leave the same space, however turned, for the same pieces. */
    static String identity(Puzzle puzzle) {
        Map<Cube, Piece> laid = puzzle.start().occupants();
        Shape space = Shape.of(puzzle.shape().cubes().stream()
                .filter(cube -> !laid.containsKey(cube))
                .toList());
        List<String> pieces = puzzle.start().unused(puzzle.pieces()).stream()
                .map(piece -> piece.name() + piece.area())
                .toList();
        return pieces
                + Turn.all().stream()
                        .map(turn -> space.transformed(turn).toString())
                        .sorted()
                        .findFirst()
                        .orElseThrow();
    }
}
