package parlor.tictactoe.engine;

public enum Mark {
    X,
    O;

    public int seat() {
        return this == X ? 0 : 1;
    }

    public Mark other() {
        return this == X ? O : X;
    }
}
