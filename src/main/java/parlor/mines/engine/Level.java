package parlor.mines.engine;

import parlor.game.Size;

public enum Level {
    BEGINNER(9, 9, 10),
    INTERMEDIATE(16, 16, 40),
    EXPERT(30, 16, 99);

    private final int width;
    private final int height;
    private final int mines;

    Level(int width, int height, int mines) {
        this.width = width;
        this.height = height;
        this.mines = mines;
    }

    public Setup setup() {
        return new Setup(new Size(width, height), mines);
    }
}
