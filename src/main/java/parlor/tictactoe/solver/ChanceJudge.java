package parlor.tictactoe.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.game.review.Verdict;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Foul;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * Judges a move by the chance that it lost, and by proofs where there are any. A judgement's cells are a forced line from the
 * position before the move, with the mover's move first.
 */
final class ChanceJudge {

    private static final int DEFENCES_TRIED = 5;

    // How much of the chance a move must lose for each verdict.
    private static final double INACCURACY = 0.07;
    private static final double MISTAKE = 0.15;
    private static final double BLUNDER = 0.3;

    /** A small chance cannot fall by much, so to lose this share of it counts twice. */
    private static final double MOST_OF_IT = 0.6;

    private final Computer computer;
    private final TicTacToeRules rules;
    private final ForcedWins forced;
    private final Map<String, Searcher.Choice> known = new HashMap<>();

    ChanceJudge(Computer computer) {
        this.computer = computer;
        this.rules = computer.rules();
        this.forced = computer.forcedWins(ForcedWins.REVIEWING);
    }

    /** Goes back from a game's end for as long as it is proved, since what is known of a position helps with those before it. */
    void carryBack(List<Board> boards, Stop stop) {
        for (int index = boards.size() - 1;
                index >= 0 && boards.get(index).opening().over();
                index--) {
            Board board = boards.get(index);
            if (!rules.isOver(board)) {
                Searcher.Choice choice = forced.look(board, stop);
                for (int tries = 1; tries < DEFENCES_TRIED && !choice.isProved(); tries++) {
                    choice = forced.look(board, stop);
                }
                known.put(board.marks(), choice);
                if (!choice.isProved()) {
                    return;
                }
            }
        }
    }

    /** White is to move at a choice. The stones before it are laid for both sides, and so take no verdict. */
    Judgement<Cell> ofChoice(Board board, Opening.Choice choice, Entry.Moved<Cell> played, Stop stop) {
        double white = look(board, stop).chance();
        double chance = Map.of(Opening.Choice.TAKE_WHITE, white, Opening.Choice.TAKE_BLACK, 1 - white)
                .getOrDefault(choice, 0.5);
        double best = Math.max(white, 1 - white);
        Verdict verdict = verdictFor(best, chance);
        String better = rules.side(white > 0.5 ? Mark.O : Mark.X);
        Judgement<Cell> said = Judgement.of(
                        played,
                        verdict,
                        better + (best == 1 ? " can force a win." : " has a chance of " + Opinion.inWords(best) + "."))
                .withChance(chance);
        return verdict.isError()
                ? said.withBetter((white > 0.5 ? Opening.Choice.TAKE_WHITE : Opening.Choice.TAKE_BLACK).move())
                : said;
    }

    Judgement<Cell> judge(Board before, Board after, Entry.Moved<Cell> played, Stop stop) {
        Searcher.Choice had = look(before, stop);
        Optional<Foul> foul = rules.foul(before, played.move());
        if (foul.isPresent()) {
            Judgement<Cell> lost = Judgement.of(
                    played,
                    had.loses() ? Verdict.FORCED : Verdict.BLUNDER,
                    "It makes " + foul.get().words() + ", which is forbidden, and loses.");
            return (had.loses() ? lost : lost.withBetter(had.cell())).withChance(0);
        }
        Searcher.Choice reply = look(after, stop);
        if (had.isProved() && !reply.isProved()) {
            known.remove(after.marks());
            reply = look(after, stop);
        }
        if (had.wins() && !reply.isProved()) {
            reply = computer.forcedWins(ForcedWins.TO_BE_SURE).look(after, stop);
            known.put(after.marks(), reply);
        }
        boolean keepsTheWin = had.wins() && had.cell().equals(played.move());
        Judgement<Cell> said = verdict(before, after, played, had, reply, stop).withAnswer(reply.cell());
        if (keepsTheWin || had.loses()) {
            return said.withChance(had.chance());
        }
        return said.withChance(1 - reply.chance());
    }

    private Judgement<Cell> verdict(
            Board before,
            Board after,
            Entry.Moved<Cell> played,
            Searcher.Choice had,
            Searcher.Choice reply,
            Stop stop) {
        Mark mover = before.turn();
        List<Cell> fives = computer.wins(before, mover);
        if (!fives.isEmpty()) {
            return Judgement.of(
                            played,
                            reply.wins() ? Verdict.BLUNDER : Verdict.MISTAKE,
                            rules.side(mover) + " could make " + rules.win() + " in a row at once.")
                    .withBetter(fives.get(0));
        } else if (computer.wins(before, mover.other()).contains(played.move())) {
            return Judgement.of(
                    played,
                    Verdict.FORCED,
                    rules.side(mover.other()) + " had " + rules.oneShort() + ", and this blocks it.");
        } else if (reply.loses() || (had.wins() && had.cell().equals(played.move()))) {
            return Judgement.of(played, Verdict.GOOD, rules.side(mover) + " can force a win from here.")
                    .withCells(lineFrom(before, played.move(), stop));
        } else if (had.loses() || reply.wins()) {
            return intoALoss(before, played, had, stop).withCells(lineFrom(before, played.move(), stop));
        } else if (had.wins()) {
            return Judgement.of(
                            played,
                            forAWinLetGo(1 - reply.chance()),
                            rules.side(mover) + " could force a win, as numbered. After this move none was found.")
                    .withBetter(had.cell())
                    .withCells(lineFrom(before, had.cell(), stop));
        }
        return byChance(before, after, played, had, 1 - reply.chance(), stop);
    }

