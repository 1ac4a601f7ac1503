package game;

import java.util.Collection;

/** What a solver can see and do on its way out. */
public interface ScramState {
    Node currentNode();

    Node getExit();

    Collection<Node> allNodes();

    /** Pays the edge's length and picks up the gold there. Throws IllegalArgumentException unless it is a neighbour. */
    void moveTo(Node node);

    /** How much edge length can still be spent. */
    int stepsLeft();
}
