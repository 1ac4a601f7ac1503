package {{engine}};

import java.util.Collection;

/** What a solver can see and do on its way out. */
public interface {{ScramState}} {
    Node {{currentNode}}();

    Node {{exit}}();

    Collection<Node> {{allNodes}}();

    /** Pays the edge's length. Throws IllegalArgumentException unless the node is a neighbour. */
    void moveTo(Node node);

    /** {{aboutPickingUp}} */
    void {{pickUp}}();

    /** How much edge length can still be spent. */
    int {{stepsLeft}}();
}
