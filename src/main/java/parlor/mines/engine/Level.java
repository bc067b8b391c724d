package parlor.mines.engine;

import parlor.game.grid.Size;

public enum Level {
    BEGINNER,
    INTERMEDIATE,
    EXPERT;

    public Setup setup() {
        return switch (this) {
            case BEGINNER -> new Setup(new Size(9, 9), 10);
            case INTERMEDIATE -> new Setup(new Size(16, 16), 40);
            case EXPERT -> new Setup(new Size(30, 16), 99);
        };
    }
}
