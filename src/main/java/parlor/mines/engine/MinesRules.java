package parlor.mines.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;

/**
 * Minesweeper's rules.
 *
 * @param fixedStart the cell that must be opened first, if there is one
 */
public record MinesRules(Setup setup, Dealer dealer, Optional<Cell> fixedStart) implements Rules<Minefield, MinesMove> {
    public MinesRules(Setup setup, Dealer dealer) {
        this(setup, dealer, Optional.empty());
    }

    /** The rules that a match is played by. They differ from its game's when the player retries a board. */
    public static MinesRules of(MatchView<Minefield, MinesMove> match) {
        return (MinesRules) match.rules();
    }

    /** The rules for a board that was saved or played before. A start that is a mine or off the board is ignored. */
    public static MinesRules known(Layout layout, Optional<Cell> start) {
        return new MinesRules(
                new Setup(layout.size(), layout.mineCount()),
                layout,
                start.filter(cell -> layout.size().contains(cell)
                        && !layout.isMine(layout.size().index(cell))));
    }

    @Override
    public Minefield start() {
        return new Minefield(Position.untouched(setup), null, null, List.of());
    }

    @Override
    public Result<Minefield> apply(Minefield field, int seat, MinesMove move) {
        boolean awaitsMines = field.awaitsMines();
        if ((seat == CHANCE) != awaitsMines || (move instanceof MinesMove.AtCell) == awaitsMines) {
            return Result.refuse("The mines are laid once, by chance, at the first opening.");
        } else if (move instanceof MinesMove.AtCell at && !setup.size().contains(at.cell())) {
            return Result.refuse("That cell is off the board.");
        } else if (move instanceof MinesMove.Open open) {
            return open(field, open.cell());
        } else if (move instanceof MinesMove.Chord chord) {
            return chord(field, chord.cell());
        } else if (move instanceof MinesMove.Flag flag) {
            return flag(field, flag.cell());
        } else if (move instanceof MinesMove.Spread spread) {
            return spread(field, spread.cell());
        }
        return move instanceof MinesMove.Lay lay
                ? lay(field, lay.layout())
                : Result.accept(new Minefield(field.position(), null, null, List.of()));
    }

    @Override
    public Optional<MinesMove> chance(Minefield field, Rng rng) {
        if (!field.awaitsMines() || slowDeal(field).isPresent()) {
            return Optional.empty();
        }
        // Only a slow dealer can fail to find a layout.
        Layout layout = requireNonNull(dealer.deal(setup, requireNonNull(field.start()), rng));
        return Optional.of(new MinesMove.Lay(layout));
    }

    @Override
    public Optional<Dealing<MinesMove>> slowDeal(Minefield field) {
        if (field.awaitsMines() && dealer instanceof SlowDealer slow) {
            return Optional.of((rng, stop) -> {
                Layout layout = slow.search(setup, requireNonNull(field.start()), rng, stop);
                return layout == null ? new MinesMove.Withdraw() : new MinesMove.Lay(layout);
            });
        }
        return Optional.empty();
    }

    @Override
    public Secrecy secrecy() {
        return dealer instanceof Layout ? Secrecy.KNOWN : Secrecy.HIDDEN;
    }

    @Override
    public Outcome outcome(Minefield field, int seat) {
        if (field.lost()) {
            return Outcome.LOST;
        }
        return field.won() ? Outcome.WON : Outcome.UNFINISHED;
    }

    @Override
    public Notation<MinesMove> notation() {
        return new MinesNotation(setup.size());
    }

    @Override
    public boolean underWay(Minefield field) {
        return field.layout() != null;
    }

    @Override
    public boolean isWasted(Minefield field, MinesMove refused) {
        return underWay(field)
                && refused instanceof MinesMove.AtCell at
                && setup.size().contains(at.cell());
    }

    /** Each move copies the board, each cell that opens looks at its neighbours, and so does each mine that is laid. */
    @Override
    public long work(Minefield before, Minefield after) {
        long visited = (long) after.position().opened()
                - before.position().opened()
                + (before.awaitsMines() ? setup.size().area() : 0);
        return setup.size().area() / 8 + 80 * visited;
    }

    private Result<Minefield> open(Minefield field, Cell cell) {
        if (field.position().at(cell) == Position.FLAG) {
            return Result.refuse("That cell is flagged. Clear the flag to open it.");
        }
        if (field.position().at(cell) != Position.HIDDEN) {
            return Result.refuse("That cell is open already.");
        }
        Layout layout = field.layout();
        if (layout != null) {
            return Result.accept(uncover(field, layout, setup.size().index(cell)));
        }
        return fixedStart.orElse(cell).equals(cell)
                ? Result.accept(new Minefield(field.position(), null, cell, List.of()))
                : Result.refuse("Start at the marked cell, " + Notation.name(fixedStart.orElseThrow()) + ".");
    }

    private Result<Minefield> spread(Minefield field, Cell cell) {
        Layout layout = field.layout();
        int index = setup.size().index(cell);
        if (layout == null
                || layout.isMine(index)
                || IntStream.of(setup.size().neighbours(index))
                        .allMatch(near -> layout.isMine(near) || layout.number(near) > 0)) {
            return Result.refuse("No opening reaches that cell.");
        }
        return open(
                field.position().at(index) == Position.FLAG ? flag(field, cell).orThrow() : field, cell);
    }

    private Result<Minefield> lay(Minefield field, Layout layout) {
        if (!layout.size().equals(setup.size()) || layout.mineCount() != setup.mines()) {
            return Result.refuse("The layout is for another board.");
        }
        return Result.accept(uncover(field, layout, setup.size().index(requireNonNull(field.start()))));
    }

    private Result<Minefield> chord(Minefield field, Cell cell) {
        Position position = field.position();
        int index = setup.size().index(cell);
        if (!position.isOpen(index)) {
            return Result.refuse("Only an open number can be chorded.");
        }
        int[] hidden = position.around(index, Position.HIDDEN);
        int flags = position.around(index, Position.FLAG).length;
        if (hidden.length == 0) {
            return Result.refuse("Nothing is left to open around that cell.");
        }
        if (flags != position.at(index)) {
            return Result.refuse("A chord on that " + position.at(index) + " needs "
                    + Words.count(position.at(index), "flag") + " around it, and it has " + flags + ".");
        }
        return Result.accept(uncover(field, requireNonNull(field.layout()), hidden));
    }

    private Result<Minefield> flag(Minefield field, Cell cell) {
        int index = setup.size().index(cell);
        if (field.position().isOpen(index)) {
            return Result.refuse("An open cell takes no flag.");
        }
        return Result.accept(
                new Minefield(field.position().withFlagToggled(index), field.layout(), field.start(), List.of()));
    }

    private Minefield uncover(Minefield field, Layout layout, int... targets) {
        List<Cell> hits = IntStream.of(targets)
                .filter(layout::isMine)
                .mapToObj(setup.size()::cell)
                .toList();
        return new Minefield(field.position().withOpened(layout, targets), layout, field.start(), hits);
    }
}