    /** With a chance that is still very high, the move may well win too, by a way that is too long to prove. */
    private static Verdict forAWinLetGo(double chance) {
        if (chance < 0.5) {
            return Verdict.BLUNDER;
        }
        return chance < 1 - INACCURACY ? Verdict.MISTAKE : Verdict.INACCURACY;
    }

    private Judgement<Cell> intoALoss(Board before, Entry.Moved<Cell> played, Searcher.Choice had, Stop stop) {
        Optional<Searcher.Choice> defence = had.loses()
                ? Optional.empty()
                : defence(before, stop).filter(found -> !found.cell().equals(played.move()));
        if (defence.isEmpty()) {
            return Judgement.of(played, Verdict.FORCED, "No move saves the game.");
        } else if (isHopeless(before, defence.get(), stop)) {
            return Judgement.of(played, Verdict.FORCED, "No move was found that saves the game.");
        }
        return Judgement.of(
                        played,
                        defence.get().chance() < MISTAKE ? Verdict.MISTAKE : Verdict.BLUNDER,
                        overlooked(before) + "Now " + rules.side(before.turn().other())
                                + " can force a win, as numbered.")
                .withBetter(defence.get().cell());
    }

    private boolean isHopeless(Board board, Searcher.Choice defence, Stop stop) {
        Board after = rules.marked(board, defence.cell());
        return defence.chance() < MISTAKE
                && !rules.isOver(after)
                && computer.forcedWins(ForcedWins.TO_BE_SURE).look(after, stop).wins();
    }

    /** Before a move is blamed, the best one is weighed in the same way: from the position after it. */
    private Judgement<Cell> byChance(
            Board before, Board after, Entry.Moved<Cell> played, Searcher.Choice had, double chance, Stop stop) {
        String side = rules.side(before.turn());
        if (had.cell().equals(played.move())) {
            boolean threatened =
                    !computer.doubleThreats(before, before.turn().other()).isEmpty();
            if (threatened && forced.isTheOnlyMove(before, played.move(), stop)) {
                return Judgement.of(played, Verdict.FORCED, "Every other move loses.");
            }
        } else if (verdictFor(had.chance(), chance).isError() && !rules.isOver(rules.marked(before, had.cell()))) {
            double best = Math.min(
                    had.chance() + INACCURACY,
                    1 - look(rules.marked(before, had.cell()), stop).chance());
            if (verdictFor(best, chance).isError()) {
                return Judgement.of(
                                played,
                                verdictFor(best, chance),
                                side + "'s chance falls from " + Opinion.inWords(Math.min(0.99, best)) + " to "
                                        + Opinion.inWords(chance) + ".")
                        .withBetter(had.cell());
            }
        }
        return Judgement.of(
                played,
                Verdict.GOOD,
                computer.wins(after, before.turn()).isEmpty()
                        ? "It keeps " + side + "'s chance at about " + Opinion.inWords(chance) + "."
                        : "It threatens to win at once, and must be blocked.");
    }

    private static Verdict verdictFor(double best, double chance) {
        double lost = best - chance;
        if (lost >= BLUNDER) {
            return Verdict.BLUNDER;
        }
        double weighed = lost >= MOST_OF_IT * best ? 2 * lost : lost;
        if (weighed >= MISTAKE) {
            return Verdict.MISTAKE;
        }
        return weighed >= INACCURACY ? Verdict.INACCURACY : Verdict.GOOD;
    }

    private Searcher.Choice look(Board board, Stop stop) {
        return known.computeIfAbsent(board.marks(), any -> forced.look(board, stop));
    }

    /** A move after which the rival has no forced win that can be found. Each that fails is remembered, and not offered again. */
    private Optional<Searcher.Choice> defence(Board board, Stop stop) {
        for (int tried = 0; tried < DEFENCES_TRIED; tried++) {
            Searcher.Choice choice = forced.look(board, stop);
            Board after = rules.marked(board, choice.cell());
            if (choice.loses()) {
                break;
            } else if (choice.wins()
                    || rules.isOver(after)
                    || !forced.look(after, stop).wins()) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    private String overlooked(Board before) {
        Mark rival = before.turn().other();
        if (!computer.wins(before, rival).isEmpty()) {
            return rules.side(rival) + " had " + rules.oneShort() + ", and it was not blocked. ";
        } else if (!computer.doubleThreats(before, rival).isEmpty()) {
            return "It does not stop the threat of " + (rules.win() == 5 ? "an open three. " : "two lines at once. ");
        }
        return "";
    }

    private List<Cell> lineFrom(Board board, Cell first, Stop stop) {
        return Stream.concat(Stream.of(first), forced.line(rules.marked(board, first), stop).stream())
                .toList();
    }
}
