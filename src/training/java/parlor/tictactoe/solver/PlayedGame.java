package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.tictactoe.engine.Rule;

/**
 * A game of self-play, which is kept as a line of text: its rule, each cell of its opening, and then for each move the cell
 * that was played, the best cell and the score, joined by commas. Cells are numbered in reading order.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record PlayedGame(Rule rule, int[] opening, int[] moves) {
    /** How much of a position's value is taken from how the game went on, rather than from its own search. */
    private static final float LATER = Float.parseFloat(System.getProperty("later", "0.7"));

    static PlayedGame read(String line) {
        List<String> words = List.of(line.split(" ", -1));
        return new PlayedGame(
                Rule.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                words.stream()
                        .skip(1)
                        .filter(word -> !word.contains(","))
                        .mapToInt(Integer::parseInt)
                        .toArray(),
                words.stream()
                        .filter(word -> word.contains(","))
                        .flatMap(word -> Stream.of(word.split(",", -1)))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    @Override
    public String toString() {
        StringBuilder line = new StringBuilder(Words.of(rule));
        IntStream.of(opening).forEach(cell -> line.append(' ').append(cell));
        IntStream.range(0, moves.length)
                .forEach(at -> line.append(at % 3 == 0 ? ' ' : ',').append(moves[at]));
        return line.toString();
    }

    /** Every stone, in order. */
    int[] stones() {
        return IntStream.concat(
                        IntStream.of(opening),
                        IntStream.range(0, moves.length / 3).map(move -> moves[3 * move]))
                .toArray();
    }

    /** It uses a board of its rule. A position with a four to block is left out, since a search never weighs one. */
    List<Sample> samples(SearchBoard board) {
        int count = moves.length / 3;
        float[] chances = new float[count];
        float next = opening.length + count < SelfPlay.LONGEST ? 1 : 0.5f;
        for (int move = count - 1; move >= 0; move--) {
            int score = moves[3 * move + 2];
            float own = (float) (1 / (1 + StrictMath.exp((double) -score / Weights.SCORE_SCALE)));
            boolean followed = moves[3 * move] == moves[3 * move + 1] && Math.abs(score) < Searcher.DECIDED;
            next = followed ? (1 - LATER) * own + LATER * (1 - next) : own;
            chances[move] = next;
        }
        List<Sample> samples = new ArrayList<>();
        board.setUp(List.of(), List.of(), 0);
        for (int cell : stones()) {
            int side = board.moves() % 2;
            int move = board.moves() - opening.length;
            if (move >= 0 && board.count(1 - side, Rating.WINS) == 0) {
                samples.add(Sample.of(
                        board,
                        side,
                        moves[3 * move + 2] < -Searcher.DECIDED ? SearchBoard.NONE : moves[3 * move + 1],
                        chances[move]));
            }
            board.put(side, cell);
        }
        return samples;
    }
}
