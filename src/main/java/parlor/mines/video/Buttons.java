package parlor.mines.video;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Follows the mouse's buttons, and tells what each press or release asks for. It counts clicks as the ranking sites' parser
 * does, and knows nothing of the board.
 */
final class Buttons {
    private boolean left;
    private boolean right;
    private boolean middle;
    private boolean shift;
    /** The left button is still down from a chord, so its release opens nothing. */
    private boolean spent;
    /** Some programs start to record at the first release, and so miss its press. */
    private boolean leftSeen;
    /** Where among the clicks the press of the right button is, while that is down and has led to no chord. */
    private OptionalInt marking = OptionalInt.empty();

    private final List<Click> clicks = new ArrayList<>();

    private Buttons() {}

    static List<Click> clicksOf(List<MouseEvent> events) {
        Buttons buttons = new Buttons();
        events.forEach(buttons::follow);
        return buttons.clicks;
    }

    private void follow(MouseEvent event) {
        switch (event.action()) {
            case LEFT_DOWN, SHIFT_LEFT_DOWN, BOTH_DOWN -> {
                left = true;
                leftSeen = true;
                spent = false;
                shift = event.action() == MouseEvent.Action.SHIFT_LEFT_DOWN;
                right |= event.action() == MouseEvent.Action.BOTH_DOWN;
            }
            case LEFT_UP -> {
                if (left && (right || shift)) {
                    chord(event);
                } else if ((left && !spent && !middle) || !leftSeen) {
                    add(Click.Kind.OPEN, event);
                }
                left = false;
                leftSeen = true;
            }
            case RIGHT_DOWN -> {
                right = true;
                if (!left && !middle) {
                    marking = OptionalInt.of(clicks.size());
                    add(Click.Kind.MARK, event);
                }
            }
            case RIGHT_UP -> {
                if (left && right) {
                    chord(event);
                    spent = true;
                }
                right = false;
                marking = OptionalInt.empty();
            }
            case MIDDLE_DOWN -> middle = true;
            case MIDDLE_UP -> {
                if (middle) {
                    chord(event);
                    spent = true;
                }
                middle = false;
            }
            case TOGGLE_MARKS -> add(Click.Kind.TOGGLE_MARKS, event);
            case MOVE -> add(Click.Kind.POINT, event);
        }
    }

    private void chord(MouseEvent event) {
        if (marking.isPresent()) {
            Click press = clicks.get(marking.getAsInt());
            clicks.set(marking.getAsInt(), new Click(press.millis(), Click.Kind.MARK_BEFORE_CHORD, press.cell()));
            marking = OptionalInt.empty();
        }
        add(Click.Kind.CHORD, event);
    }

    private void add(Click.Kind kind, MouseEvent event) {
        clicks.add(new Click(event.millis(), kind, event.cell()));
    }
}
