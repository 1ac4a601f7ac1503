package graph;

import java.util.Map;

/** A vertex, with its edges by the vertex at their other end. */
public interface Node<V extends Node<V, A>, A extends Edge<V, A>> {
    Map<V, ? extends A> outgoing();

    Map<V, ? extends A> incoming();
}
