package game;

/** A solver. Karst makes a new submit.Pollack, which extends this, for each game. */
public abstract class Finder {
    /** Walks to the Orb, in as few steps as it can, and returns there. */
    public abstract void findOrb(FindState state);

    /** Gathers gold, and returns on the exit before its steps run out. */
    public abstract void scram(ScramState state);
}
